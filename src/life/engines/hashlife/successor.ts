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

/** One generation, as step 0 is. Its results are kept apart, for a rule that does something else at odd generations. */
export const ODD_STEP = -1;

const NODES_BETWEEN_CLOCK_READS = 256;

/** Nodes of one level whose results are being worked out together. The lists are in the arena's memory. */
interface Batch {
  readonly nodes: number;
  size: number;
  /** Squares of the level below, whose results come first: nine for each node, and then four. */
  readonly parts: number;
  partsEach: 1 | 4 | 9;
  /** The parts before this place have their results. */
  cursor: number;
}

const endOf = ({ parts, size, partsEach }: Batch) => parts + size * partsEach;

function waitFor(batch: Batch, partsEach: Batch['partsEach']): void {
  batch.partsEach = partsEach;
  batch.cursor = batch.parts;
}

/**
 * HashLife's recursion, unrolled into one batch for each level. The lookups of a batch do not depend on each other,
 * so they can wait for memory together. The batches are also the whole state of the work, so it can stop anywhere.
 */
export class Successor {
  private readonly batches: Batch[] = [];
  /** The node asked about, and the level of the batch whose only part it is. That is 0 when there is none. */
  private question = 0;
  private top = 0;
  private level = 0;
  private step = 0;

  /** Of the lowest nodes: four leaves. */
  private readonly baseLevel: number;

  constructor(private readonly arena: Arena) {
    this.baseLevel = arena.leafLevel + 1;
  }

  /**
   * The middle half of a node, 2^step generations on, where the step is at most `level - 2`.
   * It is `UNKNOWN` if time or room runs out first, and the same question then takes up the work again.
   */
  attempt(node: number, level: number, step: number, timeUp: () => boolean): number {
    const { batches, arena } = this;
    if (this.top !== level + 1 || this.step !== step || this.question !== node) this.ask(node, level, step);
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
        ...(batch.partsEach === 1 ? [this.question] : nodes.subarray(batch.nodes, batch.nodes + batch.size)),
        ...nodes.subarray(batch.parts, endOf(batch)),
      ]);
    return lists.map((id) => (id > 0 ? id & ~1 : id));
  }

  dropWork(): void {
    this.top = 0;
  }

  private ask(node: number, level: number, step: number): void {
    const { batches } = this;
    this.top = this.level = level + 1;
    this.question = node;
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

  /** Starts on the next parts that have no result, and returns how many they are. */
  private descend(above: Batch): number {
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
      code.joinNines(batch.nodes, batch.size, batch.parts);
      waitFor(batch, 9);
      // Below full speed no time passes in the first half, so it has no results to wait for.
      if (result === SLOW_RESULT) batch.cursor = endOf(batch);
    }
    return batch.size;
  }

  private startSecondHalf(batch: Batch): void {
    const { code } = this.arena;
    const { parts, size } = batch;
    if (this.resultAt(this.level) === FULL_RESULT) code.takeResults(parts, size * 9, FULL_RESULT);
    else if (this.level - 1 === this.baseLevel) this.stepLeaves(parts, size * 9, parts, 0);
    else code.takeMiddles(parts, size * 9);
    code.joinFours(parts, size);
    waitFor(batch, 4);
  }

  private finish({ nodes, parts, size }: Batch): void {
    const { code } = this.arena;
    code.takeResults(parts, size * 4, this.resultAt(this.level - 1));
    code.joinQuads(parts, size, QUADS);
    code.keepResults(nodes, size, QUADS, this.resultAt(this.level), this.step);
    this.level++;
  }

  private stepLeaves(from: number, count: number, to: number, generations: number): void {
    const { arena } = this;
    const { nodes } = arena;
    for (let i = 0; i < count; i++) nodes[to + i] = arena.stepLeaves(nodes[from + i], generations);
  }
}
