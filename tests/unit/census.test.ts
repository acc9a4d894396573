import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { identify } from '../../src/analysis/census/census.ts';
import { CellMap } from '../../src/analysis/census/cell-map.ts';
import { OBJECT_NAMES } from '../../src/analysis/census/names.ts';
import { patchOf, pointsOf, stepPatch } from '../../src/analysis/patch.ts';
import { advance, census, population, readPattern } from '../../src/core.ts';
import { rowsOf, summaryOf } from '../../src/features/objects/model/census-rows.ts';
import { modulo } from '../../src/life/bits.ts';
import { patternOf, randomPattern } from '../../src/life/pattern/builder.ts';
import { union } from '../../src/life/pattern/combine.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { turn } from '../../src/life/pattern/turn.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import {
  anyRule,
  bounded,
  finish,
  GLIDER,
  named,
  picture,
  R_PENTOMINO,
  resourcesFor,
  sceneOf,
  soupOf,
} from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

const counts = async (scene) =>
  Object.fromEntries((await census(scene)).map(({ name, apgcode, count }) => [name ?? apgcode, count]));
const objectsIn = (scene) => finish(identify(scene, resourcesFor()));

test('the R-pentomino leaves what is published', async () => {
  expect(await counts(await advance(sceneOf(R_PENTOMINO), 1103))).toEqual({
    block: 8,
    glider: 6,
    beehive: 4,
    blinker: 4,
    boat: 1,
    loaf: 1,
    ship: 1,
  });
});

test('the acorn leaves what is published', async () => {
  expect(await counts(await advance(sceneOf(named('Acorn', 0, 0)), 5206))).toEqual({
    blinker: 41,
    block: 34,
    beehive: 30,
    glider: 13,
    boat: 8,
    loaf: 5,
    ship: 3,
    barge: 2,
    pond: 2,
    mango: 1,
  });
});

describe.each([
  'xs4_33',
  'xs7_2596',
  'xs7_178c',
  'xp2_7e',
  'xp2_318c',
  'xq4_153',
  'xq4_6frc',
  'xp15_4r4z4r4',
  'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401',
  'xp30_w33z8kqrqk8zzzx33',
  'xp46_330279cx1aad3y833zx4e93x855bc',
])('%s', (apgcode) => {
  test('comes out exactly, from every phase and in every orientation', async () => {
    let scene = await readPattern(apgcode);
    const period = apgcode[1] === 's' ? 1 : parseInt(apgcode.slice(2));
    for (let phase = 0; phase < period; phase++, scene = await advance(scene, 1)) {
      let { cells } = scene;
      for (let orientation = 0; orientation < 8; orientation++) {
        cells = turn(cells, { width: 0, height: 0 }, orientation === 4 ? 'flipX' : 'rotate');
        expect(await census({ ...scene, cells }), `phase ${phase}`).toMatchObject([{ apgcode, count: 1 }]);
      }
    }
  });
});

test('oscillators that meet only once in their common period are one object in every phase', async () => {
  const apgcode = 'xp20_35426ow37bkicz65123';
  let scene = await readPattern(apgcode);
  for (let phase = 0; phase < 20; phase++, scene = await advance(scene, 1))
    expect(await counts(scene), `phase ${phase}`).toEqual({ [apgcode]: 1 });
});

test.each([...OBJECT_NAMES])('%s is the canonical code of the %s', async (apgcode, name) => {
  expect(await census(await readPattern(apgcode))).toEqual([{ apgcode, name, count: 1 }]);
});

test.each([
  ['a bi-block', picture('OO.OO', 'OO.OO'), { block: 2 }],
  ['a traffic light', picture('..OOO..', '', 'O.....O', 'O.....O', 'O.....O', '', '..OOO..'), { blinker: 4 }],
  ['an aircraft carrier', picture('OO..', 'O..O', '..OO'), { 'aircraft carrier': 1 }],
  ['a glider leaving a block', [...named('Block', 0, 0), ...named('Glider', 2, 3)], { block: 1, glider: 1 }],
  [
    'a pentadecathlon among ash',
    [...named('Pentadecathlon', 0, 0), ...named('Block', 4, 9), ...named('Blinker', 16, 0)],
    { pentadecathlon: 1, block: 1, blinker: 1 },
  ],
  ['a block far from chaos', [...R_PENTOMINO, ...named('Block', 30, 0)], { block: 1, 'not settled': 1 }],
  ['blinkers that are about to collide', picture('OOO', '', '', 'OOO'), { 'not settled': 1 }],
  ['one cell', picture('O'), { 'not settled': 1 }],
  ['nothing', [], {}],
])('%s', async (_, points, expected) => {
  expect(await counts(sceneOf(points))).toEqual(expected);
});

test('a gun is told by its period in every phase, apart from its gliders and a bystander', async () => {
  let scene = await advance(sceneOf([...named('Gosper glider gun', 0, 0), ...named('Beehive', 12, -8)]), 120);
  for (let phase = 0; phase < 30; phase++, scene = await advance(scene, 1)) {
    const { glider, ...rest } = await counts(scene);
    expect(rest, `phase ${phase}`).toEqual({ 'Gosper glider gun': 1, beehive: 1 });
    expect(glider).toBeGreaterThanOrEqual(3);
  }
});

test('a gun is known beside an eater that is nearer than its blocks, before the stream has got there', async () => {
  for (const distance of [-4, 0, 3]) {
    let scene = sceneOf([...named('Gosper glider gun', 5, 4), ...named('Eater 1', 37 + distance, 22 + distance)]);
    for (let generation = 0; generation < 30; generation += 5, scene = await advance(scene, 5)) {
      const names = Object.keys(await counts(scene)).join();
      expect(names, `${distance} at ${generation}`).toContain('Gosper glider gun');
      expect(names, `${distance} at ${generation}`).not.toContain('not settled');
    }
  }
});

test('a gun with a block in the way of its shuttles is no gun', async () => {
  const scene = sceneOf([...named('Gosper glider gun', 0, 0), ...named('Block', 5, 4)]);
  expect(await counts(await advance(scene, 600))).not.toHaveProperty('Gosper glider gun');
  expect(await counts(scene)).not.toHaveProperty('Gosper glider gun');
});

test.each([22, 24])('a gun whose gliders fly close together has its period of %i in every phase', async (period) => {
  let scene = await advance(sceneOf(named(`Period-${period} gun`)), 6 * period);
  for (let phase = 0; phase < period; phase++) {
    const others = (await census(scene)).filter(({ name }) => name !== 'glider');
    expect(others, `phase ${phase}`).toMatchObject([{ apgcode: `zz_GUN_p${period}`, count: 1 }]);
    scene = await advance(scene, 1);
  }
});

test('different guns of one period are counted together, and called by their period', async () => {
  expect(await census(sceneOf([...named('Bi-gun', 0, 0), ...named('New gun 1', 300, 0)]))).toEqual([
    { apgcode: 'zz_GUN_p46', name: 'period-46 gun', count: 2 },
  ]);
});

test.each(['Glider', 'Beehive', 'Pulsar', 'Pentadecathlon'])('a %s across a wrapped corner is whole', async (name) => {
  const points = named(name, -2, -1).map(({ x, y }) => ({ x: modulo(x, 40), y: modulo(y, 30) }));
  let scene = sceneOf(points, { board: bounded(40, 30, true) });
  for (let phase = 0; phase < 15; phase++, scene = await advance(scene, 1))
    expect(await counts(scene)).toEqual({ [name.toLowerCase()]: 1 });
});

test('a dead edge is part of what an object does', async () => {
  const board = bounded(20, 20, false);
  expect(await counts(sceneOf(named('Blinker', 5, 0), { board }))).toEqual({ 'not settled': 1 });
  expect(await counts(sceneOf(named('Block', 0, 0), { board }))).toEqual({ block: 1 });
});

test("it uses the scene's rule", async () => {
  expect(await counts(sceneOf(picture('O'), { rule: parseRule('B3/S023') }))).toEqual({ xs1_1: 1 });
});

test("on settled soups everything is identified, and the objects' cells add up", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), async (seed, wrapped) => {
      const scene = await advance(
        sceneOf(soupOf(seed, 64, 64), wrapped ? { board: bounded(64, 64, true) } : {}),
        2 ** 16,
      );
      const objects = objectsIn(scene);
      expect(objects.reduce((sum, object) => sum + object.population, 0)).toBe(Number(population(scene)));
      expect(objects.filter(({ kind }) => kind === 'unsettled')).toEqual([]);
    }),
    { numRuns: 25 },
  ));

test('cells add up in the middle of chaos too', async () => {
  const scene = await advance(sceneOf(soupOf(3, 96, 96)), 150);
  const objects = objectsIn(scene);
  expect(objects.reduce((sum, object) => sum + object.population, 0)).toBe(Number(population(scene)));
  expect(new Set(objects.map(({ kind }) => kind))).toContain('unsettled');
});

test('the summary reads as a sentence', () => {
  const blinkers = [0, 10, 20, 30].flatMap((x) => named('Blinker', x, 0));
  const others = [
    ...named('Loaf', 0, 20),
    ...named('Loaf', 10, 20),
    ...GLIDER.map(({ x, y }) => ({ x: x + 50, y: y + 50 })),
    ...named('Lightweight spaceship', -30, 40),
  ];
  expect(summaryOf(rowsOf(objectsIn(sceneOf([...blinkers, ...others]))))).toBe(
    '4 blinkers, 2 loaves, 1 glider (c/4, south-east), 1 lightweight spaceship (c/2, west)',
  );
});

test('a long diagonal line is indexed by its cells, and not by its box', async () => {
  const stored = vi.spyOn(CellMap.prototype, 'set');
  const line = Array.from({ length: 20_000 }, (_, i) => ({ x: i, y: i }));
  expect(await counts(sceneOf([...line, ...named('Pulsar', 500, 0)]))).toEqual({ 'not settled': 1, pulsar: 1 });
  expect(stored.mock.calls.length).toBeLessThan(10 * line.length);
  stored.mockRestore();
});

test.each([
  ['1,000,000 cells', { ...BLANK_SCENE, cells: randomPattern({ x: 0, y: 0, width: 1500, height: 1500 }, 0.5, 1) }],
  [
    '2^52 cells across',
    { ...BLANK_SCENE, cells: union(patternOf(GLIDER), translate(patternOf(GLIDER), 2n ** 53n, 0)) },
  ],
])('past the limit of %s it says so', async (limit, scene) => {
  await expect(census(scene)).rejects.toMatchObject({ name: 'RunLimitError', message: expect.stringContaining(limit) });
});

test("the census's own stepper equals the reference, with and without walls", () =>
  fc.assert(
    fc.property(anyRule, fc.nat(), fc.boolean(), (rule, seed, walled) => {
      const board = walled ? bounded(12, 9, false) : PLANE;
      const points = soupOf(seed, 12, 9);
      let patch = patchOf(points);
      for (let i = 0; i < 6; i++)
        patch = stepPatch(patch, rule, walled ? { x: 0, y: 0, width: 12, height: 9 } : undefined);
      expect(sorted(setOf(pointsOf(patch)))).toEqual(sorted(naiveRun(setOf(points), rule, board, 6)));
    }),
  ));
