import { FULL_RESULT, QUARTER_LEVEL, SLOW_RESULT, SLOW_STEP, UNKNOWN, type Arena } from './arena.ts';
import { MAX_LEVEL } from '../pattern/pattern.ts';

const NODES_BETWEEN_CHECKS = 128;

/**
 * HashLife's recursion. It is sliced by giving up: when time or room runs out every call returns `UNKNOWN`,
 * and the next attempt finds the finished results in the arena.
 */
export class Successor {
  /** The nodes that the calls in progress have asked about, which a collection must keep. */
  private readonly trail = new Int32Array((MAX_LEVEL + 8) * 14);
  private depth = 0;
  private step = 0;
  private untilCheck = 0;
  /** Nodes to visit before the clock counts: enough to get back to where the last attempt stopped. */
  private grace = 0;
  private gaveUp = false;
  private timeUp = () => false;

  constructor(private readonly arena: Arena) {}

  /** The middle half of a node, 2^step generations on, or `UNKNOWN`. The step is at most `level - 2`. */
  attempt(node: number, level: number, step: number, timeUp: () => boolean): number {
    this.step = step;
    this.timeUp = timeUp;
    this.depth = 0;
    this.gaveUp = false;
    this.untilCheck = NODES_BETWEEN_CHECKS;
    this.grace = level + 1;
    return this.result(node, level);
  }

  /** Hands over the trail of the last attempt, whose ids a collection is about to change. */
  takeUnfinished(): number[] {
    const nodes = [...this.trail.subarray(0, this.depth)];
    this.depth = 0;
    return nodes;
  }

  private result(node: number, level: number): number {
    if (node === 0) return 0;
    this.trail[this.depth++] = node;
    const { nodes } = this.arena;
    if (level - 2 <= this.step) {
      const known = nodes[node + FULL_RESULT];
      return known === UNKNOWN ? this.compute(node, level, true) : known;
    }
    const known = nodes[node + SLOW_RESULT];
    return known === UNKNOWN || nodes[node + SLOW_STEP] !== this.step ? this.compute(node, level, false) : known;
  }

  private compute(node: number, level: number, full: boolean): number {
    if (this.gaveUp || (--this.untilCheck < 0 && this.mustStop())) return UNKNOWN;
    const { arena, depth } = this;
    const { nodes } = arena;
    const result =
      level === QUARTER_LEVEL + 1
        ? arena.stepLeaves(nodes[node], nodes[node + 1], nodes[node + 2], nodes[node + 3], full ? 16 : 1 << this.step)
        : this.fromNine(node, level - 1, full);
    if (this.gaveUp) return UNKNOWN;
    this.depth = depth;
    nodes[node + (full ? FULL_RESULT : SLOW_RESULT)] = result;
    if (!full) nodes[node + SLOW_STEP] = this.step;
    return result;
  }

  private mustStop(): boolean {
    this.untilCheck = NODES_BETWEEN_CHECKS;
    this.grace -= NODES_BETWEEN_CHECKS;
    this.gaveUp = this.arena.full || (this.grace < 0 && this.timeUp());
    return this.gaveUp;
  }

  /** Nine overlapping squares of `level` each give their middle, and four squares of those give the answer. */
  private fromNine(node: number, level: number, full: boolean): number {
    const { arena } = this;
    const { nodes } = arena;
    const nw = nodes[node];
    const ne = nodes[node + 1];
    const sw = nodes[node + 2];
    const se = nodes[node + 3];
    // All five lookups come first, so that their cache misses overlap.
    const north = arena.join(nodes[nw + 1], nodes[ne], nodes[nw + 3], nodes[ne + 2]);
    const west = arena.join(nodes[nw + 2], nodes[nw + 3], nodes[sw], nodes[sw + 1]);
    const middle = arena.join(nodes[nw + 3], nodes[ne + 2], nodes[sw + 1], nodes[se]);
    const east = arena.join(nodes[ne + 2], nodes[ne + 3], nodes[se], nodes[se + 1]);
    const south = arena.join(nodes[sw + 1], nodes[se], nodes[sw + 3], nodes[se + 2]);

    const a = full ? this.result(nw, level) : this.middleOf(nw, level);
    const b = full ? this.result(north, level) : this.middleOf(north, level);
    const c = full ? this.result(ne, level) : this.middleOf(ne, level);
    const d = full ? this.result(west, level) : this.middleOf(west, level);
    const e = full ? this.result(middle, level) : this.middleOf(middle, level);
    const f = full ? this.result(east, level) : this.middleOf(east, level);
    const g = full ? this.result(sw, level) : this.middleOf(sw, level);
    const h = full ? this.result(south, level) : this.middleOf(south, level);
    const i = full ? this.result(se, level) : this.middleOf(se, level);
    if (this.gaveUp) return UNKNOWN;

    const upperLeft = arena.join(a, b, d, e);
    const upperRight = arena.join(b, c, e, f);
    const lowerLeft = arena.join(d, e, g, h);
    const lowerRight = arena.join(e, f, h, i);
    const first = this.result(upperLeft, level);
    const second = this.result(upperRight, level);
    const third = this.result(lowerLeft, level);
    const fourth = this.result(lowerRight, level);
    return this.gaveUp ? UNKNOWN : arena.join(first, second, third, fourth);
  }

  /** The middle half of a node, as it is now. */
  private middleOf(node: number, level: number): number {
    if (node === 0) return 0;
    const { arena } = this;
    const { nodes } = arena;
    if (level === QUARTER_LEVEL + 1)
      return arena.stepLeaves(nodes[node], nodes[node + 1], nodes[node + 2], nodes[node + 3], 0);
    return arena.join(
      nodes[nodes[node] + 3],
      nodes[nodes[node + 1] + 2],
      nodes[nodes[node + 2] + 1],
      nodes[nodes[node + 3]],
    );
  }
}
