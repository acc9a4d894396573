import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { advance, population, readPattern, RunLimitError } from '../../src/core.ts';
import { AutoEngine } from '../../src/life/engines/auto.ts';
import { Arena } from '../../src/life/engines/hashlife/arena.ts';
import { HashLifeEngine } from '../../src/life/engines/hashlife/hashlife.ts';
import { TilesEngine } from '../../src/life/engines/tiles/tiles.ts';
import { Raster, renderPattern } from '../../src/life/geometry/raster.ts';
import { patternOf, randomPattern } from '../../src/life/pattern/builder.ts';
import { sameCells, union } from '../../src/life/pattern/combine.ts';
import { boundsOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { sceneAfter, Universe } from '../../src/life/universe.ts';
import {
  anyCells,
  anyRule,
  bounded,
  finish,
  GLIDER,
  KERNELS,
  listOf,
  named,
  R_PENTOMINO,
  resourcesFor,
  sceneOf,
  soupOf,
} from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

const ALGORITHMS = ['tiles', 'hashlife', 'auto'] as const;
const soupScene = (side, rest = {}) => ({
  ...BLANK_SCENE,
  cells: randomPattern({ x: 0, y: 0, width: side, height: side }, 0.35, side),
  ...rest,
});

test('Wasm is in use here, so both kernels are tested', () => {
  expect(KERNELS.map(({ name }) => name)).toEqual(['wasm', 'typescript']);
});

describe.each(KERNELS)('with the $name kernel', (kernels) => {
  const sizes = fc.oneof(
    fc.constantFrom([1, 1], [31, 33], [65, 3], [2, 2], [3, 70], [48, 56], [49, 57], [104, 5]),
    fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 70 })),
  );

  test('a bounded board equals the reference, wrapped or not', () => {
    const steps = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(sizes, fc.boolean(), anyRule, fc.nat(), steps, ([width, height], wrap, rule, seed, strides) => {
        const board = bounded(width, height, wrap);
        const points = soupOf(seed, width, height);
        const universe = new Universe(sceneOf(points, { rule, board }), resourcesFor(kernels));
        let expected = setOf(points);
        for (const stride of strides) {
          finish(universe.advanceTo(universe.generation + BigInt(stride)));
          expected = naiveRun(expected, rule, board, stride);
          expect(universe.population()).toBe(BigInt(expected.size));
          expect(listOf(universe.scene.cells)).toEqual(sorted(expected));
        }
      }),
    );
  });

  test('a large bounded board stays right while it skips tiles at rest', () => {
    const side = fc.integer({ min: 330, max: 460 });
    const clumps = fc.array(fc.tuple(fc.nat(), fc.nat(450), fc.nat(450)), { minLength: 1, maxLength: 4 });
    const strides = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 16, max: 60 })), {
      minLength: 3,
      maxLength: 6,
    });
    fc.assert(
      fc.property(side, side, fc.boolean(), clumps, strides, (width, height, wrap, places, plan) => {
        const board = bounded(width, height, wrap);
        const points = places
          .flatMap(([seed, x, y]) => soupOf(seed, 20, 20, 0.35, x, y))
          .map(({ x, y }) => ({ x: x % width, y: y % height }));
        const universe = new Universe(sceneOf(points, { board }), resourcesFor(kernels, 2 ** 28, 1));
        let expected = setOf(points);
        for (const stride of plan) {
          finish(universe.advanceTo(universe.generation + BigInt(stride)));
          expected = naiveRun(expected, LIFE, board, stride);
          expect(universe.population()).toBe(BigInt(expected.size));
        }
        expect(listOf(universe.scene.cells)).toEqual(sorted(expected));
      }),
      { numRuns: 12 },
    );
  });

  test.each([true, false])('gliders cross the resting tiles of a bounded board every way (wrapped: %s)', (wrap) => {
    const board = bounded(700, 700, wrap);
    const points = [-1, 1].flatMap((dx) =>
      [-1, 1].flatMap((dy) => GLIDER.map(({ x, y }) => ({ x: 350 + dx * (x + 60), y: 350 + dy * (y + 80) }))),
    );
    const { cells } = finish(sceneAfter(sceneOf(points, { board }), 601n, resourcesFor(kernels)));
    expect(listOf(cells)).toEqual(sorted(naiveRun(setOf(points), LIFE, board, 601)));
  });

  // Random rules seldom lack terms of the polynomial, and each set that they may lack has a loop of its own.
  test.each(['B36/S23', 'B15/S15', 'B34/S34', 'B1/S', 'B38/S23', 'B158/S15', 'B3678/S34678', 'B18/S'])(
    '%s equals the reference at every density',
    (text) => {
      const [rule, board] = [parseRule(text), bounded(40, 20, true)];
      for (const density of [0.1, 0.5, 0.9]) {
        const points = soupOf(1, 40, 20, density);
        const { cells } = finish(sceneAfter(sceneOf(points, { rule, board }), 2n, resourcesFor(kernels)));
        expect(listOf(cells)).toEqual(sorted(naiveRun(setOf(points), rule, board, 2)));
      }
    },
  );

  test.each(ALGORITHMS)('%s equals the reference, with edits in the middle of the run', (algorithm) => {
    const legs = fc.array(fc.tuple(fc.integer({ min: 1, max: 20 }), fc.option(anyCells)), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(anyRule, anyCells, legs, (rule, points, plan) => {
        const universe = new Universe(sceneOf(points, { rule }), resourcesFor(kernels, 2 ** 28, 1), algorithm);
        let expected = setOf(points);
        for (const [generations, added] of plan) {
          finish(universe.advanceTo(universe.generation + BigInt(generations)));
          expected = naiveRun(expected, rule, PLANE, generations);
          expect(universe.population()).toBe(BigInt(expected.size));
          if (!added) continue;
          universe.scene = { ...universe.scene, cells: union(universe.scene.cells, patternOf(added)) };
          expected = new Set([...expected, ...setOf(added)]);
        }
        expect(listOf(universe.scene.cells)).toEqual(sorted(expected));
      }),
      { numRuns: 30 },
    );
  });

  test('tiles stay right while skipping ash, whatever the strides', () => {
    const strides = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 16, max: 400 })), {
      minLength: 5,
      maxLength: 25,
    });
    fc.assert(
      fc.property(fc.nat(), strides, (seed, plan) => {
        const scene = sceneOf(soupOf(seed, 70, 70));
        const universe = new Universe(scene, resourcesFor(kernels), 'tiles');
        for (const stride of plan) finish(universe.advanceTo(universe.generation + BigInt(stride)));
        const expected = finish(sceneAfter(scene, universe.generation, resourcesFor(), 'hashlife'));
        expect(listOf(universe.scene.cells)).toEqual(listOf(expected.cells));
      }),
      { numRuns: 15 },
    );
  });

  test('HashLife is right under a budget that forces collections', () => {
    const collect = vi.spyOn(Arena.prototype, 'collect');
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 400, max: 700 }), (seed, generations) => {
        const scene = sceneOf(soupOf(seed, 130, 130));
        collect.mockClear();
        const squeezed = finish(sceneAfter(scene, BigInt(generations), resourcesFor(kernels, 120_000), 'hashlife'));
        expect(collect).toHaveBeenCalled();
        expect(listOf(squeezed.cells)).toEqual(
          listOf(finish(sceneAfter(scene, BigInt(generations), resourcesFor(), 'tiles')).cells),
        );
      }),
      { numRuns: 8 },
    );
    collect.mockRestore();
  });

  test.each([2 ** 28, 1_500_000])('HashLife is right on more nodes than one batch holds, in %i bytes', (budget) => {
    const scene = soupScene(640);
    const interrupted = finish(sceneAfter(scene, 100n, resourcesFor(kernels, budget, 5), 'hashlife'));
    expect(sameCells(interrupted.cells, finish(sceneAfter(scene, 100n, resourcesFor(), 'tiles')).cells)).toBe(true);
  });
});

test('a pattern can change engines in the middle of a run', () => {
  const legs = fc.array(fc.tuple(fc.constantFrom(...ALGORITHMS), fc.integer({ min: 1, max: 12 })), {
    minLength: 2,
    maxLength: 4,
  });
  fc.assert(
    fc.property(anyRule, anyCells, legs, (rule, points, plan) => {
      let scene = sceneOf(points, { rule });
      for (const [algorithm, generations] of plan)
        scene = finish(sceneAfter(scene, BigInt(generations), resourcesFor(), algorithm));
      expect(listOf(scene.cells)).toEqual(sorted(naiveRun(setOf(points), rule, PLANE, Number(scene.generation))));
    }),
    { numRuns: 25 },
  );
});

test('auto gives up on HashLife in chaos, and stays with it on a large repetitive pattern', async () => {
  const algorithmsFor = (cells, rule, slices) => {
    const resources = resourcesFor(KERNELS[0], 2 ** 28, 2);
    const engine = new AutoEngine({ cells, rule, generation: 0n }, resources, 10n ** 12n);
    const used: string[] = [];
    for (let slice = 0; slice < slices; slice++) {
      engine.advance(10n ** 12n, () => true);
      if (used.at(-1) !== engine.algorithm) used.push(engine.algorithm);
    }
    return used;
  };
  expect(algorithmsFor(soupScene(512).cells, parseRule('B34/S34'), 400)).toEqual(['hashlife', 'tiles']);
  const levels = Array.from({ length: 11 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
  expect(algorithmsFor((await readPattern(['[M2]', '$.***$', ...levels].join('\n'))).cells, LIFE, 100)).toEqual([
    'hashlife',
  ]);
});

test('auto keeps a machine on HashLife when tiles turn out slower than it had guessed', () => {
  // Each reading of this clock takes a millisecond, so the first trial runs out and any engine seems slow.
  const start = sceneOf(named('Gosper glider gun'));
  const generations = 2n ** 17n;
  const timed = vi.spyOn(TilesEngine.prototype, 'advance');
  const engine = new AutoEngine(start, resourcesFor(KERNELS[0], 2 ** 28, 1), generations);
  const used = new Set();
  for (let left = generations; left > 0n; left -= engine.advance(left, () => true)) used.add(engine.algorithm);
  expect([timed.mock.calls.length > 0, ...used]).toEqual([true, 'hashlife']);
  timed.mockRestore();
  expect(sameCells(engine.snapshot(), finish(sceneAfter(start, generations, resourcesFor(), 'hashlife')).cells)).toBe(
    true,
  );
});

test('auto moves to HashLife for a long run, and gets the same cells', () => {
  const scene = soupScene(128);
  const engine = new AutoEngine(scene, resourcesFor(), 1_000_000n);
  const used = new Set();
  for (let left = 1_000_000n; left > 0n; left -= engine.advance(left, () => true)) used.add(engine.algorithm);
  expect([...used]).toEqual(['tiles', 'hashlife']);
  expect(sameCells(engine.snapshot(), finish(sceneAfter(scene, 1_000_000n, resourcesFor(), 'hashlife')).cells)).toBe(
    true,
  );
});

test.each([
  ['tiles', PLANE],
  ['hashlife', PLANE],
  ['auto', bounded(1200, 1200, true)],
] as const)('%s on a %o shows only whole generations when interrupted', (algorithm, board) => {
  const scene = soupScene(1200, { board });
  const universe = new Universe(scene, resourcesFor(KERNELS[0], 2 ** 28, 5), algorithm);
  const job = universe.advanceTo(20n);
  const view = { x: 0, y: 0, columns: 200, rows: 200, shrink: 0 };
  for (let slice = 0; slice < 4; slice++) {
    expect(job.next().done).toBe(false);
    const { cells } = finish(sceneAfter(scene, universe.generation, resourcesFor(), 'tiles'));
    const drawn = new Raster().render(view, new Uint8Array(40_000), (raster) => universe.draw(raster));
    expect(Buffer.compare(drawn, renderPattern(cells, view))).toBe(0);
    expect(sameCells(universe.scene.cells, cells)).toBe(true);
  }
  // Dropping the job and asking for less must be as good as never having started.
  finish(universe.advanceTo(universe.generation + 1n));
  expect(
    sameCells(universe.scene.cells, finish(sceneAfter(scene, universe.generation, resourcesFor(), 'tiles')).cells),
  ).toBe(true);
});

test.each(KERNELS)('HashLife can be read, and stopped, while it grows and collects ($name)', (kernels) => {
  const scene = soupScene(200);
  const engine = new HashLifeEngine(scene, resourcesFor(kernels, 200_000));
  const reference = new Universe(scene, resourcesFor(), 'tiles');
  let [generation, looks] = [0n, 0];
  while (generation < 600n) {
    generation += engine.advance(600n - generation, () => true);
    if (engine.canLoad) continue;
    looks++;
    finish(reference.advanceTo(generation));
    expect([engine.population(), sameCells(engine.snapshot(), reference.scene.cells)]).toEqual([
      reference.population(),
      true,
    ]);
  }
  expect(looks).toBeGreaterThan(100);
  finish(reference.advanceTo(600n));
  expect(sameCells(engine.snapshot(), reference.scene.cells)).toBe(true);
});

test('cells that are replaced at any point of a collection run right', () => {
  const collect = vi.spyOn(Arena.prototype, 'collect');
  for (let slices = 0; slices < 40; slices++) {
    const universe = new Universe(soupScene(200), resourcesFor(KERNELS[0], 600_000, 5));
    const job = universe.advanceTo(10n ** 12n);
    for (collect.mockClear(); collect.mock.calls.length === 0;) job.next();
    for (let slice = 0; slice < slices; slice++) job.next();
    const edited = { ...universe.scene, cells: union(universe.scene.cells, patternOf(soupOf(2, 30, 30))) };
    universe.scene = edited;
    finish(universe.advanceTo(edited.generation + 100n));
    expect(sameCells(universe.scene.cells, finish(sceneAfter(edited, 100n, resourcesFor(), 'tiles')).cells)).toBe(true);
  }
  collect.mockRestore();
});

test.each([
  ['a glider', GLIDER],
  [
    'as many cells of blocks',
    Array.from({ length: 22_000 }, (_, i) => ({ x: (i >> 2) * 4 + (i & 1), y: (i >> 1) & 1 })),
  ],
])('after %s has gone far, a jump on a soup soon shows progress', (_, points) => {
  const universe = new Universe(sceneOf(points), resourcesFor(KERNELS[0], 2 ** 28, 2));
  finish(universe.advanceTo(10n ** 9n));
  universe.scene = soupScene(250);
  const job = universe.advanceTo(10n ** 9n);
  for (let slice = 0; slice < 20; slice++) job.next();
  expect(universe.generation).toBeGreaterThan(16n);
});

test('a machine is not stepped once for each size on the way up to 4,096 generations', () => {
  const engine = new HashLifeEngine(sceneOf(GLIDER), resourcesFor());
  expect(engine.advance(4096n, () => false)).toBe(4096n);
});

test('cells that are loaded again keep their pace', () => {
  const engine = new HashLifeEngine(sceneOf(GLIDER), resourcesFor());
  for (let left = 2n ** 30n; left > 0n;) left -= engine.advance(left, () => false);
  engine.load(engine.snapshot(), 0n);
  expect(engine.advance(2n ** 28n, () => false)).toBe(2n ** 28n);
});

test.each(ALGORITHMS)('%s stops at the memory budget with the pattern intact', (algorithm) => {
  const scene = sceneOf(soupOf(1, 8, 8), { rule: parseRule('B2/S') });
  const universe = new Universe(scene, resourcesFor(KERNELS[0], 150_000), algorithm);
  expect(() => finish(universe.advanceTo(100_000n))).toThrow(RunLimitError);
  expect(universe.generation).toBeGreaterThan(20n);
  expect(
    sameCells(universe.scene.cells, finish(sceneAfter(scene, universe.generation, resourcesFor(), 'tiles')).cells),
  ).toBe(true);
});

describe('lifecanvas/core', () => {
  test.each(ALGORITHMS)('the R-pentomino has 116 cells at 1,103 with %s', async (algorithm) => {
    expect(population(await advance(sceneOf(R_PENTOMINO), 1103, { algorithm }))).toBe(116n);
  });

  test.each([40n, 100n, 250n])('after 2^%i generations a glider is a glider, a quarter as far away', async (power) => {
    const { cells, generation } = await advance(sceneOf(GLIDER), 2n ** power);
    expect(generation).toBe(2n ** power);
    expect(boundsOf(cells)).toEqual({ x: 2n ** (power - 2n), y: 2n ** (power - 2n), width: 3n, height: 3n });
    expect(sameCells(cells, translate(patternOf(GLIDER), 2n ** (power - 2n), 2n ** (power - 2n)))).toBe(true);
  });

  test('populations are exact past 2^53', async () => {
    const gun = await advance(await readPattern('xp30_ggy4g84408gxss203y5ccz11y434881431y0103'), 30n * 2n ** 60n);
    expect(population(gun)).toBe(36n + 5n * 2n ** 60n);
  });

  test('a bounded board jumps any distance once it cycles', async () => {
    const scene = sceneOf(GLIDER, { board: bounded(20, 12, true) });
    const far = await advance(scene, 240n * 10n ** 30n + 7n);
    expect(listOf(far.cells)).toEqual(sorted(naiveRun(setOf(GLIDER), LIFE, scene.board, 7)));
  });

  test('a signal stops a run that would never end', async () => {
    const endless = advance(soupScene(300, { rule: parseRule('B34/S34') }), 10n ** 9n, {
      signal: AbortSignal.timeout(50),
    });
    await expect(endless).rejects.toHaveProperty('name', 'TimeoutError');
  });

  test.each([-1, 1.5, NaN, '3'])('%o is refused as a number of generations', async (generations) => {
    await expect(advance(BLANK_SCENE, generations as number)).rejects.toThrow('whole number');
  });
});
