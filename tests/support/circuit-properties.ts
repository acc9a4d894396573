// Two-state circuits against their tables, read a cell at a time and with none of the search's code.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { lifeLikeCircuits } from '../../src/life/kernel/circuits/life-like-circuits.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { anyRuleText } from './life.ts';

const MOVES = { west: -1, east: 1, above: -3, level: 0, below: 3 };
const LOGIC = {
  zero: () => 0,
  one: () => 1,
  not: (a) => 1 - a,
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  select: (a, b, c) => (c ? a : b),
};

export const tableOf = ({ gates, outputs }) =>
  Array.from({ length: 512 }, (_, code) => {
    const known = [];
    const valueOf = (signal, bit) => {
      const { operation, a, b, c } = gates[signal];
      if (operation === 'plane') return (code >> bit) & 1;
      if (operation in MOVES) return valueOf(a, bit + MOVES[operation]);
      const inputs = [a, b, c].slice(0, LOGIC[operation].length);
      return (known[signal * 9 + bit] ??= LOGIC[operation](...inputs.map((input) => valueOf(input, bit))));
    };
    return valueOf(outputs[0], 4);
  });

/** Without the gates that only name a value that is at hand. */
export const instructionsIn = ({ gates }) =>
  gates.filter(({ operation }) => !['zero', 'one', 'plane', 'above', 'below'].includes(operation)).length;

/** Its empty block stays empty. */
const anyMap = fc.uint8Array({ minLength: 64, maxLength: 64 }).map(
  (bytes) =>
    `MAP${Buffer.from(bytes.with(0, bytes[0] & 127))
      .toString('base64')
      .slice(0, 86)}`,
);

export const anySearchedRule = fc.oneof({ weight: 7, arbitrary: anyRuleText }, { weight: 1, arbitrary: anyMap });

export const searchedCircuits = (anyText, effort) =>
  fc.property(anyText, (text) => {
    const rule = parseRule(text);
    assert.deepEqual(tableOf(lifeLikeCircuits(rule, effort)[0]), [...rule.table]);
  });
