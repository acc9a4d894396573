// Loads the Wasm kernel for Larger than Life, and has its lists of calls made, on helper threads where there are some.
import { bytesOfDataUrl } from '../../kernel/data-url.ts';
import type { WasmBytes } from '../../kernel/kernel.ts';
import { CALL_LISTS, OVERREACH } from '../../kernel/larger-layout.ts';
import type { Threads } from '../../kernel/threads.ts';
import { WasmInstance } from '../../kernel/wasm-instance.ts';
import wasmDataUrl from '../../kernel/wasm/larger.wasm?url&inline';
import { stepPlanFor, type StepPlan } from '../../rules/larger/step-plan.ts';
import type { LargerRule } from '../../rules/rule.ts';
import type { LargerKernel } from './larger-kernel.ts';
import { layoutFor, sumBytesOf } from './sweep-layout.ts';
import { WasmCallList } from './wasm-call-list.ts';

/** The exports of `kernel/wasm/larger-calls.ts`. */
interface LargerCode {
  readonly tabulateTallies: () => void;
  readonly outlineTile: LargerKernel['outlineTile'];
  readonly makeCalls: (list: number) => void;
}

let wasmBytes: WasmBytes | undefined;

class WasmLarger implements LargerKernel {
  private readonly instance: WasmInstance<LargerCode>;
  private readonly lists: WasmCallList[] = [];

  constructor(private readonly threads?: Threads) {
    wasmBytes ??= bytesOfDataUrl(wasmDataUrl);
    this.instance = new WasmInstance({ main: wasmBytes });
    this.instance.code.tabulateTallies();
  }

  readonly outlineTile: LargerKernel['outlineTile'] = (...rest) => this.instance.code.outlineTile(...rest);

  get words(): Int32Array {
    return this.instance.words;
  }

  grow(length: number): void {
    this.instance.reserve(length * 4);
  }

  scratchWords(plan: StepPlan, stride: number, height: number): number {
    // The extra 64 bytes allow for alignment, which depends on where the scratch starts.
    return (layoutFor(plan, stride * 32, height, 0).end + 64) >> 2;
  }

  threadsFor(most: number): number {
    return this.threads?.enlist(this.instance, 'makeCalls', most) ?? 1;
  }

  callLists(count: number): WasmCallList[] {
    const { lists } = this;
    while (lists.length < count) lists.push(new WasmCallList());
    for (const list of lists) list.clear();
    return lists.slice(0, count);
  }

  runLists(allocate: (words: number) => number): boolean {
    const jobs = this.lists.findLastIndex(({ length }) => length > 0) + 1;
    const lists = this.lists.slice(0, jobs);
    // A call reads four arguments, even if it has fewer.
    const start = allocate(lists.reduce((sum, { length }) => sum + length, jobs + 1 + OVERREACH));
    const threads = this.threadsFor(jobs);
    const { words, code } = this.instance;
    let at = start + jobs + 1;
    words[CALL_LISTS] = start;
    words[start] = at;
    for (const [job, list] of lists.entries()) {
      words.set(list.words.subarray(0, list.length), at);
      at += list.length;
      words[start + job + 1] = at;
      list.clear();
    }
    if (threads > 1) return this.threads?.run({ jobs, threads }) === 'done';
    for (let job = 0; job < jobs; job++) code.makeCalls(job);
    return true;
  }

  release(): void {
    this.threads?.release(this.instance);
  }
}

/**
 * Returns null for the widest Gaussian rules and those whose dying states have weights, which Wasm leaves out. So it
 * does if the device refuses: each Wasm memory reserves gigabytes of address space, which some run out of.
 */
export function wasmLarger(rule: LargerRule, threads?: Threads): LargerKernel | null {
  const plans = [stepPlanFor(rule, 0n), stepPlanFor(rule, 1n)];
  if (plans.some((plan) => sumBytesOf(plan) > 4 || plan.weighsDying)) return null;
  try {
    return new WasmLarger(threads);
  } catch {
    return null;
  }
}
