import { countBits } from '../bits.ts';

export const LEAF_LEVEL = 6;
export const LEAF_SIDE = 64;
export const LEAF_WORDS = 128;
/** Nine bit planes are enough for 256 states. */
export const MAX_PLANES = 9;
/** A pattern is at most 2^256 cells wide, which keeps every approximate population finite. */
export const MAX_LEVEL = 256;
/** A job that goes through a pattern's nodes yields after this many, so one of a small pattern never does. */
export const NODES_BETWEEN_YIELDS = 2048;

/**
 * 64 × 64 cells, as bit planes of `LEAF_WORDS` words. Row y is words 2y and 2y + 1 of each plane, and the lowest bit of
 * a word is its leftmost cell. Plane 0 marks the cells that are not empty. The other planes hold the bits of state - 1,
 * lowest first. The last plane is never blank, so a leaf with nothing but state 1 has one plane.
 */
export interface Leaf {
  readonly bits: Int32Array;
  readonly children: null;
  readonly population: number;
}

export interface Branch {
  readonly bits: null;
  /** NW, NE, SW, SE. */
  readonly children: readonly Node[];
  /** Approximate past 2^53; `populationOf` is exact. */
  readonly population: number;
}

/** A square of 2^level cells a side. `null` is empty at any level, and nothing else is empty. */
export type Node = Leaf | Branch | null;

/**
 * An immutable set of cells that are not empty: a quadtree whose root has its top-left cell at (x, y).
 * Subtrees are shared, so walk it with a memo: it may stand for far more cells than memory could hold.
 */
export interface Pattern {
  readonly root: Node;
  readonly level: number;
  readonly x: bigint;
  readonly y: bigint;
}

/** Receives rectangles of cells: for each plane in turn, `rows` rows of `stride` words, starting at `words[at]`. */
export interface BlockSink {
  addBlock(x: number, y: number, words: Int32Array, at: number, stride: number, rows: number, planes: number): void;
}

export const EMPTY: Pattern = { root: null, level: LEAF_LEVEL, x: 0n, y: 0n };

export const sideOf = (level: number): bigint => 1n << BigInt(level);

export const childOf = (node: Node, quadrant: number): Node => node?.children?.[quadrant] ?? null;

/** The number of bit planes that a rule with this many states needs. */
export const planesFor = (states: number): number => 33 - Math.clz32(states - 2);

/** A mask in which bit p says whether a cell in this state is set in plane p. */
export const planeBitsOf = (state: number): number => (state === 0 ? 0 : state * 2 - 1);

/** The state of one cell of a leaf. `word` and `bit` locate the cell in plane 0. */
export function stateIn(bits: Int32Array, word: number, bit: number): number {
  let state = (bits[word] >>> bit) & 1;
  for (let at = word + LEAF_WORDS, weight = 1; at < bits.length; at += LEAF_WORDS, weight *= 2)
    state += ((bits[at] >>> bit) & 1) * weight;
  return state;
}

/** Makes a leaf, or null if it is empty, and drops blank planes from its end. The leaf takes ownership of `bits`. */
export function leaf(bits: Int32Array): Leaf | null {
  let population = 0;
  for (let i = 0; i < LEAF_WORDS; i++) if (bits[i] !== 0) population += countBits(bits[i]);
  if (population === 0) return null;
  let used = bits.length;
  while (used > LEAF_WORDS && bits[used - 1] === 0) used--;
  const length = Math.ceil(used / LEAF_WORDS) * LEAF_WORDS;
  return { bits: length < bits.length ? bits.slice(0, length) : bits, children: null, population };
}

export function branch(children: readonly Node[]): Branch | null {
  let population = 0;
  for (let quadrant = 0; quadrant < 4; quadrant++) population += children[quadrant]?.population ?? 0;
  return population === 0 ? null : { bits: null, children, population };
}

/** Computes a value from the leaves up, once for each distinct node. */
export function fold<T>(
  root: Node,
  empty: T,
  ofLeaf: (leaf: Leaf) => T,
  ofBranch: (children: T[], node: Branch) => T,
): T {
  const memo = new Map<Node, T>();
  const visit = (node: Node): T => {
    if (!node) return empty;
    let value = memo.get(node);
    if (value === undefined) {
      value = node.bits ? ofLeaf(node) : ofBranch(node.children.map(visit), node);
      memo.set(node, value);
    }
    return value;
  };
  return visit(root);
}

export const translate = (pattern: Pattern, dx: bigint | number, dy: bigint | number): Pattern => ({
  ...pattern,
  x: pattern.x + BigInt(dx),
  y: pattern.y + BigInt(dy),
});
