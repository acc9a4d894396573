// Step back past the start or an edit, and earlier phases of a selection or a stamp.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIGURE_FEATURES } from '../../src/features/figure.ts';
import { applyRuleText } from '../../src/features/rules/model/change-rule.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { decodeBoard, GLIDER, listOf, picture, R_PENTOMINO } from '../support/life.ts';
import { moved, PLANE } from '../support/naive-objects.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const BLOCK = picture('OO', 'OO');
const listed = (...parts) => sorted(setOf(parts.flat()));
/** Two gliders that are about to collide, `cells` further back along their courses. */
const pair = (cells = 0) => [
  ...moved(GLIDER, 20 - cells, 20 - cells),
  ...GLIDER.map(({ x, y }) => ({ x: 27 + cells - x, y: 20 - cells + y })),
];
const add = (tab, points) => tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf(points) }));
const press = (tab, key, times) => tab.key(...Array.from({ length: times }, () => key));
const stateOf = async (tab) => [tab.generation, await tab.cells()];

async function boardOf(points, options?) {
  const tab = await TestEditor.blank(options);
  await add(tab, points);
  return tab;
}

describe('before the start', () => {
  test('the count starts again, Step leads to the drawing, and one Undo takes it all back', async () => {
    const tab = await boardOf(pair());
    await press(tab, 'b', 8);
    expect(await stateOf(tab)).toEqual([0, listed(pair(2))]);
    expect([tab.toast, tab.ui.hasTimeline]).toEqual(['Rewound 8 generations. The count now starts here', true]);
    await press(tab, 's', 8);
    expect([...(await stateOf(tab)), tab.toast]).toEqual([8, listed(pair()), undefined]);
    await tab.key('Mod+z');
    expect([...(await stateOf(tab)), tab.ui.hasTimeline]).toEqual([0, listed(pair()), false]);
    await tab.key('Mod+y', 'Home');
    expect(await stateOf(tab)).toEqual([0, listed(pair(2))]);
  });

  test('later edits stay on the timeline, through a reload', async () => {
    const tab = await boardOf(moved(GLIDER, 20, 20));
    await press(tab, 's', 4);
    await add(tab, moved(R_PENTOMINO, 40, 5));
    const edited = await tab.cells();
    await tab.key('Home');
    await press(tab, 'b', 4);
    await tab.reload();
    expect(await stateOf(tab)).toEqual([0, listed(moved(GLIDER, 19, 19))]);
    await press(tab, 's', 8);
    expect(await stateOf(tab)).toEqual([8, edited]);
  });

  test('presses that come at once are added up, and a Step waits for them', async () => {
    const tab = await boardOf(pair());
    const edits = [];
    tab.editor.board.on('committed', (committed) => edits.push(...(committed ?? [])));
    await tab.do(({ playback }) => Promise.all(Array.from({ length: 40 }, () => playback.stepBack())));
    expect(await stateOf(tab)).toEqual([0, listed(pair(10))]);
    expect(edits.length).toBeLessThanOrEqual(2);
    await tab.do(async ({ playback, board }) => {
      const back = playback.stepBack();
      await board.arrive().then(() => board.arrive());
      await Promise.all([back, playback.stepBy(1n)]);
    });
    expect(await stateOf(tab)).toEqual([1, listed(pair(10))]);
  });

  test('a stroke made meanwhile is not overwritten', async () => {
    const tab = await boardOf(pair());
    await tab.key('b', 'Mod+z');
    await tab.do(async ({ playback, board }) => {
      const back = playback.stepBack();
      for (let i = 0; i < 3; i++) await board.ask('bounds');
      await Promise.all([back, board.edit({ kind: 'paint', cells: [{ x: 1, y: 1 }], alive: true })]);
    });
    expect(await tab.cells()).toContain('1,1');
  });

  test('a jump goes back as far as it can, and says what stops it', async () => {
    const tab = await boardOf(moved(GLIDER, 20, 10), { board: 'classic' });
    await press(tab, 's', 3);
    await tab.do(({ playback }) => playback.goTo('-23'));
    expect(await stateOf(tab)).toEqual([0, listed(moved(GLIDER, 15, 5))]);
    await tab.do(({ playback }) => playback.goTo('-1e9'));
    const stopped = await tab.cells();
    expect(sorted(naiveRun(stopped, LIFE, PLANE, 43))).toEqual(listed(moved(GLIDER, 20, 10)));
    const reason =
      "one generation earlier, a glider would have come from beyond the board's edge, near column 10, row 0";
    expect(tab.toast).toBe(`Rewound 43 generations, and no further: ${reason}`);
    await tab.key('b');
    expect(tab.toast).toBe(`Cannot go further back: ${reason}`);
  });

  test('a refusal changes nothing, and shows where', async () => {
    const tab = await boardOf([...pair(), ...moved(R_PENTOMINO, 40, 5)]);
    await tab.key('b', 'b');
    expect(tab.toast).toMatch('Cannot go further back: what is near column 41, row 6 was not recognised');
    await tab.takeOffer();
    expect(tab.ui.spotlight).toEqual({ x: 37, y: 2, width: 9, height: 9 });
    await tab.wait(5000);
    await tab.key('Mod+z');
    expect([tab.population, tab.ui.spotlight]).toEqual([0, null]);
  });

  test('still lifes are left as they are', async () => {
    const tab = await boardOf(BLOCK);
    await tab.key('b');
    expect([tab.toast, tab.ui.hasTimeline]).toEqual([
      'Nothing here changes, so earlier generations look the same',
      false,
    ]);
  });

  test('a script still stops, loops and labels at the same cells, until Undo', async () => {
    const tab = await TestEditor.open();
    const script = 'STOP 12 LOOP 20 T 8 ZOOM 9 LABELT 2 6 0 LABEL 1 1 8 "Here"';
    await tab.openText(`#C [[ ${script} ]]\nx = 3, y = 3\nbo$2bo$3o!`);
    const before = tab.ui.info.annotations;
    await press(tab, 'b', 5);
    await tab.reload();
    expect(tab.ui.info.annotations).toMatchObject({ stop: 17, loop: 25, marks: [{ during: { from: 7, to: 11 } }] });
    expect(tab.ui.info.annotations.waypoints.at(-1).generation).toBe(before.waypoints.at(-1).generation + 5);
    await tab.key('b', 'Mod+z');
    expect(tab.ui.info.annotations.stop).toBe(17);
  });

  test('under History the glider goes back, and leaves a trail only on its way forward', async () => {
    const tab = await boardOf(moved(GLIDER, 20, 20));
    await tab.withRules((editor) => applyRuleText(editor, 'LifeHistory'));
    await press(tab, 'b', 4);
    expect(await tab.cells()).toEqual(listed(moved(GLIDER, 19, 19)));
  });

  test('where empty space blinks, every generation keeps its parity', async () => {
    const tab = await TestEditor.open();
    await tab.openText('x = 3, y = 3, rule = B01245/S0125\n3o$3o$3o!');
    const drawn = await tab.cells();
    await press(tab, 'b', 3);
    expect(tab.generation).toBe(1);
    await press(tab, 's', 3);
    expect(await stateOf(tab)).toEqual([4, drawn]);
  });

  test.each([
    ['a figure', { features: FIGURE_FEATURES }],
    ['a board that is only for viewing', { hostOverrides: { restriction: 'view' } }],
  ])('%s keeps its start', async (_, options) => {
    const tab = await TestEditor.open({ ...options, pattern: 'x = 3, y = 3\nbo$2bo$3o!' });
    const start = await tab.cells();
    await tab.key('b');
    expect([await tab.cells(), tab.toast]).toEqual([start, undefined]);
  });
});

describe('before an edit', () => {
  async function editedAt(generation, points) {
    const tab = await boardOf(moved(BLOCK, 50, 5));
    await press(tab, 's', generation);
    await add(tab, points);
    return tab;
  }
  const withBlock = (points) => listed(moved(BLOCK, 50, 5), points);

  test('the edit moves back, and the past before it stays', async () => {
    const tab = await editedAt(10, pair());
    await press(tab, 'b', 4);
    expect([...(await stateOf(tab)), tab.toast]).toEqual([6, withBlock(pair(1)), 'Rewound 4 generations']);
    await tab.play(4);
    expect([...(await stateOf(tab)), tab.told.join()]).toEqual([
      10,
      withBlock(pair()),
      expect.not.stringMatching('dropped'),
    ]);
    await tab.key('Home');
    expect(tab.generation).toBe(6);
    await tab.key('Home');
    expect(await stateOf(tab)).toEqual([0, withBlock([])]);
  });

  test('an earlier drawing that it passes is kept under Boards, and Undo is offered', async () => {
    const tab = await boardOf(moved(R_PENTOMINO, 40, 5));
    await press(tab, 's', 2);
    await tab.select(30, 0, 50, 12);
    await add(tab, pair());
    await tab.key('Delete', 'Escape');
    const edited = await stateOf(tab);
    await press(tab, 'b', 4);
    expect([tab.generation, tab.toast]).toEqual([0, 'Rewound 4 generations, in place of the earlier board']);
    const starts = [...tab.profile.records.values()].map(({ bytes }) =>
      listOf(decodeBoard(bytes).timeline.edits[0].scene.cells),
    );
    expect(starts).toContainEqual(listed(moved(R_PENTOMINO, 40, 5)));
    await tab.takeOffer();
    expect(await stateOf(tab)).toEqual(edited);
  });

  test('an edit that cannot be rewound gives way to the board before it, and Step brings it back', async () => {
    const tab = await editedAt(3, R_PENTOMINO);
    await tab.key('b');
    expect(await stateOf(tab)).toEqual([2, withBlock([])]);
    expect(tab.toast).toMatch('Back before your edit, which could not be rewound: what is near column 1, row 1');
    await tab.key('s');
    expect([...(await stateOf(tab)), tab.toast]).toEqual([3, withBlock(R_PENTOMINO), undefined]);
  });

  test('a change of rule is taken back, as ever', async () => {
    const tab = await boardOf(pair(5));
    await press(tab, 's', 3);
    await tab.withRules((editor) => applyRuleText(editor, 'HighLife'));
    await tab.key('b');
    expect([tab.generation, tab.ui.info.rule.text]).toEqual([2, 'B3/S23']);
  });
});

test('after any journey, Step undoes Step back, and a reload keeps the board', () => {
  const move = fc.oneof(
    fc.tuple(fc.constantFrom('b', 'b', 's', 'Home', 'Mod+z', 'Mod+y'), fc.integer({ min: 1, max: 4 })),
    fc.tuple(fc.constantFrom(GLIDER, BLOCK, R_PENTOMINO), fc.nat(6)),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 9 }), async (moves) => {
      const tab = await boardOf(moved(GLIDER, 30, 30));
      await tab.reload();
      for (const [what, count] of moves)
        await (typeof what === 'string' ? press(tab, what, count) : add(tab, moved(what, 8 * count, 10)));
      const cells = await tab.cells();
      await tab.key('b');
      const isRefused = tab.toast?.startsWith('Cannot go further back');
      const earlier = await stateOf(tab);
      await tab.reload();
      expect(await stateOf(tab)).toEqual(earlier);
      if (!isRefused) await tab.key('s');
      expect(await tab.cells()).toEqual(cells);
      tab.close();
    }),
    { numRuns: Number(process.env.RUNS ?? 10) },
  );
});

describe('a selection', () => {
  test('goes back alone, over other cells without harming them', async () => {
    const junk = moved(R_PENTOMINO, 16, 16);
    const tab = await boardOf([...moved(GLIDER, 20, 20), ...junk]);
    await tab.select(20, 20, 23, 23);
    await press(tab, '<', 32);
    expect(await stateOf(tab)).toEqual([0, listed(moved(GLIDER, 12, 12), junk)]);
    expect(tab.ui.selection).toEqual({ x: 12, y: 12, width: 3, height: 3 });
    await press(tab, '>', 4);
    expect(await tab.cells()).toEqual(listed(moved(GLIDER, 13, 13), junk));
  });

  test('says why it cannot', async () => {
    const tab = await boardOf([...moved(R_PENTOMINO, 5, 5), ...moved(BLOCK, 20, 20)]);
    await tab.select(4, 4, 9, 9);
    await tab.key('<');
    expect(tab.toast).toMatch('The selection cannot go further back: what is near column 6, row 6');
    await tab.do(({ selection }) => selection.set({ x: 19, y: 19, width: 4, height: 4 }));
    await tab.key('<');
    expect(tab.toast).toBe('Nothing in the selection changes, so it has no earlier phase');
  });
});

test('a stamp of two gliders that are about to collide goes back', async () => {
  const tab = await TestEditor.blank();
  const stamp = { name: 'Pair', cells: patternOf(moved(pair(), -20, -20)), size: { width: 8, height: 3 } };
  await tab.do(({ stamping }) => {
    stamping.arm(stamp);
    stamping.park({ x: 24, y: 21 });
  });
  await press(tab, '<', 8);
  await tab.key('Enter');
  expect(await tab.cells()).toEqual(listed(pair(2)));
});
