// A figure that is made on a desktop, opened on phones.
import { describe, expect, test, vi } from 'vitest';
import { updateAnnotations } from '../../src/features/annotations/model/update-annotations.ts';
import { trackShip } from '../../src/features/annotations/model/set-camera.ts';
import { key, naiveStep, pointsIn } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const LABEL = { kind: 'label', x: 14, y: 7, text: 'A glider' };
const GLIDER = [
  [21, 10],
  [22, 11],
  [20, 12],
  [21, 12],
  [22, 12],
];
/** The canvases of a figure at 390 by 844 and at 320 by 568, in cells of 12 px. */
const PHONES = [
  { columns: 32, rows: 58 },
  { columns: 26, rows: 34 },
];
const AS_A_FIGURE = { hostOverrides: { restriction: 'view' } };

async function authored(board, annotations) {
  const tab = await TestEditor.blank({ board, columns: 78, rows: 55 });
  await tab.do(({ viewport }) => viewport.show({ x: 39, y: 27.5, scale: 12 }));
  for (const cell of GLIDER) await tab.drag([cell]);
  await tab.do((editor) => updateAnnotations(editor, { marks: [LABEL], ...annotations }));
  await tab.do(() => vi.dynamicImportSettled());
  return tab;
}

/** The cells of the glider's first generations, by the reference, whose middles are off the canvas. */
function unseen(tab, generations: number): string[] {
  const { rule, board } = tab.ui.info;
  const { width, height } = tab.editor.viewport.size;
  const all = [];
  let cells = new Set(GLIDER.map(([x, y]) => key(x, y)));
  for (let generation = 0; generation < generations; generation++) {
    all.push(...pointsIn(cells));
    cells = naiveStep(cells, rule, board);
  }
  return all.filter((cell) => {
    const { x, y } = tab.positionOf([cell.x, cell.y]);
    return x < 0 || y < 0 || x > width || y > height;
  });
}

describe.each(PHONES)('on %j', (phone) => {
  test.each([
    ['fit', { loop: 140 }, 140],
    ['infinite', { loop: 140 }, 140],
    ['infinite', { stop: 100 }, 101],
    ['fit', { loop: 400 }, 400],
    ['fit', { loop: 1e9 }, 400],
    ['fit', {}, 240],
  ])('all of a run on a %s board with %j is in view, also once the phone is turned', async (board, run, length) => {
    const link = await (await authored(board, run)).link();
    const tab = await TestEditor.open({ link, ...phone, ...AS_A_FIGURE });
    expect(unseen(tab, length)).toEqual([]);
    await tab.resize(70, 20, 'display');
    expect(unseen(tab, length)).toEqual([]);
  });

  test('a short loop is still shown with clear cells', async () => {
    const link = await (await authored('fit', { loop: 20 })).link();
    const tab = await TestEditor.open({ link, ...phone });
    expect([tab.view[2], unseen(tab, 20)]).toEqual([10, []]);
  });

  test('a tracked ship that is off the middle stays in view', async () => {
    const author = await authored('infinite', { loop: 60 });
    await author.withAnnotator(trackShip);
    const tab = await TestEditor.open({ link: await author.link(), ...phone, ...AS_A_FIGURE });
    for (const generations of [0, 40]) {
      if (generations > 0) await tab.play(generations);
      expect(pointsIn(await tab.cells()).filter((cell) => !tab.editor.viewport.shows(cell))).toEqual([]);
    }
  });

  test('a pattern with a loop and no view, as a React figure has it, opens on all of the loop', async () => {
    const tab = await TestEditor.open(phone);
    await tab.openText('#CXRLE Pos=20,10\n#C [[ LOOP 140 ]]\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!');
    expect([await tab.cells(), unseen(tab, 140)]).toEqual([GLIDER.map(([x, y]) => key(x, y)).toSorted(), []]);
  });
});
