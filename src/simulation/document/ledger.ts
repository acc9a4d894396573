import type { Branch, Leaf, Node } from '../../life/pattern/pattern.ts';

/** What V8 holds for each beside any cells, with its entry here. */
const LEAF_BYTES = 288;
const BRANCH_BYTES = 180;

const bytesOf = ({ bits }: Leaf | Branch) => (bits ? LEAF_BYTES + bits.byteLength : BRANCH_BYTES);

/** Counts the memory of many patterns that share subtrees. Adding or dropping one costs only what it does not share. */
export class Ledger {
  bytes = 0;
  private readonly holders = new Map<Node, number>();

  retain(node: Node): void {
    if (!node) return;
    const holders = this.holders.get(node) ?? 0;
    this.holders.set(node, holders + 1);
    if (holders > 0) return;
    this.bytes += bytesOf(node);
    for (const child of node.children ?? []) this.retain(child);
  }

  release(node: Node): void {
    if (!node) return;
    const holders = (this.holders.get(node) ?? 0) - 1;
    if (holders > 0) return void this.holders.set(node, holders);
    this.holders.delete(node);
    this.bytes -= bytesOf(node);
    for (const child of node.children ?? []) this.release(child);
  }
}
