import fc from 'fast-check';
import { stampOf } from '../../src/editor/patterns/catalogue.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { decodeBoard as decode } from '../../src/formats/stored/saved-board.ts';
import { seededRandom } from '../../src/life/bits.ts';
import { createFamilies } from '../../src/life/families.ts';
import { TYPESCRIPT_KERNELS } from '../../src/life/kernel/fallback/typescript-kernel.ts';
import { fastestKernels } from '../../src/life/kernel/wasm-kernel.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { lettersFor } from '../../src/life/rules/hensel.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { setOf, sorted } from './naive.ts';

/** Properties compile thousands of rules, so these get a short search. `circuits.test.ts` checks the long one. */
export const FAMILIES = createFamilies(0.03);
export const decodeBoard = (bytes) => decode(bytes, FAMILIES.readRule);

export const KERNELS = [fastestKernels(), TYPESCRIPT_KERNELS];

/** Its clock moves only when it is read, so slicing is the same on every machine. */
export function resourcesFor(kernels = KERNELS[0], budgetBytes = 2 ** 28, msPerRead = 0.05) {
  let time = 0;
  return {
    kernels,
    families: () => FAMILIES,
    budgetBytes,
    now: () => (time += msPerRead),
  };
}

export function finish(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

export const sceneOf = (points, rest = {}) => ({ ...BLANK_SCENE, cells: patternOf(points), ...rest });
export const listOf = (pattern) => sorted(setOf(cellsOf(pattern)));
export const bounded = (width, height, wrap) => ({ kind: 'bounded' as const, width, height, wrap });

export function soupOf(seed, width, height, density = 0.35, left = 0, top = 0) {
  const random = seededRandom(seed);
  const all = Array.from({ length: width * height }, (_, i) => ({
    x: left + (i % width),
    y: top + Math.floor(i / width),
  }));
  return all.filter(() => random() < density);
}

/** Cells from rows of "." and "O". */
export const picture = (...rows) =>
  rows.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === 'O' ? [{ x, y }] : [])));
/** The cells of one of the library's patterns. */
export const named = (name, dx = 0, dy = 0) =>
  cellsOf(stampOf(LIBRARY.find((entry) => entry.name === name)).cells).map(({ x, y }) => ({ x: x + dx, y: y + dy }));
export const GLIDER = picture('.O.', '..O', 'OOO');
export const R_PENTOMINO = picture('.OO', 'OO.', '.O.');

const digits = (low, high) => fc.subarray(Array.from({ length: high - low + 1 }, (_, i) => low + i));
const plainRule = (most, suffix) =>
  fc.tuple(digits(1, most), digits(0, most)).map(([b, s]) => `B${b.join('')}/S${s.join('')}${suffix}`);
const lettered = (low) =>
  digits(low, 7)
    .chain((counts) =>
      fc.tuple(...counts.map((count) => fc.subarray(lettersFor(count)).map((letters) => count + letters.join('')))),
    )
    .map((parts) => parts.join(''));

export const anyRuleText = fc.oneof(
  fc.constant('B3/S23'),
  plainRule(8, ''),
  fc.oneof(plainRule(4, 'V'), plainRule(6, 'H')),
  fc.tuple(lettered(2), lettered(1)).map(([b, s]) => `B${b}/S${s}`),
);
export const anyRule = anyRuleText.map(parseRule);

/** A few clumps, placed so that they straddle tile edges and the origin. */
export const anyCells = fc
  .array(
    fc.tuple(
      fc.nat(),
      fc.integer({ min: 1, max: 22 }),
      fc.integer({ min: -80, max: 80 }),
      fc.integer({ min: -80, max: 80 }),
    ),
    { maxLength: 3 },
  )
  .map((clumps) => clumps.flatMap(([seed, side, left, top]) => soupOf(seed, side, side, 0.4, left, top)));
