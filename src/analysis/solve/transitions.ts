// Turns a rule's table into the clauses that tie a cell to its 3 × 3 block of the generation before.
import { countBits } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { MOORE, SELF, type LifeLikeRule } from '../../life/rules/rule.ts';
import { atLeast, type UnaryNumber } from './counter.ts';
import { coverOf, type CoverCase } from './cover.ts';
import { FALSE, isConstant, TRUE, type Formula } from './formula.ts';
import type { Literal } from './sat-solver.ts';

/** Requires `next` to be what the rule makes of `block`, whose nine cells are in the order of a code's bits. */
type AddTransition = (cell: Point, block: readonly Literal[], next: Literal) => void;

const BLOCK_BITS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SELF_BIT = 4;
const NEIGHBOUR_BITS = BLOCK_BITS.filter((bit) => bit !== SELF_BIT);

/**
 * The eight neighbours as two groups of four, for a cell in an even column and in an odd one. Two cells side by side
 * have the same first group, so they share its count.
 */
const GROUPS = [
  [
    [1, 2, 7, 8],
    [0, 3, 5, 6],
  ],
  [
    [0, 1, 6, 7],
    [2, 3, 5, 8],
  ],
];

/** Working out a cover takes up to a tenth of a second, so each is kept, by its rule and its inputs' sizes. */
const COVERS = new WeakMap<LifeLikeRule, Map<string, CoverCase[]>>();

function coverFor(rule: LifeLikeRule, highest: number[], codeOf: (inputs: readonly number[]) => number): CoverCase[] {
  const covers = COVERS.get(rule) ?? new Map<string, CoverCase[]>();
  COVERS.set(rule, covers);
  const key = highest.join();
  const cover = covers.get(key) ?? coverOf(highest, (inputs) => rule.table[codeOf(inputs)] === 1);
  covers.set(key, cover);
  return cover;
}

function addCover(formula: Formula, cover: readonly CoverCase[], inputs: readonly UnaryNumber[], next: Literal): void {
  for (const { low, high, value } of cover) {
    const clause = [value ? next : -next];
    for (let i = 0; i < inputs.length; i++) clause.push(-atLeast(inputs[i], low[i]), atLeast(inputs[i], high[i] + 1));
    formula.add(clause);
  }
}

const codeOfBits = (bits: readonly number[]) => bits.reduce((code, bit, index) => code | (bit << index), 0);

/** The code of some block with this many live neighbours. */
function codeWith(neighbours: number, self: number): number {
  return NEIGHBOUR_BITS.slice(0, neighbours).reduce((code, bit) => code | (1 << bit), self * SELF);
}

/** Whether only the number of live cells among all eight neighbours matters. */
function isCounting({ table }: LifeLikeRule): boolean {
  return table.every((next, code) => next === table[codeWith(countBits(code & MOORE), (code >> SELF_BIT) & 1)]);
}

/** Counts up to four literals exactly, with clauses for every subset of them. */
function countExactly(formula: Formula, literals: readonly Literal[]): UnaryNumber {
  if (literals.length <= 1) return literals;
  const count = formula.newVariables(literals.length);
  for (let mask = 1; mask < 1 << literals.length; mask++) {
    const size = countBits(mask);
    const ifAllAlive = [atLeast(count, size)];
    const ifAllDead = [-atLeast(count, literals.length - size + 1)];
    for (let index = 0; index < literals.length; index++) {
      if (((mask >> index) & 1) === 0) continue;
      ifAllAlive.push(-literals[index]);
      ifAllDead.push(literals[index]);
    }
    formula.add(ifAllAlive);
    formula.add(ifAllDead);
  }
  return count;
}

/** For a rule that counts: two counts of four neighbours, and a cover over those. Life takes 70 clauses for 190. */
function byCounting(formula: Formula, rule: LifeLikeRule): AddTransition {
  const counts = new Map<string, UnaryNumber>();
  function countOf(group: readonly Literal[]): UnaryNumber {
    const unknown = group.filter((literal) => !isConstant(literal)).sort((a, b) => a - b);
    const key = unknown.join();
    const count = counts.get(key) ?? countExactly(formula, unknown);
    counts.set(key, count);
    return [...group.filter((literal) => literal === TRUE), ...count];
  }
  return ({ x }, block, next) => {
    const [first, second] = GROUPS[x & 1].map((bits) => countOf(bits.map((bit) => block[bit])));
    const cover = coverFor(rule, [first.length, second.length, 1], ([a, b, self]) => codeWith(a + b, self));
    addCover(formula, cover, [first, second, [block[SELF_BIT]]], next);
  };
}

/** For any other rule: a cover of its table. */
function byTable(formula: Formula, rule: LifeLikeRule): AddTransition {
  const cover = coverFor(rule, Array<number>(BLOCK_BITS.length).fill(1), codeOfBits);
  return (_, block, next) => {
    const inputs = block.map((literal) => [literal]);
    addCover(formula, cover, inputs, next);
  };
}

export function transitionsOf(formula: Formula, rule: LifeLikeRule): AddTransition {
  const addUnknown = isCounting(rule) ? byCounting(formula, rule) : byTable(formula, rule);
  return (cell, block, next) => {
    if (!block.every(isConstant)) return addUnknown(cell, block, next);
    const code = codeOfBits(block.map((literal) => Number(literal !== FALSE)));
    formula.add([rule.table[code] ? next : -next]);
  };
}
