import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstPictureOf } from '../../src/api/first-picture/first-picture.ts';
import { DEFAULT_THEMES, hexColourOf } from '../../src/canvas/svg/cell-paths.ts';
import { sceneSvg } from '../../src/canvas/svg/pictures.ts';
import { readPattern, transform, writePattern } from '../../src/core.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { anyCells, GLIDER, sceneOf, soupOf } from '../support/life.ts';
import { key, naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';

/** The cells inside the outlines of an SVG: each upright edge flips all that lie to its right. */
function cellsDrawnIn(svg) {
  const edgesByRow = new Map();
  const [, data = ''] = /fill="currentColor" d="([^"]*)"/.exec(svg) ?? [];
  for (const [, left, top, steps] of data.matchAll(/M(\d+) (\d+)([^z]*)z/g)) {
    let [x, y] = [Number(left), Number(top)];
    const goTo = (row) => {
      for (let at = Math.min(y, row); at < Math.max(y, row); at++)
        edgesByRow.set(at, [...(edgesByRow.get(at) ?? []), x]);
      y = row;
    };
    for (const [, direction, length] of steps.matchAll(/([hv])(-?\d+)/g))
      if (direction === 'h') x += Number(length);
      else goTo(y + Number(length));
    goTo(Number(top));
  }
  return [...edgesByRow].flatMap(([y, edges]) =>
    Array.from({ length: Math.max(...edges) }, (_, x) => ({ x, y })).filter(
      ({ x }) => edges.filter((edge) => edge <= x).length % 2,
    ),
  );
}

function shapeOf(points) {
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...points.map((point) => point[axis])));
  return sorted(new Set(points.map(({ x, y }) => key(x - left, y - top))));
}

test('an SVG has just the cells of its scene, however far out they are', () =>
  fc.assert(
    fc.property(anyCells, fc.constantFrom(0n, -(10n ** 30n)), (cells, dx) => {
      const svg = sceneSvg(transform(sceneOf(cells), { dx }), DEFAULT_THEMES.dark);
      expect(shapeOf(cellsDrawnIn(svg))).toEqual(shapeOf(cells));
    }),
  ));

test("a server's picture and counters are those of the generation that it names", () =>
  fc.assert(
    fc.property(anyCells, fc.nat(30), (cells, wanted) => {
      const { html, generation, population } = firstPictureOf(
        { pattern: writePattern(sceneOf(cells), 'rle') },
        BigInt(wanted),
      );
      const expected = naiveRun(setOf(cells), LIFE, PLANE, Number(generation));
      expect([0, wanted]).toContain(Number(generation));
      expect([Number(population), shapeOf(cellsDrawnIn(html))]).toEqual([expected.size, shapeOf(pointsIn(expected))]);
    }),
    { numRuns: 30 },
  ));

test("a server's picture of a large soup stays small, and what cannot be read has none", () => {
  const soup = soupOf(1, 500, 500);
  const { html, population } = firstPictureOf({ pattern: writePattern(sceneOf(soup), 'rle') });
  expect([html.length < 101_000, html.includes('<path'), Number(population)]).toEqual([true, true, soup.length]);
  expect([firstPictureOf({ pattern: 'Dear reader' }), firstPictureOf({ pattern: '3o!', rule: 'B9' })]).toEqual([
    null,
    null,
  ]);
});

test('each state has a colour of its own', async () => {
  const svg = sceneSvg(await readPattern('x = 3, y = 1, rule = WireWorld\nABC!'), DEFAULT_THEMES.light);
  expect(new Set(svg.match(/<path fill="#\w+"/g)).size).toBe(3);
  expect(sceneSvg(sceneOf(GLIDER), DEFAULT_THEMES.light).match(/<path fill=/g)).toHaveLength(1);
});

test("the themes have the style sheet's colours", () => {
  const css = readFileSync('src/ui/styles/tokens.css', 'utf8');
  const inSheet = (name) =>
    Array.from(css.matchAll(new RegExp(`--lifecanvas-${name}, (#\\w+)`, 'g')), ([, colour]) => colour);
  const inCode = (field) => Object.values(DEFAULT_THEMES).map((theme) => hexColourOf(theme[field]));
  expect([inCode('background'), inCode('cell')]).toEqual([inSheet('bg'), inSheet('accent')]);
});
