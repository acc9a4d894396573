// Loads the Wasm kernel for Larger than Life, and lays out its memory.
import type { Job } from '../../jobs.ts';
import { bytesOfDataUrl } from '../../kernel/data-url.ts';
import wasmDataUrl from '../../kernel/wasm/larger.wasm?url&inline';
import type { StepPlan } from '../../rules/larger/step-plan.ts';
import { rowsBetweenYields, type LargerKernel, type TileCode, type LargerWindow } from './larger-kernel.ts';
import { computeVerdictsInTypeScript } from './typescript-larger.ts';

/** The exports of `kernel/wasm/larger.ts`. Unlike those of `TileCode`, their addresses count bytes. */
interface SweepCode extends TileCode {
  readonly memory: WebAssembly.Memory;
  readonly tabulateTallies: () => void;
  readonly setLists: (taps: number, sums: number, births: number, survivals: number, end: number) => void;
  readonly setAreas: (row: number, weights: number, cells: number, verdicts: number) => void;
  readonly setShape: (width: number, range: number, liveWeight: number) => void;
  readonly sweepRows: (first: number, end: number, sumBytes: number) => void;
  readonly sweepSquares: (first: number, end: number) => void;
}

const PAGE_WORDS = 16_384;
/** The widest range that `sweepSquares` handles. */
const MAX_SQUARES_RANGE = 63;

let compiled: WebAssembly.Module | undefined;

function instantiate(): SweepCode {
  compiled ??= new WebAssembly.Module(bytesOfDataUrl(wasmDataUrl));
  const code = { ...new WebAssembly.Instance(compiled).exports } as unknown as SweepCode;
  code.memory.grow(1);
  code.tabulateTallies();
  return code;
}

/** The bytes that a sum needs: 2, 4 or 8. */
function sumBytesOf({ sumLimits: [lowest, highest] }: StepPlan): number {
  if (highest - lowest < 2 ** 16) return 2;
  return highest - lowest < 2 ** 32 ? 4 : 8;
}

/**
 * The byte addresses of the parts of the scratch memory. All from `pasts` to the second row of `weights` must start as
 * 0.
 */
function layoutFor(plan: StepPlan, width: number, height: number, start: number) {
  const sumBytes = sumBytesOf(plan);
  const sums = start + (plan.taps.length / 3) * 8;
  const births = sums + plan.sums.length * 8;
  const survivals = births + plan.accepted[0].length * 8;
  const listsEnd = survivals + plan.accepted[1].length * 8;
  const pasts = (listsEnd + 63) & -64;
  // A running sum looks back at most two rows, and keeps the present row after those.
  const pastBytes = 3 * width * sumBytes;
  const row = pasts + (hasSquares(plan) ? 0 : plan.sums.length * pastBytes);
  const weights = row + width * sumBytes + 64;
  return {
    taps: start,
    sums,
    births,
    survivals,
    listsEnd,
    pasts,
    pastBytes,
    row,
    weights,
    end: weights + width * (height + 1),
  };
}

const hasSquares = ({ isSquare, range }: StepPlan): boolean => isSquare && range <= MAX_SQUARES_RANGE;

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
    // The extra 64 bytes allow for alignment, which depends on where the scratch starts.
    return (layoutFor(plan, stride * 32, height, 0).end + 64) >> 2;
  }

  *computeVerdicts(plan: StepPlan, window: LargerWindow): Job {
    const { code, words } = this;
    const { stride, height, verdicts } = window;
    const sumBytes = sumBytesOf(plan);
    // Wasm leaves out the widest Gaussian rules, and those whose dying states have weights.
    if (sumBytes > 4 || window.planes > 1) return yield* computeVerdictsInTypeScript(words, plan, window);
    const width = stride * 32;
    const at = layoutFor(plan, width, height, window.scratch * 4);
    writeLists(words, plan, width, at);
    words.fill(0, at.pasts >> 2, (at.weights + width) >> 2);
    words.fill(plan.inverts ? -1 : 0, verdicts, window.scratch);
    code.setLists(at.taps, at.sums, at.births, at.survivals, at.listsEnd);
    code.setAreas(at.row, at.weights, window.cells * 4, verdicts * 4);
    code.setShape(width, plan.range, plan.stateWeights[1]);
    for (let y = 0, rows = rowsBetweenYields(plan, width); y < height; y += rows) {
      if (y > 0) yield;
      const end = Math.min(y + rows, height);
      if (hasSquares(plan)) code.sweepSquares(y, end);
      else code.sweepRows(y, end, sumBytes);
    }
  }
}

/** Returns null if the device refuses: each Wasm memory reserves gigabytes of address space, which some run out of. */
export function wasmLarger(): LargerKernel | null {
  try {
    return new WasmLarger();
  } catch {
    return null;
  }
}
