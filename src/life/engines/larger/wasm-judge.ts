import wasmDataUrl from '../../kernel/wasm/larger.wasm?url&inline';
import type { Plan } from '../../rules/larger/plan.ts';
import { judgeInTypeScript, rowsBetweenYields, type Judge } from './judge.ts';
import { WINDOW_START } from './windows.ts';

/** See `kernel/wasm/larger.ts`. */
interface SweepCode {
  readonly memory: WebAssembly.Memory;
  readonly setLists: (taps: number, sums: number, births: number, survivals: number, end: number) => void;
  readonly setAreas: (row: number, worths: number, cells: number, verdicts: number) => void;
  readonly setShape: (width: number, range: number, worth: number) => void;
  readonly sweepRows: (first: number, end: number, sumBytes: number) => void;
}

const PAGE_BYTES = 65_536;

let compiled: WebAssembly.Module | undefined;

function instantiate(): SweepCode | null {
  try {
    const binary = () => atob(wasmDataUrl.slice(wasmDataUrl.indexOf(',') + 1));
    compiled ??= new WebAssembly.Module(Uint8Array.from(binary(), (letter) => letter.charCodeAt(0)));
    return { ...new WebAssembly.Instance(compiled).exports } as unknown as SweepCode;
  } catch {
    // Each Wasm memory reserves gigabytes of address space, which some devices run out of.
    return null;
  }
}

/** Where everything lies, in bytes. The lists come first, and all from `pasts` to the worths' second row starts as 0. */
function layoutFor({ taps, sums, accepted, range }: Plan, width: number, height: number, sumBytes: number) {
  let end = 0;
  const take = (bytes: number) => (end += bytes) - bytes;
  return {
    taps: take((taps.length / 3) * 8),
    sums: take(sums.length * 8),
    births: take(accepted[0].length * 8),
    survivals: take(accepted[1].length * 8),
    listsEnd: take(64 - (end % 64)),
    pasts: sums.map(([, rows]) => take((rows + 1) * width * sumBytes + 64)),
    row: take(width * sumBytes),
    worths: take(width * (height + 1)),
    cells: take((width * height) / 8),
    verdicts: take(((width - 2 * range) >> 5) * 8 * (height - 2 * range)),
    end,
  };
}

function writeLists(words: Int32Array, { taps, sums, accepted }: Plan, width: number, pasts: number[]): void {
  let at = 0;
  const write = (first: number, second: number) => {
    words[at++] = first;
    words[at++] = second;
  };
  for (let tap = 0; tap < taps.length; tap += 3) write(taps[tap + 1] * width + taps[tap], taps[tap + 2]);
  sums.forEach(([columns, rows], i) => write(rows * width + columns, pasts[i]));
  for (const intervals of accepted) for (const [first, last] of intervals) write(first, last - first);
}

/** SIMD, except for the rare rules whose sums pass 32 bits or whose dying states have weights. */
export function wasmJudge(): Judge {
  const code = instantiate();
  if (!code) return judgeInTypeScript;
  let words = new Int32Array(code.memory.buffer);
  return function* (plan, window) {
    const spread = plan.sumLimits[1] - plan.sumLimits[0];
    if (spread >= 2 ** 32 || window.planes > 1) return yield* judgeInTypeScript(plan, window);
    const { stride, height } = window;
    const [width, sumBytes] = [stride * 32, spread < 2 ** 16 ? 2 : 4];
    const at = layoutFor(plan, width, height, sumBytes);
    if (at.end > words.byteLength) {
      code.memory.grow(Math.ceil((at.end - words.byteLength) / PAGE_BYTES));
      words = new Int32Array(code.memory.buffer);
    }
    writeLists(words, plan, width, at.pasts);
    words.fill(0, at.listsEnd / 4, (at.worths + width) / 4);
    words.set(window.words.subarray(WINDOW_START, WINDOW_START + stride * height), at.cells / 4);
    const verdicts = words.subarray(at.verdicts / 4, at.end / 4).fill(plan.inverts ? -1 : 0);
    code.setLists(at.taps, at.sums, at.births, at.survivals, at.listsEnd);
    code.setAreas(at.row, at.worths, at.cells, at.verdicts);
    code.setShape(width, plan.range, plan.worths[1]);
    for (let y = 0, rows = rowsBetweenYields(plan, width); y < height; y += rows) {
      if (y > 0) yield;
      code.sweepRows(y, Math.min(y + rows, height), sumBytes);
    }
    return verdicts;
  };
}
