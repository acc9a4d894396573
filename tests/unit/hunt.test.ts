import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addResults } from '../../src/analysis/hunt/results.ts';
import { search } from '../../src/analysis/hunt/search.ts';
import { SYMMETRY_NAMES } from '../../src/analysis/hunt/symmetries.ts';
import { clusters } from '../../src/analysis/census/clusters.ts';
import { ScratchEngine } from '../../src/analysis/ash/scratch-engine.ts';
import { SoupRunner } from '../../src/analysis/ash/soup-runner.ts';
import { nearGroups } from '../../src/analysis/ash/near-groups.ts';
import { advance, cells, census, hunt, population, soup } from '../../src/core.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { anyCells, anyRule, finish, KERNELS, listOf, named, resourcesFor } from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

const lab = new SoupRunner(LIFE, resourcesFor());
const resultsOf = (first, count, symmetry = 'C1') =>
  finish(search({ root: 'lifecanvas_', first, count, symmetry, lifespanToBeat: 0 }, lab, () => false));
const countsOf = (entries) => Object.fromEntries(entries.map(({ apgcode, count }) => [apgcode, count]));

describe('soup', () => {
  test.each(
    Object.entries({
      C1: 135,
      C2_1: 269,
      C2_2: 270,
      C2_4: 270,
      C4_1: 521,
      C4_4: 540,
      'D2_+1': 262,
      'D2_+2': 270,
      'D4_+1': 503,
      'D4_+2': 524,
      'D4_+4': 540,
      D2_x: 129,
      D8_1: 485,
      D8_4: 516,
    }),
  )('has as many cells under %s as apgsearch gives', async (symmetry, count) => {
    expect(population(await soup('lifecanvas_0', { symmetry }))).toBe(BigInt(count));
  });

  test.each([
    ['l_seed', ({ x, y }) => `${-1n - x},${-y}`],
    ['k_seed', ({ x, y }) => `${-x},${-1n - y}`],
  ])('of %s under C2_2 is turned as apgsearch turns it', async (seed, imageOf) => {
    const square = [...cells(await soup(seed))];
    const expected = new Set([...square.map(({ x, y }) => `${x},${y}`), ...square.map(imageOf)]);
    expect(new Set(Array.from(cells(await soup(seed, { symmetry: 'C2_2' })), ({ x, y }) => `${x},${y}`))).toEqual(
      expected,
    );
  });

  test('has the top bit of the hash leftmost', async () => {
    const top = [...cells(await soup('lifecanvas_0'))].filter(({ y }) => y === 0n).map(({ x }) => Number(x));
    expect(Array.from({ length: 16 }, (_, x) => (top.includes(x) ? 'o' : '.')).join('')).toBe('ooo.o..ooo..o...');
  });

  test('takes a rule and a symmetry in any case, and names what it cannot take', async () => {
    expect(await soup('a', { symmetry: 'd2_X', rule: 'highlife' })).toMatchObject({ rule: { text: 'B36/S23' } });
    await expect(soup('a', { symmetry: 'C3' })).rejects.toThrow('There is no symmetry "C3"');
    await expect(soup('a', { rule: '/2/3' })).rejects.toThrow('two states');
    await expect(hunt({ root: 'a', count: -1 })).rejects.toThrow('whole number');
  });
});

test.each(KERNELS)('a dish that is used again equals the reference ($name)', (kernels) => {
  fc.assert(
    fc.property(anyRule, fc.array(fc.tuple(anyCells, fc.nat(30)), { minLength: 2, maxLength: 3 }), (rule, runs) => {
      const dish = new ScratchEngine(rule, resourcesFor(kernels));
      for (const [points, generations] of runs) {
        dish.load(patternOf(points));
        dish.advance(generations);
        expect(listOf(dish.cells)).toEqual(sorted(naiveRun(setOf(points), rule, PLANE, generations)));
      }
    }),
    { numRuns: 12 },
  );
});

test('the quick grouping equals the general one', () => {
  const lists = (groups) => groups.map((group) => sorted(setOf(group)).join(' ')).sort();
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(899)), fc.integer({ min: 1, max: 3 }), (places, reach) => {
      const points = places.map((place) => ({ x: (place % 30) - 20, y: Math.floor(place / 30) - 9 }));
      expect(lists(nearGroups(points, reach))).toEqual(lists(clusters(points, reach)));
    }),
  );
});

describe('hunt', () => {
  test('counts what a long run and a full census leave, under any symmetry', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.constantFrom(...SYMMETRY_NAMES),
        fc.constantFrom('B3/S23', 'B36/S23', 'B3678/S34678', 'B2n3/S23-q'),
        async (number, symmetry, rule) => {
          const options = { symmetry, rule };
          const expected = await census(await advance(await soup(`${number}_0`, options), 24_000));
          fc.pre(expected.every(({ apgcode }) => apgcode[0] === 'x'));
          expect(countsOf(await hunt({ root: `${number}_`, count: 1, ...options }))).toEqual(countsOf(expected));
        },
      ),
      { numRuns: 30 },
    ));

  test.each([
    [80, 'lightweight spaceship'],
    [1145, 'pulsar'],
    [1284, 'middleweight spaceship'],
    [8954, 'heavyweight spaceship'],
    [17_994, 'pentadecathlon'],
    [24_304, 'block-laying switch engine'],
  ])('soup %i has a %s', (number, name) => {
    expect(resultsOf(number, 1).finds).toContainEqual(
      expect.objectContaining({ name, seeds: [`lifecanvas_${number}`] }),
    );
  });

  test('lists the commonest first with their first seeds, and tells its progress', async () => {
    const told = [];
    const entries = await hunt({ root: 'lifecanvas_', count: 100, onProgress: (soups) => told.push(soups) });
    expect(entries.slice(0, 3).map(({ name }) => name)).toEqual(['block', 'blinker', 'beehive']);
    expect(entries[0].seeds).toHaveLength(5);
    expect(entries).toContainEqual({
      apgcode: 'xq4_6frc',
      name: 'lightweight spaceship',
      count: 1,
      seeds: ['lifecanvas_80'],
    });
    expect(told.at(-1)).toBe(100);
  });

  test('a search in parts adds up to the whole', () => {
    expect(
      addResults(resultsOf(0, 40), resultsOf(40, 60)).finds.map(({ apgcode, count, seeds }) => [apgcode, count, seeds]),
    ).toEqual(resultsOf(0, 100).finds.map(({ apgcode, count, seeds }) => [apgcode, count, seeds]));
  });

  test.each(['B2/S', 'B3/S012345678', 'B1357/S1357', 'B34/S34'])('reports that %s explodes', async (rule) => {
    expect(await hunt({ root: 'a', count: 1, rule })).toMatchObject([{ apgcode: 'zz_EXPLOSIVE', seeds: ['a0'] }]);
  });

  test.each(['B2/S34H', 'B026/S1', 'R2,C0,M0,S5..9,B7..8,NM', 'LifeHistory'])('ends under %s', async (rule) => {
    expect((await hunt({ root: 'a', count: 3, rule })).length).toBeGreaterThan(0);
  });

  test('stops when it is aborted', async () => {
    const signal = AbortSignal.timeout(20);
    await expect(hunt({ root: 'a', count: 1e9, signal })).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

describe('a lab', () => {
  test.each([
    ['R-pentomino', 1103],
    ['Acorn', 5206],
    ['Diehard', 130],
    ['Rabbits', 17_331],
  ])('finds that the %s lives for %i generations', (name, lifespan) => {
    const start = patternOf(named(name));
    expect(finish(lab.lifespanOf(start, finish(lab.endingOf(start))))).toBe(lifespan);
  });

  test('waits for a glider that has far to go before it hits', () => {
    const ending = finish(lab.endingOf(patternOf([...named('Glider'), ...named('Block', 400, 401)])));
    expect(ending.kind).toBe('settled');
    expect(ending.calmBy).toBeGreaterThan(1500);
  });

  test('gives up on what is still active at its limit', () => {
    expect(finish(lab.endingOf(patternOf(named('Acorn')), 2400)).kind).toBe('unsettled');
  });
});
