import { clamp } from '../../bits.ts';
import {
  BATCH_NODES,
  BATCH_WORDS,
  BATCHES,
  FULL_RESULT,
  PICKED,
  QUADS,
  SLOW_RESULT,
  UNKNOWN,
} from '../../kernel/shared/node-layout.ts';
import type { Arena } from './arena.ts';

/**
 * A step of one generation, like step 0, but from an odd generation of an alternating rule. It is cached separately.
 */
export const ODD_STEP = -1;

const NODES_BETWEEN_CLOCK_READS = 256;

/**
 * Nodes of one level whose results are being computed together. `nodes` and `parts` locate lists in the arena's memory.
 */
interface NodeBatch {
  readonly nodes: number;
  size: number;
  /** Squares of the level below, whose results are needed first: nine for each node, and then four. */
  readonly parts: number;
  partsEach: 1 | 4 | 9;
  /** The parts before this position have their results. */
  cursor: number;
}

const endOf = ({ parts, size, partsEach }: NodeBatch) => parts + size * partsEach;

function waitFor(batch: NodeBatch, partsEach: NodeBatch['partsEach']): void {
  batch.partsEach = partsEach;
  batch.cursor = batch.parts;
}

/**
 * HashLife's recursion, unrolled into one batch for each level. The lookups of a batch do not depend on each other, so
 * their cache misses overlap. The batches hold the whole state of the work, so it can stop and resume anywhere.
 */
export class Successor {
  private readonly batches: NodeBatch[] = [];
  /**
   * The node whose result is wanted. It is the only part of the batch at level `top`, which is 0 when there is no work.
   */
  private target = 0;
  private top = 0;
  private level = 0;
  private step = 0;

  /** The level of the lowest nodes, whose children are leaves. */
  private readonly baseLevel: number;

  constructor(private readonly arena: Arena) {
    this.baseLevel = arena.leafLevel + 1;
  }

  /**
   * The middle half of a node after 2^step generations, where the step is at most `level - 2`. Returns `UNKNOWN` if
   * time or space runs out first. Calling again with the same arguments resumes the work.
   */
  attempt(node: number, level: number, step: number, timeUp: () => boolean): number {
    const { batches, arena } = this;
    arena.joiner.enlistThreads();
    if (this.top !== level + 1 || this.step !== step || this.target !== node) this.start(node, level, step);
    for (let untilClock = NODES_BETWEEN_CLOCK_READS; !arena.full;) {
      const batch = batches[this.level];
      if (batch.cursor < endOf(batch)) untilClock -= this.descend(batch);
      else if (batch.partsEach === 9) this.startSecondHalf(batch);
      else if (batch.partsEach === 4) this.finish(batch);
      else return arena.nodes[node + this.resultAt(level)];
      if (untilClock >= 0) continue;
      if (timeUp()) break;
      untilClock = NODES_BETWEEN_CLOCK_READS;
    }
    return UNKNOWN;
  }

  /** The squares that the work in progress holds. A collection must keep them and their results, or drop the work. */
  inUse(): number[] {
    const { nodes } = this.arena;
    const lists = this.batches
      .slice(this.level, this.top + 1)
      .flatMap((batch) => [
        ...(batch.partsEach === 1 ? [this.target] : nodes.subarray(batch.nodes, batch.nodes + batch.size)),
        ...nodes.subarray(batch.parts, endOf(batch)),
      ]);
    // `pickUnknown` adds 1 to the ids of the parts that it is waiting for.
    return lists.map((id) => (id > 0 ? id & ~1 : id));
  }

  dropWork(): void {
    this.top = 0;
  }

  private start(node: number, level: number, step: number): void {
    const { batches } = this;
    this.top = level + 1;
    this.level = this.top;
    this.target = node;
    this.step = step;
    while (batches.length <= this.top) {
      const nodes = BATCHES + batches.length * BATCH_WORDS;
      batches.push({ nodes, size: 0, parts: nodes + BATCH_NODES, partsEach: 1, cursor: 0 });
    }
    const batch = batches[this.top];
    batch.size = 1;
    this.arena.nodes[batch.parts] = node;
    waitFor(batch, 1);
  }

  private resultAt(level: number): number {
    return level - 2 <= this.step ? FULL_RESULT : SLOW_RESULT;
  }

  /** Starts on the next parts that have no result yet, and returns how many it took. */
  private descend(above: NodeBatch): number {
    const { code, nodes } = this.arena;
    const level = this.level - 1;
    const batch = this.batches[level];
    const result = this.resultAt(level);
    above.cursor = code.pickUnknown(above.cursor, endOf(above), batch.nodes, result, this.step);
    batch.size = nodes[PICKED];
    if (batch.size === 0) return 0;
    if (level === this.baseLevel) {
      this.stepLeaves(batch.nodes, batch.size, batch.parts, 1 << clamp(this.step, 0, level - 2));
      code.keepResults(batch.nodes, batch.size, batch.parts, result, this.step);
    } else {
      this.level = level;
      code.listNines(batch.nodes, batch.size, batch.parts);
      this.arena.joiner.join(QUADS, batch.size * 5, batch.parts + batch.size * 4);
      waitFor(batch, 9);
      // In a step shorter than the node allows, no time passes in the first half, so there are no results to wait for.
      if (result === SLOW_RESULT) batch.cursor = endOf(batch);
    }
    return batch.size;
  }

  private startSecondHalf(batch: NodeBatch): void {
    const { arena } = this;
    const { parts, size } = batch;
    if (this.resultAt(this.level) === FULL_RESULT) {
      arena.code.takeResults(parts, size * 9, FULL_RESULT);
    } else if (this.level - 1 === this.baseLevel) {
      this.stepLeaves(parts, size * 9, parts, 0);
    } else {
      arena.code.listMiddles(parts, size * 9);
      arena.joiner.join(QUADS, size * 9, parts);
    }
    arena.code.listFours(parts, size);
    arena.joiner.join(QUADS, size * 4, parts);
    waitFor(batch, 4);
  }

  private finish({ nodes, parts, size }: NodeBatch): void {
    const { arena } = this;
    arena.code.takeResults(parts, size * 4, this.resultAt(this.level - 1));
    arena.joiner.join(parts, size, QUADS);
    arena.code.keepResults(nodes, size, QUADS, this.resultAt(this.level), this.step);
    this.level++;
  }

  private stepLeaves(from: number, count: number, to: number, generations: number): void {
    const { arena } = this;
    const { nodes } = arena;
    for (let i = 0; i < count; i++) nodes[to + i] = arena.stepLeaves(nodes[from + i], generations);
  }
}
