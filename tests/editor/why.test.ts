import { expect, test } from 'vitest';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

test('the keyboard cursor counts neighbours that are far out of view, and across an edge', async () => {
  const tab = await TestEditor.blank({ columns: 20, rows: 20 });
  await tab.openText('x = 200, y = 100, rule = R40,C2,S1-2,B3:T200,100\n170bo$40bo$41bo!');
  await tab.do(({ viewport }) => viewport.zoomBy(12 / viewport.camera.scale));
  await tab.do(({ cursor }) => (cursor.toggle(), cursor.move(-999, -999, false)));
  expect(tab.editor.live.getState().announcement).toBe('Column 0, row 0: dead, 2 of 6,560 alive');
  await tab.click('why');
  await tab.do(({ cursor }) => cursor.move(1, 0, false));
  expect(tab.editor.live.getState().announcement).toBe('Column 1, row 0: dead, 3 of 6,560 alive: born (3)');
});
