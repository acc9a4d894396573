import type { Kernel } from '../../kernel/kernel.ts';
import {
  INDEX_START,
  JOIN_COUNT,
  JOIN_FROM,
  JOIN_TO,
  LINE_WORDS,
  MAX_JOIN_PARTS,
  NODE_COUNT,
  NODES_END,
  PART_QUADS,
} from '../../kernel/shared/node-layout.ts';
import type { Resources } from '../engine.ts';

/** Fewer nodes than this stay in a core's cache, where a lookup is quicker than handing it to another thread. */
const MIN_NODES_TO_SHARE = 300_000;
const MIN_QUADS_PER_THREAD = 64;
/** A larger share of the budget is not copied into shared memory, since for a while it would be there twice. */
const MAX_SHARE_TO_MOVE = 0.25;

/**
 * Turns lists of quads into nodes. Most of HashLife's time goes on looking them up, which waits on memory and changes
 * nothing, so helper threads share that. The nodes that are new are then created in order, by this thread alone.
 */
export class QuadJoiner {
  private threads = 1;
  private hasMoved = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly resources: Resources,
  ) {}

  /** Call before any joins, whenever other work may have run since the last. The kernel may move. */
  enlistThreads(): void {
    const { kernel } = this;
    const { threads, budgetBytes } = this.resources;
    const canShare = this.hasMoved || kernel.words.byteLength <= budgetBytes * MAX_SHARE_TO_MOVE;
    const most = canShare && kernel.words[NODE_COUNT] >= MIN_NODES_TO_SHARE ? MAX_JOIN_PARTS : 1;
    kernel.unused = [kernel.words[NODES_END], kernel.words[INDEX_START]];
    this.threads = Math.min(MAX_JOIN_PARTS, threads?.enlist(kernel, 'findPart', most) ?? 1);
    // New nodes are about to fill that space, and a lost thread would have the kernel move again.
    kernel.unused = [0, 0];
    this.hasMoved ||= this.threads > 1;
  }

  releaseThreads(): void {
    this.resources.threads?.release(this.kernel);
  }

  /** Lists at `to` the ids of `count` quads from `from` on. The kernel may move. */
  join(from: number, count: number, to: number): void {
    const { kernel } = this;
    const threads = Math.min(this.threads, Math.floor(count / MIN_QUADS_PER_THREAD));
    if (threads > 1 && this.findTogether(from, count, to, threads)) kernel.code.joinParts();
    else kernel.code.joinQuads(from, count, to);
  }

  /** Returns false if a thread was lost. */
  private findTogether(from: number, count: number, to: number, threads: number): boolean {
    const { words } = this.kernel;
    const partQuads = Math.ceil(count / threads / LINE_WORDS) * LINE_WORDS;
    words[JOIN_FROM] = from;
    words[JOIN_COUNT] = count;
    words[JOIN_TO] = to;
    words[PART_QUADS] = partQuads;
    if (this.resources.threads?.run({ jobs: Math.ceil(count / partQuads), threads }) === 'done') return true;
    this.threads = 1;
    return false;
  }
}
