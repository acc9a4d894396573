import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modulo } from '../../src/life/bits.ts';
import { LargerEngine } from '../../src/life/engines/larger/larger.ts';
import { wasmLarger } from '../../src/life/engines/larger/wasm-larger.ts';
import { RunLimitError } from '../../src/life/errors.ts';
import { Raster, renderPattern } from '../../src/life/geometry/raster.ts';
import { PatternBuilder, patternOf, randomPattern } from '../../src/life/pattern/builder.ts';
import { sameCells, union } from '../../src/life/pattern/combine.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { translate, type Pattern } from '../../src/life/pattern/pattern.ts';
import { stepLargerGrid } from '../../src/life/rules/larger/next-larger.ts';
import { parseLarger } from '../../src/life/rules/larger/parse-larger.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { bounded, KERNELS, resourcesFor } from '../support/life.ts';
import { largerRules, naiveLarger, naiveStep, NEIGHBOURHOODS, stateSoup } from '../support/naive-larger.ts';

const BUGS = 'R5,C0,M1,S34..58,B34..45,NM';
const LIFE = 'R1,C2,S2-3,B3';

function patternFrom(grid: Uint8Array, width: number): Pattern {
  const builder = new PatternBuilder();
  grid.forEach((state, i) => state && builder.addWord(i % width, Math.floor(i / width), 1, state));
  return builder.finish();
}

function engineOf(text: string, cells: Pattern, resources, board = PLANE, generation = 0n) {
  return new LargerEngine({ ...BLANK_SCENE, rule: parseLarger(text), cells, board, generation }, resources);
}

function naiveRun(rule, start: Uint8Array, { width, height, wrap }, from: number, generations: number) {
  let grid = start;
  const storedAt = (x: number, y: number) => {
    if (x >= 0 && y >= 0 && x < width && y < height) return grid[y * width + x];
    return wrap ? grid[modulo(y, height) * width + modulo(x, width)] : 0;
  };
  for (let i = 0; i < generations; i++) grid = naiveStep(rule, storedAt, width, height, from + i);
  return patternFrom(grid, width);
}

function run(engine: LargerEngine, generations: number | bigint) {
  expect(engine.advance(BigInt(generations), () => false)).toBe(BigInt(generations));
  return engine.snapshot();
}

function expectCells(engine: LargerEngine, expected: Pattern) {
  expect(sameCells(engine.snapshot(), expected)).toBe(true);
  expect(engine.population()).toBe(BigInt(expected.root?.population ?? 0));
}

test('the Wasm kernel starts, so that TypeScript is not tested twice in its place', () => {
  expect(wasmLarger(parseLarger(BUGS))).not.toBeNull();
});

describe.each(NEIGHBOURHOODS)('under N%s', (letter) => {
  test('boards of any size run as the reference does', () => {
    const sizes = fc.oneof(
      fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 })),
      fc.tuple(fc.constantFrom(31, 32, 33, 64, 65, 97, 257, 300), fc.integer({ min: 1, max: 4 })),
      fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(63, 64, 65, 256, 259)),
    );
    const property = fc.property(largerRules(letter, 5), sizes, fc.boolean(), fc.nat(), (rule, size, wrap, seed) => {
      const board = bounded(...size, wrap);
      const grid = stateSoup(board.width * board.height, rule.states, seed);
      const expected = naiveRun(rule, grid, board, seed % 2, 3);
      for (const kernels of KERNELS) {
        const engine = engineOf(
          rule.text,
          patternFrom(grid, board.width),
          resourcesFor(kernels),
          board,
          BigInt(seed % 2),
        );
        run(engine, 3);
        expectCells(engine, expected);
      }
    });
    fc.assert(property, { numRuns: 14 });
  });

  test('the plane runs and draws as the reference does, wherever the cells are', () => {
    const shift = fc.integer({ min: 0, max: 300 });
    const property = fc.property(largerRules(letter, 4), shift, shift, fc.nat(), (rule, dx, dy, seed) => {
      const margin = 2 * rule.range;
      const side = 12 + 2 * margin;
      const inside = (at: number) => at >= margin && at < side - margin;
      const grid = stateSoup(side * side, rule.states, seed).map((state, i) =>
        inside(i % side) && inside(Math.floor(i / side)) ? state : 0,
      );
      // Off the leaves' own grid, so that the cells straddle tiles and areas.
      const placed = (cells: Pattern) =>
        patternOf(cellsOf(cells).map((cell) => ({ ...cell, x: cell.x + dx - margin, y: cell.y - dy })));
      const expected = placed(naiveRun(rule, grid, bounded(side, side, false), 0, 2));
      const view = { x: -16, y: -64, columns: 100, rows: 100, shrink: seed % 3 };
      for (const kernels of KERNELS) {
        const engine = engineOf(rule.text, placed(patternFrom(grid, side)), resourcesFor(kernels));
        run(engine, 2);
        expectCells(engine, expected);
        const drawn = new Raster().render(view, new Uint8Array(10_000), (raster) => engine.draw(raster));
        expect(Buffer.compare(drawn, renderPattern(expected, view))).toBe(0);
      }
    });
    fc.assert(property, { numRuns: 6 });
  });
});

describe.each(KERNELS)('with the $name kernels', (kernels) => {
  const soup = (side: number) => randomPattern({ x: 0, y: 0, width: side, height: side }, 0.5, 7);

  test.each([
    'R16,C2,S30000-42000,B41000-60000,NG',
    'R63,C2,S0-8063,B8064-16128',
    'R64,C2,S0-8320,B8321-16640',
    'R130,C2,S0-33000,B34000-68000',
    'R182,C2,S33000-66000,B1-33000,NB',
    'R300,C2,S0-4100000000,B4100000001-8000000000,NG',
  ])('counts past 16 bits are exact under %s', (text) => {
    const board = bounded(3, 2, true);
    const grid = Uint8Array.of(1, 0, 1, 0, 1, 0);
    const engine = engineOf(text, patternFrom(grid, 3), resourcesFor(kernels), board);
    run(engine, 1);
    expectCells(engine, naiveRun(naiveLarger(text), grid, board, 0, 1));
  });

  test('a cell passes through all 256 states', () => {
    const engine = engineOf('R1,C256,S,B', patternOf([{ x: 0, y: 0 }]), resourcesFor(kernels));
    for (let state = 2; state < 256; state++) expect(cellsOf(run(engine, 1))).toEqual([{ x: 0, y: 0, state }]);
    expect(run(engine, 1).root).toBeNull();
  });

  test('a torus of many tiles and areas steps as one grid does', () => {
    const [rule, width, height] = [parseLarger('R2,C3,S7-12,14,B7-9,20,NM'), 1100, 270];
    // Full at one end, and with lone clumps at the other.
    const grid = stateSoup(width * height, 3, 5).map((state, i) =>
      i % width < 300 || ((i % width) % 250 < 9 && i < 9 * width) ? state : 0,
    );
    const padded = new Uint8Array((width + 4) * (height + 4)).map(
      (_, i) => grid[modulo(Math.floor(i / (width + 4)) - 2, height) * width + modulo((i % (width + 4)) - 2, width)],
    );
    const engine = engineOf(rule.text, patternFrom(grid, width), resourcesFor(kernels), bounded(width, height, true));
    run(engine, 1);
    expectCells(engine, patternFrom(stepLargerGrid(rule, padded, width + 4, height + 4, 0n), width));
  });

  test('a generation can be left at any point, and only whole ones are seen', () => {
    const [whole, broken] = [0, 1].map(() => engineOf(BUGS, soup(1400), resourcesFor(kernels)));
    let pauses = 0;
    for (let generation = 0; generation < 2; generation++) {
      while (broken.advance(BigInt(1 + (++pauses % 5)), () => true) === 0n) expectCells(broken, whole.snapshot());
      expectCells(broken, run(whole, 1));
    }
    expect(pauses).toBeGreaterThan(4);
  });

  test('cells far apart, and far from the origin, run as they do alone', () => {
    const spread = (cells: Pattern) => translate(union(cells, translate(cells, 2 ** 50, -(2 ** 45))), -(2n ** 90n), 3);
    const engine = engineOf(BUGS, spread(soup(40)), resourcesFor(kernels, 2 ** 20));
    run(engine, 5);
    expectCells(engine, spread(run(engineOf(BUGS, soup(40), resourcesFor(kernels)), 5)));
    expect(engine.population()).toBeGreaterThan(0n);
    const tooFar = union(soup(40), translate(soup(40), 2n ** 60n, 0));
    expect(() => engineOf(BUGS, tooFar, resourcesFor(kernels))).toThrow(RunLimitError);
  });

  test('a jump of 2^40 is short once the cells die or repeat', () => {
    const glider = patternFrom(Uint8Array.of(0, 1, 0, 0, 0, 1, 1, 1, 1), 3);
    const after = (text: string, generations: bigint) =>
      run(engineOf(text, glider, resourcesFor(kernels), bounded(16, 16, true)), generations);
    expect(sameCells(after(LIFE, 2n ** 40n + 5n), after(LIFE, 5n))).toBe(true);
    expect(after(BUGS, 2n ** 40n).root).toBeNull();
    const alternating = 'R1,C2,S,B0-1';
    for (const more of [0n, 1n])
      expect(sameCells(after(alternating, 2n ** 40n + more), after(alternating, 120n + more))).toBe(true);
  });

  test('past the memory budget it stops on a whole generation', () => {
    const [growing, seed] = ['R40,C2,S0-6560,B1-6560', patternOf([{ x: 0, y: 0 }])];
    const engine = engineOf(growing, seed, resourcesFor(kernels, 2 ** 19));
    const done = Number(engine.advance(1000n, () => false));
    expect(done).toBeGreaterThan(1);
    expect(() => engine.advance(1n, () => false)).toThrow(RunLimitError);
    expect(engine.population()).toBe(BigInt((80 * done + 1) ** 2));
    expect(() => engineOf(BUGS, soup(600), resourcesFor(kernels, 2 ** 15))).toThrow(RunLimitError);
  });
});
