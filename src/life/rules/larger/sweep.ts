import { TAP_GROUP } from './stencil.ts';
import { isAliveNext, type StepPlan } from './step-plan.ts';

type Sums = Int32Array | Float64Array;

const MAX_TABLE_ENTRIES = 2 ** 20;
const VERDICTS = new WeakMap<StepPlan, Uint8Array>();

/**
 * A table of `isAliveNext` for each sum from the lowest up: bit 0 is for state 0, and bit 1 for state 1. Null if the
 * table would be too large.
 */
function verdictsOf(plan: StepPlan): Uint8Array | null {
  const [least, most] = plan.sumLimits;
  if (most - least >= MAX_TABLE_ENTRIES) return null;
  let verdicts = VERDICTS.get(plan);
  if (verdicts) return verdicts;
  verdicts = new Uint8Array(most - least + 1).fill(plan.inverts ? 3 : 0);
  VERDICTS.set(plan, verdicts);
  for (const state of [0, 1])
    for (const [first, last] of plan.accepted[state])
      for (let sum = first; sum <= last; sum++) verdicts[sum - least] ^= 1 << state;
  return verdicts;
}

function weigh(states: Uint8Array, from: number, stateWeights: Int8Array, into: Int8Array): void {
  for (let x = 0; x < into.length; x++) into[x] = stateWeights[states[from + x]];
}

/** Replaces `row` with its running sum in one direction. `sums` starts with the earlier values that this needs. */
function addRunningSum(sums: Sums, row: Sums): void {
  const back = sums.length - row.length;
  for (let x = 0; x < row.length; x++) {
    sums[back + x] = sums[x] + row[x];
    row[x] = sums[back + x];
  }
  sums.copyWithin(0, row.length);
}

/**
 * Computes neighbour sums down a grid, one row at a time. The rows are treated as one long line, so a running sum in
 * any direction looks back a fixed distance. Edges need no special case: whatever spills from one row into the next
 * cancels before it is read.
 */
export class RowSweep {
  /** One row of zeros, followed by the state weight of every cell added so far. */
  private readonly cellWeights: Int8Array;
  private readonly row: Sums;
  /** For each running sum, the past values that it looks back to, followed by the present row. */
  private readonly running: Sums[];
  /** For square neighbourhoods only: `side` zeros, followed by each column's sum over the last `side` rows. */
  private readonly columns: Int32Array | null;
  private readonly verdicts: Uint8Array | null;
  private rows = 0;

  constructor(
    private readonly plan: StepPlan,
    private readonly width: number,
    height: number,
  ) {
    const Sums = plan.sumLimits.every((limit) => Math.abs(limit) < 2 ** 31) ? Int32Array : Float64Array;
    this.cellWeights = new Int8Array(width * (height + 1));
    this.row = new Sums(width);
    this.columns = plan.isSquare ? new Int32Array(2 * plan.range + 1 + width) : null;
    this.running = (plan.isSquare ? [] : plan.sums).map(([columns, rows]) => new Sums(rows * width + columns + width));
    this.verdicts = verdictsOf(plan);
  }

  /** Adds the next row of stored states, which starts at `states[from]`. */
  add(states: Uint8Array, from: number): void {
    const start = ++this.rows * this.width;
    if (this.columns) return this.slideSquares(this.columns, states, from, start);
    weigh(states, from, this.plan.stateWeights, this.cellWeights.subarray(start, start + this.width));
    this.addTaps(start);
    for (const sums of this.running) addRunningSum(sums, this.row);
  }

  /**
   * Writes a verdict for each cell whose neighbourhood the last row completed, starting one range in from the edge. Bit
   * 0 says that a cell in state 0 would be in state 1 next, and bit 1 says the same of a cell in state 1.
   */
  writeVerdicts(into: Uint8Array): void {
    const { plan, row, verdicts, width } = this;
    const first = 2 * plan.range;
    const least = plan.sumLimits[0];
    if (verdicts) for (let x = first; x < width; x++) into[x - first] = verdicts[row[x] - least];
    else
      for (let x = first; x < width; x++)
        into[x - first] = Number(isAliveNext(plan, 0, row[x])) | (Number(isAliveNext(plan, 1, row[x])) << 1);
  }

  /** Does all the work of `add` for a square neighbourhood in one loop, which is three times as fast. */
  private slideSquares(columns: Int32Array, states: Uint8Array, from: number, start: number): void {
    const { cellWeights, width, row } = this;
    const stateWeights = this.plan.stateWeights;
    const side = columns.length - width;
    const leaving = Math.max(0, start - side * width);
    for (let x = 0, sum = 0; x < width; x++) {
      const weight = stateWeights[states[(from + x) | 0]];
      const column = (columns[(side + x) | 0] + weight - cellWeights[(leaving + x) | 0]) | 0;
      cellWeights[(start + x) | 0] = weight;
      columns[(side + x) | 0] = column;
      sum = (sum + column - columns[x]) | 0;
      row[x] = sum;
    }
  }

  private addTaps(start: number): void {
    const { cellWeights, width, row } = this;
    const { taps } = this.plan;
    // A tap above the grid reads the row of zeros.
    const startOf = (tap: number) => Math.max(0, start - taps[tap + 1] * width - taps[tap]);
    row.fill(0);
    for (let tap = 0; tap < taps.length && startOf(tap) > 0; tap += 3 * TAP_GROUP) {
      const a = startOf(tap);
      const b = startOf(tap + 3);
      const c = startOf(tap + 6);
      const d = startOf(tap + 9);
      const p = taps[tap + 2];
      const q = taps[tap + 5];
      const r = taps[tap + 8];
      const s = taps[tap + 11];
      for (let x = 0; x < width; x++)
        row[x] +=
          Math.imul(p, cellWeights[a + x]) +
          Math.imul(q, cellWeights[b + x]) +
          Math.imul(r, cellWeights[c + x]) +
          Math.imul(s, cellWeights[d + x]);
    }
  }
}
