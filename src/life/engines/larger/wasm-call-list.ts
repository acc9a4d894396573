import type { Job } from '../../jobs.ts';
import {
  CALL_AGE_CELLS,
  CALL_APPLY_VERDICTS,
  CALL_COPY_CELLS,
  CALL_FILL,
  CALL_OUTLINE_TILE,
  CALL_STORE,
  CALL_SWEEP,
} from '../../kernel/larger-layout.ts';
import type { StepPlan } from '../../rules/larger/step-plan.ts';
import { WORK_BETWEEN_YIELDS, workPerCell, type CallList, type LargerWindow } from './larger-kernel.ts';
import { hasSquares, layoutFor, sumBytesOf } from './sweep-layout.ts';

/** What a call costs beside any sweeping, in the units of `workPerCell`. */
const WORK_PER_CALL = 10_000;

/** Notes calls, for `kernel/wasm/larger-calls.ts` to make later. */
export class WasmCallList implements CallList {
  /** The calls are the first `length` words. */
  words = new Int32Array(1024);
  length = 0;
  private work = 0;

  get isFull(): boolean {
    return this.work >= WORK_BETWEEN_YIELDS;
  }

  clear(): void {
    this.length = 0;
    this.work = 0;
  }

  fill(from: number, count: number, value: number): void {
    this.begin(CALL_FILL, 3).add(from, count).addOne(value);
  }

  readonly copyCells: CallList['copyCells'] = (from, excludedPlanes, left, right, rows, to, x, stride) => {
    this.begin(CALL_COPY_CELLS, 8).add(from, excludedPlanes).add(left, right).add(rows, to).add(x, stride);
  };

  readonly applyVerdicts: CallList['applyVerdicts'] = (before, after, left, right, rows, verdicts, stride) => {
    this.begin(CALL_APPLY_VERDICTS, 7).add(before, after).add(left, right).add(rows, verdicts).addOne(stride);
  };

  readonly ageCells: CallList['ageCells'] = (before, after, rows, states) => {
    this.begin(CALL_AGE_CELLS, 4).add(before, after).add(rows, states);
  };

  readonly outlineTile: CallList['outlineTile'] = (tile, top, bottom, to) => {
    this.begin(CALL_OUTLINE_TILE, 4).add(tile, top).add(bottom, to);
  };

  *computeVerdicts(plan: StepPlan, { stride, height, cells, verdicts, scratch }: LargerWindow): Job {
    const width = stride * 32;
    const at = layoutFor(plan, width, height, scratch * 4);
    this.storeLists(plan, width, at);
    this.fill(at.pasts >> 2, (at.weights + width - at.pasts) >> 2, 0);
    this.fill(verdicts, scratch - verdicts, plan.inverts ? -1 : 0);
    const workPerRow = width * workPerCell(plan);
    for (let y = 0; y < height;) {
      if (this.isFull) yield;
      const end = Math.min(height, y + Math.ceil((WORK_BETWEEN_YIELDS - this.work) / workPerRow));
      this.begin(CALL_SWEEP, 15).add(y, end);
      this.addOne(hasSquares(plan) ? 0 : sumBytesOf(plan));
      // These are the variables of `setSweep`. Each call has them all, since another thread may make the next.
      this.add(width, plan.range).add(plan.stateWeights[1], at.taps).add(at.sums, at.births);
      this.add(at.survivals, at.listsEnd).add(at.row, at.weights);
      this.add(cells * 4, verdicts * 4);
      this.work += (end - y) * workPerRow;
      y = end;
    }
  }

  /** Stores the lists of taps, sums and intervals that `kernel/wasm/larger.ts` reads. */
  private storeLists({ taps, sums, accepted }: StepPlan, width: number, at: ReturnType<typeof layoutFor>): void {
    this.begin(CALL_STORE, 1 + ((at.listsEnd - at.taps) >> 2)).addOne(at.taps >> 2);
    for (let tap = 0; tap < taps.length; tap += 3) this.add(taps[tap + 1] * width + taps[tap], taps[tap + 2]);
    for (let i = 0; i < sums.length; i++) this.add(sums[i][1] * width + sums[i][0], at.pasts + i * at.pastBytes);
    for (const intervals of accepted)
      for (const interval of intervals) this.add(interval[0], interval[1] - interval[0]);
  }

  /** Starts a call, whose arguments must follow. They come in twos, since an array for each call would cost much. */
  private begin(call: number, argumentCount: number): this {
    const end = this.length + 2 + argumentCount;
    if (end > this.words.length) {
      const larger = new Int32Array(end * 2);
      larger.set(this.words);
      this.words = larger;
    }
    this.work += WORK_PER_CALL;
    return this.add(call, argumentCount);
  }

  private add(first: number, second: number): this {
    this.addOne(first);
    this.addOne(second);
    return this;
  }

  private addOne(word: number): void {
    this.words[this.length] = word;
    this.length++;
  }
}
