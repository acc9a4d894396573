import { passes, type Plan } from './plan.ts';
import { TAP_GROUP } from './stencil.ts';

type Sums = Int32Array | Float64Array;

const MOST_TABLE_ENTRIES = 2 ** 20;
const VERDICTS = new WeakMap<Plan, Uint8Array>();

/** What `passes` says of each sum from the lowest up: bit 0 for state 0, and bit 1 for state 1. Null if too many. */
function verdictsOf(plan: Plan): Uint8Array | null {
  const [least, most] = plan.sumLimits;
  if (most - least >= MOST_TABLE_ENTRIES) return null;
  let verdicts = VERDICTS.get(plan);
  if (verdicts) return verdicts;
  VERDICTS.set(plan, (verdicts = new Uint8Array(most - least + 1).fill(plan.inverts ? 3 : 0)));
  for (const state of [0, 1])
    for (const [first, last] of plan.accepted[state])
      for (let sum = first; sum <= last; sum++) verdicts[sum - least] ^= 1 << state;
  return verdicts;
}

function weigh(states: Uint8Array, from: number, worthOf: Int8Array, into: Int8Array): void {
  for (let x = 0; x < into.length; x++) into[x] = worthOf[states[from + x]];
}

function runOn(sums: Sums, row: Sums): void {
  const back = sums.length - row.length;
  for (let x = 0; x < row.length; x++) row[x] = sums[back + x] = sums[x] + row[x];
  sums.copyWithin(0, row.length);
}

/**
 * Goes down a grid a row at a time. The rows are taken as one long line, so that a running sum in any direction is one
 * over a fixed distance, and no edge needs care: what spills from one row into the next cancels before it is read.
 */
export class Sweep {
  /** After a row of nothing, the worth of every cell so far. */
  private readonly worths: Int8Array;
  private readonly row: Sums;
  /** For each running sum, as much of its past as it reaches back to, and then the present row. */
  private readonly running: Sums[];
  /** Only for squares: after a side's length of nothing, the sum of each column of that length. */
  private readonly columns: Int32Array | null;
  private readonly verdicts: Uint8Array | null;
  private rows = 0;

  constructor(
    private readonly plan: Plan,
    private readonly width: number,
    height: number,
  ) {
    const Sums = plan.sumLimits.every((limit) => Math.abs(limit) < 2 ** 31) ? Int32Array : Float64Array;
    this.worths = new Int8Array(width * (height + 1));
    this.row = new Sums(width);
    this.columns = plan.isSquare ? new Int32Array(2 * plan.range + 1 + width) : null;
    this.running = (plan.isSquare ? [] : plan.sums).map(([columns, rows]) => new Sums(rows * width + columns + width));
    this.verdicts = verdictsOf(plan);
  }

  /** Takes the next row of stored states. */
  add(states: Uint8Array, from: number): void {
    const start = ++this.rows * this.width;
    if (this.columns) return this.slideSquares(this.columns, states, from, start);
    weigh(states, from, this.plan.worths, this.worths.subarray(start, start + this.width));
    this.addTaps(start);
    for (const sums of this.running) runOn(sums, this.row);
  }

  /**
   * For the cells whose neighbourhoods the last row completed, from the first that is a range in from the edge, sets
   * bit 0 if one in state 0 would be in state 1 next, and bit 1 if one in state 1 would.
   */
  judge(into: Uint8Array): void {
    const { plan, row, verdicts, width } = this;
    const first = 2 * plan.range;
    const least = plan.sumLimits[0];
    if (verdicts) for (let x = first; x < width; x++) into[x - first] = verdicts[row[x] - least];
    else
      for (let x = first; x < width; x++)
        into[x - first] = Number(passes(plan, 0, row[x])) | (Number(passes(plan, 1, row[x])) << 1);
  }

  /** All of `add` in one loop, which is three times as fast. */
  private slideSquares(columns: Int32Array, states: Uint8Array, from: number, start: number): void {
    const { worths, width, row } = this;
    const worthOf = this.plan.worths;
    const side = columns.length - width;
    const leaving = Math.max(0, start - side * width);
    for (let x = 0, sum = 0; x < width; x++) {
      const worth = worthOf[states[(from + x) | 0]];
      const column = (columns[(side + x) | 0] + worth - worths[(leaving + x) | 0]) | 0;
      worths[(start + x) | 0] = worth;
      columns[(side + x) | 0] = column;
      row[x] = sum = (sum + column - columns[x]) | 0;
    }
  }

  private addTaps(start: number): void {
    const { worths, width, row } = this;
    const { taps } = this.plan;
    // A tap above the grid reads the row of nothing.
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
          Math.imul(p, worths[a + x]) +
          Math.imul(q, worths[b + x]) +
          Math.imul(r, worths[c + x]) +
          Math.imul(s, worths[d + x]);
    }
  }
}
