// Runs that are shared among real threads, against the reference. `npm test` tries some, and `npm run fuzz` many more.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { startHelper } from '../../src/core/helper-threads.ts';
import { parseGrid } from '../../src/formats/grid.ts';
import { modulo, seededRandom } from '../../src/life/bits.ts';
import { limitedThreads } from '../../src/life/kernel/threads.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { Universe } from '../../src/life/universe.ts';
import { ThreadPool } from '../../src/threads/thread-pool.ts';
import { ANY_OF_FAMILY, soupOfStates, wordsOf } from './family-properties.ts';
import { bounded, finish, KERNELS, resourcesFor, sceneOf } from './life.ts';
import { naiveStatesRun } from './naive-families.ts';
import { largerRules, naiveStep, NEIGHBOURHOODS, stateSoup } from './naive-larger.ts';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const anySeed = fc.noShrink(between(0, 2 ** 31 - 1));

/** A pool that starts its helpers at once. Its patience outlasts any wait for a core on a busy machine. */
export const testPool = (options = {}) =>
  new ThreadPool({ startHelper, budgetBytes: 2 ** 28, startAfterMs: 0, patienceMs: 60_000, ...options });

/** Gives a kernel this many threads, however little work it has. */
export const exactly = (pool, count) => ({
  ...limitedThreads(pool, () => count),
  enlist: (kernel, job) => pool.enlist(kernel, job, count),
});

/** Gives another number of threads at each round, as a run that is now behind and now not is given. */
export function varying(pool, seed) {
  const random = seededRandom(seed);
  return {
    ...exactly(pool, 1),
    enlist: (kernel, job) => pool.enlist(kernel, job, [1, 1, 2, 3, 8][Math.floor(random() * 5)]),
  };
}

/** Time is up whenever the clock is read, so that rounds are interrupted. */
export const hurriedResources = (threads) => ({ ...resourcesFor(KERNELS[0], 2 ** 28, 5), threads });

/** Clumps on the corners of tiles, far enough apart that the tiles make many groups. */
function clumpsOf(seed, states, width, height) {
  const cells = new Map();
  for (let i = 0; i < 14; i++) {
    const left = ((seed + i * 5) % 9) * 56 - 7;
    const top = ((seed + i * 3) % 7) * 64 - 7;
    for (const { x, y, state } of soupOfStates(seed + i, states, 6, 6, left, top)) {
      const cell = { x: modulo(x, width), y: modulo(y, height), state };
      cells.set(`${cell.x},${cell.y}`, cell);
    }
  }
  return [...cells.values()];
}

export const familiesOnThreads = (threadsFor) =>
  fc.property(
    fc.oneof(...Object.values(ANY_OF_FAMILY)),
    fc.constantFrom('', '', 'T504,448', 'P504,448', 'K504*,448'),
    anySeed,
    fc.oneof(between(1, 3), between(16, 17)),
    ({ rule, naive }, suffix, seed, generations) => {
      const points = clumpsOf(seed % 1000, naive.states, 504, 448);
      const scene = sceneOf(points, { rule, board: suffix ? parseGrid(suffix) : PLANE });
      const universe = new Universe(scene, hurriedResources(threadsFor(seed)), 'tiles');
      finish(universe.advanceTo(BigInt(generations)));
      const cells = wordsOf(cellsOf(universe.scene.cells));
      universe.release();
      assert.deepEqual(cells, wordsOf(naiveStatesRun(points, naive, suffix, 0, generations)));
    },
  );

const cellsIn = (grid, width) =>
  [...grid].flatMap((state, i) => (state ? [{ x: i % width, y: Math.floor(i / width), state }] : []));

/** A tall board, so that its rows of tiles can be shared out, and a narrow one, for the reference's sake. */
export function largerCase(naive, wrap, seed, generations) {
  const board = bounded(9, 1100, wrap);
  const { width, height } = board;
  const start = stateSoup(width * height, naive.states, seed);
  let grid = start;
  const storedAt = (x, y) => {
    const isOutside = x < 0 || y < 0 || x >= width || y >= height;
    return isOutside && !wrap ? 0 : grid[modulo(y, height) * width + modulo(x, width)];
  };
  for (let generation = 0; generation < generations; generation++)
    grid = naiveStep(naive, storedAt, width, height, generation);
  const scene = { ...sceneOf([], { rule: parseRule(naive.text), board }), cells: patternOf(cellsIn(start, width)) };
  return { scene, expected: wordsOf(cellsIn(grid, width)) };
}

export const largerOnThreads = (threadsFor) =>
  fc.property(
    fc.constantFrom(...NEIGHBOURHOODS).chain((letter) => largerRules(letter, 3)),
    fc.boolean(),
    anySeed,
    (naive, wrap, seed) => {
      const { scene, expected } = largerCase(naive, wrap, seed, 3);
      const universe = new Universe(scene, hurriedResources(threadsFor(seed)));
      finish(universe.advanceTo(3n));
      const cells = wordsOf(cellsOf(universe.scene.cells));
      universe.release();
      assert.deepEqual(cells, expected);
    },
  );
