// The Why lens and the keyboard cursor's words, under every family.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canPreviewChanges, nextChangesIn } from '../../src/analysis/next-changes.ts';
import { describeCell, explainFate } from '../../src/analysis/fate.ts';
import { neighbourhoodOf } from '../../src/analysis/neighbourhood.ts';
import { summaryOfRule } from '../../src/analysis/rule-summary.ts';
import { parseGrid } from '../../src/formats/grid.ts';
import { visibleRect } from '../../src/life/geometry/camera.ts';
import { contains } from '../../src/life/geometry/geometry.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { ANY_OF_FAMILY, anyGrid, soupOfStates } from '../support/family-properties.ts';
import { sceneOf } from '../support/life.ts';
import { naiveGrid } from '../support/naive-families.ts';
import { largerRules, naiveLarger, NEIGHBOURHOODS } from '../support/naive-larger.ts';
import { startSimulation } from '../support/simulation.ts';

const anyLarger = fc.constantFrom(...NEIGHBOURHOODS).chain((letter) => largerRules(letter, 4));
const side = fc.integer({ min: 8, max: 20 });
const largerGrid = fc.tuple(fc.constantFrom('T', 'P'), side, side).map(([kind, w, h]) => `${kind}${w},${h}`);
const cellsIn = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) }));

describe.each([
  ...Object.entries(ANY_OF_FAMILY).map(([name, rules]) => [name, rules, anyGrid]),
  ['Larger than Life', anyLarger.map(({ text }) => ({ rule: parseRule(text), toString: () => text })), largerGrid],
])('under %s', (_, rules, grids) => {
  test('the marks are what Step does, to the edges of the view and of the board', () => {
    const corner = fc.integer({ min: -3, max: 4 });
    const suffixes = fc.oneof(fc.constant(''), grids, grids);
    let marked = 0;
    fc.assert(
      fc.property(rules, suffixes, fc.nat(), corner, corner, ({ rule }, suffix, seed, x, y) => {
        const [width, height] = naiveGrid(suffix).size;
        const soup = soupOfStates(seed, rule.states, Math.min(20, width || 20), Math.min(20, height || 20));
        const board = suffix ? parseGrid(suffix) : PLANE;
        const run = startSimulation(sceneOf(soup, { rule, board, generation: BigInt(seed & 1) }), {
          kind: board.kind === 'bounded' ? 'custom' : 'infinite',
        });
        const [camera, stage] = [
          { x, y, scale: 10 },
          { width: 120, height: 120 },
        ];
        const { view, samples } = run.frame({ camera, stage, explains: true }).picture;
        const before = run.scene();
        const visible = visibleRect(camera, stage, board);
        const found = Object.entries(nextChangesIn(view, samples, before)).flatMap(([kind, places]) =>
          places
            .map((place) => ({ x: view.x + (place % view.columns), y: view.y + Math.floor(place / view.columns) }))
            .flatMap((cell) => (contains(visible, cell) ? `${cell.x},${cell.y} ${kind}` : [])),
        );
        run.moveBy(1n);
        const [was, is] = [before, run.scene()].map(
          ({ cells }) => new Map(cellsOf(cells).map((cell) => [`${cell.x},${cell.y}`, cell.state ?? 1])),
        );
        const lives = (state) =>
          /History$|Super$/.test(rule.text) ? state % 2 === 1 : rule.family === 'table' ? state > 0 : state === 1;
        const expected = cellsIn(visible).flatMap((cell) => {
          const key = `${cell.x},${cell.y}`;
          const [from, to] = [was.get(key) ?? 0, is.get(key) ?? 0];
          return from === to ? [] : `${key} ${lives(from) === lives(to) ? 'others' : lives(to) ? 'births' : 'deaths'}`;
        });
        expect(new Set(found)).toEqual(new Set(expected));
        marked += found.length;
      }),
      { numRuns: 10 },
    );
    expect(marked).toBeGreaterThan(50);
  });
});

/** From rows of base-36 states, round their middle. */
const around = (text) => {
  const rows = text.split(' ');
  return (dx, dy) => parseInt(rows[(rows.length >> 1) + dy]?.[(rows[0].length >> 1) + dx] ?? '0', 36);
};

test.each([
  ['/2/3', '110 010 020', '2 neighbours: starts dying'],
  ['/2/3', '110 020 000', 'dying: goes, whatever its neighbours'],
  ['345/2/4', '110 020 000', 'dying 1 of 2: fades, whatever its neighbours'],
  ['LifeHistory', '130 020 005', '3 neighbours: born'],
  ['LifeHistory', '100 010 022', '1 neighbour: dies (too few), and becomes “once alive”'],
  ['LifeHistory', '110 010 006', 'beside a wall: dies, and becomes “once alive”'],
  ['LifeHistory', '111 060 000', 'a wall never changes'],
  ['LifeSuper', '111 080 006', 'beside a wall: stays dead, and loses its mark'],
  ['B03/S23', '0', '0 neighbours: born. The next picture is inverted'],
  ['B03/S23', '111 111 000', '3 neighbours: born. The picture is inverted', 1n],
  ['W30', '100 000 111', '1 neighbour: born'],
  ['W30', '110 000 000', '2 neighbours in this shape: stays dead'],
  ['Bugs', `${'1111111 '.repeat(5)}1111110 0000000`, '41 of 121 alive: survives (34 to 58)'],
  ['Bugs', '101', '2 of 121 alive: stays dead (needs 34 to 45)'],
  ['R2,C3,S,B2,4-5', '111', '2 of 24 alive: starts dying (at any count)'],
  ['R1,C2,S,B2,4-5,NG', '100', 'weighted count 2: born (2)'],
  ['WireWorld', '132', 'wire becomes electron head'],
  ['WireWorld', '111 030 000', 'wire stays wire'],
])('under %s, %s is "%s"', (rule, cells, sentence, generation = 0n) => {
  expect(explainFate(parseRule(rule), around(cells), generation)).toBe(sentence);
});

test.each([
  ['LifeHistory', '123 040 006', 0n, 'marked dead, 2 neighbours'],
  ['WireWorld', '132', 0n, 'wire, 2 neighbours'],
  ['B03/S23', '100', 1n, 'alive, 7 neighbours. The picture is inverted'],
])('under %s the cursor names a state and counts', (rule, cells, generation, words) => {
  expect(describeCell(parseRule(rule), around(cells), generation, false)).toBe(words);
});

test('a wide neighbourhood is outlined whole, each cell once', () =>
  fc.assert(
    fc.property(anyLarger, ({ text }) => {
      const outlined = neighbourhoodOf(parseRule(text)).flatMap(cellsIn);
      const counted = new Set(['0,0', ...naiveLarger(text).neighbours.map(([dx, dy]) => `${dx},${dy}`)]);
      expect(outlined.map(({ x, y }) => `${x},${y}`).sort()).toEqual([...counted].sort());
    }),
    { numRuns: 40 },
  ));

test('at long range a square is still marked, and what is ragged is given up', () => {
  expect(['NM', 'NC'].map((shape) => canPreviewChanges(parseRule(`R200,C2,S1,B1,${shape}`)))).toEqual([true, false]);
  expect(neighbourhoodOf(parseRule('R200,C2,S1,B1,NB'))).toEqual([{ x: -200, y: -200, width: 401, height: 401 }]);
});

test.each([
  ['B3/S23', /^$/],
  ['345/2/4', /fades for 2 generations/],
  ['B03/S23', /odd generations the picture is inverted/],
  ['Bugs', /121 cells, up to 5 away and itself.*count of 34 to 45.*lives on at 34 to 58/],
  ['WireWorld', /4 states: empty; electron head; electron tail; wire/],
])('Help sums up %s', (rule, words) => {
  expect(summaryOfRule(parseRule(rule)).join(' ')).toMatch(words);
});
