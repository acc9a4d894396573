import { describe, expect, test } from 'vitest';
import { PICKER, stampOf } from '../../src/editor/patterns/catalogue.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** Six in a row die out at generation 12. */
const DRAWING = cellsAre(row(10, 15, 10));
async function drawn(options?) {
  const tab = await TestEditor.blank(options);
  await tab.drawRow(10, 15, 10);
  return tab;
}

describe('the timeline', () => {
  test.each([
    ['a larger window', (tab) => tab.resize(70, 50)],
    ['a smaller window', (tab) => tab.resize(30, 30)],
    ['a new cell size', (tab) => tab.setCellSize(16)],
    ['Wrap', (tab) => tab.key('w')],
    ['a new rule', (tab) => tab.do(({ changes }) => changes.setRule(parseRule('B36/S23')))],
    ['another board', (tab) => tab.chooseBoard('infinite')],
  ])('reaches back through %s, before and after a reload', async (_, change) => {
    const tab = await drawn();
    const start = tab.ui.info;
    await tab.play(4);
    await change(tab);
    await tab.wait(600);
    const changed = tab.ui.info;
    expect(changed).not.toEqual(start);
    await tab.play(13);
    for (const leave of [async () => {}, () => tab.reload()]) {
      await leave();
      expect([tab.generation, tab.ui.info]).toEqual([17, changed]);
      await tab.key('Home');
      expect([tab.generation, tab.ui.info, await tab.cells()]).toEqual([0, start, DRAWING]);
      await tab.do(({ playback }) => playback.goTo('17'));
    }
  });

  test('Home says so when there is nowhere to go', async () => {
    const tab = await drawn();
    await tab.key('Home');
    expect(tab.editor.live.getState().announcement).toBe('Already at the start');
  });

  test('painting in the past says that the future is dropped, and its Undo brings that back', async () => {
    const tab = await drawn();
    await tab.play(10);
    await tab.key('b', 'b');
    await tab.drag([[30, 30]]);
    expect([tab.toast, tab.editor.live.getState().last]).toEqual(['What came after generation 8 was dropped', 8n]);
    await tab.takeOffer();
    expect(tab.editor.live.getState().last).toBe(10n);
  });

  test('playing in the past says so only if that drops an edit', async () => {
    const tab = await drawn();
    await tab.play(4);
    await tab.key('Home');
    await tab.play(4);
    expect(tab.told).toEqual(['Cleared']);
    await tab.drawRow(30, 32, 30);
    const edited = await tab.cells();
    await tab.key('Home', ' ');
    expect(tab.toast).toBe('What came after generation 0 was dropped');
    await tab.tick(9);
    await tab.takeOffer();
    await tab.key('s', 's', 's', 's');
    expect(await tab.cells()).toEqual(edited);
  });
});

describe('Undo', () => {
  test('is not crowded out by holding Step', async () => {
    const tab = await drawn();
    await tab.key(...Array(1100).fill('s'), 'b', 'Mod+z');
    expect([tab.generation, await tab.cells()]).toEqual([0, DRAWING]);
    await tab.key('Mod+z');
    expect(tab.population).toBe(0);
  });

  test('of Clear returns the size that the board had', async () => {
    const tab = await drawn();
    await tab.resize(90, 30, 'display');
    await tab.key('c');
    expect(tab.size).toBe('90 × 30');
    await tab.key('Mod+z');
    expect([tab.size, await tab.cells()]).toEqual(['60 × 40', DRAWING]);
  });

  test.each(['c', 'r'])('of %s returns the view, and Redo leaves it again', async (name) => {
    const tab = await drawn({ board: 'infinite' });
    const { viewport } = tab.editor;
    await tab.do(() => (viewport.zoomBy(1 / 256), viewport.panBy(128, 64)));
    const before = viewport.camera;
    await tab.key(name);
    const after = viewport.camera;
    expect(after.scale).not.toBe(before.scale);
    await tab.key('Mod+z');
    expect(viewport.camera).toEqual(before);
    await tab.key('Mod+y');
    expect(viewport.camera.scale).toBe(after.scale);
  });
});

describe('resizing', () => {
  async function runningGun() {
    const tab = await TestEditor.open({ columns: 78, rows: 55 });
    await tab.key(' ');
    await tab.tick(90);
    return tab;
  }
  async function expectWhole(tab) {
    await tab.tick(60);
    await tab.key(' ');
    const untroubled = await TestEditor.open({ columns: 78, rows: 55 });
    await untroubled.do(({ playback }) => playback.stepBy(BigInt(tab.generation)));
    expect(tab.generation).toBeGreaterThan(150);
    expect(await tab.cells()).toEqual(await untroubled.cells());
  }

  test('a gun survives Cell size going to 24 and back while it runs', async () => {
    const tab = await runningGun();
    await tab.do(({ sizing }) => sizing.holdSlider(true));
    for (const px of [13, 18, 24, 18, 13, 12]) {
      await tab.setCellSize(px);
      await tab.wait(1500);
    }
    await tab.do(({ sizing }) => sizing.holdSlider(false));
    expect(tab.told).toEqual(['The run is held while cells are off the board']);
    await expectWhole(tab);
  });

  test('a gun survives the slider being let go at 24, and dragged back', async () => {
    const tab = await runningGun();
    for (const px of [24, 12]) {
      // A tap on its track is over before the worker has answered.
      await tab.do(({ sizing }) => (sizing.holdSlider(true), sizing.setCellSize(px), sizing.holdSlider(false)));
      await tab.wait(2000);
    }
    await expectWhole(tab);
  });

  test('a held run goes on at once if the person lets the cells go', async () => {
    const tab = await runningGun();
    await tab.setCellSize(24);
    await tab.takeOffer();
    await tab.tick(3);
    expect([tab.generation, tab.loss]).toEqual([94, expect.stringContaining('did not fit')]);
  });

  test.each([
    ['Pulsar', [0, 20], [80, 40]],
    ['Pulsar', [30, 0], [60, 50]],
    ['Gosper glider gun', [13, 10], [80, 40]],
    ['Gosper glider gun', [46, 10], [80, 40]],
  ])('a %s at %j, across the edge, is never pulled apart unsaid', async (wanted, centre, [columns, rows]) => {
    const tab = await TestEditor.blank();
    await tab.do(({ stamping }) => stamping.arm(stampOf(PICKER.find(({ name }) => name === wanted))));
    await tab.drag([centre]);
    const stamped = await tab.cells();
    const larger = await tab.secondTab({ columns, rows });
    expect([larger.size, await larger.cells()]).toEqual(['60 × 40', stamped]);

    await tab.resize(columns, rows);
    await tab.wait(600);
    expect(tab.toast).toContain('crossed its edge');
    await tab.takeOffer();
    expect([tab.size, await tab.cells()]).toEqual(['60 × 40', stamped]);
  });

  test('a gun survives a window that is narrowed and widened while it runs', async () => {
    const tab = await runningGun();
    await tab.resize(30, 55);
    await tab.wait(2000);
    await tab.resize(78, 55);
    await expectWhole(tab);
  });

  test('cells that stay off are dropped with a word, the run goes on, and Undo has the gun whole', async () => {
    const tab = await runningGun();
    await tab.resize(30, 55);
    await tab.wait(4000);
    expect(tab.loss).toMatch(/^\d+ cells did not fit/);
    expect(tab.generation).toBeGreaterThan(91);
    await tab.takeOffer('loss');
    expect([tab.size, tab.generation]).toEqual(['78 × 55', 91]);
    await tab.key(' ');
    await expectWhole(tab);
  });

  test('a first pattern that is too large for its board says what it lost, with nothing to undo', async () => {
    const { population, ui } = await TestEditor.open({ pattern: '70o!', board: 'classic' });
    expect([population, ui.toast.text, ui.toast.action]).toEqual([
      60,
      '10 cells did not fit and were dropped',
      undefined,
    ]);
  });

  test('a board that passes through a small one in the picker loses nothing', async () => {
    const tab = await TestEditor.blank({ columns: 78 });
    await tab.drawRow(0, 77, 0);
    for (const kind of ['classic', 'infinite'])
      await tab.do(({ changes, sizing }) => changes.moveTo(kind, sizing.boardFor(kind), true));
    expect([tab.population, tab.toast]).toEqual([78, 'The dropped cells are back']);
  });

  test.each([
    [30, 70],
    [90, 70],
    [30, 20],
  ])('a turned phone or a zoomed browser with room for %i × %i resizes nothing', async (columns, rows) => {
    const tab = await drawn();
    await tab.resize(columns, rows, 'display');
    await tab.wait(600);
    expect([tab.size, tab.editor.viewport.visible]).toEqual(['60 × 40', { x: 0, y: 0, width: 60, height: 40 }]);
    await tab.resize(60, 40, 'display');
    expect(tab.editor.viewport.camera).toEqual({ x: 0, y: 0, scale: 12 });
  });
});

describe('an untouched welcome', () => {
  test('gives way to the paused blinker of Classic, which a reload keeps', async () => {
    const tab = await TestEditor.open();
    await tab.chooseBoard('classic');
    await tab.reload();
    expect([tab.size, tab.ui.playing, await tab.cells()]).toEqual(['60 × 40', false, row(29, 31, 20)]);
  });

  test('is laid out afresh for any room, says nothing, and is never stored', async () => {
    const tab = await TestEditor.open({ columns: 78, rows: 55 });
    await tab.key('Mod+z', 'Home');
    await tab.pointer('down', [5, 30], { id: 1, kind: 'touch' });
    await tab.pointer('down', [9, 30], { id: 2, kind: 'touch' });
    tab.told = [];
    await tab.resize(25, 40);
    expect(await tab.cells()).toEqual(await (await TestEditor.open({ columns: 25, rows: 40 })).cells());
    await tab.setCellSize(30);
    await tab.wait(3000);
    expect([tab.size, tab.population, tab.told, tab.profile.boards]).toEqual(['10 × 16', 5, [], []]);
  });
});
