import { BATCH_NODES, BATCH_WORDS, BATCHES, PICKED, QUADS, UNKNOWN } from '../../kernel/shared/node-layout.ts';
import type { Arena } from './arena.ts';
import { FULL_STEP, generationsAt, ODD_STEP, StepPlanner, type LevelStep } from './step-plan.ts';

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
  step: LevelStep;
  /** The step that the parts are to take. */
  partsStep: LevelStep;
}

/** A square that is to be stepped by 1 to 2^(level - 2) generations. */
export interface StepRequest {
  readonly node: number;
  readonly level: number;
  readonly generations: bigint;
  /** Whether an alternating rule is at an odd generation. The step must then be of one generation. */
  readonly isOdd: boolean;
}

const isSameRequest = (a: StepRequest, b: StepRequest) =>
  a.node === b.node && a.level === b.level && a.generations === b.generations && a.isOdd === b.isOdd;

const endOf = ({ parts, size, partsEach }: NodeBatch) => parts + size * partsEach;

function waitFor(batch: NodeBatch, partsEach: NodeBatch['partsEach'], partsStep: LevelStep): void {
  batch.partsEach = partsEach;
  batch.partsStep = partsStep;
  batch.cursor = batch.parts;
}

/**
 * HashLife's recursion, unrolled into one batch for each level. The lookups of a batch do not depend on each other, so
 * their cache misses overlap. The batches hold the whole state of the work, so it can stop and resume anywhere.
 */
export class Successor {
  private readonly batches: NodeBatch[] = [];
  private readonly planner = new StepPlanner();
  /** The work in progress. Its node is the only part of the batch one level above it. */
  private request: StepRequest | null = null;
  /** By level, the step that second halves take. See `step-plan.ts`. */
  private readonly plan: LevelStep[] = [];
  /** The generations of the plan's step at `baseLevel`. */
  private baseGenerations = 0;
  private level = 0;

  /** The level of the lowest nodes, whose children are leaves. */
  private readonly baseLevel: number;

  constructor(private readonly arena: Arena) {
    this.baseLevel = arena.leafLevel + 1;
  }

  /**
   * The middle half of a node after some generations. Returns `UNKNOWN` if time or space runs out first. Calling again
   * with an equal request resumes the work.
   */
  attempt(request: StepRequest, timeUp: () => boolean): number {
    const { batches, arena } = this;
    arena.joiner.enlistThreads();
    if (!this.request || !isSameRequest(this.request, request)) this.start(request);
    for (let untilClock = NODES_BETWEEN_CLOCK_READS; !arena.full;) {
      const batch = batches[this.level];
      if (batch.cursor < endOf(batch)) untilClock -= this.descend(batch);
      else if (batch.partsEach === 9) this.startSecondHalf(batch);
      else if (batch.partsEach === 4) this.finish(batch);
      else return arena.nodes[request.node + batch.partsStep.result];
      if (untilClock >= 0) continue;
      if (timeUp()) break;
      untilClock = NODES_BETWEEN_CLOCK_READS;
    }
    return UNKNOWN;
  }

  /** The squares that the work in progress holds. A collection must keep them and their results, or drop the work. */
  inUse(): number[] {
    const { request } = this;
    if (!request) return [];
    const { nodes } = this.arena;
    const lists = this.batches
      .slice(this.level, request.level + 2)
      .flatMap((batch) => [
        ...(batch.partsEach === 1 ? [request.node] : nodes.subarray(batch.nodes, batch.nodes + batch.size)),
        ...nodes.subarray(batch.parts, endOf(batch)),
      ]);
    // `pickUnknown` adds 1 to the ids of the parts that it is waiting for.
    return lists.map((id) => (id > 0 ? id & ~1 : id));
  }

  dropWork(): void {
    this.request = null;
  }

  private start(request: StepRequest): void {
    const { batches, plan, baseLevel } = this;
    const { generations, isOdd } = request;
    this.request = request;
    this.level = request.level + 1;
    for (let level = baseLevel; level <= request.level; level++)
      plan[level] = isOdd ? ODD_STEP : this.planner.stepAt(level, generations);
    this.baseGenerations = Number(generationsAt(baseLevel, generations));
    while (batches.length <= this.level) {
      const nodes = BATCHES + batches.length * BATCH_WORDS;
      const parts = nodes + BATCH_NODES;
      batches.push({ nodes, size: 0, parts, partsEach: 1, cursor: 0, step: FULL_STEP, partsStep: FULL_STEP });
    }
    const batch = batches[this.level];
    batch.size = 1;
    this.arena.nodes[batch.parts] = request.node;
    waitFor(batch, 1, plan[request.level]);
  }

  /** Starts on the next parts that have no result yet, and returns how many it took. */
  private descend(above: NodeBatch): number {
    const { code, nodes } = this.arena;
    const level = this.level - 1;
    const batch = this.batches[level];
    const step = above.partsStep;
    above.cursor = code.pickUnknown(above.cursor, endOf(above), batch.nodes, step.result, step.key);
    batch.size = nodes[PICKED];
    if (batch.size === 0) return 0;
    if (level === this.baseLevel) {
      const generations = step === FULL_STEP ? 1 << (level - 2) : this.baseGenerations;
      this.stepLeaves(batch.nodes, batch.size, batch.parts, generations);
      code.keepResults(batch.nodes, batch.size, batch.parts, step.result, step.key);
    } else {
      this.level = level;
      batch.step = step;
      code.listNines(batch.nodes, batch.size, batch.parts);
      this.arena.joiner.join(QUADS, batch.size * 5, batch.parts + batch.size * 4);
      waitFor(batch, 9, FULL_STEP);
      // Where no time passes in the first half, there are no results to wait for.
      if (!step.hasFirstHalf) batch.cursor = endOf(batch);
    }
    return batch.size;
  }

  private startSecondHalf(batch: NodeBatch): void {
    const { arena } = this;
    const { parts, size, step } = batch;
    if (step.hasFirstHalf) {
      arena.code.takeResults(parts, size * 9, FULL_STEP.result);
    } else if (this.level - 1 === this.baseLevel) {
      this.stepLeaves(parts, size * 9, parts, 0);
    } else {
      arena.code.listMiddles(parts, size * 9);
      arena.joiner.join(QUADS, size * 9, parts);
    }
    arena.code.listFours(parts, size);
    arena.joiner.join(QUADS, size * 4, parts);
    waitFor(batch, 4, step === FULL_STEP ? FULL_STEP : this.plan[this.level - 1]);
  }

  private finish({ nodes, parts, size, step, partsStep }: NodeBatch): void {
    const { arena } = this;
    arena.code.takeResults(parts, size * 4, partsStep.result);
    arena.joiner.join(parts, size, QUADS);
    arena.code.keepResults(nodes, size, QUADS, step.result, step.key);
    this.level++;
  }

  private stepLeaves(from: number, count: number, to: number, generations: number): void {
    const { arena } = this;
    const { nodes } = arena;
    for (let i = 0; i < count; i++) nodes[to + i] = arena.stepLeaves(nodes[from + i], generations);
  }
}
