import type { Diagram } from './definition.ts';
import { MAX_DIAGRAM_ENTRIES, overLimit, type Fail } from './limits.ts';
import { ListPool } from './list-pool.ts';

/** Collects a diagram's nodes, children first, and stores equal nodes once. */
export class DiagramBuilder {
  private readonly pool = new ListPool();

  constructor(
    private readonly states: number,
    private readonly fail: Fail,
  ) {}

  /** Returns the index of the node with these entries. At depth 1 the entries are result states. */
  node(depth: number, entries: Int32Array): number {
    const place = this.pool.add(depth, entries, this.states) * this.states;
    if (place + this.states > MAX_DIAGRAM_ENTRIES) {
      const nodes = Math.floor(MAX_DIAGRAM_ENTRIES / this.states);
      this.fail(overLimit(nodes, `nodes, once compiled, for a rule of ${this.states} states`));
    }
    return place;
  }

  finish(order: readonly number[], root: number): Diagram {
    return { order, nodes: this.pool.items.slice(0, this.pool.size * this.states), root };
  }
}
