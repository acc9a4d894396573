import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PatternError } from '../../src/life/errors.ts';
import { countLimits, weightsOf } from '../../src/life/rules/larger/neighbourhoods.ts';
import { largerCount, largerNext, stepLargerGrid } from '../../src/life/rules/larger/next-larger.ts';
import { parseLarger } from '../../src/life/rules/larger/parse-larger.ts';
import { stencilOf } from '../../src/life/rules/larger/stencil.ts';
import { writeLarger } from '../../src/life/rules/larger/write-larger.ts';
import { largerRules, naiveCount, naiveNext, naiveStep, NEIGHBOURHOODS, stateSoup } from '../support/naive-larger.ts';

const BUGS = 'R5,C0,M1,S34..58,B34..45,NM';

const ruleOf = (text: string) => parseLarger(text) ?? expect.unreachable(text);

describe('spellings', () => {
  test.each([
    [' r5, c2, m1, s34..58, b34..45, nm ', BUGS],
    ['R5,C1,M1,S34..58,B34..45', BUGS],
    ['5,34,45,34,58', BUGS],
    ['R3,C6,M0,S6..6,B7..9,NN', 'R3,C6,M0,S6..6,B7..9,NN'],
    ['R2,C0,S12,8-9,6,7,B7,8,NN', 'R2,C2,S6-9,12,B7-8,NN'],
    ['R2,C3,S,B,NM', 'R2,C3,S,B'],
    ['R2,C2,S1,B2,n@7798f1h', 'R2,C2,S1,B2,N@7798F1H'],
    ['R1,C3,S9,B14,nw010201020502010201,0a1', 'R1,C3,S9,B14,NW010201020502010201,0A1'],
  ])('%s is written %s', (typed, text) => {
    expect(ruleOf(typed).text).toBe(text);
    expect(ruleOf(text)).toEqual(ruleOf(typed));
  });

  test.each(['B3/S23', '23/3', 'R5', 'Rule,1', '1,2,3,4', ''])('"%s" is some other kind of rule', (text) => {
    expect(parseLarger(text)).toBeNull();
  });

  test.each([
    ['R0,C2,S,B', 'from 1 to 500'],
    ['501,1,2,3,4', 'from 1 to 500'],
    ['R2,C257,S1,B2', 'at most 256 states'],
    ['R2,C0,M2,S1..2,B3..4,NM', 'M must be 0 or 1'],
    ['R2,C0,M1,S2..1,B3..4,NM', '2..1 run backwards'],
    ['R1,C0,M0,S2..9,B3..3,NM', 'no higher than 8'],
    ['R2,C2,S1-2-3,B4', '"1-2-3" is not a count'],
    ['R2,C2,S1', 'write Larger than Life like'],
    ['R2,C2,S1,B2,NQ', 'no neighbourhood "NQ"'],
    ['R2,C2,S1,B2,NL', 'triangular'],
    ['R1,C2,S1,B2,N@ffL', 'triangular'],
    ['R2,C2,S1,B2,N@ff', 'takes 6 hex digits, not 2'],
    ['R1,C2,S1,B2,N@fg', 'only hex digits'],
    ['R1,C2,S1,B2,N@ff,01', 'only NW'],
    ['R1,C2,S1,B2,NW1111', '9 or 18 hex digits'],
    ['R1,C3,S1,B2,NW111101111,01', 'each of its 3 states'],
    ['R2,C3,S1,B0-2', 'B0'],
    ['R1,C3,S1,B8,NW111101111,121', 'B0'],
  ])('%s is refused: %s', (text, cause) => {
    expect(() => parseLarger(text)).toThrow(PatternError);
    expect(() => parseLarger(text)).toThrow(cause);
  });

  test('a rule knows its grid and its background', () => {
    const hexagonal = ['H', 'A', '3', '@ffH', 'W111101111H'];
    for (const ending of [...hexagonal, 'M', '#', '@ff', 'W111101111'])
      expect(ruleOf(`R1,C2,S1,B2,N${ending}`).hexagonal).toBe(hexagonal.includes(ending));
    const backgrounds = ['S8,B1', 'S8,B0', 'S7,B0'].map((counts) => ruleOf(`R1,C2,${counts}`).background);
    expect(backgrounds).toEqual(['dead', 'alive', 'alternating']);
  });

  test('changed parts are written as a valid rule', () => {
    const bugs = ruleOf(BUGS);
    expect(writeLarger({ ...bugs, range: 3, states: 4 })).toBe('R3,C4,M1,S34..49,B34..45,NM');
    expect(writeLarger({ ...bugs, range: 2 })).toBe('R2,C2,S,B');
    expect(writeLarger({ ...bugs, birth: [...bugs.birth, [3, 3]] })).toBe('R5,C2,S33-57,B3,34-45');
  });
});

describe.each(NEIGHBOURHOODS)('the neighbourhood N%s', (letter) => {
  test('counts and steps as the reference does', () => {
    const property = fc.property(largerRules(letter, 7), fc.nat(), fc.nat(3), (naive, seed, generation) => {
      const rule = ruleOf(ruleOf(naive.text).text);
      const { range } = naive;
      const [columns, rows] = [1 + (seed % 13), 1 + (seed % 7)];
      const [width, height] = [columns + 2 * range, rows + 2 * range];
      const grid = stateSoup(width * height, naive.states, seed);
      const stateAt = (x: number, y: number) => grid[(y + range) * width + x + range];
      expect(largerCount(rule, stateAt)).toBe(naiveCount(naive, stateAt));
      expect(largerNext(rule, stateAt)).toBe(naiveNext(naive, stateAt));
      expect(weightsOf(rule)(range + 1, 0)).toBe(0);
      if (letter !== 'W') expect(countLimits(rule).most).toBe(naiveCount(naive, () => 1));
      expect(stepLargerGrid(rule, grid, width, height, BigInt(generation)).join()).toBe(
        naiveStep(naive, stateAt, columns, rows, generation).join(),
      );
    });
    fc.assert(property, { numRuns: 30 });
  });

  if (!'C2@W'.includes(letter))
    test('takes no more work for a cell at range 90 than at range 30', () => {
      const [near, far] = [30, 90].map((range) => stencilOf(ruleOf(`R${range},C2,S,B,N${letter}`)).taps.length);
      expect(far).toBe(near);
    });
});

test('Gaussian counts past 2^32 are exact', () => {
  const side = 2 * 300 + 1;
  const grid = new Uint8Array(side * side).fill(1).fill(0, 0, 1);
  const count = 301 ** 4 - 1;
  const nextWith = (survival: number) => stepLargerGrid(ruleOf(`R300,C2,S${survival},B,NG`), grid, side, side, 0n)[0];
  expect([count, count + 1, count - 2 ** 32].map(nextWith)).toEqual([1, 0, 0]);
});
