import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { textOf } from '../../src/editor/exchange/writing.ts';
import { ownStampsOf } from '../../src/features/library/model/own-stamps.ts';
import { Profile } from '../support/profile.ts';
import { objects } from '../../src/features/objects/manifest.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** Six in a row die out at generation 12. */
const DRAWING = cellsAre(row(10, 15, 10));
async function drawn(options?) {
  const tab = await TestEditor.blank(options);
  await tab.drawRow(10, 15, 10);
  return tab;
}
const list = (tab) => tab.do(({ stored }) => stored.list());
const keep = (tab, name) => tab.do(({ stored }) => stored.keep(name));
const openStored = async (tab, matches) => {
  const board = (await list(tab)).find(matches);
  await tab.do(({ stored }) => stored.open(board, true));
};
const warnings = (tab) => tab.told.filter((text) => text.includes('not being saved'));

describe('a drawing', () => {
  test.each(['a reload', 'a new visit'])('that has died out is back at Home after %s', async (how) => {
    let tab = await drawn();
    await tab.key(' ');
    await tab.tick(30);
    tab.close();
    if (how === 'a reload') await tab.reload();
    else tab = await tab.secondTab();
    expect([tab.population, tab.ui.playing, tab.ui.hasTimeline]).toEqual([0, false, true]);
    expect(tab.toast).toBe('This board has died out');
    await (how === 'a reload' ? tab.key('Home') : tab.takeOffer());
    expect(await tab.cells()).toEqual(DRAWING);
  });

  test('is still at Home after more strokes than are stored, and no false past is shown between', async () => {
    const tab = await drawn();
    await tab.key(' ');
    for (let i = 0; i < 100; i++) {
      await tab.drawRow(30, 32 + (i % 3), 20 + (i % 17));
      await tab.tick();
    }
    await tab.key(' ');
    async function walk() {
      const [seen, end] = [new Map(), tab.generation];
      await tab.key('Home');
      for (; tab.generation < end; await tab.key('s')) seen.set(tab.generation, await tab.cells());
      return seen;
    }
    const truth = await walk();
    // The second time, it is a timeline with a gap that is stored.
    for (const _ of [1, 2]) {
      await tab.reload();
      const seen = await walk();
      expect(seen.get(0)).toEqual(DRAWING);
      expect(seen.size).toBeGreaterThan(60);
      expect([...seen]).toEqual([...truth].filter(([generation]) => seen.has(generation)));
      expect(tab.told.at(-1)).toMatch(/^Skipped: generations 1 to \d+ were not stored/);
      await tab.drag([[1, 1]]);
    }
    await tab.do(({ playback }) => playback.goTo('30'));
    const gapEnd = tab.generation;
    await tab.drag([[1, 1]]);
    await tab.key('b');
    expect([gapEnd > 30, tab.generation]).toEqual([true, 0]);
  });

  test.each([
    ['Play', (tab) => tab.play(2)],
    ['a stroke', (tab) => tab.drag([[1, 1]])],
  ])('stays on the shelf when %s in the past takes it off the timeline', async (_, overwrite) => {
    const tab = await drawn();
    await tab.play(20);
    await tab.drawRow(5, 55, 30);
    await tab.key('Home');
    await overwrite(tab);
    await tab.reload();
    await openStored(tab, ({ openIn }) => !openIn);
    await tab.do(({ playback }) => playback.goTo('20'));
    expect(await tab.cells()).toEqual(cellsAre(row(5, 55, 30)));
  });

  test.each([
    ['Clear', (tab) => tab.key('c')],
    ['Randomize', (tab) => tab.key('r')],
    ['an opened file', (tab) => tab.openText('3o!')],
    ['dropped cells', (tab) => tab.resize(12, 40).then(() => tab.drag([[1, 1]]))],
    ['Select all and Delete', (tab) => tab.key('Mod+a', 'Delete')],
    ['Crop', (tab) => tab.select(9, 9, 11, 11).then(() => tab.click('crop'))],
    ['Undo and Redo of Clear', (tab) => tab.key('c', 'Mod+z', 'Mod+z', 'Mod+y', 'Mod+y')],
  ])('stays on the shelf, once, after %s', async (_, leave) => {
    const tab = await drawn();
    await leave(tab);
    await tab.reload();
    expect(tab.profile.populations).toEqual([tab.population, 6]);
    await openStored(tab, ({ openIn }) => !openIn);
    expect(await tab.cells()).toEqual(DRAWING);
  });

  test('is not replaced by what Undo brings back after it was opened', async () => {
    const tab = await drawn();
    await tab.openText('3o!');
    await openStored(tab, ({ population }) => population === '6');
    await tab.key('Mod+z', 's');
    expect(tab.profile.populations).toEqual([3, 6]);
  });

  test('is not cropped by a save in the middle of a resize', async () => {
    const tab = await drawn();
    await tab.key(' ');
    await tab.do(({ sizing }) => sizing.holdSlider(true));
    await tab.resize(12, 40);
    await tab.wait(5000);
    await tab.reload();
    expect([tab.size, tab.population]).toEqual(['60 × 40', 12]);
  });
});

describe('a board that is opened again', () => {
  test('has its chart', async () => {
    const tab = await drawn();
    await tab.play(8);
    const series = () => tab.do(({ board }) => board.ask('series', Infinity));
    const before = await series();
    await tab.reload();
    expect([before.generations.length, await series()]).toEqual([9, before]);
  });

  test('is not acted on by an offer that was made about another', async () => {
    const tab = await drawn();
    await tab.key('c');
    await tab.drawRow(1, 2, 1);
    await tab.play(2);
    await tab.reload();
    expect(tab.toast).toContain('died out');
    await openStored(tab, ({ population }) => population === '6');
    expect(tab.toast).toBeUndefined();
  });
});

describe('the shelf', () => {
  test.each([[['c']], [['Mod+a', 'Delete']]])('lists no blank board after %j and Undo', async (keys) => {
    const tab = await drawn();
    await tab.key(...keys, 'Mod+z');
    expect((await list(tab)).map(({ population }) => population)).toEqual(['6']);
  });

  test('prunes what was only opened, and neither a drawing nor what a tab has open', async () => {
    const first = await drawn();
    await first.openText('2o!');
    const second = await first.secondTab();
    for (let length = 101; length <= 125; length++) await second.openText(`${length}o!`);
    expect(first.profile.populations).toEqual([...Array.from({ length: 20 }, (_, i) => 125 - i), 2, 6]);
  });

  test('gets no twin from visits, from the same file twice, or from one soup after another', async () => {
    let tab = await drawn();
    for (let visit = 0; visit < 3; visit++) {
      tab.close();
      tab = await tab.secondTab();
      await tab.drag([[30 + 2 * visit, 30]]);
    }
    expect(tab.profile.populations).toEqual([9]);
    for (const text of ['3o!', '4o!', '3o!']) await tab.openText(text);
    await tab.key('r', 'r', 'c', 'r');
    expect(tab.profile.populations).toEqual([tab.population, 3, 4, 9]);
  });

  test('keeps apart the work of two tabs, and an unedited tab stays as it was', async () => {
    const first = await drawn();
    const [second, third] = [await first.secondTab(), await first.secondTab()];
    await first.drawRow(3, 4, 20);
    await second.drawRow(3, 9, 30);
    for (const tab of [first, second, third]) await tab.reload();
    expect(await Promise.all([first, second, third].map((tab) => tab.cells()))).toEqual([
      cellsAre(DRAWING, row(3, 4, 20)),
      cellsAre(DRAWING, row(3, 9, 30)),
      DRAWING,
    ]);
    expect(first.profile.populations).toEqual([13, 8, 6]);
  });

  test("a tab that shows the welcome does not turn into another's board", async () => {
    const idle = await TestEditor.open();
    const welcome = await idle.cells();
    await drawn({ profile: idle.profile });
    await idle.reload();
    expect(await idle.cells()).toEqual(welcome);
  });

  test('does not delete a board that is open, here or elsewhere', async () => {
    const first = await drawn();
    await keep(first, 'Mine');
    const second = await first.secondTab();
    await second.openText('3o!');
    for (const { id } of await list(second)) await second.do(({ stored }) => stored.remove(id));
    expect((await list(second)).map(({ openIn, kept }) => [openIn, kept])).toEqual([
      ['this tab', false],
      ['another tab', false],
    ]);
    first.close();
    await second.do(({ stored }) => stored.remove(second.profile.boards[1].id));
    expect(second.profile.populations).toEqual([3]);
  });

  test('a stored board takes the place of the board prop, but not of a board in the address', async () => {
    const { profile } = await drawn({ board: 'classic' });
    expect((await TestEditor.open({ profile, board: 'classic', isGuest: true })).population).toBe(6);
    expect((await TestEditor.open({ profile, board: 'classic' })).population).toBe(3);
  });

  test('a damaged board is reported and kept, and one that could not be fetched is not called damaged', async () => {
    const tab = await drawn();
    await tab.key('c');
    const { profile } = tab;
    const [, board] = profile.boards;
    const tryIt = async () => (
      await tab.do(({ stored }) =>
        stored.open(
          profile.boards.find(({ id }) => id === board.id),
          true,
        ),
      ),
      profile.records.get(board.id).summary.damaged
    );
    profile.hiccups = 1;
    expect([await tryIt(), tab.notice]).toEqual([false, expect.stringContaining('blocked')]);
    profile.records.get(board.id).bytes[40] ^= 1;
    expect([await tryIt(), tab.notice]).toEqual([true, expect.stringContaining('damaged')]);
    profile.records.get(board.id).bytes[40] ^= 1;
    expect([await tryIt(), tab.population]).toEqual([false, 6]);
  });

  test('what went wrong at the start is still said once a board is up, and until the person moves on', async () => {
    const { profile } = await drawn();
    for (const { bytes } of profile.records.values()) bytes[40] ^= 1;
    const visit = await TestEditor.open({ profile });
    await visit.resize(50, 30);
    expect(visit.notice).toContain('damaged');
    await visit.drawRow(1, 3, 1);
    expect(visit.notice).toBeUndefined();

    const lesson = await TestEditor.open({ rule: 'B9', pattern: '3o!' });
    expect([lesson.population, lesson.notice]).toEqual([3, expect.stringContaining('B9')]);
  });
});

describe('what a release has stored', () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url));
  function profileOf(version, id) {
    const summary = JSON.parse(String(fixture(`summary-v${version}.json`)));
    const profile = new Profile();
    profile.records.set(id, {
      summary: { ...summary, thumbnail: Uint8Array.from(summary.thumbnail) },
      bytes: new Uint8Array(fixture(`board-v${version}.bin`)),
    });
    return profile;
  }

  test('opens from version 1 with its last stroke, and the record is left for any tab of that release', async () => {
    const session = { 'tab.v1': String(fixture('tab-v1.json')) };
    const tab = await TestEditor.open({ profile: profileOf(1, 'old'), session });
    expect([tab.generation, tab.size, await tab.cells()]).toEqual([5e9, '200 × 100', expect.arrayContaining(['1,2'])]);
    await tab.reload();
    expect([tab.population, tab.profile.populations]).toEqual([10, [10, 9]]);
  });

  test('opens from version 2 with its last strokes, its name and its start', async () => {
    const session = { 'tab.v2': String(fixture('tab-v2.json')) };
    const tab = await TestEditor.open({ profile: profileOf(2, '40e75af519f745b8'), session });
    expect([tab.ui.info.name, await tab.cells()]).toEqual([
      'Café',
      cellsAre(['11,9', '11,10', '11,11'], row(3, 4, 30)),
    ]);
    await tab.do(({ playback }) => playback.goTo('0'));
    expect([await tab.cells(), tab.profile.populations]).toEqual([row(10, 12, 10), expect.arrayContaining([3])]);
  });
});

describe('a named board', () => {
  test('has its name and its size in any window, and stays as it is when it is drawn on', async () => {
    const first = await drawn();
    await keep(first, 'Mine');
    await first.key('Mod+z');
    expect(first.ui.info.name).toBe('Mine');
    await first.key('Mod+y');
    first.close();
    const tab = await first.secondTab({ columns: 90, rows: 60 });
    await tab.resize(100, 70);
    await tab.drag([[30, 30]]);
    expect([tab.size, tab.ui.info.name]).toEqual(['60 × 40', 'Mine']);
    expect(tab.profile.boards).toMatchObject([
      { name: 'Mine', kept: false, population: '7' },
      { name: 'Mine', kept: true, population: '6' },
    ]);
    await tab.key('c');
    expect([tab.size, tab.ui.info.name]).toEqual(['100 × 70', '']);
  });

  test('is refused in so many words when storage is full', async () => {
    const tab = await drawn();
    tab.profile.trouble = 'full';
    await expect(keep(tab, 'Mine')).rejects.toThrow('full');
  });

  test('one without a name grows to a larger window, and is whole in a smaller', async () => {
    const tab = await drawn();
    const [larger, smaller] = [await tab.secondTab({ columns: 90 }), await tab.secondTab({ columns: 12 })];
    expect([larger.size, smaller.size, smaller.population, tab.profile.populations]).toEqual([
      '90 × 40',
      '60 × 40',
      6,
      [6],
    ]);
  });
});

describe('failing storage', () => {
  test('one failed call is not even mentioned', async () => {
    const tab = await drawn();
    tab.profile.hiccups = 1;
    await tab.drag([[30, 30]]);
    expect([tab.profile.populations, warnings(tab)]).toEqual([[7], []]);
  });

  test.each([
    ['full', 'full'],
    ['blocked', 'blocked'],
    ['hung', 'not answering'],
  ])('each spell of being %s gives one warning, and saving goes on by itself afterwards', async (trouble, cause) => {
    const tab = await drawn();
    for (const spell of [1, 2]) {
      tab.profile.trouble = trouble;
      await tab.drag([[30 + 2 * spell, 30]]);
      await tab.drag([[30 + 2 * spell, 35]]);
      await tab.wait(20_000, 1000);
      await tab.openText('3o!');
      expect(warnings(tab)).toEqual(Array(spell).fill(expect.stringContaining(cause)));
      expect(tab.warning).toContain('not being saved');
      await tab.key('Mod+z');
      tab.profile.trouble = null;
      await tab.wait(60_000, 1000);
      expect([tab.warning, tab.toast]).toEqual([undefined, 'Saving works again']);
      expect(tab.profile.populations.filter((count) => count !== 3)).toEqual([6 + 2 * spell]);
    }
  });

  test('the warning outlasts an error about something else', async () => {
    const tab = await drawn();
    tab.profile.trouble = 'full';
    await tab.drag([[30, 30]]);
    await tab.withFiles((files) => tab.editor.perform(() => files.pasteText('x = 1, y = 1\nb!')));
    expect(tab.notice).toContain('no live cells');
    await tab.drag([[40, 30]]);
    expect([tab.notice, tab.warning]).toEqual([undefined, expect.stringContaining('full')]);
  });

  test('a reload has the new board, and not new strokes on the old one', async () => {
    const tab = await drawn();
    tab.profile.trouble = 'full';
    await tab.key('c');
    await tab.drawRow(3, 5, 20);
    await tab.reload();
    expect([await tab.cells(), tab.warning]).toEqual([row(3, 5, 20), expect.stringContaining('full')]);
    tab.profile.trouble = null;
    await tab.wait(6000);
    expect(tab.profile.populations).toEqual([3, 6]);
  });

  test('if the new board is too large for the journal, a reload has the old one, and says so', async () => {
    const tab = await drawn();
    tab.profile.trouble = 'full';
    await tab.openText('x = 0, y = 0, rule = B3/S23:T2400,2400\n!');
    await tab.key('r');
    await tab.do(({ viewport }) => viewport.zoomBy(50));
    await tab.drag([[1200, 1200]], { button: 'right' });
    await tab.killWorker({ silent: true });
    await tab.drag([[1201, 1200]]);
    tab.profile.trouble = null;
    await tab.reload();
    expect([tab.population, tab.notice]).toEqual([0, expect.stringContaining('had not been saved')]);
  });

  test('a shelf that is slow at the start holds up neither the first screen nor later saves', async () => {
    const profile = Object.assign(new Profile(), { trouble: 'hung' });
    const tab = await TestEditor.open({ profile });
    expect([tab.population > 0, tab.warning]).toEqual([true, expect.stringContaining('not answering')]);
    profile.trouble = null;
    await tab.key('c');
    expect([profile.populations, tab.warning]).toEqual([[0], undefined]);
  });
});

describe('a dead worker', () => {
  test('does not end a run, unless it is the second in a row', async () => {
    const tab = await drawn();
    await tab.key(' ');
    await tab.killWorker();
    expect(tab.ui.playing).toBe(true);
    await tab.killWorker();
    expect([tab.ui.playing, tab.notice]).toEqual([false, expect.stringContaining('stopped unexpectedly')]);
  });

  test.each([
    ['Save', (editor) => textOf(editor, 'cells'), (tab, text) => expect(text).toBe('!Rule: B3/S23:T60,40\nOOOOOO\n')],
    [
      'Identify',
      async ({ features }) => (await features.load(objects)).identify.run(),
      (tab) => expect(tab.census.objects).toHaveLength(1),
    ],
  ])('that says nothing is noticed while paused, and %s then goes through', async (_, ask, check) => {
    const tab = await drawn();
    await tab.killWorker({ silent: true });
    const asked = ask(tab.editor);
    await vi.dynamicImportSettled();
    await tab.wait(1000);
    expect(tab.ui.task).not.toBeNull();
    await tab.wait(12_000);
    check(tab, await tab.do(() => asked));
    expect([tab.notice, tab.ui.task]).toEqual([expect.stringContaining('stopped unexpectedly'), null]);
  });

  test.each([
    ['it is replaced', (tab) => tab.wait(13_000)],
    ['a reload', (tab) => tab.reload()],
  ])('loses no stroke drawn meanwhile, by the time of %s', async (_, recover) => {
    const tab = await drawn();
    await tab.killWorker({ silent: true });
    await tab.drawRow(3, 5, 20);
    await recover(tab);
    expect([await tab.cells(), tab.profile.populations]).toEqual([cellsAre(DRAWING, row(3, 5, 20)), [9]]);
  });

  test('Cancel ends the wait for a jump without an answer', async () => {
    const tab = await drawn();
    await tab.killWorker({ silent: true });
    await tab.key('s');
    await tab.wait(250);
    await tab.do(() => tab.ui.task.cancel());
    expect(tab.ui.task).toBeNull();
  });
});

describe('a link', () => {
  test('keeps the size of its Fit board through Undo and a reload, until it is cleared', async () => {
    const tab = await TestEditor.open({ columns: 90, link: await (await drawn()).link() });
    await tab.key('s', 'Mod+z');
    await tab.reload();
    expect([tab.size, await tab.cells(), tab.history.address.fragment()]).toEqual(['60 × 40', DRAWING, '']);
    await tab.key('c');
    expect(tab.size).toBe('90 × 40');
  });

  test('shows all that the sender saw on a smaller screen, and their zoom on a larger', async () => {
    const sender = await drawn({ board: 'infinite' });
    await sender.drawRow(0, 1, 39);
    await sender.drawRow(58, 59, 0);
    const link = await sender.link();
    const { visible } = (await TestEditor.open({ columns: 20, rows: 50, link })).editor.viewport;
    expect([visible.x, visible.width, visible.y < 0 && visible.y + visible.height > 40]).toEqual([0, 60, true]);
    expect((await TestEditor.open({ columns: 100, rows: 50, link })).editor.viewport.camera.scale).toBe(12);
  });

  test("Back returns to one's own board, and Forward to the work done on the link's", async () => {
    const link = await (await TestEditor.open({ board: 'classic' })).link();
    const tab = await drawn();
    await tab.navigate(link);
    await tab.drag([[5, 5]]);
    await tab.reload();
    await tab.navigate(-1);
    expect(await tab.cells()).toEqual(DRAWING);
    await tab.navigate(1);
    expect([tab.population, tab.profile.populations.toSorted((a, b) => a - b)]).toEqual([4, [4, 6]]);
  });

  test('Back returns to the welcome, if that was all there was', async () => {
    const tab = await TestEditor.open();
    const welcome = await tab.cells();
    await tab.navigate(await (await drawn()).link());
    await tab.navigate(-1);
    expect(await tab.cells()).toEqual(welcome);
  });
});

describe('a backup', () => {
  async function backUp() {
    const tab = await drawn();
    await tab.do(({ selection }) => selection.set({ x: 10, y: 10, width: 3, height: 1 }));
    await tab.do((editor) => ownStampsOf(editor).keep(editor.selection, 'Three'));
    await tab.play(13);
    await keep(tab, 'Mine');
    await tab.key('c');
    tab.profile.trouble = 'full';
    await tab.drawRow(3, 4, 20);
    await tab.backUp();
    return tab.downloads[0];
  }

  test('brings every board and stamp to another browser, even one that could not be stored, and only once', async () => {
    const file = await backUp();
    const tab = await TestEditor.open();
    for (let i = 0; i < 2; i++) await tab.withFiles((files) => files.openFiles([file]));
    expect(tab.profile.populations).toEqual(expect.arrayContaining([2, 0]));
    expect([tab.profile.boards.length, ownStampsOf(tab.editor).list()]).toEqual([
      3,
      [{ name: 'Three', strips: '111' }],
    ]);
    await openStored(tab, ({ kept }) => kept);
    await tab.key('Home');
    expect([tab.ui.info.name, await tab.cells()]).toEqual(['Mine', DRAWING]);
  });

  test('that is cut off says so, and adds nothing', async () => {
    const file = await backUp();
    const tab = await TestEditor.open();
    for (const length of [30, 300, file.size - 1])
      await expect(
        tab.withFiles((files) => files.openFiles([new File([file.slice(0, length)], 'cut')])),
      ).rejects.toThrow('cut off');
    expect(tab.profile.boards).toEqual([]);
  });
});

test('a warm worker reads one pattern after another, with or without a rule', async () => {
  const tab = await TestEditor.open();
  for (const length of [3, 4, 5]) {
    await tab.openText('O'.repeat(length));
    expect(tab.population).toBe(length);
  }
});

test("Identify's results go when another board is opened, and tasks share a warm worker", async () => {
  const tab = await drawn();
  await tab.key('i');
  const workers = [...tab.workers];
  expect(tab.census.objects).toHaveLength(1);
  await tab.openText('3o!');
  expect(tab.census).toBeNull();
  expect(workers.map((worker) => [worker.role, tab.workers.has(worker)])).toEqual([
    ['simulation', true],
    ['tasks', true],
  ]);
  await tab.wait(31_000, 1000);
  expect(tab.workers.size).toBe(1);
});
