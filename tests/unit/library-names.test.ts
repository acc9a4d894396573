import { describe, expect, test } from 'vitest';
import { identifyByName } from '../../src/analysis/census/census.ts';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { identifyWithin } from '../../src/analysis/census/within.ts';
import { advance, census, population } from '../../src/core.ts';
import { aged } from '../../src/features/library/model/place-cells.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { builtInShapes } from '../../src/features/library/model/named-shapes.ts';
import { rowsOf, summaryOf } from '../../src/features/objects/model/census-rows.ts';
import { labelOf } from '../../src/features/objects/model/label.ts';
import { modulo } from '../../src/life/bits.ts';
import { rectAround } from '../../src/life/geometry/geometry.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { bounded, finish, named, resourcesFor, sceneOf } from '../support/life.ts';

const inCategory = (...names) => LIBRARY.filter(({ category }) => names.includes(category));
const SHAPES = builtInShapes();
const objectsOf = (scene) => finish(identifyByName(scene, resourcesFor(), undefined, SHAPES));
const objectsIn = (points, rest = {}) => objectsOf(sceneOf(points, rest));
const labelsIn = (points, rest = {}) => objectsIn(points, rest).map(labelOf);
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** These reflectors are oscillators that have a name already. */
const OTHER_NAMES = { 'Pentadecathlon reflector': 'Pentadecathlon', 'Twin bees reflector': 'Twin bees shuttle' };

test.each(inCategory('Still lifes', 'Oscillators', 'Spaceships', 'Guns', 'Eaters', 'Reflectors'))(
  '$name is called that, whatever its phase and orientation',
  ({ name, category, period = 1 }) => {
    // A long period takes up to a second to identify, so it has fewer samples. Each takes the next orientation.
    const samples = period <= 4 ? 8 : period <= 60 ? 3 : 1;
    for (let sample = 1; sample <= samples; sample++) {
      const phase = period <= 4 ? sample : Math.floor((sample * period) / (samples + 1));
      const cells = aged(named(name), phase).map(ORIENTATIONS[(sample + name.length) % 8]);
      const labels = labelsIn(cells).map(capitalised);
      const own = labels.filter((label) => category !== 'Guns' || label !== 'Glider');
      expect(own, `phase ${phase}`).toEqual([OTHER_NAMES[name] ?? name]);
    }
  },
);

test.each([
  ['Period-22 gun', 60],
  ['Period-24 gun', 54],
  ['Period-60 gun', 50],
  ['Period-90 gun', 75],
])('%s at generation %i has its name and period, which the census alone gets wrong', (name, age) => {
  const objects = objectsIn(aged(named(name), age)).filter((object) => object.name !== 'glider');
  expect(objects).toMatchObject([{ name, period: parseInt(name.slice('Period-'.length)) }]);
});

test.each(inCategory('Puffers and rakes'))(
  '$name is one object of period $period at $speed, young or old, however it is turned',
  async ({ name, period, speed }) => {
    const kind = /rake/i.test(name) ? 'rake' : 'puffer';
    for (const [turn, age] of [0, 13, 301].entries()) {
      const scene = await advance(sceneOf(named(name).map(ORIENTATIONS[turn * 3])), age);
      const objects = objectsOf(scene);
      const active = objects.filter(
        (object) => !['still life', 'oscillator'].includes(object.kind) && object.name !== 'glider',
      );
      expect(active, `generation ${age}`).toMatchObject([{ kind, period }]);
      expect(capitalised(active[0].name)).toBe(name);
      expect(rowsOf(active)[0].motion).toContain(`${speed}, `);
      expect(objects.reduce((sum, object) => sum + object.population, 0)).toBe(Number(population(scene)));
    }
  },
);

test('what only becomes a puffer later is not one yet', async () => {
  const growers = async (age) =>
    (await census(await advance(sceneOf(named('Ten-cell growth')), age))).filter(({ apgcode }) => apgcode[0] !== 'x');
  expect(await growers(7)).toMatchObject([{ apgcode: 'zz_UNSETTLED' }]);
  expect(await growers(1001)).toEqual([
    { apgcode: 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac', name: 'block-laying switch engine', count: 1 },
  ]);
});

test('a puffer takes in neither a bystander nor chaos beside it, and is whole across a wrapped edge', () => {
  const points = [...named('Blinker puffer 1', -4, 40), ...named('Block', 30, 70), ...named('Diehard', 60, 20)];
  const wrapped = points.map(({ x, y }) => ({ x: modulo(x, 200), y }));
  expect(labelsIn(wrapped, { board: bounded(200, 100, true) }).sort()).toEqual([
    'Blinker puffer 1',
    'Diehard',
    'block',
  ]);
});

test.each([
  ['Feeding time', 30, 3, '2 eater 1s, 2 Gosper glider guns'],
  ['Standoff', 30, 5, '2 Gosper glider guns'],
  ['Ping-pong', 60, 17, '2 period-60 oscillators, 1 period-180 oscillator'],
])('%s, with gliders in flight, has one census in every phase', (name, period, stride, summary) => {
  for (let phase = 0; phase < period; phase += stride) {
    const cells = aged(named(name), phase);
    const objects = objectsIn(cells);
    expect(summaryOf(rowsOf(objects)), `phase ${phase}`).toBe(summary);
    expect(objects.reduce((sum, object) => sum + object.population, 0)).toBe(cells.length);
  }
});

test.each([
  [0, /^1 capped Gosper glider gun$/],
  [3, /Gosper glider gun/],
  [6, /Gosper glider gun/],
])('a gun with an eater %i cells down its stream has one census in every phase', (distance, expected) => {
  const start = aged([...named('Gosper glider gun'), ...named('Eater 1', 24 + distance, 10 + distance)], 90);
  const phases = [0, 4, 9, 13, 17, 22, 26];
  const summaries = phases.map((phase) => summaryOf(rowsOf(objectsIn(aged(start, phase)))));
  expect([...new Set(summaries)]).toEqual([expect.stringMatching(expected)]);
  expect(summaries[0]).not.toContain('not settled');
});

/** The tubstretcher is a puffer to the census, and the breeder takes a second in each orientation. */
const seeds = inCategory('Methuselahs', 'Growers', 'Curiosities').filter(
  ({ name }) => name !== 'Tubstretcher' && name !== 'Breeder 1',
);

test('the breeder is one object with its name', () => {
  expect(labelsIn(named('Breeder 1').map(ORIENTATIONS[5]))).toEqual(['Breeder 1']);
});

describe.each(seeds)('$name', ({ name }) => {
  test('is one object with that name however it is turned, and has not settled', () => {
    for (const cells of ORIENTATIONS.map((orient) => named(name, 7, 3).map(orient))) {
      const objects = objectsIn(cells);
      expect(objects).toMatchObject([{ name, kind: 'unsettled', population: cells.length }]);
      expect(objects[0].rect).toEqual(rectAround(cells));
      expect(summaryOf(rowsOf(objects))).toBe(`1 ${name} (not settled)`);
    }
  });

  test("has no name in the core's census", async () => {
    const unsettled = (await census(sceneOf(named(name)))).filter(({ apgcode }) => apgcode.startsWith('zz_'));
    const front = name === 'Blinker ship 1' ? [{ name: 'period-12 puffer' }] : [];
    expect(unsettled).toMatchObject([...front, { apgcode: 'zz_UNSETTLED', name: 'not settled' }]);
  });
});

test('each name has a row of its own, whose key picks out its objects', () => {
  const names = ['Acorn', 'Acorn', 'Diehard', 'Block', 'Bi-gun', 'New gun 1'];
  const objects = objectsIn([...names.flatMap((name, i) => named(name, 300 * i, 0)), { x: 0, y: 300 }]);
  const rows = rowsOf(objects);
  expect(summaryOf(rows)).toBe(
    '1 Bi-gun, 1 block, 1 New gun 1, 1 Diehard (not settled), 2 Acorns (not settled), 1 region not settled',
  );
  for (const row of rows) expect(objects.filter(({ apgcode }) => apgcode === row.apgcode)).toEqual(row.objects);
});

test('a seed is named across a wrapped corner, and in a selection', () => {
  const points = named('Acorn', -3, -1).map(({ x, y }) => ({ x: modulo(x, 40), y: modulo(y, 30) }));
  expect(labelsIn(points, { board: bounded(40, 30, true) })).toEqual(['Acorn']);
  const selection = { x: 0, y: 0, width: 3, height: 3 };
  const objects = finish(identifyWithin(sceneOf(named('Acorn')), selection, resourcesFor(), undefined, SHAPES));
  expect(objects.map(labelOf)).toEqual(['Acorn']);
});

test.each([
  ['with a cell missing', named('Acorn').slice(1), {}],
  ['with a cell to spare', [...named('Acorn'), { x: 9, y: 2 }], {}],
  ['a generation later', aged(named('Acorn'), 1), {}],
  ['under another rule', named('Acorn'), { rule: parseRule('B36/S23') }],
])('an acorn %s is not an acorn', (_, points, rest) => {
  expect(labelsIn(points, rest)).toEqual(['not settled']);
});
