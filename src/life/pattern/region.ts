// Moves a pattern's quadtree onto another grid or under another root, without changing its cells.
import { minBigInt, maxBigInt } from '../bits.ts';
import type { Box } from '../geometry/geometry.ts';
import {
  branch,
  childOf,
  leaf,
  LEAF_LEVEL,
  LEAF_SIDE,
  LEAF_WORDS,
  sideOf,
  type Node,
  type Pattern,
} from './pattern.ts';

/** The node at a column and row of the pattern's own grid of 2^level squares. */
function nodeAt(pattern: Pattern, level: number, column: bigint, row: bigint): Node {
  const depth = Math.max(0, pattern.level - level);
  if (column < 0n || row < 0n || column >= sideOf(depth) || row >= sideOf(depth)) return null;
  let node = pattern.root;
  for (let bit = BigInt(depth - 1); bit >= 0n; bit--) {
    node = childOf(node, Number(((column >> bit) & 1n) + ((row >> bit) & 1n) * 2n));
  }
  for (let above = pattern.level; above < level; above++) node = branch([node, null, null, null]);
  return node;
}

/** The 64 × 64 cells that start (dx, dy) into a square of four leaves. */
function leafWindow(four: readonly Node[], dx: number, dy: number): Node {
  const bits = new Int32Array(Math.max(...four.map((node) => node?.bits?.length ?? 0)));
  const shift = dx & 31;
  for (let plane = 0; plane < bits.length; plane += LEAF_WORDS) {
    const wordAt = (column: number, y: number) =>
      four[(column >> 1) + (y >> 6) * 2]?.bits?.[plane + (y & 63) * 2 + (column & 1)] ?? 0;
    for (let y = 0; y < LEAF_SIDE; y++) {
      for (let half = 0; half < 2; half++) {
        const column = (dx >> 5) + half;
        const carried = shift === 0 ? 0 : wordAt(column + 1, y + dy) << (32 - shift);
        bits[plane + y * 2 + half] = (wordAt(column, y + dy) >>> shift) | carried;
      }
    }
  }
  return leaf(bits);
}

/** The square of 2^level cells whose top-left cell is (x, y), wherever that falls on the pattern's own grid. */
export function region(pattern: Pattern, x: bigint, y: bigint, level: number): Node {
  const dx = x - pattern.x;
  const dy = y - pattern.y;
  // A window is a square of the result. It overlaps up to four nodes of the pattern's own grid. Every window on one
  // level has the same offset into those nodes, so they identify it in the memo.
  const offsets = Array.from({ length: level + 1 }, (_, atLevel) => [
    BigInt.asUintN(atLevel, dx),
    BigInt.asUintN(atLevel, dy),
  ]);
  const ids = new Map<Node, number>([[null, 0]]);
  const idOf = (node: Node) => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  const memo = new Map<string, Node>();

  const windowOf = (square: readonly Node[], atLevel: number): Node => {
    const [right, down] = offsets[atLevel];
    if (right === 0n && down === 0n) return square[0];
    const four = square.map((node, q) => ((q & 1 && right === 0n) || (q & 2 && down === 0n) ? null : node));
    if (!four.some(Boolean)) return null;
    const key = four.map(idOf).join();
    let node = memo.get(key);
    if (node === undefined) {
      node = atLevel === LEAF_LEVEL ? leafWindow(four, Number(right), Number(down)) : branchWindow(four, atLevel);
      memo.set(key, node);
    }
    return node;
  };
  const branchWindow = (four: readonly Node[], atLevel: number): Node => {
    const [left, top] = offsets[atLevel].map((offset) => Number(offset >> BigInt(atLevel - 1)));
    const part = (column: number, row: number) =>
      childOf(four[(column >> 1) + (row & 2)], (column & 1) + (row & 1) * 2);
    const square = (column: number, row: number) => [0, 1, 2, 3].map((q) => part(column + (q & 1), row + (q >> 1)));
    return branch([0, 1, 2, 3].map((q) => windowOf(square(left + (q & 1), top + (q >> 1)), atLevel - 1)));
  };

  const column = dx >> BigInt(level);
  const row = dy >> BigInt(level);
  return windowOf(
    [0n, 1n, 2n, 3n].map((q) => nodeAt(pattern, level, column + (q & 1n), row + (q >> 1n))),
    level,
  );
}

/** The square that the pattern's root covers. */
export const extentOf = ({ x, y, level }: Pattern): Box => ({ x, y, width: sideOf(level), height: sideOf(level) });

/** The same cells under a root that also covers `box`. The tree grows around its old root, which stays shared. */
export function covering(pattern: Pattern, box: Box): Pattern {
  let { root, level, x, y } = pattern;
  const right = maxBigInt(box.x + box.width, x + sideOf(level));
  const bottom = maxBigInt(box.y + box.height, y + sideOf(level));
  while (minBigInt(box.x - x, box.y - y) < 0n || maxBigInt(right - x, bottom - y) > sideOf(level)) {
    const children: Node[] = [null, null, null, null];
    children[(box.x < x ? 1 : 0) + (box.y < y ? 2 : 0)] = root;
    root = branch(children);
    if (box.x < x) x -= sideOf(level);
    if (box.y < y) y -= sideOf(level);
    level++;
  }
  return { root, level, x, y };
}

/** The same cells under the smallest node of the tree that holds them all. */
export function tightened(pattern: Pattern): Pattern {
  let { root, level, x, y } = pattern;
  while (root?.children?.filter(Boolean).length === 1) {
    const quadrant = root.children.findIndex(Boolean);
    root = root.children[quadrant];
    level--;
    if (quadrant & 1) x += sideOf(level);
    if (quadrant & 2) y += sideOf(level);
  }
  return { root, level: root ? level : LEAF_LEVEL, x, y };
}
