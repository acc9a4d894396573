import { lowestBit } from '../bits.ts';
import type { Rect, Size, Turn } from '../geometry/geometry.ts';
import { branch, fold, leaf, LEAF_WORDS, sideOf, type Leaf, type Node, type Pattern } from './pattern.ts';

/** For each new quadrant, the old one that fills it. */
const SOURCE_QUADRANTS: Record<Turn, number[]> = { rotate: [2, 0, 3, 1], flipX: [1, 0, 3, 2], flipY: [2, 3, 0, 1] };

function turnLeaf({ bits }: Leaf, how: Turn): Node {
  const turned = new Int32Array(bits.length);
  for (let i = 0; i < bits.length; i++) {
    const plane = i - (i % LEAF_WORDS);
    const y = (i % LEAF_WORDS) >> 1;
    for (let word = bits[i]; word !== 0; word &= word - 1) {
      const x = (i & 1) * 32 + lowestBit(word);
      const toX = how === 'rotate' ? 63 - y : how === 'flipX' ? 63 - x : x;
      const toY = how === 'rotate' ? x : how === 'flipY' ? 63 - y : y;
      turned[plane + toY * 2 + (toX >> 5)] |= 1 << toX;
    }
  }
  return leaf(turned);
}

export const turnSize = ({ width, height }: Size, how: Turn): Size =>
  how === 'rotate' ? { width: height, height: width } : { width, height };

/** A frame that is turned about its middle. Rounding towards zero brings four quarter turns back to the same place. */
export function turnedFrame(frame: Rect, how: Turn): Rect {
  const size = turnSize(frame, how);
  const x = frame.x + Math.trunc((frame.width - size.width) / 2);
  const y = frame.y + Math.trunc((frame.height - size.height) / 2);
  return { x, y, ...size };
}

/** Rotates or flips a pattern within a frame of `size` whose top-left corner is (0, 0), before and after the turn. */
export function turn(pattern: Pattern, size: Size, how: Turn): Pattern {
  const root = fold<Node>(
    pattern.root,
    null,
    (node) => turnLeaf(node, how),
    (children) => branch(SOURCE_QUADRANTS[how].map((quadrant) => children[quadrant])),
  );
  const { level, x, y } = pattern;
  const mirroredX = BigInt(size.width) - x - sideOf(level);
  const mirroredY = BigInt(size.height) - y - sideOf(level);
  if (how === 'rotate') return { root, level, x: mirroredY, y: x };
  return how === 'flipX' ? { root, level, x: mirroredX, y } : { root, level, x, y: mirroredY };
}
