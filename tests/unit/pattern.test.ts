import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPattern } from '../../src/core.ts';
import { contains, rectAround, toBox } from '../../src/life/geometry/geometry.ts';
import { renderPattern } from '../../src/life/geometry/raster.ts';
import { patternOf, randomPattern } from '../../src/life/pattern/builder.ts';
import { crop, erase, sameCells, subtract, union } from '../../src/life/pattern/combine.ts';
import { boundsOf, populationOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { turn } from '../../src/life/pattern/turn.ts';
import { anyCells, listOf } from '../support/life.ts';
import { key, setOf, sorted } from '../support/naive.ts';

const offset = fc.oneof(fc.integer({ min: -130, max: 130 }), fc.constantFrom(2 ** 33, -(2 ** 41) + 5));
/** Cells, and a pattern of them whose tree is not aligned to anything. */
const placed = fc.tuple(anyCells, offset, offset).map(([points, dx, dy]) => ({
  points: points.map(({ x, y }) => ({ x: x + dx, y: y + dy })),
  pattern: translate(patternOf(points), dx, dy),
}));
const anyRect = fc.record({
  x: fc.integer({ min: -150, max: 100 }),
  y: fc.integer({ min: -150, max: 100 }),
  width: fc.nat(260),
  height: fc.nat(260),
});
const expectCells = (pattern, points) => expect(listOf(pattern)).toEqual(sorted(setOf(points)));

test('union, subtraction and equality agree with sets', () => {
  fc.assert(
    fc.property(placed, placed, (a, b) => {
      const inB = setOf(b.points);
      expectCells(union(a.pattern, b.pattern), [...a.points, ...b.points]);
      expectCells(
        subtract(a.pattern, b.pattern),
        a.points.filter(({ x, y }) => !inB.has(key(x, y))),
      );
      expect(sameCells(a.pattern, patternOf(a.points))).toBe(true);
      expect(sameCells(a.pattern, translate(a.pattern, 1, 0))).toBe(a.points.length === 0);
    }),
  );
});

test('cropping, erasing and bounds agree with sets', () => {
  fc.assert(
    fc.property(placed, anyRect, ({ points, pattern }, rect) => {
      expectCells(
        crop(pattern, rect),
        points.filter((point) => contains(rect, point)),
      );
      expectCells(
        erase(pattern, rect),
        points.filter((point) => !contains(rect, point)),
      );
      expect(boundsOf(pattern)).toEqual(points.length > 0 ? toBox(rectAround(points)) : null);
    }),
  );
});

test('turning moves each cell within its frame', () => {
  fc.assert(
    fc.property(placed, anyRect, ({ points, pattern }, size) => {
      expectCells(
        turn(pattern, size, 'rotate'),
        points.map(({ x, y }) => ({ x: size.height - 1 - y, y: x })),
      );
      expectCells(
        turn(pattern, size, 'flipX'),
        points.map(({ x, y }) => ({ x: size.width - 1 - x, y })),
      );
      expectCells(
        turn(pattern, size, 'flipY'),
        points.map(({ x, y }) => ({ x, y: size.height - 1 - y })),
      );
    }),
  );
});

test('a sample is lit exactly when it covers a live cell', () => {
  fc.assert(
    fc.property(placed, anyRect, fc.nat(5), ({ points, pattern }, { x, y }, shrink) => {
      const view = { x, y, columns: 40, rows: 30, shrink };
      const lit = [...renderPattern(pattern, view)].flatMap((shade, i) =>
        shade ? [key(i % 40, Math.floor(i / 40))] : [],
      );
      const expected = points.map((point) => ({
        x: Math.floor((point.x - x) / 2 ** shrink),
        y: Math.floor((point.y - y) / 2 ** shrink),
      }));
      expect(sorted(lit)).toEqual(
        sorted(setOf(expected.filter((sample) => contains({ x: 0, y: 0, width: 40, height: 30 }, sample)))),
      );
    }),
  );
});

test('denser regions are brighter', () => {
  const shadeAt = (density) =>
    renderPattern(randomPattern({ x: 0, y: 0, width: 64, height: 64 }, density, 1), {
      x: 0,
      y: 0,
      columns: 1,
      rows: 1,
      shrink: 6,
    })[0];
  expect(shadeAt(0.02)).toBeLessThan(shadeAt(0.1));
  expect(shadeAt(0.1)).toBeLessThan(shadeAt(0.3));
});

test.each([0.05, 0.22, 0.9])('a random fill at %d has that density, inside its rectangle', (density) => {
  const rect = { x: -7, y: 3, width: 301, height: 200 };
  const pattern = randomPattern(rect, density, 5);
  expect(boundsOf(pattern)).toEqual(toBox(rect));
  expect(Number(populationOf(pattern)) / (301 * 200)).toBeCloseTo(density, 2);
});

test('a tree of 2^114 cells is edited without being expanded', async () => {
  const levels = Array.from({ length: 57 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
  const { cells } = await readPattern(['[M2]', '*$', ...levels].join('\n'));
  expect(populationOf(cells)).toBe(2n ** 114n);
  expect(populationOf(union(cells, patternOf([{ x: 3, y: 3 }])))).toBe(2n ** 114n + 1n);
  expect(populationOf(crop(cells, { x: 0, y: 1, width: 2 ** 30, height: 2 ** 30 }))).toBe(2n ** 54n);
  expect(populationOf(union(cells, translate(cells, 3, 5)))).toBe(2n ** 115n);
});
