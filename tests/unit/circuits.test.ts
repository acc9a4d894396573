import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lifeCircuit } from '../../src/life/kernel/circuits/life-circuit.ts';
import { lifeLikeCircuits } from '../../src/life/kernel/circuits/life-like-circuits.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { anySearchedRule, instructionsIn, searchedCircuits, tableOf } from '../support/circuit-properties.ts';

test("Life's own circuit gives its table", () => {
  expect(tableOf(lifeCircuit())).toEqual([...LIFE.table]);
});

test('a searched circuit gives the table of its rule, in all 512 blocks', () => {
  fc.assert(searchedCircuits(anySearchedRule, 0.3), { numRuns: 50 });
});

test.each([
  ['B36/S23', 24],
  ['B3678/S34678', 29],
  ['B2/S34H', 26],
  ['B2/S013V', 12],
  ['B2n3/S23-q', 32],
  ['B34kz5e7c8/S23-a4ityz5k', 75],
])('%s takes at most %i instructions', (text, most) => {
  const rule = parseRule(text);
  const [circuit] = lifeLikeCircuits(rule, 1);
  expect(tableOf(circuit)).toEqual([...rule.table]);
  expect(instructionsIn(circuit)).toBeLessThanOrEqual(most);
});
