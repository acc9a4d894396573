import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parentQuestion, periodicQuestion, surroundingsQuestion } from '../../src/analysis/solve/question.ts';
import { census, createScene, PatternError, population, readPattern, solve, transform } from '../../src/core.ts';
import { createTurnTaking } from '../../src/features/solve/model/turn-taking.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { GLIDER, named, picture, sceneOf, soupOf } from '../support/life.ts';
import { areSame, isParent, periodicPhases } from '../support/naive-solve.ts';
import { naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';
import {
  allObjectsAgree,
  expectPeriodicToAgree,
  orphansAgree,
  parentsAgree,
  periodicAgrees,
  searchHere,
  stillLifesAgree,
} from '../support/solve-properties.ts';

const HELLO = picture(
  'O...O.OOOOO.O.....O......OOO.',
  'O...O.O.....O.....O.....O...O',
  'O...O.O.....O.....O.....O...O',
  'OOOOO.OOOO..O.....O.....O...O',
  'O...O.O.....O.....O.....O...O',
  'O...O.O.....O.....O.....O...O',
  'O...O.OOOOO.OOOOO.OOOOO..OOO.',
);
const solveHere = (problem, options = {}) => solve(problem, { threads: 1, ...options });
const periodic = (width, height, period, more = {}) => ({
  kind: 'periodic',
  width,
  height,
  period,
  rule: LIFE.text,
  ...more,
});

describe('agrees with trying every pattern', () => {
  test.each([
    ['on parents', parentsAgree, 100, 6],
    ['on still lifes, the cells in their way and the nearest drawing', stillLifesAgree, 60, 2],
    ['on whether any surroundings give some cells', orphansAgree, 30, 2],
    ['on oscillators and spaceships', periodicAgrees, 150, 4],
    ['on the list of all objects', allObjectsAgree, 80, 3],
  ])('%s', async (_, property, numRuns, kindsOfCase) => {
    const seen = new Set();
    await fc.assert(property(seen), { numRuns });
    expect(seen.size).toBe(kindsOfCase);
  });

  test.each([
    [periodic(4, 4, 4, { dx: 1, dy: -1 }), true],
    [periodic(3, 3, 4, { dx: -1, dy: 1 }), false],
    [periodic(4, 4, 4), false],
    [periodic(4, 4, 2, { symmetry: 'D2_x' }), true],
  ])('on %j', async (problem, isFound) => {
    expect(await expectPeriodicToAgree(problem)).toBe(isFound);
  });
});

describe('known results', () => {
  const objectsFor = async (problem, most = 1) => {
    const question = periodicQuestion({
      dx: 0,
      dy: 0,
      symmetry: 'C1',
      constraints: [],
      ...problem,
      generations: problem.period,
      rule: LIFE,
    });
    const found = [];
    await searchHere(
      { question, aim: 'all' },
      { onSolution: (each) => found.push(each), shouldStop: () => found.length >= most },
    );
    for (const { phases } of found) expect(periodicPhases(phases[0], problem)).not.toBeNull();
    return found;
  };

  test.each([
    ['glider', periodic(5, 5, 4, { dx: 1, dy: 1 })],
    ['lightweight spaceship', periodic(7, 5, 4, { dx: -2 })],
  ])('the %s', async (name, problem) => {
    expect((await census(await solveHere(problem))).map((entry) => entry.name)).toEqual([name]);
  });

  test('the 25-cell c/3 ship', async () => {
    const [{ phases }] = await objectsFor(periodic(16, 6, 3, { dy: -1 }));
    expect(Math.min(...phases.map(({ length }) => length))).toBe(25);
  });

  test.each([3, 4, 5])('an oscillator of period %i within 8 × 8', async (period) => {
    expect(await objectsFor(periodic(8, 8, period))).toHaveLength(1);
  });

  test('the oscillators of period 2 within 4 × 4 are the four that have names', async () => {
    const found = await objectsFor(periodic(4, 4, 2), Infinity);
    expect(sorted(found.map(({ identity }) => identity.name))).toEqual(['beacon', 'blinker', 'clock', 'toad']);
  });

  test('a list of still lifes has the boat, although its cells include those of a tub', async () => {
    const found = await objectsFor(periodic(3, 3, 1), Infinity);
    expect(sorted(found.map(({ identity }) => identity.name))).toEqual(['block', 'boat', 'ship', 'tub']);
  });

  test.each([1, 2])('a five-letter word goes back %i', async (generations) => {
    const answer = await solveHere({
      kind: 'parent',
      scene: sceneOf(HELLO, { generation: 10n }),
      generations,
      margin: 3,
    });
    const target = { cells: HELLO, rule: LIFE, board: PLANE, margin: 3, generations };
    expect([isParent(cellsOf(answer.cells), target), answer.generation]).toEqual([true, BigInt(10 - generations)]);
  });

  test("no surroundings give the Library's Garden of Eden, and some give it with one cell less", async () => {
    const cells = named('Garden of Eden');
    const parentsOf = (wanted) =>
      searchHere({
        question: surroundingsQuestion('parent', { cells: wanted, rule: LIFE, board: PLANE }, 0),
        aim: 'one',
      });
    expect(await parentsOf(cells)).toEqual({ solutions: [], isProved: true });
    expect((await parentsOf(cells.toSpliced(20, 1))).solutions).toHaveLength(1);
    expect(await solveHere({ kind: 'parent', scene: sceneOf(cells), generations: 1, margin: 3 })).toBeNull();
  });
});

test('answers get ever fewer cells, each of them right, on a pattern too large to count whole', async () => {
  const cells = pointsIn(naiveRun(setOf(soupOf(5, 70, 30, 0.17)), LIFE, PLANE, 1));
  const target = { cells, rule: LIFE, board: PLANE, margin: 2, generations: 1 };
  const found = [];
  const listener = {
    laneCount: 2,
    onSolution: ({ phases }) => found.push(phases[0]),
    shouldStop: () => found.length >= 12,
  };
  const { isProved } = await searchHere(
    { question: parentQuestion(target, 1, 2), aim: 'fewest', isDense: true },
    listener,
  );
  expect([isProved, found.length, found.every((start) => isParent(start, target))]).toEqual([false, 12, true]);
  expect(found.slice(1).every(({ length }, before) => length < found[before].length)).toBe(true);
});

test('a search that outgrows its memory says so', async () => {
  const question = parentQuestion({ cells: soupOf(1, 60, 60), rule: LIFE, board: PLANE }, 4, 2);
  await expect(searchHere({ question, aim: 'one' }, { budgetBytes: 20 * 2 ** 20 })).rejects.toThrow(
    'The search has outgrown its 20 MiB of memory.',
  );
});

test('a period of 6 may be a 2 beside a 3, except in a list of objects', async () => {
  const cells = [...named('Caterer', 1, 1), ...named('Blinker', 13, 3)];
  const first = Array.from({ length: 17 * 9 }, (_, i) => ({ x: i % 17, y: Math.floor(i / 17), generation: 0 }));
  const constraints = first.map((cell) => ({ ...cell, alive: cells.some(({ x, y }) => x === cell.x && y === cell.y) }));
  const problem = periodic(17, 9, 6, { constraints, dx: 0, dy: 0, symmetry: 'C1' });
  expect(areSame(cellsOf((await solveHere(problem)).cells), cells)).toBe(true);
  const question = periodicQuestion({ ...problem, generations: 6, rule: LIFE, needsCellOfFullPeriod: true });
  expect(await searchHere({ question, aim: 'all' })).toEqual({ solutions: [], isProved: true });
});

test('while the page is busy, two lanes take turns, and the last one runs on alone', async () => {
  const run = createTurnTaking(() => true);
  const steps = [];
  const lane = (name, turns) =>
    run(async (waitForTurn) => {
      await Promise.resolve();
      for (let turn = 0; turn < turns; turn++) {
        await waitForTurn();
        steps.push(`${name} starts`);
        await new Promise(setImmediate);
        steps.push(`${name} stops`);
      }
    });
  await Promise.all([lane('a', 2), lane('b', 4)]);
  expect(steps).toEqual(Array.from('ababbb').flatMap((name) => [`${name} starts`, `${name} stops`]));
});

describe('solve in the core', () => {
  const parentOf = (scene, more = {}) => solveHere({ kind: 'parent', scene, generations: 1, margin: 1, ...more });

  test('keeps a far place, and answers an empty scene with itself', async () => {
    const far = 10n ** 30n;
    const answer = await parentOf(transform(await createScene(GLIDER), { dx: far, dy: -far }));
    const cells = cellsOf(transform(answer, { dx: -far, dy: far }).cells);
    expect(isParent(cells, { cells: GLIDER, rule: LIFE, board: PLANE, margin: 1, generations: 1 })).toBe(true);
    expect(population(await parentOf(await createScene([])))).toBe(0n);
  });

  test('takes rules of other families that have two states and range 1', async () => {
    const table =
      '@RULE Copy\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n1,0,0,0,0,0\n';
    const falling = await readPattern(`x = 1, y = 1, rule = Copy\no!\n${table}`);
    expect(cellsOf((await parentOf(falling, { fewest: true })).cells)).toEqual(
      cellsOf(transform(falling, { dy: -1 }).cells),
    );
    const ship = await solveHere(periodic(4, 4, 4, { dx: 1, dy: 1, rule: 'R1,C0,M0,S2..3,B3..3,NM' }));
    expect(periodicPhases(cellsOf(ship.cells), periodic(4, 4, 4, { dx: 1, dy: 1 }))).not.toBeNull();
  });

  test.each([
    ['345/2/4', 'Solving needs a rule with two states, and 345/2/4 has 4.'],
    ['LifeHistory', 'Solving needs a rule with two states, and LifeHistory has 7.'],
    ['B03/S23', 'Solving needs empty space to stay empty, and B03/S23 has B0.'],
    ['R2,C0,M0,S2..3,B3..3,NM', 'has range 2.'],
    ['B3/S23:K10*,10', 'Solving works on the plane, a torus and dead edges, and this board is a Klein bottle.'],
  ])('refuses %s by name', async (rule, message) => {
    const refusal = await parentOf(await readPattern(`x = 3, y = 1, rule = ${rule}\n3o!`)).catch((error) => error);
    expect(refusal).toBeInstanceOf(PatternError);
    expect(refusal.message).toContain(message);
  });

  test.each([
    [
      periodic(100, 100, 3),
      'A box of 100 × 100 over 3 generations has 30,000 cells to decide, and the limit is 20,000.',
    ],
    [periodic(3, 3, 65), 'A search can span at most 64 generations, not 65.'],
    [{ kind: 'still', scene: sceneOf(GLIDER), margin: 1e9 }, 'and the limit is 20,000.'],
    [{ kind: 'parent', scene: sceneOf(GLIDER), generations: 0 }, 'Generations must be 1 or more, not 0.'],
    [{ kind: 'parent', scene: sceneOf(GLIDER), margin: 1.5 }, 'The margin must be a whole number, not 1.5.'],
    [{ kind: 'still' }, 'A scene was expected, not undefined.'],
    [{ kind: 'ship' }, 'The problem\'s kind must be parent, still or periodic, not "ship".'],
    [periodic(5, 5, 2, { symmetry: 'round' }), 'There is no symmetry "round".'],
    [periodic(5, 5, 2, { symmetry: 'C4', rule: 'B2/S34H' }), 'The rule B2/S34H does not have the symmetry C4.'],
    [periodic(5, 5, 2, { constraints: [{ x: 5, y: 0, alive: true }] }), "A constraint's x must be from 0 to 4, not 5."],
  ])('refuses a bad problem: %#', async (problem, message) => {
    await expect(solveHere(problem)).rejects.toThrow(message);
  });

  test('proves at once that nothing outruns light', async () => {
    expect(await solveHere(periodic(20, 20, 2, { dx: 1e9 }))).toBeNull();
  });

  test('reports progress, and stops when it is aborted', async () => {
    const stopping = new AbortController();
    const onProgress = ({ best }) => stopping.abort(new Error(`Stopped with ${best}`));
    await expect(solveHere(periodic(20, 20, 19), { signal: stopping.signal, onProgress })).rejects.toThrow(
      'Stopped with null',
    );
  });
});
