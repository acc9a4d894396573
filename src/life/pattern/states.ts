// Reads and converts the states of cells, for rules that have more than two.
import { countBits, lowestBit } from '../bits.ts';
import { hasMarkerStates, type Rule } from '../rules/rule.ts';
import { populationOf } from './measure.ts';
import {
  branch,
  fold,
  leaf,
  LEAF_WORDS,
  MAX_PLANES,
  planeBitsOf,
  sideOf,
  stateIn,
  type Leaf,
  type Node,
  type Pattern,
} from './pattern.ts';

/**
 * The highest state in a pattern, or 0 if it is empty. A damaged leaf, with state bits for an empty cell, gives
 * Infinity.
 */
export function highestState({ root }: Pattern): number {
  const highestIn = ({ bits }: Leaf) => {
    let highest = 0;
    for (let i = 0; i < LEAF_WORDS && bits.length > LEAF_WORDS; i++) {
      // Going from the highest plane down, `leaders` has the cells of this word whose state is the highest so far.
      let leaders = bits[i];
      let value = 0;
      for (let at = bits.length - LEAF_WORDS + i; at > i; at -= LEAF_WORDS) {
        if (bits[at] & ~bits[i]) return Infinity;
        value = value * 2 + Number((leaders & bits[at]) !== 0);
        leaders = leaders & bits[at] || leaders;
      }
      highest = Math.max(highest, value);
    }
    return highest + 1;
  };
  return fold(root, 0, highestIn, (children) => Math.max(...children));
}

/**
 * Replaces each cell's state with `change(state)`, which must leave state 1 as it is. Unchanged subtrees stay shared.
 */
export function mapStates(pattern: Pattern, change: (state: number) => number): Pattern {
  const planeBits = Array.from({ length: 257 }, (_, state) => planeBitsOf(change(state)));
  const mapLeaf = (node: Leaf): Node => {
    const { bits } = node;
    if (bits.length === LEAF_WORDS) return node;
    const mapped = new Int32Array(MAX_PLANES * LEAF_WORDS);
    for (let i = 0; i < LEAF_WORDS; i++) {
      for (let word = bits[i]; word !== 0; word &= word - 1) {
        for (let planes = planeBits[stateIn(bits, i, lowestBit(word))], at = i; planes; planes >>= 1, at += LEAF_WORDS)
          if (planes & 1) mapped[at] |= word & -word;
      }
    }
    return mapped.every((word, i) => word === (bits[i] ?? 0)) ? node : leaf(mapped);
  };
  const root = fold(pattern.root, null, mapLeaf, (children, node) =>
    children.every((child, quadrant) => child === node.children[quadrant]) ? node : branch(children),
  );
  return root === pattern.root ? pattern : { ...pattern, root };
}

/**
 * Returns a function from each state of the rule `from` to the nearest state of the rule `to`. A marker on a dead cell
 * survives only if `to` has marker states too.
 */
export const stateConverter =
  (from: Pick<Rule, 'family'>, to: Rule) =>
  (state: number): number => {
    const isMarked = hasMarkerStates(from);
    const staysMarked = hasMarkerStates(to);
    if (isMarked) return staysMarked ? (state < to.states ? state : 2 - (state & 1)) : state & 1;
    // A dying cell has been alive, which is what state 2 means under History and Super.
    if (staysMarked) return Math.min(state, from.family === 'table' ? 1 : 2);
    // Under a two-state rule a dying cell becomes dead. A rule file's states form a drawing, so they stay alive.
    return to.states === 2 && state > 1 && from.family !== 'table' ? 0 : Math.min(state, to.states - 1);
  };

/** Converts cells to the states of another rule. Returns the same pattern if no state changes. */
export const convertCells = (cells: Pattern, from: Rule, to: Rule): Pattern =>
  from.states === 2 ? cells : mapStates(cells, stateConverter(from, to));

/**
 * Counts live cells. Under History and Super that leaves out markers on dead cells: the even states, set in plane 1.
 */
export function livePopulation(cells: Pattern, rule: Rule): bigint {
  const markersIn = ({ bits }: Leaf) =>
    BigInt(bits.subarray(LEAF_WORDS, 2 * LEAF_WORDS).reduce((sum, word) => sum + countBits(word), 0));
  return (
    populationOf(cells) -
    (hasMarkerStates(rule) ? fold(cells.root, 0n, markersIn, ([a, b, c, d]) => a + b + c + d) : 0n)
  );
}

/** Yields every cell that is not empty. Unlike `cellsOf`, this is exact at any distance and builds no list. */
export function* eachCell({ root, level, x, y }: Pattern): Generator<{ x: bigint; y: bigint; state: number }> {
  const stack = [{ node: root, level, x, y }];
  for (let square = stack.pop(); square; square = stack.pop()) {
    const { node, x: left, y: top } = square;
    const half = sideOf(square.level - 1);
    for (let q = 3; node?.children && q >= 0; q--)
      stack.push({
        node: node.children[q],
        level: square.level - 1,
        x: q & 1 ? left + half : left,
        y: q & 2 ? top + half : top,
      });
    for (let i = 0; node?.bits && i < LEAF_WORDS; i++) {
      for (let word = node.bits[i]; word !== 0; word &= word - 1) {
        const bit = lowestBit(word);
        yield { x: left + BigInt((i & 1) * 32 + bit), y: top + BigInt(i >> 1), state: stateIn(node.bits, i, bit) };
      }
    }
  }
}
