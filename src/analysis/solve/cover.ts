// Describes a function of a few small numbers by as few cases as a greedy choice finds. Each case becomes one clause.

/** The function has this `value` wherever each input is from `low` to `high`. */
export interface CoverCase {
  readonly low: readonly number[];
  readonly high: readonly number[];
  readonly value: boolean;
}

type Ranges = Pick<CoverCase, 'low' | 'high'>;

const keyOf = ({ low, high }: Ranges) => String.fromCharCode(...low, ...high);

/** Every choice of a range for each input. */
function allRanges(highest: readonly number[]): Ranges[] {
  let all: Ranges[] = [{ low: [], high: [] }];
  for (const top of highest) {
    const longer: Ranges[] = [];
    for (const { low, high } of all) {
      for (let from = 0; from <= top; from++)
        for (let to = from; to <= top; to++) longer.push({ low: [...low, from], high: [...high, to] });
    }
    all = longer;
  }
  return all;
}

/** The cases that cannot be widened in any input. */
function widestCases(highest: readonly number[], valueAt: (inputs: readonly number[]) => boolean): CoverCase[] {
  const known = new Map<string, boolean | null>();
  /** Null if the function varies within the ranges. */
  function valueWithin(ranges: Ranges): boolean | null {
    const { low, high } = ranges;
    const input = low.findIndex((from, index) => from < high[index]);
    if (input < 0) return valueAt(low);
    const key = keyOf(ranges);
    let value = known.get(key);
    if (value === undefined) {
      value = valueWithin({ low, high: high.with(input, low[input]) });
      if (value !== null && value !== valueWithin({ low: low.with(input, low[input] + 1), high })) value = null;
      known.set(key, value);
    }
    return value;
  }

  return allRanges(highest).flatMap(({ low, high }) => {
    const value = valueWithin({ low, high });
    if (value === null) return [];
    const canWiden = highest.some(
      (top, input) =>
        (low[input] > 0 && valueWithin({ low: low.with(input, low[input] - 1), high }) === value) ||
        (high[input] < top && valueWithin({ low, high: high.with(input, high[input] + 1) }) === value),
    );
    return canWiden ? [] : { low, high, value };
  });
}

/** Numbers each choice of inputs within the ranges. */
function pointsIn({ low, high }: Ranges, highest: readonly number[]): number[] {
  let points = [0];
  for (const [input, top] of highest.entries()) {
    const values = Array.from({ length: high[input] - low[input] + 1 }, (_, step) => low[input] + step);
    points = points.flatMap((point) => values.map((value) => point * (top + 1) + value));
  }
  return points;
}

/** Input i goes from 0 to `highest[i]`. */
export function coverOf(highest: readonly number[], valueAt: (inputs: readonly number[]) => boolean): CoverCase[] {
  let candidates = widestCases(highest, valueAt).map((each) => ({ each, uncovered: pointsIn(each, highest) }));
  const chosen: CoverCase[] = [];
  while (candidates.length > 0) {
    const best = candidates.reduce((a, b) => (b.uncovered.length > a.uncovered.length ? b : a));
    const covered = new Set(best.uncovered);
    chosen.push(best.each);
    for (const candidate of candidates)
      candidate.uncovered = candidate.uncovered.filter((point) => !covered.has(point));
    candidates = candidates.filter(({ uncovered }) => uncovered.length > 0);
  }
  return chosen;
}
