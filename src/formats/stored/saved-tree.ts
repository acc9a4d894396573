import { lowestBit } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import type { Job } from '../../life/jobs.ts';
import { checkTreeSize } from '../../life/pattern/builder.ts';
import { visitDistinctNodes } from '../../life/pattern/measure.ts';
import {
  branch,
  leaf,
  LEAF_LEVEL,
  LEAF_WORDS,
  MAX_PLANES,
  NODES_BETWEEN_YIELDS,
  type Branch,
  type Leaf,
  type Node,
} from '../../life/pattern/pattern.ts';

// Stores quadtrees as words: the counts of leaves and branches, then each leaf, each branch and the number of each
// root. Nodes count from 1. A leaf is four words that flag which of its 128 words are not zero, then those words. A
// branch is four node numbers. With `hasPlanes`, a leaf starts with its number of planes, and has four words of flags
// for each.

export const damaged = (): PatternError => new PatternError('The saved board is damaged.');

/** Leaves `spare` words free at the start, for the caller's header. */
export function* encodeTrees(roots: readonly Node[], spare: number, hasPlanes: boolean): Job<Int32Array<ArrayBuffer>> {
  const leaves = new Map<Leaf, number>();
  const branches = new Map<Branch, number>();
  let length = spare + 2 + roots.length;
  let planes = 0;
  const gather = (node: Leaf | Branch): void => {
    if (node.bits) {
      leaves.set(node, leaves.size + 1);
      planes += node.bits.length / LEAF_WORDS;
      length += Number(hasPlanes) + node.bits.length / 32;
      for (let i = 0; i < node.bits.length; i++) if (node.bits[i] !== 0) length++;
    } else {
      length += 4;
      branches.set(node, branches.size + 1);
    }
  };
  const seen = new Set<Node>();
  for (const root of roots) yield* visitDistinctNodes(root, seen, gather);
  // Refuse to write a tree that would be too large to read back.
  checkTreeSize(planes, branches.size);

  const words = new Int32Array(length);
  words.set([leaves.size, branches.size], spare);
  let at = spare + 2;
  for (const [{ bits }, number] of leaves) {
    if (number % NODES_BETWEEN_YIELDS === 0) yield;
    if (hasPlanes) words[at++] = bits.length / LEAF_WORDS;
    const flags = at;
    at += bits.length / 32;
    for (let i = 0; i < bits.length; i++) {
      if (bits[i] === 0) continue;
      words[flags + (i >> 5)] |= 1 << i;
      words[at++] = bits[i];
    }
  }
  const numberOf = (node: Node) => {
    if (!node) return 0;
    return node.bits ? (leaves.get(node) ?? 0) : leaves.size + (branches.get(node) ?? 0);
  };
  for (const [{ children }, number] of branches) {
    if (number % NODES_BETWEEN_YIELDS === 0) yield;
    for (const child of children) words[at++] = numberOf(child);
  }
  words.set(roots.map(numberOf), at);
  return words;
}

/** Reads one root for each of `rootLevels`. Version 1 does not list its only root, which is its last node. */
export function decodeTrees(
  stored: Int32Array,
  rootLevels: readonly number[],
  listsRoots: boolean,
  hasPlanes: boolean,
): Node[] {
  const words = listsRoots ? stored.subarray(0, -rootLevels.length) : stored;
  const [leafCount, branchCount] = words;
  checkTreeSize(leafCount, branchCount);
  if (!(leafCount >= 0 && branchCount >= 0 && (leafCount + branchCount) * 4 + 2 <= words.length)) throw damaged();
  const nodes: Node[] = [null];
  const levels = [0];
  let at = 2;
  for (let allPlanes = 0; nodes.length <= leafCount;) {
    const planes = hasPlanes ? words[at++] : 1;
    if (!(planes >= 1 && planes <= MAX_PLANES)) throw damaged();
    allPlanes += planes;
    checkTreeSize(allPlanes, branchCount);
    const bits = new Int32Array(planes * LEAF_WORDS);
    const flags = at;
    at += planes * 4;
    for (let group = 0; group < planes * 4; group++) {
      for (let rest = words[flags + group] | 0; rest !== 0; rest &= rest - 1)
        bits[group * 32 + lowestBit(rest)] = words[at++];
    }
    nodes.push(leaf(bits));
    levels.push(LEAF_LEVEL);
  }
  if (at + branchCount * 4 !== words.length) throw damaged();
  for (; at < words.length; at += 4) {
    const numbers = [...words.subarray(at, at + 4)];
    const below = levels[Math.max(...numbers)];
    if (!below || numbers.some((number) => number !== 0 && levels[number] !== below)) throw damaged();
    nodes.push(branch(numbers.map((number) => nodes[number])));
    levels.push(below + 1);
  }
  return rootLevels.map((level, i) => {
    const number = listsRoots ? stored[words.length + i] : nodes.length - 1;
    if (number !== 0 && levels[number] !== level) throw damaged();
    return nodes[number];
  });
}
