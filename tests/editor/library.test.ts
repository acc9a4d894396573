import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { stampOnClearBoard } from '../../src/features/create/model/stamp-on-clear-board.ts';
import { stampNamed, stampOf } from '../../src/editor/patterns/catalogue.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { contains } from '../../src/life/geometry/geometry.ts';
import { bounded, named } from '../support/life.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const pointOf = (cell) => ({ x: Number(cell.split(',')[0]), y: Number(cell.split(',')[1]) });

async function withDrawing(options?) {
  const tab = await TestEditor.blank(options);
  await tab.drawRow(3, 9, 3);
  return tab;
}

describe('Watch', () => {
  test('every pattern plays whole and in view on a phone', async () => {
    const tab = await TestEditor.open({ columns: 26, rows: 32 });
    for (const { name, category, glider } of LIBRARY) {
      await tab.watch(name);
      const { visible } = tab.editor.viewport;
      const cells = (await tab.cells()).map(pointOf);
      expect([name, tab.ui.playing, tab.ui.info.name]).toEqual([name, name !== 'Garden of Eden', name]);
      expect(cells.length).toBeGreaterThan(2);
      // The gliders that feed an eater or a reflector come from beyond the view, but for the first.
      const isFarUpstream = ({ x, y }) => glider && (x < 0 || y < 0);
      expect([name, cells.filter((cell) => !contains(visible, cell) && !isFarUpstream(cell))]).toEqual([name, []]);
      if (glider) expect(cells.filter((cell) => contains(visible, cell)).length).toBeGreaterThan(named(name).length);
      expect(tab.ui.follow).toBe(category === 'Growers' || category === 'Puffers and rakes');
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
    expect(tab.ui).toMatchObject({ playing: false, speedOverride: null, follow: false });
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual([]);
  });

  test('once it is drawn on, Undo takes back the stroke alone, and the way back still leads home', async () => {
    const tab = await withDrawing();
    await tab.watch('Block');
    await tab.drawRow(0, 1, 0);
    await tab.key(' ');
    await tab.drawRow(0, 2, 1);
    await tab.key('Mod+z');
    expect([tab.population, tab.ui.info.name, tab.ui.previewing]).toEqual([6, 'Block', true]);
    await tab.setCellSize(24);
    await tab.watch('Glider');
    await tab.click('leavePreview');
    expect([await tab.cells(), tab.ui.previewing]).toEqual([row(3, 9, 3), false]);
    await tab.key('c');
    expect(tab.size).toBe('60 × 40');
  });

  test("a fresh start has the person's own rule again", async () => {
    const tab = await withDrawing({ rule: 'HighLife' });
    await tab.watch('Glider');
    expect(tab.ui.info.rule.text).toBe('B3/S23');
    await tab.key('r');
    expect([tab.ui.info.rule.text, tab.ui.previewing]).toEqual(['B36/S23', false]);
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
    expect(tab.ui.speedOverride).toBeNull();
    await tab.reload();
    expect(tab.size).toBe(size);
  });

  test('after a reload, the drawing that it replaced is offered', async () => {
    const tab = await withDrawing();
    await tab.watch('Pulsar');
    await tab.wait(3000);
    await tab.reload();
    await vi.dynamicImportSettled();
    await tab.settle();
    await tab.takeOffer();
    expect(await tab.cells()).toEqual(row(3, 9, 3));
    await tab.reload();
    expect(tab.toast).toBeUndefined();
  });
});

test.each([
  ['Pulsar', 'fit', '26 × 32'],
  ['Gosper glider gun', 'fit', '44 × 54'],
  ['Spaceship factory', 'fit', 'plane'],
  ['Crossroads', 'classic', 'plane'],
])('%s alone on a %s board lands whole on %s, keeps the drawing, and is one Undo', async (name, board, size) => {
  const tab = await withDrawing({ columns: 26, rows: 32, board });
  const stamp = stampOf(LIBRARY.find((entry) => entry.name === name));
  await tab.do((editor) => stampOnClearBoard(editor, stamp));
  const cells = (await tab.cells()).map(pointOf).filter((cell) => contains(tab.editor.viewport.visible, cell));
  expect([tab.size, cells.length]).toEqual([size, stamp.cells.root.population]);
  await tab.wait(3000);
  expect(tab.profile.boards.map(({ population }) => population)).toContain('7');
  await tab.key('Mod+z');
  expect(await tab.cells()).toEqual(row(3, 9, 3));
  await tab.key('Mod+y');
  await tab.reload();
  expect([tab.size, tab.population]).toEqual([size, cells.length]);
});

test('a showpiece that fits, but would not once it runs, offers more room', async () => {
  const tab = await TestEditor.blank({ columns: 78, rows: 55 });
  await tab.do(({ stamping }) => stamping.arm(stampOf(LIBRARY.find(({ name }) => name === 'Kaleidoscope'))));
  expect(tab.toast).toContain('will outgrow');
  await tab.takeOffer();
  expect(tab.size).toBe('156 × 110');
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

test('a journal that starts afresh on another board is replayed there', async () => {
  const tab = await TestEditor.open({
    session: { 'tab.v2': readFileSync('tests/fixtures/stored/tab-v2-another.json', 'utf8') },
  });
  expect([tab.size, tab.ui.info.rule.text, await tab.cells()]).toEqual(['90 × 70', 'B36/S23', row(88, 89, 69)]);
});

test.each([
  ['glider.rle', 'image/rle', undefined],
  ['glider.RLE', 'image/bmp', undefined],
  ['glider', 'text/plain', undefined],
  ['IMG_1.JPG', '', 'make'],
  ['scan', 'image/png', 'make'],
])('a file named %s, of type "%s", opens the panel %s', async (name, type, panel) => {
  const tab = await TestEditor.blank();
  await tab.withFiles((files) => files.openFiles([new File(['bo$2bo$3o!'], name, { type })]));
  expect([tab.ui.panel?.kind, tab.population]).toEqual([panel, panel ? 0 : 5]);
});

test.each([[['c']], [['r']], [['r', 'r', ' ', ' ']], [['r', 'Mod+z']]])(
  '"My board" still leads home after a visit and %j',
  async (keys) => {
    const tab = await withDrawing();
    await tab.watch('Blinker');
    await tab.key(...keys);
    await tab.wait(15_000, 5000);
    expect(tab.ui.canLeavePreview).toBe(true);
    await tab.click('leavePreview');
    expect([await tab.cells(), tab.ui.canLeavePreview]).toEqual([row(3, 9, 3), false]);
  },
);

test('a fresh start that is drawn on is "My board" itself', async () => {
  const tab = await withDrawing();
  await tab.watch('Blinker');
  await tab.key('c');
  await tab.drawRow(1, 2, 1);
  expect(tab.ui.canLeavePreview).toBe(false);
});
