import { describe, expect, test, vi } from 'vitest';
import { essentialKeys, otherKeys } from '../../src/features/help/model/rows.ts';
import { key } from '../support/naive.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

describe('the brush', () => {
  test('a thick stroke has no gaps, erases as thickly, and is one Undo', async () => {
    const tab = await TestEditor.blank();
    await tab.key('t');
    await tab.drawRow(5, 20, 5);
    const drawn = cellsAre(row(4, 21, 4), row(4, 21, 5), row(4, 21, 6));
    expect(await tab.cells()).toEqual(drawn);
    await tab.drawRow(5, 17, 5);
    expect(await tab.cells()).toEqual(cellsAre(row(19, 21, 4), row(19, 21, 5), row(19, 21, 6)));
    await tab.key('Mod+z');
    await tab.reload();
    expect(await tab.cells()).toEqual(drawn);
  });

  test('it is round, stops at the edge, and comes round to one cell again', async () => {
    const tab = await TestEditor.blank();
    await tab.key('t', 't');
    await tab.drag([[0, 0]]);
    expect(await tab.cells()).toEqual(cellsAre(row(0, 2, 0), row(0, 2, 1), row(0, 1, 2)));
    await tab.key('c', 't', 't');
    await tab.drag([[9, 9]]);
    expect(await tab.cells()).toEqual([key(9, 9)]);
  });
});

test.each([
  ['beside a panel', { width: 360, height: 480 }, 6],
  ['on the full screen', { width: 1440, height: 960 }, 24],
])('%s a Fit board is shown whole and keeps its size, even when cleared', async (_, space, scale) => {
  const tab = await TestEditor.blank();
  await tab.do(({ viewport }) => viewport.setAvailableSize(space));
  await tab.key('c');
  await tab.drawRow(55, 59, 39);
  expect([tab.size, tab.editor.viewport.camera.scale]).toEqual(['60 × 40', scale]);
  await tab.do(({ viewport }) => viewport.setAvailableSize(undefined));
  expect([await tab.cells(), tab.editor.viewport.camera]).toEqual([row(55, 59, 39), { x: 0, y: 0, scale: 12 }]);
});

test('a free camera shows as much in any space, and comes back as it was', async () => {
  const tab = await TestEditor.blank({ board: 'infinite' });
  const { camera } = tab.editor.viewport;
  const scales = [];
  for (const space of [{ width: 240, height: 480 }, { width: 1440, height: 1000 }, undefined])
    scales.push(await tab.do(({ viewport }) => (viewport.setAvailableSize(space), viewport.camera.scale)));
  expect([scales, tab.editor.viewport.camera]).toEqual([[4, 24, 12], camera]);
});

test('a stroke ends where it is when the canvas changes size', async () => {
  const tab = await TestEditor.blank();
  await tab.pointer('down', [3, 3]);
  await tab.pointer('move', [8, 3]);
  await tab.do(({ viewport }) => viewport.setAvailableSize({ width: 360, height: 480 }));
  await tab.pointer('move', [20, 20]);
  await tab.pointer('up', [20, 20]);
  expect(await tab.cells()).toEqual(row(3, 8, 3));
});

describe('panels', () => {
  test('one is open at a time, and Escape closes it after what is more fleeting', async () => {
    const tab = await TestEditor.open();
    await tab.key('i');
    expect([tab.ui.panel.kind, tab.census.objects.length > 0]).toEqual(['objects', true]);
    await tab.click('look');
    expect([tab.ui.panel.kind, tab.census]).toEqual(['look', null]);
    await tab.key('1', 'Escape');
    expect([tab.ui.panel.kind, tab.ui.stamp]).toEqual(['look', null]);
    await tab.key('Escape');
    expect(tab.ui.panel).toBeNull();
  });

  test('a finger beside the sheet of controls puts it away, and paints nothing', async () => {
    const tab = await TestEditor.blank();
    await tab.click('controls');
    await tab.drag([[3, 3]], { kind: 'touch' });
    expect([tab.ui.panel, tab.population]).toEqual([null, 0]);
  });
});

test('Fit in view offers to leave escaped gliders out', async () => {
  const tab = await TestEditor.open();
  await tab.openText('b2o$2o$bo!');
  await tab.do(({ playback }) => playback.goTo('20000'));
  await tab.key('f');
  expect(tab.editor.viewport.camera.scale).toBeLessThan(0.1);
  await tab.takeOffer();
  expect([tab.toast, tab.editor.viewport.camera.scale, tab.population]).toEqual(['Left out: 6 escaped ships', 5, 116]);
});

test.each([
  ['fit', ['w', 'Larger cells']],
  ['classic', ['Zoom in']],
  ['infinite', ['Zoom in', 'o', 'Shift+f']],
])('Help lists only what works on a %s board', async (board, listed) => {
  const { ui, editor } = await TestEditor.open({ board });
  const { all } = editor.commands;
  const rows = [...essentialKeys(all, ui), ...otherKeys(all, 'View', ui)].flatMap(({ keys, effect }) => [
    ...keys,
    effect,
  ]);
  const varying = ['w', 'Larger cells', 'Zoom in', 'o', 'Shift+f'];
  expect(varying.filter((text) => rows.includes(text))).toEqual(listed);
});

test('while the simulation works on with no new picture, the old one is not drawn again', async () => {
  const tab = await TestEditor.open();
  const { frames, settings, screenHooks } = tab.editor;
  await tab.key(' ');
  const [wake, keepTicking] = [vi.fn(), vi.fn()];
  Object.assign(screenHooks, { wake, keepTicking });
  settings.setState({ calm: true });
  const { generation } = frames.picture;
  wake.mockClear();
  await tab.wait(350, 50);
  expect([wake.mock.calls.length, frames.picture.generation]).toEqual([0, generation]);
  expect(keepTicking).toHaveBeenCalled();
  await tab.wait(100, 50);
  expect([wake.mock.calls.length, frames.picture.generation > generation]).toEqual([1, true]);
});
