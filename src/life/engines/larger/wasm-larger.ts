import type { Job } from '../../jobs.ts';
import wasmDataUrl from '../../kernel/wasm/larger.wasm?url&inline';
import type { StepPlan } from '../../rules/larger/step-plan.ts';
import { rowsBetweenYields, type LargerKernel, type TileCode, type Window } from './larger-kernel.ts';
import { judgeInTypeScript } from './typescript-larger.ts';

/** See `kernel/wasm/larger.ts`. Its own addresses count bytes. */
interface SweepCode extends TileCode {
  readonly memory: WebAssembly.Memory;
  readonly tabulateTallies: () => void;
  readonly setLists: (taps: number, sums: number, births: number, survivals: number, end: number) => void;
  readonly setAreas: (row: number, worths: number, cells: number, verdicts: number) => void;
  readonly setShape: (width: number, range: number, worth: number) => void;
  readonly sweepRows: (first: number, end: number, sumBytes: number) => void;
  readonly sweepSquares: (first: number, end: number) => void;
}

const PAGE_WORDS = 16_384;
const MOST_SQUARES_RANGE = 63;

let compiled: WebAssembly.Module | undefined;

function instantiate(): SweepCode {
  const binary = () => atob(wasmDataUrl.slice(wasmDataUrl.indexOf(',') + 1));
  compiled ??= new WebAssembly.Module(Uint8Array.from(binary(), (letter) => letter.charCodeAt(0)));
  const code = { ...new WebAssembly.Instance(compiled).exports } as unknown as SweepCode;
  code.memory.grow(1);
  code.tabulateTallies();
  return code;
}

const sumBytesOf = ({ sumLimits }: StepPlan): number =>
  sumLimits[1] - sumLimits[0] < 2 ** 16 ? 2 : sumLimits[1] - sumLimits[0] < 2 ** 32 ? 4 : 8;

/** The scratch memory, in bytes. All from the end of the lists to the second row of worths must start as 0. */
function layoutFor(plan: StepPlan, width: number, height: number, start: number) {
  const sumBytes = sumBytesOf(plan);
  const sums = start + (plan.taps.length / 3) * 8;
  const births = sums + plan.sums.length * 8;
  const survivals = births + plan.accepted[0].length * 8;
  const listsEnd = survivals + plan.accepted[1].length * 8;
  const pasts = (listsEnd + 63) & -64;
  // A running sum reaches back at most two rows, and has the present one after those.
  const pastBytes = 3 * width * sumBytes;
  const row = pasts + (hasSquares(plan) ? 0 : plan.sums.length * pastBytes);
  const worths = row + width * sumBytes + 64;
  return {
    taps: start,
    sums,
    births,
    survivals,
    listsEnd,
    pasts,
    pastBytes,
    row,
    worths,
    end: worths + width * (height + 1),
  };
}

const hasSquares = ({ isSquare, range }: StepPlan): boolean => isSquare && range <= MOST_SQUARES_RANGE;

function writeLists(
  words: Int32Array,
  { taps, sums, accepted }: StepPlan,
  width: number,
  layout: ReturnType<typeof layoutFor>,
): void {
  let at = layout.taps >> 2;
  for (let tap = 0; tap < taps.length; tap += 3) {
    words[at++] = taps[tap + 1] * width + taps[tap];
    words[at++] = taps[tap + 2];
  }
  for (let i = 0; i < sums.length; i++) {
    words[at++] = sums[i][1] * width + sums[i][0];
    words[at++] = layout.pasts + i * layout.pastBytes;
  }
  for (const intervals of accepted) {
    for (const interval of intervals) {
      words[at++] = interval[0];
      words[at++] = interval[1] - interval[0];
    }
  }
}

class WasmLarger implements LargerKernel {
  readonly code = instantiate();
  words = new Int32Array(this.code.memory.buffer);

  grow(length: number): void {
    this.code.memory.grow(Math.ceil((length - this.words.length) / PAGE_WORDS));
    this.words = new Int32Array(this.code.memory.buffer);
  }

  scratchWords(plan: StepPlan, stride: number, height: number): number {
    // Where it starts decides how much is lost to alignment.
    return (layoutFor(plan, stride * 32, height, 0).end + 64) >> 2;
  }

  *judge(plan: StepPlan, window: Window): Job {
    const { code, words } = this;
    const { stride, height, verdicts } = window;
    const sumBytes = sumBytesOf(plan);
    // Only the widest Gaussian rules, and those whose dying states have weights.
    if (sumBytes > 4 || window.planes > 1) return yield* judgeInTypeScript(words, plan, window);
    const width = stride * 32;
    const at = layoutFor(plan, width, height, window.scratch * 4);
    writeLists(words, plan, width, at);
    words.fill(0, at.pasts >> 2, (at.worths + width) >> 2);
    words.fill(plan.inverts ? -1 : 0, verdicts, window.scratch);
    code.setLists(at.taps, at.sums, at.births, at.survivals, at.listsEnd);
    code.setAreas(at.row, at.worths, window.cells * 4, verdicts * 4);
    code.setShape(width, plan.range, plan.stateWeights[1]);
    for (let y = 0, rows = rowsBetweenYields(plan, width); y < height; y += rows) {
      if (y > 0) yield;
      const end = Math.min(y + rows, height);
      if (hasSquares(plan)) code.sweepSquares(y, end);
      else code.sweepRows(y, end, sumBytes);
    }
  }
}

/** Null if the device refuses: each Wasm memory reserves gigabytes of address space, which some run out of. */
export function wasmLarger(): LargerKernel | null {
  try {
    return new WasmLarger();
  } catch {
    return null;
  }
}
