import { childOf, LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS, type BlockSink, type Node } from './pattern.ts';

/** A way to read a quadtree, so that patterns and HashLife's arena share the code that draws and counts cells. */
export interface Tree<N> {
  readonly leafLevel: number;
  readonly empty: N;
  child(node: N, quadrant: number): N;
  /** The number of cells under a node, exact up to 2^53. */
  population(node: N): number;
  sendLeaf(node: N, x: number, y: number, sink: BlockSink): void;
}

export const PATTERN_TREE: Tree<Node> = {
  leafLevel: LEAF_LEVEL,
  empty: null,
  child: childOf,
  population: (node) => node?.population ?? 0,
  sendLeaf(node, x, y, sink) {
    if (node?.bits) sink.addBlock(x, y, node.bits, 0, 2, LEAF_SIDE, node.bits.length / LEAF_WORDS);
  },
};

export function exactPopulation<N>(tree: Tree<N>, root: N): bigint {
  const memo = new Map<N, bigint>();
  const visit = (node: N): bigint => {
    const approximate = tree.population(node);
    if (approximate <= Number.MAX_SAFE_INTEGER) return BigInt(approximate);
    const exact = memo.get(node) ?? [0, 1, 2, 3].reduce((sum, quadrant) => sum + visit(tree.child(node, quadrant)), 0n);
    memo.set(node, exact);
    return exact;
  };
  return visit(root);
}
