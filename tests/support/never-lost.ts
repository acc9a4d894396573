// Two tabs of one browser do anything at all, while storage fails and workers die. Every stroke leaves a mark in a
// place of its own. At the end each mark must be on a stored board, unless it was taken back or its loss was announced.
import fc from 'fast-check';
import { expect } from 'vitest';
import { applyRuleText } from '../../src/features/rules/model/change-rule.ts';
import { choosePaintState, paintStateOf } from '../../src/editor/tools/paint-state.ts';
import { contains } from '../../src/life/geometry/geometry.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { decodeBoard } from './life.ts';
import { key, pointsIn } from './naive.ts';
import { Profile } from './profile.ts';
import { closeAllTabs, TestEditor } from './test-editor.ts';

/** A dead worker is missed after 12 s, and a shelf that hangs is tried twice for 4 s. */
const LONGER_THAN_ANY_TIMEOUT_MS = 25_000;
/** Five cells apart, so that marks never meet, and no board that is used here cuts one in half. */
const PLACES = Array.from({ length: 33 }, (_, i) => [1 + 5 * ((i * 7) % 11), 1 + 5 * Math.floor(i / 11)]);
const OTHER_PATTERN = 'x = 2, y = 2, rule = B3/S23:T60,40\n2o$2o!';
const CLEAR_OF_THE_MARKS = { area: { x: -29, y: -19, width: 60, height: 40 }, wraps: true, speed: 12 };
/** What strokes paint with under History. */
const MARKED_ALIVE = 3;

const markAt = (x, y, state) => `${key(x, y)} in state ${state}`;
const without = (list, others) => list.filter((item) => !others.includes(item));
const pause = (tab) => tab.wait(LONGER_THAN_ANY_TIMEOUT_MS, 1000);

class World {
  tabs: TestEditor[] = [];
  /** The marks that must not be lost. */
  owed = new Set<string>();
  private strokes = 0;
  /** For each tab, the marks that it has drawn or shown since it was loaded. */
  private handled = new Map<TestEditor, Set<string>>();

  constructor(public profile) {}

  /** A mark that has lost its state is lost. */
  marksIn(patterns) {
    const cells = new Set(patterns.flatMap(cellsOf).map(({ x, y, state = 1 }) => markAt(x, y, state)));
    return PLACES.flatMap(([x, y]) => [1, MARKED_ALIVE].map((state) => markAt(x, y, state))).filter((mark) =>
      cells.has(mark),
    );
  }

  async marksOnTimeline(tab) {
    const { bytes } = await tab.do(({ board }) => board.snapshot(null));
    return this.marksIn((decodeBoard(bytes).timeline?.edits ?? []).map(({ scene }) => scene.cells));
  }

  /** The welcome's gun would shoot the marks down. */
  async adopt(tab) {
    if (tab.editor.board.untouched) await tab.key('c').then(() => tab.reload());
    this.handled.set(tab, new Set());
    return tab;
  }

  /** A block lasts, and a domino is gone after one generation. */
  async draw(tab, lasts, { letsGo = true } = {}) {
    const [x, y] = PLACES[this.strokes++ % PLACES.length];
    const inView = [0, 1].every((corner) => contains(tab.editor.viewport.visible, { x: x + corner, y: y + corner }));
    if (this.strokes > PLACES.length || !inView) return;
    const around = [0, 1, 3, 2].map((corner) => [x + (corner % 2), y + (corner >> 1)]);
    choosePaintState(tab.editor.ui, MARKED_ALIVE);
    const mark = markAt(x, y, paintStateOf(tab.ui));
    const path = around.slice(0, lasts ? 4 : 2);
    for (const [index, cell] of path.entries()) await tab.pointer(index === 0 ? 'down' : 'move', cell);
    if (letsGo) await tab.pointer('up', path.at(-1));
    this.owed.add(mark);
    this.handled.get(tab).add(mark);
  }

  forgive(marks) {
    for (const mark of marks) this.owed.delete(mark);
  }

  /** The page is about to go. If it warns that nothing is being saved, what it holds may go with it. */
  async leave(tab, spared = []) {
    if (this.profile.trouble === 'hung') await pause(tab);
    if (tab.warning?.includes('not being saved')) this.forgive(without([...this.handled.get(tab)], spared));
  }

  async act(tab, run) {
    const before = await this.marksOnTimeline(tab);
    const toldBefore = this.tabs.map((each) => each.told.length);
    for (const mark of before) this.handled.get(tab).add(mark);
    await run(tab, this, before);
    const index = this.tabs.indexOf(tab);
    if (index < 0 || !this.profile.trouble) return;
    // While nothing can be stored, a loss that is announced is a loss.
    if (tab.told.slice(toldBefore[index]).some((text) => text.startsWith('What came after')))
      this.forgive(without(before, await this.marksOnTimeline(tab)));
    for (const [other, each] of this.tabs.entries())
      if (each.told.slice(toldBefore[other]).some((text) => text.includes('did not fit')))
        this.forgive(without([...this.handled.get(each)], await this.marksOnTimeline(each)));
  }

  /** What a new visitor to this browser finds under Boards, at every edit of every timeline. */
  async marksOnShelf() {
    const found = [];
    // Looking must not change what there is to find.
    this.profile.trouble = 'full';
    const visitor = await TestEditor.open({ profile: this.profile });
    for (const summary of this.profile.boards) {
      const { scene, timeline } = decodeBoard(this.profile.records.get(summary.id).bytes);
      expect(await visitor.do(({ stored }) => stored.open(summary, false))).toBe(true);
      for (const edit of timeline?.edits ?? [{ scene }]) {
        await visitor.do(({ playback }) => playback.goTo(String(edit.scene.generation)));
        found.push(...this.marksIn([decodeBoard(await visitor.do(({ board }) => board.ask('read'))).scene.cells]));
      }
    }
    return found;
  }
}

const action = (weight, name, arbitrary, run) => ({
  weight,
  arbitrary: fc.tuple(fc.nat(1), arbitrary).map(([tab, value]) => ({
    tab,
    run: (...context) => run(...context, value),
    toString: () => `tab ${tab}: ${name} ${fc.stringify(value)}`,
  })),
});
const NOTHING = fc.constant(null);

/** A paused board loses nothing to its size, however long it is left. A running one says so if it does. */
async function resize(tab, world, before, change) {
  const { playing } = tab.ui;
  await change();
  await tab.wait(4000, 1000);
  const gone = without(before, await world.marksOnTimeline(tab));
  if (!playing) expect(gone).toEqual([]);
  else if (gone.length > 0 && !tab.told.at(-1).startsWith('What came after')) expect(tab.loss).toContain('did not fit');
}

const settingOf = (tab) => [tab.ui.info.rule.text, tab.ui.info.board, tab.ui.info.layout];

/** The cells move to the middle of the new board, where no mark is looked for, so the board is then undone or cleared. */
async function typeRuleWithGrid(tab, world, _, { text, undoes }) {
  if (tab.ui.playing) await tab.key(' ');
  const shown = await tab.cells();
  const setting = settingOf(tab);
  const { population } = tab;
  const hadCellsAside = tab.editor.sizing.hasCostlyResize();
  await tab.withRules((editor) => applyRuleText(editor, text));
  await pause(tab);
  if (JSON.stringify(settingOf(tab)) === JSON.stringify(setting)) return;
  const dropped = population - tab.population;
  if (dropped > 0) expect(tab.loss).toMatch(/^\d+ cells? did not fit/);
  if (dropped > 0 && !undoes) {
    await tab.chooseBoard('fit');
    await tab.do(({ changes }) => changes.setRule(parseRule('Life')));
    await tab.key('c');
    return;
  }
  await tab.key('Mod+z');
  // Cells that were set aside may come back too, with the size that held them.
  const [rule, board, layout] = setting;
  const looseSetting = [rule, expect.objectContaining({ wrap: board.wrap }), expect.objectContaining({ kind: 'fit' })];
  const expected = hadCellsAside ? [looseSetting, expect.arrayContaining(shown)] : [[rule, board, layout], shown];
  expect([settingOf(tab), await tab.cells()]).toEqual(expected);
  // After these, Redo no longer leads to the grid.
  await tab.key('s', 'Mod+z');
}

/** Whatever happens to the board behind a dialog, the news of it outlasts the dialog. */
async function resizeBehindDialog(tab, world, before, { dialog, columns }) {
  await tab.do(({ ui }) => ui.patch({ dialog: { kind: dialog } }));
  await resize(tab, world, before, () => tab.resize(columns, 40));
  const { loss } = tab;
  await pause(tab);
  await tab.do(({ ui }) => ui.patch({ dialog: null }));
  expect(tab.loss).toBe(loss);
}

/** The backup is all that reaches the new browser. It has even what its own tab could not store. */
async function moveToAnotherBrowser(tab, world) {
  if (world.profile.trouble && world.profile.trouble !== 'full') return;
  world.profile.hiccups = 0;
  await pause(tab);
  for (const other of without(world.tabs, [tab])) await world.leave(other);
  await tab.backUp();
  const file = tab.downloads.at(-1);
  closeAllTabs();
  world.profile = new Profile();
  const first = await tab.secondTab({ profile: world.profile });
  await first.withFiles((files) => files.openFiles([file]));
  await first.do(({ ui }) => ui.patch({ dialog: null }));
  world.tabs = [await world.adopt(first), await world.adopt(await first.secondTab())];
}

const COLUMNS = fc.constantFrom(20, 40, 60, 80);

const ACTIONS = [
  action(8, 'stroke', fc.boolean(), (tab, world, _, lasts) => world.draw(tab, lasts)),
  action(2, 'play or pause', fc.nat(4), (tab, _, __, ticks) => tab.key(' ').then(() => tab.tick(ticks))),
  action(3, 'key', fc.constantFrom('s', 'b', 'Home', 'w', 'c', 'Mod+y'), (tab, _, __, name) => tab.key(name)),
  action(3, 'undo', NOTHING, async (tab, world, before) => {
    await tab.key('Mod+z');
    // An undo takes back one stroke. If more marks have gone, it took back the opening of their board.
    const gone = without(before, await world.marksOnTimeline(tab));
    if (gone.length === 1) world.forgive(gone);
  }),
  action(2, 'resize', COLUMNS, (tab, world, before, columns) =>
    resize(tab, world, before, () => tab.resize(columns, 40)),
  ),
  action(1, 'cell size', fc.constantFrom(12, 24), (tab, world, before, px) =>
    resize(tab, world, before, () => tab.ui.info.layout.kind === 'fit' && tab.setCellSize(px)),
  ),
  action(
    1,
    'resize behind a dialog',
    fc.record({ dialog: fc.constantFrom('library', 'boards', 'help'), columns: COLUMNS }),
    resizeBehindDialog,
  ),
  action(
    2,
    'rule with a grid',
    fc.record({
      text: fc.constantFrom('LifeHistory:T8,8', 'LifeHistory:P20,20', 'Bugs:T20,20', 'LifeHistory:K90*,50'),
      undoes: fc.boolean(),
    }),
    typeRuleWithGrid,
  ),
  action(1, 'back up, and move to another browser', NOTHING, moveToAnotherBrowser),
  action(1, 'reload in the middle of a stroke', NOTHING, async (tab, world, before) => {
    await world.leave(tab, before);
    await world.draw(tab, true, { letsGo: false });
    await tab.reload();
  }),
  action(1, 'lift an object, and give up or reload', fc.boolean(), async (tab, world, before, reloads) => {
    if (reloads) await world.leave(tab, before);
    const [cell] = pointsIn(await tab.cells());
    if (!cell) return;
    await tab.key('v');
    await tab.drag([[cell.x, cell.y]]);
    await tab.pointer('down', [cell.x, cell.y]);
    await tab.pointer('move', [cell.x + 2, cell.y + 2]);
    await tab.wait(2000, 1000);
    await (reloads ? tab.reload() : tab.key('Escape', 'd'));
  }),
  action(1, 'open a file', NOTHING, (tab) => tab.openText(OTHER_PATTERN)),
  action(2, 'add History', NOTHING, (tab) => tab.do(({ changes }) => changes.setRule(parseRule('LifeHistory')))),
  action(1, 'watch', NOTHING, (tab) => tab.watch('Blinker', { animation: CLEAR_OF_THE_MARKS })),
  action(2, 'open a stored board', fc.nat(), async (tab, { profile }, _, which) => {
    const summary = profile.boards[which % profile.boards.length];
    if (summary && !profile.trouble) await tab.do(({ stored }) => stored.open(summary, true));
  }),
  action(1, 'name', fc.constantFrom('A', 'B'), async (tab, { profile }, _, name) => {
    if (profile.trouble) return;
    await pause(tab);
    await tab.do(({ stored }) => stored.keep(name)).catch((error) => expect(error.message).toContain('storage'));
  }),
  action(3, 'reload', NOTHING, async (tab, world, before) => {
    await world.leave(tab, before);
    const { generation, size } = tab;
    const shown = tab.ui.playing ? null : await tab.cells();
    await tab.reload();
    expect(await world.marksOnTimeline(tab)).toEqual(before);
    // Cells that were set aside come back, with the board that held them.
    const expected = tab.size === size ? shown : expect.arrayContaining(shown ?? []);
    if (shown) expect([tab.generation, await tab.cells()]).toEqual([generation, expected]);
  }),
  action(2, 'close, and visit again', NOTHING, async (tab, world) => {
    await world.leave(tab);
    tab.close();
    world.tabs[world.tabs.indexOf(tab)] = await world.adopt(await tab.secondTab());
  }),
  action(2, 'storage', fc.constantFrom('full', 'blocked', 'hung', null, null), async (tab, { profile }, _, trouble) => {
    const wasHung = profile.trouble === 'hung';
    profile.trouble = trouble;
    if (wasHung) await pause(tab);
  }),
  action(1, 'one failed call', NOTHING, (_, { profile }) => void (profile.hiccups = 1)),
  action(
    2,
    'dead worker',
    fc.record({ silent: fc.boolean(), strokes: fc.nat(2), clears: fc.boolean(), reloads: fc.boolean() }),
    async (tab, world, _, { silent, strokes, clears, reloads }) => {
      await tab.killWorker({ silent });
      for (let i = 0; i < strokes; i++) await world.draw(tab, true);
      if (clears) await tab.key('c').then(() => world.draw(tab, true));
      if (reloads) await world.leave(tab).then(() => tab.reload());
      // Something must be asked of a silent worker before it is missed.
      else await tab.do(({ frames }) => frames.redraw()).then(() => pause(tab));
    },
  ),
];

export const nothingDrawnIsLost = fc.asyncProperty(
  fc.array(fc.oneof(...ACTIONS), { minLength: 5, maxLength: 30, size: 'max' }),
  async (actions) => {
    closeAllTabs();
    const first = await TestEditor.open();
    const world = new World(first.profile);
    world.tabs = [await world.adopt(first), await world.adopt(await first.secondTab())];
    for (const { tab, run } of actions) await world.act(world.tabs[tab], run);

    world.profile.trouble = null;
    world.profile.hiccups = 0;
    await pause(world.tabs[0]);
    for (const tab of world.tabs) expect(tab.warning).toBeUndefined();
    closeAllTabs();
    expect(without([...world.owed], await world.marksOnShelf())).toEqual([]);
  },
);
