import type { TableRule } from '../rules/rule.ts';

/** Walks a rule file's decision diagram over a grid of states that are a byte each. */
export class DiagramWalker {
  /** The diagram's nodes, except that where only one result can follow, the entry is `~result` and ends the walk. */
  private readonly nodes: Int32Array;
  private readonly root: number;
  private readonly offsets: Int32Array;

  constructor({ states, diagram: { order, nodes, root } }: TableRule, rowBytes: number) {
    this.offsets = Int32Array.from(order, (bit) => (Math.floor(bit / 3) - 1) * rowBytes + (bit % 3) - 1);
    const short = new Int32Array(nodes.length);
    this.nodes = short;
    const entries = new Map<number, number>();
    const entryFor = (node: number, depth: number): number => {
      if (depth === order.length) return ~node;
      let entry = entries.get(node);
      if (entry !== undefined) return entry;
      let isDecided = true;
      for (let at = node; at < node + states; at++) {
        short[at] = entryFor(nodes[at], depth + 1);
        isDecided &&= short[at] < 0 && short[at] === short[node];
      }
      entry = isDecided ? short[node] : node;
      entries.set(node, entry);
      return entry;
    };
    this.root = entryFor(root, 0);
  }

  nextState(cells: Uint8Array, at: number): number {
    const { nodes, offsets } = this;
    let node = this.root;
    for (let i = 0; node >= 0; i++) node = nodes[node + cells[at + offsets[i]]];
    return ~node;
  }
}
