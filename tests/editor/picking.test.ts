// Picking whole objects with Select, and what the selection's commands then do.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardUnder } from '../../src/editor/state/armed-stamp.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { bounded, decodeBoard, GLIDER, listOf, named, picture, R_PENTOMINO, soupOf } from '../support/life.ts';
import { groupsOf, gunPeriodOf, run, shipsIn, without } from '../support/naive-patterns.ts';
import { naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const moved = (points, dx, dy) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
const block = (x, y) => moved(picture('OO', 'OO'), x, y);
const GUN = named('Gosper glider gun', 5, 10);
/** A glider in the top left corner of the gun's box, which flies away from it. */
const GLIDER_IN_BOX = GLIDER.map(({ x, y }) => ({ x: 8 - x, y: 10 - y }));
const listed = (...parts) => sorted(setOf(parts.flat()));
const xy = ({ x, y }) => [x, y];
const press = (tab, key, times) => tab.key(...Array.from({ length: times }, () => key));
const tap = (tab, cell, options?) => tab.drag([xy(cell)], options);
const namesOf = (tab) => tab.ui.selection?.objects?.map(({ name }) => name) ?? null;
const selected = async (tab) => listOf(decodeBoard(await tab.do(({ selection }) => selection.read())).scene.cells);
const announced = (tab) => tab.editor.live.getState().announcement.trim();
const annotate = (tab, marks) =>
  tab.do(({ board }) => board.edit({ kind: 'annotate', said: { name: '', comments: [], annotations: { marks } } }));

async function boardOf(points, kind?) {
  const tab = await TestEditor.blank();
  if (kind) await tab.chooseBoard(kind);
  await tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf(points) }));
  await tab.key('v');
  return tab;
}

/** Drags from a cell by so many columns and rows. */
const dragBy = (tab, { x, y }, dx, dy, options?) =>
  tab.drag(
    [
      [x, y],
      [x + dx, y + dy],
    ],
    options,
  );

describe('a click', () => {
  test('picks a gun with its blocks, and not the glider in its box', async () => {
    const tab = await boardOf([...GUN, ...GLIDER_IN_BOX]);
    await tap(tab, { x: 5, y: 14 });
    expect([namesOf(tab), await selected(tab)]).toEqual([['Gosper glider gun'], listed(GUN)]);
    expect(announced(tab)).toBe('Selected: Gosper glider gun');
    await tap(tab, GLIDER_IN_BOX[4]);
    expect([namesOf(tab), await selected(tab)]).toEqual([['Glider'], listed(GLIDER_IN_BOX)]);
  });

  test('picks exactly one of several objects, in any phase, wherever they lie on a torus', async () => {
    const anyObject = fc.constantFrom(
      'Pulsar',
      'Glider',
      'Pentadecathlon',
      'Beacon',
      'Eater 1',
      'Lightweight spaceship',
    );
    const tab = await boardOf([]);
    const wrapped = (points) => points.map(({ x, y }) => ({ x: (x + 60) % 60, y: (y + 40) % 40 }));
    await fc.assert(
      fc.asyncProperty(anyObject, anyObject, fc.nat(14), fc.nat(59), fc.nat(39), fc.nat(), async (...drawn) => {
        const [first, second, age, x, y, which] = drawn;
        const wanted = wrapped(run(named(first, x, y), age));
        const other = wrapped(run(named(second, x + 30, y + 20), age));
        await tab.key('c');
        await tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf([...wanted, ...other]) }));
        await tap(tab, wanted[which % wanted.length]);
        expect(namesOf(tab)).toEqual([first]);
        // What is read is in one piece, so it runs on the plane as the object does.
        const read = pointsIn(await selected(tab));
        expect(listed(wrapped(run(read, 4)))).toEqual(sorted(naiveRun(setOf(wanted), LIFE, bounded(60, 40, true), 4)));
        await tab.key('Delete');
        expect(await tab.cells()).toEqual(listed(other));
      }),
      { numRuns: 25 },
    );
  });

  test('picks from inside an outline, deselects on empty space, and leaves a drag to make a rectangle', async () => {
    const tab = await boardOf(named('Pulsar', 10, 10));
    await tap(tab, { x: 16, y: 16 });
    expect(namesOf(tab)).toEqual(['Pulsar']);
    await tap(tab, { x: 26, y: 16 });
    expect(tab.ui.selection).toBeNull();
    await dragBy(tab, { x: 12, y: 10 }, 20, 15);
    const rectangle = { x: 12, y: 10, width: 21, height: 16 };
    expect(tab.ui.selection).toEqual(rectangle);
    await tap(tab, { x: 30, y: 24 });
    expect(tab.ui.selection).toEqual(rectangle);
    await tap(tab, { x: 12, y: 10 });
    expect(namesOf(tab)).toEqual(['Pulsar']);
  });

  test('picks the cluster of something unsettled', async () => {
    const chaos = run(moved(R_PENTOMINO, 15, 15), 8);
    const tab = await boardOf([...chaos, ...block(45, 30)]);
    await tap(tab, chaos[0]);
    expect([namesOf(tab), await selected(tab)]).toEqual([[`Cluster of ${chaos.length} cells`], listed(chaos)]);
  });

  test('tells a gun from the ships on their way to its eater', async () => {
    const eater = picture('OO..', 'O.O.', '..O.', '..OO');
    const machine = run([...GUN, ...moved(eater, 5 + 43, 10 + 29)], 150);
    const tab = await boardOf(machine, 'infinite');
    await tap(tab, { x: 5, y: 14 });
    expect(await selected(tab)).toEqual(listed(GUN));
    await tap(tab, groupsOf(without(machine, GUN)).find((group) => shipsIn(group))[0]);
    expect(namesOf(tab)).toEqual(['Glider']);
  });

  test('finds an object beside a huge soup, and says that the soup is too large', async () => {
    const tab = await boardOf([...block(10, 10), ...soupOf(1, 300, 300, 0.4, 40, 0)], 'infinite');
    await tap(tab, { x: 10, y: 10 });
    expect(namesOf(tab)).toEqual(['Block']);
    await tap(tab, { x: 140, y: 100 });
    expect([tab.ui.selection, tab.notice]).toEqual([null, expect.stringContaining('too large to pick')]);
  });

  test('pauses a running board only if it hits something, and running lets go', async () => {
    const tab = await boardOf(named('Blinker', 10, 10));
    await tab.key(' ');
    await tap(tab, { x: 30, y: 30 });
    expect(tab.ui.playing).toBe(true);
    await tap(tab, { x: 11, y: 10 });
    expect([tab.ui.playing, await selected(tab)]).toEqual([false, await tab.cells()]);
    await tab.key('s');
    expect(tab.ui.selection).toBeNull();
    await tap(tab, { x: 11, y: 10 });
    await tab.play(2);
    expect(tab.ui.selection).toBeNull();
  });
});

describe('adding', () => {
  const THREE = [...block(5, 5), ...block(12, 5), ...block(19, 5)];

  test('Shift adds and takes out, and a finger does so after Add', async () => {
    const tab = await boardOf(THREE);
    await tap(tab, { x: 5, y: 5 });
    await tap(tab, { x: 19, y: 5 }, { shift: true });
    expect(announced(tab)).toBe('Added: Block. 2 objects selected');
    await tap(tab, { x: 40, y: 30 }, { shift: true });
    expect(await selected(tab)).toEqual(listed(block(5, 5), block(19, 5)));
    await tab.click('addObjects');
    await tap(tab, { x: 12, y: 5 }, { kind: 'touch' });
    await tap(tab, { x: 5, y: 5 }, { kind: 'touch' });
    expect(await selected(tab)).toEqual(listed(block(12, 5), block(19, 5)));
    await tab.key('Escape');
    expect(tab.ui.addsObjects).toBe(false);
  });

  test('the keyboard cursor picks, adds, lifts and puts down', async () => {
    const tab = await boardOf([...block(30, 20), ...block(37, 20)]);
    await tab.key('k', 'Enter');
    await press(tab, 'ArrowRight', 7);
    await tab.key('Shift+Enter');
    expect(namesOf(tab)).toEqual(['Block', 'Block']);
    await tab.key('Enter', 'ArrowDown', 'Shift+ArrowLeft', 'Enter');
    expect(await tab.cells()).toEqual(listed(block(22, 21), block(29, 21)));
  });

  const ends = listed(block(5, 5), block(19, 5));
  const between = block(12, 5);
  test.each([
    ['Delete', ['Delete'], listed(between)],
    ['Cut', ['Mod+x'], listed(between)],
    ['Rotate', ['r'], listed(between, block(12, 12), block(12, -2))],
    ['the arrows', ['ArrowDown', 'Enter'], listed(between, block(5, 6), block(19, 6))],
  ])('%s leaves the block between two picked ones alone', async (_, keys, expected) => {
    const tab = await boardOf(THREE, 'infinite');
    await tap(tab, { x: 5, y: 5 });
    await tap(tab, { x: 19, y: 5 }, { shift: true });
    await tab.key(...keys);
    expect(await tab.cells()).toEqual(expected);
    await tab.key('Mod+z');
    expect([await tab.cells(), await selected(tab)]).toEqual([listed(THREE), ends]);
  });

  test('Copy and Crop take only the picked cells, and commands for a rectangle are not offered', async () => {
    const tab = await boardOf(THREE);
    await tap(tab, { x: 5, y: 5 });
    await tap(tab, { x: 19, y: 5 }, { shift: true });
    await tab.key('Mod+c');
    expect(tab.clipboard).toContain('2o12b2o$2o12b2o!');
    const { commands } = tab.editor;
    expect(['fill', 'invert', 'shrink'].filter((name) => commands.isAvailable(commands.get(name)))).toEqual([]);
    await tab.click('crop');
    expect([await tab.cells(), await selected(tab)]).toEqual([ends, ends]);
  });

  test('Advance all but the selection runs a glider that is in its box', async () => {
    const tab = await boardOf([...GUN, ...GLIDER_IN_BOX]);
    await tap(tab, { x: 5, y: 14 });
    await tab.click('stepOutside');
    expect([await tab.cells(), await selected(tab)]).toEqual([listed(GUN, run(GLIDER_IN_BOX, 1)), listed(GUN)]);
  });
});

describe('moving', () => {
  const START = listed(GUN, GLIDER_IN_BOX);
  const HANDLE = { x: 5, y: 14 };
  async function pickedGun() {
    const tab = await boardOf([...GUN, ...GLIDER_IN_BOX]);
    await tap(tab, HANDLE);
    return tab;
  }

  test.each(['mouse', 'touch'])('a drag by %s is one undo step, and leaves the object selected', async (kind) => {
    const tab = await pickedGun();
    await dragBy(tab, HANDLE, 6, 12, { kind });
    const there = moved(GUN, 6, 12);
    expect([await tab.cells(), await selected(tab), tab.ui.stamp]).toEqual([
      listed(there, GLIDER_IN_BOX),
      listed(there),
      null,
    ]);
    await tab.key('Mod+z');
    expect([await tab.cells(), await selected(tab)]).toEqual([START, listed(GUN)]);
    await tab.key('Mod+y');
    expect(await selected(tab)).toEqual(listed(there));
  });

  test.each([
    ['Escape', (tab) => tab.key('Escape')],
    ['a lost pointer', (tab) => tab.pointer('lose', [11, 26], { kind: 'touch' })],
    ['a second finger', (tab) => tab.pointer('down', [40, 30], { kind: 'touch', id: 2 })],
    ['a reload', (tab) => tab.wait(5000).then(() => tab.reload())],
  ])('%s in the middle of a drag leaves no trace', async (_, interrupt) => {
    const tab = await pickedGun();
    await tab.pointer('down', xy(HANDLE), { kind: 'touch' });
    await tab.pointer('move', [11, 26], { kind: 'touch' });
    expect(tab.ui.stamp.name).toBe('Gosper glider gun');
    expect(
      listOf(decodeBoard(await tab.do(({ board }) => board.ask('read', boardUnder(tab.ui.stamp)))).scene.cells),
    ).toEqual(listed(GLIDER_IN_BOX));
    await interrupt(tab);
    await tab.pointer('up', [11, 26], { kind: 'touch' });
    expect([await tab.cells(), tab.ui.stamp]).toEqual([START, null]);
  });

  test('nudges are one undo step, Escape puts them back, and any other command puts them down first', async () => {
    const tab = await pickedGun();
    await tab.key('ArrowDown', 'ArrowDown', 'Escape');
    expect([await tab.cells(), await selected(tab)]).toEqual([START, listed(GUN)]);
    await tab.key('Shift+ArrowDown', 'ArrowRight', 's');
    expect(await tab.cells()).toEqual(listed(run([...moved(GUN, 1, 8), ...GLIDER_IN_BOX], 1)));
    await tab.key('Mod+z', 'Mod+z');
    expect(await tab.cells()).toEqual(START);
  });

  test('cells that an object is put down on are whole again when it moves on', async () => {
    const tab = await boardOf([...block(5, 5), ...named('Loaf', 12, 5)]);
    await tap(tab, { x: 5, y: 5 });
    await dragBy(tab, { x: 5, y: 5 }, 8, 0);
    await dragBy(tab, { x: 13, y: 5 }, 0, 10);
    expect(await tab.cells()).toEqual(listed(block(13, 15), named('Loaf', 12, 5)));
  });

  test('an object stops at a dead edge, and goes round a wrapped one', async () => {
    const walled = await boardOf(block(5, 5), 'classic');
    await tap(walled, { x: 5, y: 5 });
    await walled.key('Shift+ArrowLeft', 'Enter');
    expect(await walled.cells()).toEqual(listed(block(0, 5)));
    const torus = await boardOf(block(5, 5));
    await tap(torus, { x: 6, y: 5 });
    await dragBy(torus, { x: 6, y: 5 }, -6, 0);
    expect(await torus.cells()).toEqual(['0,5', '0,6', '59,5', '59,6']);
    await dragBy(torus, { x: 0, y: 5 }, 10, 0);
    expect(await torus.cells()).toEqual(listed(block(9, 5)));
  });

  test('six turns among hexagons lead back, and states are kept', async () => {
    const cells = [...picture('OOO', '.O.')].map((cell, index) => ({
      x: cell.x + 20,
      y: cell.y + 20,
      state: 1 + (index % 2),
    }));
    const tab = await boardOf([], 'infinite');
    await tab.do(({ changes }) => changes.setRule(parseRule('34/2/3H')));
    await tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf(cells) }));
    const read = async () => decodeBoard(await tab.do(({ board }) => board.ask('read'))).scene.cells;
    const before = await read();
    await tap(tab, cells[0]);
    await tab.key('r');
    expect(await read()).not.toEqual(before);
    await press(tab, 'r', 5);
    expect(await read()).toEqual(before);
  });

  test('objects that an undo of several steps has taken away cannot be moved into being', async () => {
    const tab = await boardOf(block(5, 5));
    const stamped = await tab.do(({ board }) => board.ask('latestStep'));
    await tap(tab, { x: 5, y: 5 });
    await tab.key('ArrowRight', 'Enter');
    await tab.do(({ changes }) => changes.undoThrough(stamped));
    await tab.key('ArrowRight', 'Enter');
    expect([await tab.cells(), tab.ui.selection]).toEqual([[], null]);
  });
});

describe('earlier and later', () => {
  test('objects move through time alone, and Earlier leads back', async () => {
    const [glider, pulsar, other] = [moved(GLIDER, 5, 5), named('Pulsar', 30, 10), named('Blinker', 18, 12)];
    const tab = await boardOf([...glider, ...pulsar, ...other]);
    await tap(tab, glider[0]);
    await tap(tab, pulsar[0], { shift: true });
    await press(tab, '>', 5);
    expect([tab.generation, await tab.cells()]).toEqual([0, listed(run([...glider, ...pulsar], 5), other)]);
    await press(tab, '<', 12);
    expect(listed(run(pointsIn(await selected(tab)), 7))).toEqual(listed(glider, pulsar));
    expect([namesOf(tab), announced(tab)]).toEqual([['Glider', 'Pulsar'], '2 objects: 1 generation earlier']);
  });

  test('each earlier phase of a gun is a gun that leads to the one before, and thirty lead round', async () => {
    const tab = await boardOf(GUN, 'infinite');
    await tap(tab, GUN[0]);
    const phases = [await tab.cells()];
    for (let back = 1; back <= 30; back++) {
      await tab.key('<');
      const phase = pointsIn(await tab.cells());
      const surplus = without(run(phase, 1), pointsIn(phases.at(-1)));
      expect([gunPeriodOf(phase), run(phase, 1).length - surplus.length]).toEqual([30, phases.at(-1).length]);
      expect([0, 5]).toContain(surplus.length);
      phases.push(listed(phase));
    }
    expect(phases.pop()).toEqual(listed(GUN));
    for (const phase of phases.slice(1).toReversed()) {
      await tab.key('>');
      expect(await tab.cells()).toEqual(phase);
    }
  });

  test('a gun that has just been nudged is put down, and goes earlier there', async () => {
    const tab = await boardOf(GUN, 'infinite');
    await tap(tab, GUN[0]);
    await tab.key('ArrowRight', '<');
    expect([tab.ui.stamp, listed(run(pointsIn(await tab.cells()), 1))]).toEqual([null, listed(moved(GUN, 1, 0))]);
  });

  test.each(['<', '>'])('a gun that has been firing goes on firing in every phase that %s gives it', async (key) => {
    const firing = run(GUN, 78);
    const tab = await boardOf(firing, 'infinite');
    await tap(tab, { x: 5, y: 14 });
    for (let presses = 1; presses <= 29; presses++) {
      await tab.key(key);
      const gun = pointsIn(await selected(tab));
      const all = pointsIn(await tab.cells());
      expect(listed(run(all, 60))).toEqual(listed(run(gun, 60), run(without(all, gun), 60)));
    }
    expect(tab.told).toContain("Removed 1 ship that the gun's new timing would have hit");
  });

  test('gliders that meet become one cluster, and what has no past or no room says so', async () => {
    const pair = [...moved(GLIDER, 20, 20), ...GLIDER.map(({ x, y }) => ({ x: 29 - x, y: 21 + y }))];
    const tab = await boardOf([...pair, ...block(40, 5), ...moved(GLIDER, 0, 0)], 'classic');
    await tap(tab, pair[0]);
    await tap(tab, pair[5], { shift: true });
    await press(tab, '>', 14);
    expect([await selected(tab), namesOf(tab).length]).toEqual([listed(run(pair, 14)), 1]);
    await tab.key('<');
    expect(tab.toast).toMatch(/^The selection cannot go earlier: .* was not recognised/);
    await tap(tab, { x: 40, y: 5 });
    await tab.key('>');
    expect(tab.toast).toBe('A still life is the same in every generation');
    await tap(tab, { x: 1, y: 0 });
    await press(tab, '<', 4);
    expect([tab.toast, (await selected(tab)).length]).toEqual([
      "The selection cannot go earlier: it would cross the board's edge",
      5,
    ]);
  });
});

describe('marks', () => {
  const label = (x, y) => ({ kind: 'label', x, y, text: 'Here' });
  const arrow = (from, to) => ({ kind: 'arrow', from, to });
  const box = (x, y, width, height) => ({ kind: 'box', x, y, width, height });

  test('those in a rectangle move with it in one undo step, and those that it passes over stay', async () => {
    const tab = await boardOf(block(5, 5));
    const marks = [label(6, 8), box(4, 4, 4, 4), arrow({ x: 20, y: 20 }, { x: 6, y: 6 }), label(16, 6)];
    await annotate(tab, marks);
    await tab.select(3, 3, 9, 9);
    await tab.drag([
      [4, 4],
      [14, 4],
      [24, 4],
    ]);
    expect(tab.marks).toEqual([label(26, 8), box(24, 4, 4, 4), marks[2], marks[3]]);
    await tab.key('Mod+z');
    expect([tab.marks, await tab.cells()]).toEqual([marks, listed(block(5, 5))]);
  });

  test('a rectangle with only marks moves them, and they are there after a reload', async () => {
    const tab = await boardOf([]);
    await annotate(tab, [label(6, 8)]);
    await tab.select(3, 3, 9, 9);
    await tab.key('ArrowRight', 'ArrowRight', 'Mod+z');
    await tab.wait(5000);
    await tab.reload();
    expect(tab.marks).toEqual([label(7, 8)]);
  });

  test('a mark on a cell stays on that cell through any turns, of a rectangle or an object, lifted or not', async () => {
    const eater = named('Eater 1', 20, 20);
    const anyKeys = fc.array(fc.constantFrom('r', 'x', 'y', 'ArrowUp', 'Shift+ArrowRight', 'Enter'), { maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(anyKeys, fc.boolean(), async (keys, picks) => {
        const tab = await boardOf(eater, 'infinite');
        await annotate(tab, [...eater.map(({ x, y }) => label(x, y)), box(20, 20, 2, 1)]);
        await (picks ? tap(tab, eater[0]) : tab.select(19, 18, 27, 24));
        await tab.key(...keys, 'Enter');
        const { x, y, width, height } = tab.marks.at(-1);
        const inBox = [
          { x, y },
          { x: x + width - 1, y: y + height - 1 },
        ];
        const tips = eater.flatMap((cell, index) => (cell.y === 20 ? tab.marks[index] : []));
        expect([listed(tab.marks.slice(0, -1)), listed(inBox)]).toEqual([await tab.cells(), listed(tips)]);
        tab.close();
      }),
      { numRuns: 20 },
    );
  });

  test('picked objects take the marks beside them, and not those of an object between them', async () => {
    const tab = await boardOf([...block(5, 5), ...block(12, 5), ...block(19, 5)]);
    const others = [label(12, 8), box(11, 4, 4, 4)];
    await annotate(tab, [label(5, 9), box(18, 4, 4, 4), arrow({ x: 30, y: 0 }, { x: 21, y: 5 }), ...others]);
    await tap(tab, { x: 5, y: 5 });
    await tap(tab, { x: 19, y: 5 }, { shift: true });
    await dragBy(tab, { x: 5, y: 5 }, 0, 20);
    expect(tab.marks).toEqual([label(5, 29), box(18, 24, 4, 4), arrow({ x: 30, y: 20 }, { x: 21, y: 25 }), ...others]);
  });
});
