import type { TableRule } from '../rules/rule.ts';

/** A rule file's diagram, made ready to be walked over rows of states that are a byte each. */
export class DiagramWalker {
  /** As in the diagram, but once only one result can follow, an entry is that result's complement. */
  private readonly nodes: Int32Array;
  private readonly root: number;
  private readonly offsets: Int32Array;

  constructor({ states, diagram: { order, nodes, root } }: TableRule, rowBytes: number) {
    this.offsets = Int32Array.from(order, (bit) => (Math.floor(bit / 3) - 1) * rowBytes + (bit % 3) - 1);
    const short = (this.nodes = new Int32Array(nodes.length));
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
      entries.set(node, (entry = isDecided ? short[node] : node));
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
