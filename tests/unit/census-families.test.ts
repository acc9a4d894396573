// Identify under rules other than Life, and on every grid.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identify } from '../../src/analysis/census/census.ts';
import { encodeStates } from '../../src/analysis/census/codes.ts';
import { directionOf, speedOf } from '../../src/analysis/census/motion.ts';
import { symmetriesOf } from '../../src/analysis/symmetries.ts';
import { escapesFrom } from '../../src/analysis/escapes.ts';
import { patchOf, pointsOf, stepPatch } from '../../src/analysis/patch.ts';
import { advance, analyse, census, population, readPattern, soup } from '../../src/core.ts';
import { stepOnTorus } from '../../src/features/library/model/animations.ts';
import { parseGrid } from '../../src/formats/grid.ts';
import { decodeStrips } from '../../src/formats/text/strips.ts';
import { rectAround } from '../../src/life/geometry/geometry.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { findObject } from '../../src/features/export/worker/survey.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { ANY_OF_FAMILY, soupOfStates, wordsOf } from '../support/family-properties.ts';
import { finish, GLIDER, named, picture, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { naiveStatesRun } from '../support/naive-families.ts';

const under = (rule, cells, grid?) =>
  sceneOf(cells, { rule: parseRule(rule), ...(grid && { board: parseGrid(grid) }) });
const counts = async (scene) =>
  Object.fromEntries((await census(scene)).map(({ name, apgcode, count }) => [name ?? apgcode, count]));
const objectsIn = (scene) => finish(identify(scene, resourcesFor()));
const moved = (cells, dx, dy) => cells.map((cell) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }));
const decoded = (strips) => cellsOf(decodeStrips(strips));
const BUG = decoded('gsvvvvvvsgz37foggof73');

describe.each(Object.entries(ANY_OF_FAMILY))('under %s', (_, rules) => {
  test('a patch steps as the reference does, in the open, within walls and on a torus', () =>
    fc.assert(
      fc.property(rules, fc.nat(), fc.constantFrom('', 'P7,6', 'T7,6'), ({ rule, naive }, seed, suffix) => {
        const [soup, from, area] = [
          soupOfStates(seed, rule.states, 7, 6),
          seed & 1,
          { x: 0, y: 0, width: 7, height: 6 },
        ];
        let patch = patchOf(soup);
        for (let i = from; i < from + 3; i++)
          patch =
            suffix[0] === 'T'
              ? stepOnTorus(patch, rule, area, i)
              : stepPatch(patch, rule, suffix ? area : undefined, i);
        const expected = naiveStatesRun(soup, naive, suffix, from, 3);
        expect([patch.population, wordsOf(pointsOf(patch))]).toEqual([expected.length, wordsOf(expected)]);
      }),
      { numRuns: 12 },
    ));
});

test.each([
  ['345/2/4', '', 60],
  ['/2/3', '', 31],
  ['B026/S1', '', 21],
  ['B0123478/S01234678', '', 150],
  ['B2/S34H', '', 100],
  ['R2,C2,S5-9,B7-8', 'T40,40', 100],
])('what is found under %s comes back after its period, moved as it says', async (rule, grid, generations) => {
  const scene = await advance(under(rule, soupOf(5, 14, 14, 0.4), grid), generations);
  const objects = objectsIn(scene);
  expect(objects.reduce((sum, object) => sum + object.population, 0)).toBe(Number(population(scene)));
  const settled = objects.filter(({ period }) => period > 0);
  expect(settled.length).toBeGreaterThan(0);
  for (const { rect, period, dx, dy, population: size } of settled) {
    const within = (cells, byX, byY) =>
      wordsOf(
        moved(cellsOf(cells), -byX - rect.x, -byY - rect.y).filter(
          ({ x, y }) => x >= 0 && y >= 0 && x < rect.width && y < rect.height,
        ),
      );
    // Where it shares its box, or lies across an edge, the box does not say which cells are its own.
    if (within(scene.cells, 0, 0).length !== size || (grid && (dx || dy))) continue;
    expect(within((await advance(scene, period)).cells, dx, dy)).toEqual(within(scene.cells, 0, 0));
  }
});

test.each(['B3678/S34678', 'B368/S245', 'B2/S34H'])(
  'under %s, what a soup settles into has one census in every phase',
  async (rule) => {
    for (let seed = 0; seed < 36; seed++) {
      let scene = await advance(await soup(`r${seed + 28}`, { rule }), 3000);
      const { period = 0 } = (Number(population(scene)) < 60 && (await analyse(scene))) || {};
      const first = period > 1 ? await census(scene) : [];
      expect(first.filter(({ apgcode }) => apgcode.startsWith('zz_'))).toEqual([]);
      for (let phase = 1; phase < Math.min(period, 6); phase++)
        expect(await census((scene = await advance(scene, 1))), `${seed} at ${phase}`).toEqual(first);
    }
  },
);

test('a flickering rule gives even periods, and one code at either parity', async () => {
  let scene = under('B026/S1', decoded('1a'));
  for (let phase = 0; phase < 4; phase++, scene = await advance(scene, 1))
    expect(await counts(scene)).toEqual({ xq4_1a: 1 });
  // Every cell flips at each step, so what is stored never changes.
  expect(await counts(under('B012345678/S', picture('O')))).toEqual({ xp2_1: 1 });
});

test.each([
  ['B36/S23', decoded('07z8ca7zy1e531'), 'bomber', 48, 'c/6'],
  ['/2/3', [...picture('O', 'O'), { x: 1, y: 0, state: 2 }, { x: 1, y: 1, state: 2 }], 'glider', 1, 'c'],
  ['Bugs', BUG, 'bug', 6, '5c/6'],
])('under %s a ship is named', (rule, cells, name, period, speed) => {
  const objects = objectsIn(under(rule, cells));
  expect(objects).toMatchObject([{ name, period, kind: 'spaceship' }]);
  expect(speedOf(objects[0])).toBe(speed);
});

test('Bosco has period 166', async () => {
  const scene = await advance(under('Bugs', decoded('gsuvvvuuoz7ffvggpc7')), 70);
  expect(objectsIn(scene)).toMatchObject([{ name: 'Bosco', period: 166, kind: 'oscillator' }]);
});

test('at long range, objects that see each other are told apart if neither minds', async () => {
  expect(await counts(under('R20,C2,S0-3,B9', picture('O.......O')))).toEqual({ xs1_1: 2 });
  expect(await counts(under('R20,C2,S1,B9', picture('O.......O')))).toEqual({ xs2_1z8: 1 });
});

test('a WireWorld loop has its period, and one code however it lies', async () => {
  const scene = await readPattern('x = 6, y = 3, rule = WireWorld\n.BA2C$C4.C$.4C!');
  const turned = cellsOf((await advance(scene, 3)).cells).map((cell) => ({ ...cell, x: 20 - cell.y, y: cell.x }));
  expect(await census(under('WireWorld', [...cellsOf(scene.cells), ...turned]))).toEqual([
    { apgcode: expect.stringMatching(/^xp10_\w+_\w+$/), count: 2 },
  ]);
});

test('a code with states holds all the cells, so no two objects share one', () =>
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(3, 4, 26, 256), (seed, states) => {
      const cells = soupOfStates(seed, states, 4, 12);
      const read = new Map();
      for (const [bit, strips] of encodeStates(cells).split('_').entries())
        for (const { x, y } of decoded(strips)) read.set(`${x},${y}`, (read.get(`${x},${y}`) ?? 0) + 2 ** bit);
      const { x, y } = rectAround(cells);
      expect([...read].map(([place, state]) => `${place}:${state}`).sort()).toEqual(wordsOf(moved(cells, -x, -y)));
    }),
    { numRuns: 30 },
  ));

test.each([
  ['B2-a/S12', 8],
  ['B2/S34H', 12],
  ['W30', 1],
  ['W90', 2],
  ['R500,C2,S1,B2,NC', 8],
  ['R9,C2,S1,B2,NH', 12],
  ['R9,C2,S1,B2,N3', 6],
  ['R1,C2,S1,B,N@80', 2],
])('%s has %i symmetries', (rule, count) => expect(symmetriesOf(parseRule(rule))).toHaveLength(count));

test('codes keep apart what the rule does', async () => {
  const dominoes = picture('OO....O....O', '......O.....O');
  expect(await counts(under('B/S1H', dominoes))).toEqual({ xs2_3: 3 });
  const diagonals = picture('O......O', '.O....O');
  expect(await counts(under('R1,C2,S0-1,B,N@80', diagonals))).toEqual({ xs2_12: 1, xs2_21: 1 });
  expect([speedOf({ period: 4, dx: 2, dy: 2 }, true), speedOf({ period: 4, dx: 1, dy: 2 }, true)]).toEqual([
    'c/2',
    '(1,1)c/4',
  ]);
  expect(directionOf({ period: 4, dx: 1, dy: 2 }, true)).toBe('south');
});

test("a name from Life is kept only for Life's behaviour", async () => {
  expect(await counts(under('B36/S23', GLIDER))).toEqual({ glider: 1 });
  // One phase is a toad's, but not the other.
  expect(await counts(under('B2kn3eijkr4-acyz/S2ckn3-ejnq4ary', decoded('7e')))).toEqual({ xp2_7e: 1 });
  expect(await counts(under('B/S23H', picture('OO', 'OO')))).toEqual({ xs4_33: 1 });
  expect(await counts(under('B0123478/S01234678', GLIDER))).toEqual({ xq4_153: 1 });
});

describe.each(['LifeHistory', 'LifeSuper'])('under %s', (rule) => {
  test('a glider is a glider though it trails marks, and escapes', async () => {
    const marked = GLIDER.map((cell) => ({ ...cell, state: 3 }));
    const scene = await advance(under(rule, [...marked, ...named('Block', -10, 0)]), 80);
    expect(await counts(scene)).toEqual({ glider: 1, block: 1 });
    expect(finish(escapesFrom(scene))).toEqual({ ships: 1, rest: { x: -10, y: 0, width: 2, height: 2 } });
  });

  test('a wall kills what touches it, and holds back a birth', async () => {
    const walls = (...rows) => picture(...rows).map((cell) => ({ ...cell, state: 6 }));
    expect(await counts(under(rule, [...picture('OO', 'OO'), ...walls('..O')]))).toEqual({ 'not settled': 1 });
    expect(await counts(under(rule, [...picture('OO', 'OO'), ...walls('...O')]))).toEqual({ block: 1 });
  });
});

test('ships escape at long range, and along a strip but not across it', async () => {
  const [bug] = objectsIn(under('Bugs', BUG));
  const still = decoded('vvvvvvz111111');
  expect(finish(escapesFrom(under('Bugs', [...still, ...moved(BUG, bug.dx * 10, bug.dy * 10)]))).ships).toBe(1);
  const cells = [...named('Block', 0, 0), ...moved(GLIDER, 20, 5)];
  expect(['T0,20', 'P0,20'].map((grid) => finish(escapesFrom(under('Life', cells, grid))).ships)).toEqual([1, 0]);
});

test.each([
  ['T0,20', { block: 1, blinker: 1 }],
  ['P0,20', { 'not settled': 2, blinker: 1 }],
  ['K30*,20', { 'not settled': 2, blinker: 1 }],
  ['T30+7,20', { 'not settled': 2, blinker: 1 }],
])('on %s, cells at two edges are one block only if they meet', async (grid, expected) => {
  const cells = [...moved(picture('OO'), 3, 0), ...moved(picture('OO'), 3, 19), ...named('Blinker', 14, 9)];
  expect(await counts(under('Life', cells, grid))).toEqual(expected);
});

test('a block is not called one when something touches it across a twist', async () => {
  const cells = [...named('Block', 3, 0), ...named('Block', 25, 18)];
  expect(await counts(under('Life', cells, 'T30,20'))).toEqual({ block: 2 });
  expect(await counts(under('Life', cells, 'K30*,20'))).toEqual({ 'not settled': 2 });
});

test('an export finds that a selected bug is a spaceship to follow', () => {
  const run = encodeBoard({ scene: under('Bugs', BUG), layout: { kind: 'infinite', cellPx: 12 }, viewpoint: null });
  const selection = { x: -2, y: -2, width: 14, height: 14 };
  const { period, velocity } = finish(findObject({ run, generation: 0n, selection }, { resources: resourcesFor() }));
  expect([period, Math.hypot(velocity.x, velocity.y) > 0]).toEqual([6, true]);
});
