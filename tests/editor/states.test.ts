import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { essentialKeys } from '../../src/features/help/model/rows.ts';
import { ownStampsOf } from '../../src/features/library/model/own-stamps.ts';
import { unpackStamp } from '../../src/features/library/model/stamp-codes.ts';
import { watch } from '../../src/features/library/model/watch.ts';
import { choosePaintState, paintStateOf } from '../../src/editor/tools/paint-state.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { decodeBoard } from '../support/life.ts';
import { naiveFamily, naiveStatesRun } from '../support/naive-families.ts';
import { filmOf, valuesIn } from '../support/exports.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const fixture = (name) => readFileSync(`tests/fixtures/stored/${name}`, 'utf8');
const byPlace = (cells) => Object.fromEntries(cells.map(({ x, y, state = 1 }) => [`${x},${y}`, state]));
const cellsOn = async (tab) => cellsOf(decodeBoard(await tab.do(({ board }) => board.ask('read'))).scene.cells);
const statesOn = async (tab) => byPlace(await cellsOn(tab));
const setRule = (tab, text) => tab.do(({ changes }) => changes.setRule(parseRule(text)));
/** States from left to right. */
const rowOf = (x, y, ...states) => byPlace(states.map((state, i) => ({ x: x + i, y, state })).filter((c) => c.state));

/** A board of the rule, with a row of states painted from (10, 10). */
async function painted(rule, ...states) {
  const tab = await TestEditor.blank();
  await setRule(tab, rule);
  for (const [i, state] of states.entries()) {
    choosePaintState(tab.editor.ui, state);
    await tab.drag([[10 + i, 10]]);
  }
  return tab;
}

describe('painting', () => {
  test('a tap erases the chosen state and replaces any other, and erasing leaves no mark in History', async () => {
    const tab = await painted('LifeHistory', 1, 3, 4, 5, 6);
    await tab.key('Shift+3');
    for (const x of [10, 11]) await tab.drag([[x, 10]]);
    await tab.drag([[13, 10]], { button: 'right' });
    expect(await statesOn(tab)).toEqual(rowOf(10, 10, 3, 0, 4, 0, 6));
    await tab.key('Shift+0');
    await tab.drawRow(9, 12, 10);
    expect(await statesOn(tab)).toEqual(rowOf(14, 10, 6));
  });

  test('a stroke is on screen in its state before the simulation has heard of it', async () => {
    const tab = await painted('2/23/256');
    await tab.key('Shift+n', 'Shift+n');
    const { pointers, frames } = tab.editor;
    pointers.down({ id: 1, kind: 'mouse', shift: false, position: tab.positionOf([4, 4]), timeMs: 0 }, 'main');
    expect(frames.stateAt({ x: 4, y: 4 })).toBe(255);
    await tab.pointer('move', [6, 4], { shift: true });
    expect(tab.editor.focus.preview.state).toBe(255);
    await tab.pointer('up', [6, 4], { shift: true });
    await tab.reload();
    expect(await statesOn(tab)).toEqual(rowOf(4, 4, 255, 255, 255));
  });

  test('the keyboard paints the chosen state, and says which that is', async () => {
    const tab = await painted('WireWorld');
    await tab.key('k');
    const { x, y } = tab.editor.focus.cursor;
    await tab.key('Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowLeft', 'Enter', 'ArrowLeft');
    // The cell is described once the code for that has come.
    await expect.poll(() => tab.editor.live.getState().announcement).toContain(`Column ${x}`);
    await tab.key('Shift+1');
    await expect.poll(() => tab.editor.live.getState().announcement).toBe('Painting: electron head');
    await tab.key('Enter', 'Shift+4');
    expect([await statesOn(tab), tab.toast]).toEqual([rowOf(x, y, 1, 0, 3), 'The last state is 3']);
  });

  test('each rule starts with a useful state, and has its own choice back after Undo', async () => {
    const tab = await painted('LifeSuper');
    await tab.key('Shift+9', 'n');
    const paintStates = [];
    for (const rule of ['WireWorld', 'Langtons-Ant', '/2/3', 'Life']) {
      await setRule(tab, rule);
      paintStates.push(paintStateOf(tab.ui));
    }
    expect(paintStates).toEqual([3, 2, 1, 1]);
    await tab.key('Mod+z', 'Mod+z', 'Mod+z', 'Mod+z');
    await tab.drag([[1, 1]]);
    expect(await statesOn(tab)).toEqual(rowOf(1, 1, 10));
  });

  test('the keys for states work, and are in Help, only where there are states', async () => {
    const tab = await TestEditor.blank();
    const nameFor = (key, code) => tab.editor.commands.forKey({ key, code, shift: true }, 'full')?.shortcut;
    const offered = () => [
      // The last two are how a French keyboard types a digit, and a German one "=".
      [nameFor('@', 'Digit2'), nameFor('2', 'Digit2'), nameFor('=', 'Digit0')],
      essentialKeys(tab.editor.commands.all, tab.ui).filter(({ effect }) => effect.includes('state')).length,
    ];
    expect(offered()).toEqual([[undefined, '2', '='], 0]);
    await setRule(tab, '/2/3');
    expect(offered()).toEqual([['Shift+2', 'Shift+2', '='], 2]);
  });
});

describe('states last', () => {
  test('through moving, turning, cutting, pasting and undoing', async () => {
    const tab = await painted('LifeHistory', 1, 2, 6);
    await tab.select(10, 10, 12, 10);
    await tab.key('ArrowDown', 'x');
    expect(await statesOn(tab)).toEqual(rowOf(10, 11, 6, 2, 1));
    await tab.key('Mod+x');
    await tab.do(({ clipboard }) => clipboard.paste());
    await tab.drag([[21, 20]]);
    expect(await statesOn(tab)).toEqual(rowOf(20, 20, 6, 2, 1));
    await tab.key('Mod+z', 'Mod+z');
    expect(await statesOn(tab)).toEqual(rowOf(10, 11, 6, 2, 1));
  });

  test('through a run, a reload, a link and the timeline', async () => {
    const tab = await painted('345/2/4', 1, 1, 2, 3, 1, 1);
    const start = await cellsOn(tab);
    const after = (generations) => byPlace(naiveStatesRun(start, naiveFamily('345/2/4'), 'T60,40', 0, generations));
    await tab.play(7);
    await tab.reload();
    expect(await statesOn(tab)).toEqual(after(7));
    expect(await statesOn(await TestEditor.open({ link: await tab.link() }))).toEqual(after(7));
    await tab.key('b', 'b');
    expect(await statesOn(tab)).toEqual(after(5));
  });

  test('in the journal alone, when the worker died before the stroke and the stamp', async () => {
    const tab = await painted('WireWorld', 2);
    await tab.withFiles((files) => files.pasteText('x = 3, y = 1, rule = WireWorld\nCBA!'));
    await tab.killWorker({ silent: true });
    await tab.drag([[21, 20]]);
    await tab.drag([[11, 10]]);
    await tab.reload();
    expect(await statesOn(tab)).toEqual({ ...rowOf(10, 10, 2, 2), ...rowOf(20, 20, 3, 2, 1) });
  });

  test('in a released journal, which starts afresh under a rule file', async () => {
    const tab = await TestEditor.open({ session: { 'tab.v2': fixture('tab-v2-states.json') } });
    expect([tab.size, await statesOn(tab)]).toEqual(['30 × 20', { '2,2': 1, ...rowOf(8, 2, 2, 3) }]);
    await tab.key('s');
    expect(await statesOn(tab)).toEqual({ '2,2': 3, ...rowOf(8, 2, 2, 3) });
  });

  test.each([
    ['WireWorld', [1, 2, 3]],
    ['345/2/4', [1]],
    ['LifeHistory', [1]],
  ])('Randomize under %s makes the states %j', async (rule, states) => {
    const tab = await painted(rule);
    await tab.key('r');
    expect(new Set(Object.values(await statesOn(tab)))).toEqual(new Set(states));
  });

  test.each([null, { x: 10, y: 10, width: 5, height: 1 }])('in a GIF of the view or of %j', async (selection) => {
    const tab = await painted('WireWorld', 3, 3, 2, 1, 3);
    await tab.resize(16, 12);
    tab.editor.ui.patch({ selection });
    const { pictures } = await filmOf(tab, { kind: 'gif', to: '1' });
    expect(Object.values(valuesIn(pictures[0])).map((sample) => -Number(sample) & 255)).toEqual([3, 3, 2, 1, 3]);
  });
});

describe("one's own stamps", () => {
  const keep = (tab, area) =>
    tab.do((editor) => {
      editor.selection.set(area);
      return ownStampsOf(editor).keep(editor.selection, 'Mine');
    });
  const stampsOf = (tab) => ownStampsOf(tab.editor).list().map(unpackStamp);

  test.each([
    ['LifeSuper', rowOf(20, 20, 1, 2, 9, 6, 10)],
    ['LifeHistory', rowOf(20, 20, 1, 2, 1, 6, 2)],
    ['Life', rowOf(20, 20, 1, 0, 1, 0, 0)],
  ])('land as the nearest states of %s, though it came after they were armed', async (rule, landed) => {
    const tab = await painted('LifeSuper', 1, 2, 9, 6, 10);
    await keep(tab, { x: 0, y: 0, width: 30, height: 30 });
    await tab.key('c');
    const [stamp] = stampsOf(tab);
    tab.editor.stamping.arm(stamp);
    await setRule(tab, rule);
    await tab.drag([[22, 20]]);
    expect([await statesOn(tab), tab.toast]).toEqual([landed, 'Stamped: Mine']);
    await tab.do((editor) => watch(editor, stamp, parseRule(rule), {}).then(() => editor.playback.pause()));
    await tab.key('Home');
    expect(Object.values(await statesOn(tab))).toEqual(Object.values(landed));
  });

  test('keep every state of a soup that spans many tiles', async () => {
    const tab = await TestEditor.blank({ columns: 140, rows: 70 });
    await setRule(tab, 'Langtons-Ant');
    tab.editor.changes.setDensity(22);
    await tab.key('r');
    await keep(tab, { x: 0, y: 0, width: 140, height: 70 });
    expect(byPlace(cellsOf(stampsOf(tab)[0].cells))).toEqual(await statesOn(tab));
  });

  test('of one shape and different states both come from a backup, once', async () => {
    const [from, to] = [await painted('WireWorld', 1, 2, 3), await painted('WireWorld', 3, 3, 3)];
    for (const tab of [from, to]) await keep(tab, { x: 10, y: 10, width: 3, height: 1 });
    await from.backUp();
    for (let i = 0; i < 2; i++) await to.withFiles((files) => files.openFiles([from.downloads[0]]));
    expect(stampsOf(to).map(({ name, cells }) => [name, byPlace(cellsOf(cells))])).toEqual([
      ['Mine 2', rowOf(0, 0, 1, 2, 3)],
      ['Mine', rowOf(0, 0, 3, 3, 3)],
    ]);
  });

  test('of a released version open whole', () => {
    const local = { get: () => fixture('stamps-v1-states.json') };
    const [{ cells, family }] = ownStampsOf({ services: { local } }).list().map(unpackStamp);
    expect([family, byPlace(cellsOf(cells))]).toEqual(['history', { '0,0': 1, '1,0': 2, '0,1': 5 }]);
  });
});

test('a Clear that ends a visit brings its rule back at once, so no state is offered that would not land', async () => {
  const tab = await TestEditor.blank();
  await tab.watch('Blinker');
  await setRule(tab, 'LifeHistory');
  await tab.killWorker({ silent: true });
  await tab.key('c');
  expect(tab.ui.info.rule.text).toBe('B3/S23');
});

test('states that a rule lacks come back with the next, until the board runs, and History wipes its marks', async () => {
  const tab = await TestEditor.blank();
  await tab.openText('x = 4, y = 1, rule = 345/2/8\nABEG!');
  for (const text of ['345/2/3', 'B2/S345', '345/2/6']) await setRule(tab, text);
  expect(await statesOn(tab)).toEqual(rowOf(0, 0, 1, 2, 5, 5));
  await tab.key('s');
  await setRule(tab, '345/2/8');
  expect(await statesOn(tab)).toEqual(rowOf(0, 0, 2, 3));

  await tab.openText('x = 3, y = 1, rule = LifeHistory\nABC!');
  for (const text of ['Life', 'LifeHistory']) await setRule(tab, text);
  expect(await statesOn(tab)).toEqual(rowOf(0, 0, 1, 0, 1));
});
