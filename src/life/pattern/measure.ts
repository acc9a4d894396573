// A pattern's population and bounds, and ways to visit its leaves and cells.
import { lowestBit } from '../bits.ts';
import { toRect, type Box, type Cell, type Rect } from '../geometry/geometry.ts';
import type { Job } from '../jobs.ts';
import {
  childOf,
  LEAF_LEVEL,
  LEAF_WORDS,
  NODES_BETWEEN_YIELDS,
  sideOf,
  stateIn,
  type Branch,
  type Leaf,
  type Node,
  type Pattern,
} from './pattern.ts';
import { exactPopulation, PATTERN_TREE } from './tree.ts';

export const populationOf = (pattern: Pattern): bigint => exactPopulation(PATTERN_TREE, pattern.root);

/** How many leaves the pattern would have if none were shared, and how many it does have. */
export function countLeaves(pattern: Pattern): { expanded: number; distinct: number } {
  // How many times each distinct node of the current level occurs in the pattern.
  let copies = new Map<Node, number>(pattern.root ? [[pattern.root, 1]] : []);
  for (let level = pattern.level; level > LEAF_LEVEL; level--) {
    const below = new Map<Node, number>();
    for (const [node, count] of copies)
      for (const child of node?.children ?? []) if (child) below.set(child, (below.get(child) ?? 0) + count);
    copies = below;
  }
  return { expanded: [...copies.values()].reduce((sum, count) => sum + count, 0), distinct: copies.size };
}

/** Visits each node that is not in `seen` and adds it there. A branch comes after its children, which are in order. */
export function* visitDistinctNodes(root: Node, seen: Set<Node>, visit: (node: Leaf | Branch) => void): Job {
  const stack = root && !seen.has(root) ? [root] : [];
  while (stack.length > 0) {
    const node = stack[stack.length - 1];
    const child = node.children?.find((each) => each && !seen.has(each));
    if (child) {
      stack.push(child);
      continue;
    }
    stack.pop();
    seen.add(node);
    visit(node);
    if (seen.size % NODES_BETWEEN_YIELDS === 0) yield;
  }
}

/** The least or greatest coordinate of a live cell on one axis, found by following only that edge down the tree. */
function extremeCoordinate(pattern: Pattern, axis: 'x' | 'y', greatest: boolean): bigint {
  const lowHalf = axis === 'x' ? [0, 2] : [0, 1];
  const highHalf = axis === 'x' ? [1, 3] : [2, 3];
  let position = pattern[axis];
  let frontier = [pattern.root];
  for (let level = pattern.level; level > LEAF_LEVEL; level--) {
    const [low, high] = [lowHalf, highHalf].map(([a, b]) =>
      frontier.flatMap((node) => [childOf(node, a), childOf(node, b)]).filter(Boolean),
    );
    const goHigh = greatest ? high.length > 0 : low.length === 0;
    if (goHigh) position += sideOf(level - 1);
    frontier = [...new Set(goHigh ? high : low)];
  }
  let best = greatest ? 0 : 63;
  for (const node of frontier) {
    for (let i = 0; node?.bits && i < LEAF_WORDS; i++) {
      const word = node.bits[i];
      if (word === 0) continue;
      const offset = axis === 'y' ? i >> 1 : (i & 1) * 32 + (greatest ? 31 - Math.clz32(word) : lowestBit(word));
      best = greatest ? Math.max(best, offset) : Math.min(best, offset);
    }
  }
  return position + BigInt(best);
}

export function boundsOf(pattern: Pattern): Box | null {
  if (!pattern.root) return null;
  const x = extremeCoordinate(pattern, 'x', false);
  const y = extremeCoordinate(pattern, 'y', false);
  return {
    x,
    y,
    width: extremeCoordinate(pattern, 'x', true) - x + 1n,
    height: extremeCoordinate(pattern, 'y', true) - y + 1n,
  };
}

/** The bounding box as plain numbers, which are exact only within 2^53 of the origin. */
export function rectOf(cells: Pattern): Rect | null {
  const box = boundsOf(cells);
  return box && toRect(box);
}

/** The population in constant time. It is approximate past 2^53. */
export const roughPopulationOf = ({ root }: Pattern): number => root?.population ?? 0;

/**
 * Visits every leaf with its position. A shared leaf is visited at each of its places, so check `countLeaves` first.
 */
export function forEachLeaf(pattern: Pattern, visit: (leaf: Leaf, x: number, y: number) => void): void {
  const visitNode = (node: Node, size: number, x: number, y: number): void => {
    if (node?.bits) return visit(node, x, y);
    const half = size / 2;
    for (let q = 0; node && q < 4; q++) visitNode(node.children[q], half, x + (q & 1) * half, y + (q >> 1) * half);
  };
  // The corners of the largest nodes may be beyond a double's reach even when the cells are not.
  const visitHugeNode = (node: Node, level: number, x: bigint, y: bigint): void => {
    if (level <= 40) return visitNode(node, 2 ** level, Number(x), Number(y));
    const half = sideOf(level - 1);
    node?.children?.forEach((child, quadrant) =>
      visitHugeNode(child, level - 1, quadrant & 1 ? x + half : x, quadrant & 2 ? y + half : y),
    );
  };
  visitHugeNode(pattern.root, pattern.level, pattern.x, pattern.y);
}

/** Lists every cell that is not empty, in no particular order. Check the population first, as the list may be huge. */
export function cellsOf(pattern: Pattern): Cell[] {
  const cells: Cell[] = [];
  forEachLeaf(pattern, ({ bits }, left, top) => {
    for (let i = 0; i < LEAF_WORDS; i++) {
      for (let word = bits[i]; word !== 0; word &= word - 1) {
        const bit = lowestBit(word);
        const x = left + (i & 1) * 32 + bit;
        const y = top + (i >> 1);
        const state = stateIn(bits, i, bit);
        cells.push(state === 1 ? { x, y } : { x, y, state });
      }
    }
  });
  return cells;
}
