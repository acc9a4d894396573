import { describe, expect, test } from 'vitest';
import { stampNamed } from '../../src/editor/library/catalogue.ts';
import { LIBRARY } from '../../src/editor/library/entries.ts';
import { contains } from '../../src/life/geometry/geometry.ts';
import { bounded } from '../support/life.ts';
import { row, TestEditor } from '../support/test-editor.ts';

const pointOf = (cell) => ({ x: Number(cell.split(',')[0]), y: Number(cell.split(',')[1]) });

async function withDrawing(options?) {
  const tab = await TestEditor.blank(options);
  await tab.drawRow(3, 9, 3);
  return tab;
}

describe('Watch', () => {
  test('every pattern plays whole and in view on a phone', async () => {
    const tab = await TestEditor.open({ columns: 26, rows: 32 });
    for (const { name, category } of LIBRARY) {
      await tab.watch(name);
      const { visible } = tab.editor.viewport;
      const cells = (await tab.cells()).map(pointOf);
      expect([name, tab.ui.playing, tab.ui.info.name]).toEqual([name, true, name]);
      expect(cells.length).toBeGreaterThan(2);
      expect([name, cells.filter((cell) => !contains(visible, cell))]).toEqual([name, []]);
      expect(tab.ui.follow).toBe(category === 'Growers');
    }
  });

  test('it runs at its own speed, and leaves the setting alone', async () => {
    const tab = await withDrawing();
    await tab.watch('Gosper glider gun');
    await tab.wait(2000, 50);
    expect([tab.generation, tab.editor.settings.getState().speed]).toEqual([41, 12]);
  });

  test('one Undo comes back from several patterns, however they were run', async () => {
    const tab = await withDrawing();
    await tab.watch('Glider');
    await tab.tick(6);
    await tab.key(' ', 's', ' ');
    await tab.watch('Puffer 2');
    await tab.tick(6);
    await tab.key('Mod+z');
    expect([await tab.cells(), tab.size]).toEqual([row(3, 9, 3), '60 × 40']);
    expect(tab.ui).toMatchObject({ playing: false, pace: null, follow: false });
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual([]);
  });

  test('once it is drawn on, Undo takes back the stroke alone', async () => {
    const tab = await withDrawing();
    await tab.watch('Block');
    await tab.key(' ');
    const offer = tab.ui.toast.action;
    await tab.drawRow(0, 1, 0);
    expect([tab.population, offer.stands(tab.ui)]).toEqual([6, false]);
    await tab.key('Mod+z');
    expect([tab.population, tab.ui.info.name]).toEqual([4, 'Block']);
  });

  test.each([
    ['c', 'fit', '60 × 40'],
    ['r', 'fit', '60 × 40'],
    ['r', 'classic', '60 × 40'],
    ['r', 'infinite', 'plane'],
  ])('"%s" starts afresh on the %s board that the person came from', async (key, board, size) => {
    const tab = await withDrawing({ board });
    await tab.watch('The fleet');
    await tab.key(key);
    expect([tab.size, tab.ui.info.layout.kind, tab.editor.viewport.camera.scale]).toEqual([size, board, 12]);
    expect(Math.round(tab.population / 240)).toBe(key === 'c' ? 0 : 2);
    expect(tab.ui.pace).toBeNull();
    await tab.reload();
    expect(tab.size).toBe(size);
  });

  test('the drawing that it replaced is kept', async () => {
    const tab = await withDrawing();
    await tab.watch('Pulsar');
    await tab.wait(3000);
    await tab.reload();
    expect(tab.profile.boards.map(({ population, origin }) => `${population} ${origin}`)).toContain('7 drawn');
  });
});

test.each([
  ['fit', 'Zoom out'],
  ['custom', 'Use Infinite'],
])('a stamp too large for a %s board offers one where it fits', async (kind, label) => {
  const tab = await TestEditor.blank({ columns: 26, rows: 32 });
  if (kind === 'custom') await tab.do(({ changes }) => changes.moveTo(kind, bounded(20, 20, true)));
  await tab.do(({ stamping }) => stamping.arm(stampNamed('Gosper glider gun')));
  expect(tab.ui.toast.action.label).toBe(label);
  await tab.takeOffer();
  await tab.key('Enter');
  const cells = (await tab.cells()).map(pointOf);
  expect(cells.filter((cell) => contains(tab.editor.viewport.visible, cell))).toHaveLength(36);
});
