import { countBits } from '../bits.ts';

export const LEAF_LEVEL = 6;
export const LEAF_SIDE = 64;
export const LEAF_WORDS = 128;
/** A pattern is at most 2^256 cells wide, which keeps every approximate population finite. */
export const MAX_LEVEL = 256;

/** 64 × 64 cells. Row y is words 2y and 2y + 1, and the lowest bit of a word is its leftmost cell. */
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
 * An immutable set of live cells: a quadtree whose root has its top-left cell at (x, y).
 * Subtrees are shared, so walk it with a memo: it may stand for far more cells than memory could hold.
 */
export interface Pattern {
  readonly root: Node;
  readonly level: number;
  readonly x: bigint;
  readonly y: bigint;
}

/** Takes rectangles of cells: `rows` rows of `stride` words each, starting at `words[at]`. */
export interface BlockSink {
  addBlock(x: number, y: number, words: Int32Array, at: number, stride: number, rows: number): void;
}

export const EMPTY: Pattern = { root: null, level: LEAF_LEVEL, x: 0n, y: 0n };

export const sideOf = (level: number): bigint => 1n << BigInt(level);

export const childOf = (node: Node, quadrant: number): Node => node?.children?.[quadrant] ?? null;

/** Takes ownership of `bits`. */
export function leaf(bits: Int32Array): Leaf | null {
  let population = 0;
  for (let i = 0; i < LEAF_WORDS; i++) if (bits[i] !== 0) population += countBits(bits[i]);
  return population === 0 ? null : { bits, children: null, population };
}

export function branch(children: readonly Node[]): Branch | null {
  let population = 0;
  for (let quadrant = 0; quadrant < 4; quadrant++) population += children[quadrant]?.population ?? 0;
  return population === 0 ? null : { bits: null, children, population };
}

/** Computes a value from the leaves up, once for each distinct node. */
export function fold<T>(root: Node, empty: T, ofLeaf: (leaf: Leaf) => T, ofBranch: (children: T[]) => T): T {
  const memo = new Map<Node, T>();
  const visit = (node: Node): T => {
    if (!node) return empty;
    let value = memo.get(node);
    if (value === undefined) memo.set(node, (value = node.bits ? ofLeaf(node) : ofBranch(node.children.map(visit))));
    return value;
  };
  return visit(root);
}

export const translate = (pattern: Pattern, dx: bigint | number, dy: bigint | number): Pattern => ({
  ...pattern,
  x: pattern.x + BigInt(dx),
  y: pattern.y + BigInt(dy),
});
