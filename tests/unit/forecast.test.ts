import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { surveyCollisions } from '../../src/analysis/forecast/collisions.ts';
import { computeForecast } from '../../src/analysis/forecast/forecast.ts';
import { census, advance } from '../../src/core.ts';
import { forecastInWords, resultInWords } from '../../src/features/construction/model/descriptions.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { pasted } from '../../src/life/pattern/paste.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { forecastsComeTrue, worldsOf } from '../support/forecast-properties.ts';
import { bounded, finish, GLIDER, listOf, named, picture, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { setOf, sorted } from '../support/naive.ts';

test('the forecast equals the real run', () => fc.assert(forecastsComeTrue(120), { numRuns: 40 }));

const said = (board, held, rest = {}) =>
  forecastInWords(finish(computeForecast(worldsOf(board, held, rest), resourcesFor())));
const [GUN, EATER] = [named('Gosper glider gun', 1, 1), named('Eater 1', 11, 11)];

test.each([
  ['Eaten at generation 31; the eater survives', EATER, GLIDER, {}],
  ['Eaten at generation 1,031; the eater survives', EATER, GLIDER, { generation: 1000n }],
  ['Eaten at generation 31; the eater survives', EATER, GLIDER, { rule: parseRule('LifeHistory') }],
  ['Eats a glider at generation 31; the eater survives', GLIDER, EATER, {}],
  ['Misses everything', named('Block', 20, 0), GLIDER, {}],
  ['Misses everything', [], GUN, {}],
  ['Eaten at generation 31; the eater survives', [...EATER, ...named('Block', 2 ** 40, 0)], GLIDER, {}],
  ['Makes a block', [], named('Glider', 0, 5), { board: bounded(30, 30, false) }],
  ['Makes a traffic light', [], picture('OOO', '.O.'), {}],
  ['Makes 8 blocks, 6 gliders and 11 other objects', [], named('R-pentomino'), {}],
  ['Destroys a block, and leaves nothing', named('Block', 10, 10), GLIDER, {}],
  ['Still active after 2,000', [], named('Acorn'), {}],
  ['Stays as it is', GLIDER, named('Boat', 30, 0), {}],
  ['Oscillates with period 3, untouched', GLIDER, named('Pulsar', 30, 0), {}],
  ['Dies out', [], named('Diehard'), {}],
  ['Changes nothing', EATER, EATER, {}],
])('it says "%s"', (line, board, held, rest) => {
  expect(said(board, held, rest).line).toBe(line);
});

test('out of time, it says how far it looked', () => {
  const forecast = finish(computeForecast(worldsOf([], named('Acorn')), resourcesFor(), { hasTime: () => false }));
  expect(forecastInWords(forecast)).toEqual({ line: 'Still active after 16', detail: 'Looked 16 generations ahead' });
});

test('a quick forecast on a crowded board leaves wrecks to the one that follows it', () => {
  const blocks = Array.from({ length: 800 }, (_, i) => named('Block', -1000 - 5 * i, -500)).flat();
  const forecastOf = (board, isQuick) =>
    finish(computeForecast(worldsOf(board, named('Glider', 11, -9)), resourcesFor(), { isQuick, horizon: 300 }));
  const wrecks = { outcome: { kind: 'wrecks' }, isCutShort: false };
  expect(forecastOf(GUN, true)).toMatchObject(wrecks);
  expect(forecastOf([...GUN, ...blocks], false)).toMatchObject(wrecks);
  const quick = forecastOf([...GUN, ...blocks], true);
  expect(quick.outcome.kind).not.toBe('wrecks');
  expect(quick.isCutShort).toBe(true);
});

const collisions = (target, ship) => finish(surveyCollisions(sceneOf(target), ship, resourcesFor())).results;

describe('every way', () => {
  const different = (ways) => new Set(ways.map(({ symmetryClass }) => symmetryClass)).size;

  test('two gliders give the 71 published collisions', () => {
    const [across, headOn] = [4, 1].map((turn) => collisions(GLIDER, GLIDER.map(ORIENTATIONS[turn])));
    expect([across, headOn].map((results) => different(results.flatMap((result) => result.collisions)))).toEqual([
      38, 33,
    ]);
    const counts = {};
    for (const result of [...across, ...headOn]) {
      const { title } = resultInWords(result);
      counts[title] = (counts[title] ?? 0) + different(result.collisions);
    }
    expect(counts).toMatchObject({
      Nothing: 28,
      Block: 6,
      'Honey farm': 5,
      Blinker: 3,
      'Traffic light': 3,
      'Pi-heptomino': 3,
      'B-heptomino': 3,
      Glider: 2,
      Pond: 2,
      Beehive: 1,
      Boat: 1,
      Loaf: 1,
      Eater: 1,
      'Bi-block': 1,
    });
    expect(Math.max(...across.flatMap((result) => result.collisions.map(({ lifespan }) => lifespan)))).toBe(530);
  });

  test('each way, placed on the board, gives its result, and the forecast agrees', async () => {
    const target = named('Blinker', 40, -7);
    for (const { objects, collisions: ways } of collisions(target, named('Lightweight spaceship'))) {
      const { cells } = ways.at(-1);
      const real = await census(await advance(sceneOf([...target, ...cells]), 12_000));
      const counts = {};
      for (const { apgcode } of objects) counts[apgcode] = (counts[apgcode] ?? 0) + 1;
      expect(Object.fromEntries(real.map(({ apgcode, count }) => [apgcode, count]))).toEqual(counts);
    }
    const pond = collisions(GLIDER, GLIDER.map(ORIENTATIONS[4])).find(({ objects }) => objects[0]?.name === 'pond');
    expect(said(GLIDER, pond.collisions[0].cells).line).toBe('Makes a pond');
  });

  test.each([
    ['keep pace', GLIDER],
    ['must be a still life, an oscillator or a spaceship', named('R-pentomino')],
    ['nothing in the selection', []],
  ])('it says when they "%s"', (message, target) => {
    expect(() => collisions(target, GLIDER)).toThrow(message);
  });
});

test('each way to paste is its truth table within the frame, and changes nothing outside', () => {
  const TABLES = { or: (a, b) => a || b, xor: (a, b) => a !== b, copy: (_, b) => b, and: (a, b) => a && b };
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom('or', 'xor', 'copy', 'and'),
      fc.integer({ min: 50, max: 70 }),
      (seed, mode, left) => {
        const [under, over, frame] = [
          soupOf(seed, 30, 12, 0.5, 50),
          soupOf(seed + 1, 9, 7, 0.5, left, 3),
          soupOf(0, 9, 7, 2, left, 3),
        ];
        const [a, b, inside] = [under, over, frame].map(setOf);
        const expected = [...new Set([...a, ...inside])].filter(
          (cell) => !inside.has(cell) || TABLES[mode](a.has(cell), b.has(cell)),
        );
        const result = pasted(patternOf(under), patternOf(over), {
          mode,
          frame: [{ x: left, y: 3, width: 9, height: 7 }],
        });
        expect(listOf(result)).toEqual(sorted(expected));
      },
    ),
  );
});
