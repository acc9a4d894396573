// Set operations on patterns. They work on the quadtrees, and keep shared subtrees shared.
import { bitRange, minBigInt, maxBigInt } from '../bits.ts';
import { toBox, type Rect } from '../geometry/geometry.ts';
import { branch, childOf, leaf, LEAF_WORDS, sideOf, type Node, type Pattern } from './pattern.ts';
import { covering, extentOf, region, tightened } from './region.ts';

/** Memoises a function of two nodes. */
function pairMemo<T>(compute: (a: Node, b: Node) => T): (a: Node, b: Node) => T {
  const memo = new Map<Node, Map<Node, T>>();
  return (a, b) => {
    let known = memo.get(a);
    if (!known) {
      known = new Map<Node, T>();
      memo.set(a, known);
    }
    let value = known.get(b);
    if (value === undefined) {
      value = compute(a, b);
      known.set(b, value);
    }
    return value;
  };
}

/**
 * Removes from `base` every cell that `other` has, and with `keepsOther` puts the cells of `other` in their place.
 * Untouched subtrees stay shared with `base`.
 */
function combine(base: Pattern, other: Pattern, keepsOther: boolean): Pattern {
  const mixBoth = pairMemo((a, b): Node => {
    const ours = a?.bits;
    const theirs = b?.bits;
    if (!ours || !theirs) return branch([0, 1, 2, 3].map((q) => visit(childOf(a, q), childOf(b, q))));
    const bits = new Int32Array(Math.max(ours.length, theirs.length));
    if (keepsOther) bits.set(theirs);
    for (let i = 0; i < ours.length; i++) bits[i] |= ours[i] & ~theirs[i % LEAF_WORDS];
    return leaf(bits);
  });
  const visit = (a: Node, b: Node): Node => {
    if (!b) return a;
    if (!a) return keepsOther ? b : null;
    return mixBoth(a, b);
  };
  const wide = keepsOther ? covering(base, extentOf(other)) : base;
  return tightened({ ...wide, root: visit(wide.root, region(other, wide.x, wide.y, wide.level)) });
}

/** The cells of both patterns. Where both have a cell, the state in `added` wins. */
export function union(base: Pattern, added: Pattern): Pattern {
  if (!base.root) return added;
  return added.root ? combine(base, added, true) : base;
}

export const subtract = (base: Pattern, removed: Pattern): Pattern => combine(base, removed, false);

/** The cells that only one of the two has. */
export const difference = (a: Pattern, b: Pattern): Pattern => union(subtract(a, b), subtract(b, a));

export function sameCells(a: Pattern, b: Pattern): boolean {
  if (a.root?.population !== b.root?.population) return false;
  const sameInside = pairMemo((ours, theirs): boolean =>
    ours?.bits
      ? ours.bits.length === theirs?.bits?.length && ours.bits.every((word, i) => word === theirs.bits?.[i])
      : [0, 1, 2, 3].every((quadrant) => same(childOf(ours, quadrant), childOf(theirs, quadrant))),
  );
  const same = (ours: Node, theirs: Node): boolean =>
    ours === theirs || (ours?.population === theirs?.population && sameInside(ours, theirs));
  const wide = covering(a, extentOf(b));
  return same(wide.root, region(b, wide.x, wide.y, wide.level));
}

/** Keeps only the cells inside a rectangle, or only those outside. Only nodes that its edge crosses are rebuilt. */
function mask(pattern: Pattern, rect: Rect, keepInside: boolean): Pattern {
  const memo = new Map<Node, Map<string, Node>>();
  const visit = (node: Node, level: number, edges: bigint[]): Node => {
    if (!node) return null;
    const side = sideOf(level);
    const clipped = edges.map((value) => maxBigInt(0n, minBigInt(side, value)));
    const [left, top, right, bottom] = clipped;
    if (left >= right || top >= bottom) return keepInside ? null : node;
    if (left === 0n && top === 0n && right === side && bottom === side) return keepInside ? node : null;

    const known = memo.get(node) ?? new Map<string, Node>();
    memo.set(node, known);
    const key = clipped.join();
    let kept = known.get(key);
    if (kept !== undefined) return kept;
    if (node.bits) {
      const [x0, y0, x1, y1] = clipped.map(Number);
      const inside = (i: number) => (i >> 1 >= y0 && i >> 1 < y1 ? bitRange(x0 - (i & 1) * 32, x1 - (i & 1) * 32) : 0);
      kept = leaf(node.bits.map((word, i) => word & (inside(i % LEAF_WORDS) ^ (keepInside ? 0 : -1))));
      if (kept?.population === node.population) kept = node;
    } else {
      const children = node.children.map((child, quadrant) => {
        const dx = quadrant & 1 ? side / 2n : 0n;
        const dy = quadrant & 2 ? side / 2n : 0n;
        return visit(child, level - 1, [left - dx, top - dy, right - dx, bottom - dy]);
      });
      kept = children.every((child, quadrant) => child === node.children[quadrant]) ? node : branch(children);
    }
    known.set(key, kept);
    return kept;
  };
  const box = toBox(rect);
  const x = box.x - pattern.x;
  const y = box.y - pattern.y;
  return tightened({ ...pattern, root: visit(pattern.root, pattern.level, [x, y, x + box.width, y + box.height]) });
}

export const crop = (pattern: Pattern, rect: Rect): Pattern => mask(pattern, rect, true);
export const erase = (pattern: Pattern, rect: Rect): Pattern => mask(pattern, rect, false);
