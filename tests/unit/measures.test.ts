import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measuresOf } from '../../src/analysis/measures/measures.ts';
import { advance, analyse, readPattern } from '../../src/core.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { modulo } from '../../src/life/bits.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { bounded, finish, GLIDER, named, R_PENTOMINO, resourcesFor, sceneOf } from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

const measured = (name, rest = {}) => analyse(sceneOf(named(name), rest));
const near = (value) => expect.closeTo(value, 2);

test.each([
  ['Blinker', { period: 2, mod: 1, heat: 4, volatility: 0.8, minRule: 'B3/S2', maxRule: 'B345678/S02345678' }],
  [
    'Pulsar',
    { period: 3, mod: 3, heat: near(42.67), volatility: near(0.727), minRule: 'B3/S23', maxRule: 'B3578/S023678' },
  ],
  ['Glider', { period: 4, mod: 2, dx: 1, dy: 1, heat: 4, minRule: 'B3/S23', maxRule: 'B3678/S0235678' }],
  ['Block', { period: 1, mod: 1, heat: 0, volatility: 0, minRule: 'B/S3', maxRule: 'B345678/S012345678' }],
])('the %s has its published measures', async (name, expected) => {
  expect(await measured(name)).toEqual({ dx: 0, dy: 0, ...expected });
});

test('a pattern runs the same in its least and greatest rules, and in none beyond them', () => {
  const periodic = LIBRARY.filter(({ category, period = 1 }) => /Osc|Space/.test(category) && period <= 8);
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...periodic),
      fc.constantFrom('B', 'S'),
      fc.integer({ min: 1, max: 8 }),
      async ({ name }, half, count) => {
        const { period, minRule, maxRule } = await measured(name);
        const history = (rule) =>
          Array.from({ length: period }, (_, age) =>
            sorted(naiveRun(setOf(named(name)), parseRule(rule), PLANE, age + 1)),
          );
        const listIn = (rule) => new RegExp(`${half}(\\d*)`).exec(rule)[1];
        const toggled = (rule) => {
          const list = listIn(rule);
          return rule.replace(half + list, half + (list.includes(count) ? list.replace(count, '') : list + count));
        };
        const real = history('B3/S23');
        expect([history(minRule), history(maxRule)]).toEqual([real, real]);
        if (listIn(minRule).includes(count)) expect(history(toggled(minRule))).not.toEqual(real);
        if (!listIn(maxRule).includes(count)) expect(history(toggled(maxRule))).not.toEqual(real);
      },
    ),
    { numRuns: 25 },
  );
});

test('the measures are the same in every phase, and across a wrapped corner', async () => {
  const cells = named('Lightweight spaceship', -2, -1).map(({ x, y }) => ({ x: modulo(x, 30), y: modulo(y, 20) }));
  const expected = await measured('Lightweight spaceship');
  for (let phase = 0; phase < 4; phase++)
    expect(await analyse(await advance(sceneOf(cells, { board: bounded(30, 20, true) }), phase))).toEqual(expected);
});

test.each([
  ['a methuselah', sceneOf(R_PENTOMINO)],
  ['a gun', sceneOf(named('Gosper glider gun'))],
  ['a glider and a block', sceneOf([...GLIDER, ...named('Block', 20, 0)])],
  ['a glider between dead edges', sceneOf(GLIDER, { board: bounded(30, 30, false) })],
  ['an explosion', sceneOf(R_PENTOMINO, { rule: parseRule('B2/S') })],
])('%s does not repeat', async (_, scene) => {
  expect(await analyse(scene)).toBeNull();
});

test('other families get the measures that they have', async () => {
  const under = (rule) => measured('Blinker', { rule: parseRule(rule) });
  expect(await under('LifeHistory')).toEqual(await under('B3/S23'));
  expect(await under('B2n3/S23-q')).toMatchObject({ minRule: 'B3i/S2i' });
  expect(await under('R1,C0,M0,S2..3,B3..3,NM')).toMatchObject({ period: 2, heat: 4 });
  const brain = await analyse(await readPattern('x = 2, y = 2, rule = /2/3\n2A$2B!'));
  expect(brain).toMatchObject({ period: 1, dx: 0, dy: -1, heat: 6, minRule: '/2/3' });
});

test("the map has each cell's own period, and the box holds every phase", () => {
  const scene = sceneOf([...named('Blinker'), ...named('Pulsar', 10, 0)]);
  const { measures, periods, box, population } = finish(measuresOf(scene, resourcesFor()));
  const having = (period) => periods.filter((cell) => cell.period === period).length;
  expect([measures.period, having(1), having(2), having(3), having(6)]).toEqual([6, 1 + 24, 4, 64, 0]);
  expect([box, population]).toEqual([
    { width: 24, height: 15 },
    { least: 51, most: 75 },
  ]);
});
