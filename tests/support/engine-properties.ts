// Runs aimed at the shortcuts that engines take. `npm test` tries some hundreds, and `npm run fuzz` many more.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seededRandom } from '../../src/life/bits.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../src/life/kernel/layout.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { subtract, union } from '../../src/life/pattern/combine.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { Universe } from '../../src/life/universe.ts';
import { anyRule, bounded, finish, KERNELS, listOf, resourcesFor, sceneOf, soupOf } from './life.ts';
import { naiveRun, setOf, sorted } from './naive.ts';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const anySeed = fc.noShrink(between(0, 2 ** 31 - 1));
/** One for each way in which a kernel computes, and none that fills the plane. */
const tameRule = fc.oneof(
  { weight: 3, arbitrary: fc.constant(LIFE) },
  { weight: 1, arbitrary: fc.constantFrom('B36/S23', 'B3/S023', 'B2n3/S23-q', 'B2/S34H', 'B23/S01V').map(parseRule) },
);

/** Lone cells, which make a tile and die, and 3 × 3 clumps. With `aimed`, they keep to the edges of tiles. */
export function fieldOf(seed, { width, height, things, aimed }) {
  const random = seededRandom(seed);
  const below = (bound) => Math.floor(random() * bound);
  const along = (length, tile) =>
    aimed && random() < 0.6 ? (1 + below(Math.floor(length / tile))) * tile - 6 + below(10) : below(length);
  return Array.from({ length: things }, () => {
    const [x, y] = [along(width, TILE_WIDTH), along(height, TILE_HEIGHT)];
    return random() < 0.6 ? [{ x, y }] : soupOf(below(2 ** 31), 3, 3, 0.55, x, y);
  }).flat();
}

/** HashLife starts with less memory under it, which is much of what a short run costs. */
const SMALL_BUDGET = 2 ** 21;

/** Holds every engine for some boards, with each kernel, to the reference after one call. */
function checkOneCall(points, rule, generations, boards, budget = SMALL_BUDGET) {
  for (const board of boards) {
    const start = board === PLANE ? points : points.map(({ x, y }) => ({ x: x % board.width, y: y % board.height }));
    const scene = sceneOf(start, { rule, board });
    const expected = sorted(naiveRun(setOf(start), rule, board, generations));
    for (const kernels of KERNELS) {
      for (const algorithm of board === PLANE ? (['tiles', 'hashlife', 'auto'] as const) : (['auto'] as const)) {
        const universe = new Universe(scene, resourcesFor(kernels, budget), algorithm);
        finish(universe.advanceTo(BigInt(generations)));
        const got = [listOf(universe.scene.cells), universe.population()];
        assert.deepEqual(got, [expected, BigInt(expected.length)], `${algorithm}, ${kernels.name}, ${board.kind}`);
      }
    }
  }
}

export const sparseFields = fc.property(
  anySeed,
  between(20, 60),
  fc.boolean(),
  tameRule,
  between(16, 40),
  fc.boolean(),
  (seed, things, aimed, rule, generations, wrap) =>
    checkOneCall(fieldOf(seed, { width: 300, height: 300, things, aimed }), rule, generations, [
      PLANE,
      bounded(300, 300, wrap),
    ]),
);

/** Some thousands of tiles, which a round fetches by groups. */
const LARGE = { width: 56 * TILE_WIDTH, height: 48 * TILE_HEIGHT };

export const largeFields = fc.property(
  anySeed,
  tameRule,
  between(13, 24),
  fc.boolean(),
  (seed, rule, generations, wrap) =>
    checkOneCall(
      fieldOf(seed, { ...LARGE, things: 3000, aimed: true }),
      rule,
      generations,
      [PLANE, bounded(LARGE.width, LARGE.height, wrap)],
      2 ** 26,
    ),
);

export const soups = fc.property(
  anySeed,
  between(8, 40),
  fc.tuple(between(0, 127), between(0, 127)),
  fc.oneof(tameRule, anyRule),
  between(1, 40),
  fc.tuple(between(40, 130), between(40, 130), fc.boolean()),
  (seed, side, [x, y], rule, generations, board) =>
    checkOneCall(soupOf(seed, side, side, 0.37, x, y), rule, generations, [PLANE, bounded(...board)]),
);

/** A request that may be dropped after some slices, then perhaps a look at the cells, and perhaps an edit. */
const anyLeg = fc.record({
  generations: fc.oneof(between(1, 3), between(4, 40)),
  slices: fc.noBias(fc.constantFrom(1, 1, 2, 3, Infinity, Infinity)),
  look: between(0, 3).map((draw) => draw === 0),
  edit: fc.oneof(
    { weight: 3, arbitrary: fc.constant(null) },
    { weight: 1, arbitrary: fc.record({ seed: anySeed, alive: fc.boolean() }) },
  ),
});

/** A round is interrupted only when it has some hundreds of tiles, so these fields are wide. */
const WIDE = { width: 20 * TILE_WIDTH, height: 16 * TILE_HEIGHT, aimed: true };

export const INTERRUPTED_ENGINES = [
  ['tiles', 'tiles', PLANE],
  ['HashLife', 'hashlife', PLANE],
  ['auto', 'auto', PLANE],
  ['a wrapped board', 'auto', bounded(WIDE.width, WIDE.height, true)],
  ['a walled board', 'auto', bounded(WIDE.width, WIDE.height, false)],
] as const;

export const interruptedRuns = (kernels, algorithm, board, threads?) =>
  fc.property(anySeed, tameRule, fc.array(anyLeg, { minLength: 4, maxLength: 7 }), (seed, rule, legs) => {
    const field = (from, things) =>
      fieldOf(from, { ...WIDE, things }).map(({ x, y }) => ({ x: x % WIDE.width, y: y % WIDE.height }));
    const points = field(seed, 500);
    // Time is up whenever the clock is read.
    const resources = { ...resourcesFor(kernels, 2 ** 28, 5), threads };
    const universe = new Universe(sceneOf(points, { rule, board }), resources, algorithm);
    let expected = setOf(points);
    for (const { generations, slices, look, edit } of legs) {
      const from = universe.generation;
      const job = universe.advanceTo(from + BigInt(generations));
      for (let slice = 0; slice < slices && !job.next().done;) slice++;
      expected = naiveRun(expected, rule, board, Number(universe.generation - from));
      if (look) assert.equal(universe.population(), BigInt(expected.size));
      if (look) assert.deepEqual(listOf(universe.scene.cells), sorted(expected));
      if (!edit) continue;
      const painted = field(edit.seed, 100);
      const cells = (edit.alive ? union : subtract)(universe.scene.cells, patternOf(painted));
      universe.scene = { ...universe.scene, cells };
      for (const cell of setOf(painted)) expected[edit.alive ? 'add' : 'delete'](cell);
    }
    assert.deepEqual(listOf(universe.scene.cells), sorted(expected));
    universe.release();
  });
