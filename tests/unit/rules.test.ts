import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainFate } from '../../src/analysis/fate.ts';
import { NAMED_RULES } from '../../src/features/rules/model/named-rules.ts';
import { PatternError } from '../../src/life/errors.ts';
import { codesFor, lettersFor } from '../../src/life/rules/hensel.ts';
import { parseRule, parseRuleWithoutFiles } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { anyRule, anyRuleText } from '../support/life.ts';
import { naiveRule } from '../support/naive-rule.ts';

const BITS = { NW: 1, N: 2, NE: 4, W: 8, self: 16, E: 32, SW: 64, S: 128, SE: 256 };
const code = (names) => names.split(' ').reduce((sum, name) => sum + (BITS[name] ?? 0), 0);

test.each([
  ...['B3/S23', 'S23/B3', 'b3s23', 's23b3', 'B3/23', '23/3', 'B33/S3 2', 'Life', "Conway's Life"].map((text) => [
    text,
    'B3/S23',
  ]),
  ['LeapLife', 'B2n3/S23-q'],
  ['Just Friends', 'B2-a/S12'],
  ['TLIFE', 'B3/S2-i34q'],
  ['34 Life', 'B34/S34'],
  ['B2', 'B2/S'],
  ['/2', 'B2/S'],
  ['day and night', 'B3678/S34678'],
  ['b13/s012v', 'B13/S012V'],
  ['B2nkiec_S21', 'B2-a/S12'],
  ['B4-qjrtwz/S', 'B4aceikny/S'],
  ['B2aceikn/S2-aceikn3', 'B2/S3'],
  ['B03/S23', 'B03/S23'],
  ...['345/2/4', 'B2/S345/4', 'b2/s345/c4', 'B2/S345/G4', 'g4b2s345', 'S345/B2/4', 'Star Wars'].map((text) => [
    text,
    '345/2/4',
  ]),
  ["Brian's Brain", '/2/3'],
  ['B2/S34/C4H', '34/2/4H'],
  ['g3b2s1v', '1/2/3V'],
  ['B2ce3-j/S23-a4i/5', '23-a4i/2ce3-j/5'],
  ['w030', 'W30'],
  ['MAPOoAHDA==', 'MAPOoAHDA'],
  ['mapOo/HDA/c3', 'MAPOo/HDA/3'],
  ...['LifeHistory', 'b3/s23history', 'Life History'].map((text) => [text, 'LifeHistory']),
  ['HighLifeSuper', 'B36/S23Super'],
  ['B2/S34HHistory', 'B2/S34HHistory'],
  ["Bosco's Rule", 'R5,C0,M1,S34..58,B34..45,NM'],
  ['wireworld', 'WireWorld'],
  ["Langton's ant", 'Langtons-Ant'],
])('%s is %s', (text, canonical) => {
  expect(parseRule(text).text).toBe(canonical);
});

test.each([
  ['23/03/4', 'B0'],
  ['B03/S23History', 'B0'],
  ['345/2/4History', 'two-state'],
  ['345/2/257', '2 to 256'],
  ['345/2/1', '2 to 256'],
  ['W31', 'even'],
  ['W256', 'even'],
  ['MAPOoAHDAxx', '86, 22 or 6'],
  ['B4/S345L', 'triangular'],
  ['345/4/3L', 'triangular'],
  ['R2,C2,S6-9,B7-8,NL', 'triangular'],
  ['LifeInvestigator', 'Investigator'],
  ['B36/S23Investigator', 'Investigator'],
  ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'Margolus'],
  ['MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15', 'Margolus'],
  ['3D5..7/6', 'three-dimensional'],
  ['JvN29', /von Neumann's family of rules, which LifeCanvas does not run\.$/],
  ['Hutton32', "von Neumann's family"],
  ['B2o/S2m34H', 'isotropic hexagonal'],
  ['b2-p3s2mh', 'isotropic hexagonal'],
  ['2o/2m/3H', 'isotropic hexagonal'],
  ['R1,I4,S2-4,B3,NM', 'an Integer rule'],
  ['R2,D1,S6-9,B7-8,NM', 'a Deficient rule'],
  ['R1,G0-1-1,S2-3,B3,NM', 'an Extended Generations rule'],
  ['R1,B3,S2-3,G1-2,NM', 'an Extended Generations rule'],
  ['110', 'write W110'],
  ['../secret', 'not one that LifeCanvas knows'],
  ['B3/S239', 'not 9'],
  ['B5/S2V', 'only 4'],
  ['B2a/S2H', 'V or H'],
  ['B1a/S', 'no arrangement "a"'],
  ['B3/S8c', 'no arrangement'],
  ['B3-/S23', 'followed by letters'],
  ['', 'B3/S23'],
])('%s is refused, mentioning %s', (text, cause) => {
  expect(() => parseRule(text)).toThrow(PatternError);
  expect(() => parseRule(text)).toThrow(cause);
});

test.each([
  ['History', 'LifeHistory'],
  ['Rule 110', 'W110'],
  ['rule30', 'W30'],
  ['Prairie on fire', '345/34/6'],
  ['Brain 6', '6/246/3'],
  ['XTASY', '1456/2356/16'],
  ['r2b5t7s6t11', 'R2,C0,M1,S6..11,B5..7,NM'],
  ['g4r2b5t7s6t11', 'R2,C4,M1,S6..11,B5..7,NM'],
])('with no rule file, %s is %s', (name, text) => expect(parseRuleWithoutFiles(name).text).toBe(text));

test('B and S list the counts of the neighbourhood that the suffix names', () => {
  const neighbourhoods = fc.constantFrom(['', 'NW N NE W E SW S SE'], ['V', 'N W E S'], ['H', 'NW N W E S SE']);
  fc.assert(
    fc.property(
      neighbourhoods,
      fc.subarray([1, 2, 3, 4]),
      fc.subarray([0, 1, 2, 3, 4]),
      ([suffix, counted], birth, survival) => {
        const expected = Array.from({ length: 512 }, (_, cells) => {
          const count = counted.split(' ').filter((name) => cells & BITS[name]).length;
          return Number((cells & BITS.self ? survival : birth).includes(count));
        });
        expect([...parseRule(`B${birth.join('')}/S${survival.join('')}${suffix}`).table]).toEqual(expected);
      },
    ),
  );
  expect(parseRule('B3/S23')).toEqual(LIFE);
});

test("a rule's table, and its canonical text, mean what the reference takes the typed text to mean", () => {
  fc.assert(
    fc.property(anyRuleText, (text) => {
      const rule = parseRule(text);
      const { birth, survival } = naiveRule(text);
      const around = (cells) => (cells & 15) | ((cells >> 5) << 4);
      expect([...rule.table]).toEqual(
        Array.from({ length: 512 }, (_, cells) => Number((cells & BITS.self ? survival : birth)[around(cells)])),
      );
      expect(naiveRule(rule.text)).toEqual({ birth, survival });
    }),
  );
});

test("Hensel's letters share out all 254 arrangements", () => {
  const classes = [1, 2, 3, 4, 5, 6, 7].flatMap((count) =>
    lettersFor(count).map((letter) => [...new Set(codesFor(count, letter))]),
  );
  expect(classes.flat()).toHaveLength(254);
  expect(new Set(classes.flat()).size).toBe(254);
  expect(codesFor(2, 'i')).toContain(code('E W'));
  expect(codesFor(6, 'i')).toContain(code('NW N NE SW S SE'));
});

test('the canonical form reads back as the same rule', () => {
  fc.assert(
    fc.property(anyRule, (rule) => {
      expect(parseRule(rule.text)).toEqual(rule);
    }),
  );
  for (const { text } of NAMED_RULES) expect(parseRule(text).text).toBe(text);
});

test.each([
  ['B3/S23', 'N S E', '3 neighbours: born'],
  ['B3/S23', 'N S', '2 neighbours: stays dead'],
  ['B3/S23', 'self N S', '2 neighbours: survives'],
  ['B3/S23', 'self N', '1 neighbour: dies (too few)'],
  ['B3/S23', 'self N S E W', '4 neighbours: dies (too many)'],
  ['B3/S24', 'self N S E', '3 neighbours: dies'],
  ['B2-a/S12', 'N S', '2 neighbours in this shape: born'],
  ['B2-a/S12', 'N NE', '2 neighbours in this shape: stays dead'],
  ['B2/SV', 'N S NE', '2 neighbours: born'],
])('under %s, %s is "%s"', (rule, cells, sentence) => {
  const stateAt = (dx, dy) => (code(cells) >> (dy * 3 + dx + 4)) & 1;
  expect(explainFate(parseRule(rule), stateAt, 0n)).toBe(sentence);
});
