import type { Branch, Leaf, Node } from '../../life/pattern/pattern.ts';

/** The memory that V8 takes for a node beside its cells, including its entry in `referenceCounts`. */
const LEAF_BYTES = 288;
const BRANCH_BYTES = 180;

export const bytesOf = ({ bits }: Leaf | Branch) => (bits ? LEAF_BYTES + bits.byteLength : BRANCH_BYTES);

/**
 * Counts the memory of many patterns that share subtrees. Retaining or releasing a pattern visits only the nodes that
 * it does not share.
 */
export class MemoryCounter {
  bytes = 0;
  private readonly referenceCounts = new Map<Node, number>();

  retain(node: Node): void {
    if (!node) return;
    const count = this.referenceCounts.get(node) ?? 0;
    this.referenceCounts.set(node, count + 1);
    if (count > 0) return;
    this.bytes += bytesOf(node);
    for (const child of node.children ?? []) this.retain(child);
  }

  release(node: Node): void {
    if (!node) return;
    const count = (this.referenceCounts.get(node) ?? 0) - 1;
    if (count > 0) {
      this.referenceCounts.set(node, count);
      return;
    }
    this.referenceCounts.delete(node);
    this.bytes -= bytesOf(node);
    for (const child of node.children ?? []) this.release(child);
  }
}
