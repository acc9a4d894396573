import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseGrid } from '../../src/formats/grid.ts';
import { HashLifeEngine } from '../../src/life/engines/hashlife/hashlife.ts';
import { RunLimitError } from '../../src/life/errors.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { stepGrid } from '../../src/life/rules/next-state.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { sceneAfter, Universe } from '../../src/life/universe.ts';
import { ANY_OF_FAMILY, anyGrid, familyRuns, soupOfStates, wordsOf } from '../support/family-properties.ts';
import { bounded, finish, GLIDER, named, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { naiveFamily, naiveStatesRun } from '../support/naive-families.ts';

const after = (scene, generations) => finish(sceneAfter(scene, generations, resourcesFor()));
const wordsIn = ({ cells }) => wordsOf(cellsOf(cells));

describe.each(Object.entries(ANY_OF_FAMILY))('%s', (_, anyOfFamily) => {
  test('runs as the reference does on tiles and HashLife, in both kernels', () => {
    fc.assert(familyRuns(anyOfFamily, fc.constant('')), { numRuns: 10 });
  });

  test('runs as the reference does on every grid, in both kernels', () => {
    fc.assert(familyRuns(anyOfFamily, anyGrid), { numRuns: 20 });
  });

  test('means a cell at a time what the reference takes it to mean', () => {
    const property = fc.property(anyOfFamily, fc.nat(), fc.nat(1), ({ rule, naive }, seed, generation) => {
      const soup = soupOfStates(seed, naive.states, 20, 20, 2, 2);
      const grid = new Uint8Array(24 * 24);
      for (const { x, y, state } of soup) grid[y * 24 + x] = state;
      const next = [...stepGrid(rule, grid, 24, 24, BigInt(generation))];
      const cells = next.flatMap((state, i) => (state ? { x: 1 + (i % 22), y: 1 + Math.floor(i / 22), state } : []));
      expect(wordsOf(cells)).toEqual(wordsOf(naiveStatesRun(soup, naive, '', generation, 1)));
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test('one generation of a soup with every Super state is as the reference has it', () => {
  const soup = Array.from({ length: 100 }, (_, i) => soupOfStates(i, 26, 10, 10, (i % 10) * 10, i - (i % 10))).flat();
  for (const text of ['B2/S23Super', 'B13/S1HSuper']) {
    const expected = wordsOf(naiveStatesRun(soup, naiveFamily(text), '', 0, 1));
    expect(wordsIn(after(sceneOf(soup, { rule: parseRule(text) }), 1n))).toEqual(expected);
  }
});

test('a huge jump on a small B0 board lands where the cycle of its real cells says', () => {
  const rule = parseRule('B013568/S01');
  const [soup, naive] = [soupOf(3, 5, 5), naiveFamily(rule.text)];
  const seen: string[] = [];
  let cells = soup;
  const keyAt = (generation) => `${generation % 2} ${wordsOf(cells).join(' ')}`;
  for (let at = 0; !seen.includes(keyAt(at)); cells = naiveStatesRun(cells, naive, 'P5,5', at++, 1))
    seen.push(keyAt(at));
  const [first, far] = [seen.indexOf(keyAt(seen.length)), 10 ** 15 + 1];
  const landed = after(sceneOf(soup, { rule, board: bounded(5, 5, false) }), BigInt(far));
  expect(`1 ${wordsIn(landed).join(' ')}`).toBe(seen[first + ((far - first) % (seen.length - first))]);
});

test('HashLife keeps the steps of a flickering rule apart by parity, when the same cells are loaded at either', () => {
  const rule = parseRule('B013568/S01');
  const soup = soupOf(5, 10, 10);
  const engine = new HashLifeEngine(sceneOf(soup, { rule }), resourcesFor());
  for (const [from, generations] of [
    [0, 1],
    [1, 1],
    [0, 7],
    [1, 7],
  ]) {
    engine.load(patternOf(soup), BigInt(from));
    for (let left = BigInt(generations); left > 0n;) left -= engine.advance(left, () => false);
    const expected = naiveStatesRun(soup, naiveFamily(rule.text), '', from, generations);
    expect(wordsOf(cellsOf(engine.snapshot()))).toEqual(wordsOf(expected));
  }
});

test('a glider goes on along an endless tube, far past the stretch that was first laid out', () => {
  const far = after(sceneOf(GLIDER, { board: parseGrid('T0,10') }), 4000n);
  expect(wordsIn(far)).toEqual(wordsOf(GLIDER.map(({ x, y }) => ({ x: x + 1000, y }))));
});

test('a strip that repeats takes a jump of any length', () => {
  const start = sceneOf(named('Pentadecathlon', -5, 9), { board: parseGrid('P0,30') });
  const far = 10n ** 18n + 7n;
  expect(wordsIn(after(start, far))).toEqual(wordsIn(after(start, far % 15n)));
});

test('a strip with cells too far apart stops at the memory budget, with them intact', () => {
  const cells = patternOf([...GLIDER, { x: 2 ** 40, y: 0 }]);
  const universe = new Universe(sceneOf([], { cells, board: parseGrid('T0,10') }), resourcesFor());
  expect(() => finish(universe.advanceTo(1n))).toThrow(RunLimitError);
  expect(universe.population()).toBe(6n);
});

test.each(['T300,200', 'P300,200'])('Larger than Life meets the edges of %s from wherever its cells start', (grid) => {
  // The same rule in two spellings, which two engines run.
  const [larger, counted] = ['R1,C2,S1,B1,NN', 'B1/S1V'].map(parseRule);
  const runs = fc.property(fc.nat(297), fc.nat(197), (x, y) => {
    const scene = sceneOf(soupOf(1, 3, 3, 0.6, x, y), { board: parseGrid(grid) });
    expect(wordsIn(after({ ...scene, rule: larger }, 70n))).toEqual(wordsIn(after({ ...scene, rule: counted }, 70n)));
  });
  fc.assert(runs, { numRuns: 8 });
});
