// Counts cannot be taken apart again, so results are kept in batches that say which soups they are from. Of two
// searches of one batch the longer includes the shorter, whichever tab or browser made them.
import { addResults, largestCounts, type HuntResults } from './results.ts';

/**
 * The results of consecutive soups: `root` and then each number from `first` on. A batch starts at 0, 10, 100 and so
 * on, and ends before the next of those, so its seeds are of one length and can be compared as text.
 */
export interface Batch extends HuntResults {
  /** Null for results that were stored without their root, which may be from any number of hunts. */
  readonly root: string | null;
  readonly first: number;
}

export interface Total extends HuntResults {
  /** False if some batches may overlap in part. The counts are then lower bounds. */
  readonly isExact: boolean;
}

/** The first number of the batch that a soup's number belongs to. */
export const batchStart = (soupNumber: number): number => (soupNumber < 10 ? 0 : 10 ** (`${soupNumber}`.length - 1));

/** The first number of the batch after the one that a soup's number belongs to. */
export const batchEnd = (soupNumber: number): number => 10 ** `${soupNumber}`.length;

/**
 * Gives a seed without its last digits. Roots that differ only in their last digits can give the same seeds: "a" and 10
 * is also "a1" and 0.
 */
function stemOf(seed: string): string {
  let end = seed.length;
  while (end > 0 && /\d/.test(seed[end - 1])) end--;
  return seed.slice(0, end);
}

/** The first and the last seed of a batch. */
interface SeedRange {
  readonly stem: string;
  readonly from: string;
  readonly to: string;
}

/** The soups that a batch may have counted. */
interface BatchCoverage {
  readonly batch: Batch;
  /** Null for a batch without a root. */
  readonly range: SeedRange | null;
  readonly stems: ReadonlySet<string>;
}

function coverageOf(batch: Batch): BatchCoverage {
  const { root, first, soups, finds, longLived } = batch;
  if (root === null) {
    const listed = [...finds.flatMap(({ seeds }) => seeds), ...longLived.map(({ seed }) => seed)];
    return { batch, range: null, stems: new Set(listed.map(stemOf)) };
  }
  const range = { stem: stemOf(root), from: `${root}${first}`, to: `${root}${first + soups - 1}` };
  return { batch, range, stems: new Set([range.stem]) };
}

const areComparable = (a: SeedRange, b: SeedRange) => a.stem === b.stem && a.from.length === b.from.length;

function includes({ range: outer }: BatchCoverage, { range: inner }: BatchCoverage): boolean {
  if (!outer || !inner) return false;
  return areComparable(outer, inner) && outer.from <= inner.from && inner.to <= outer.to;
}

function mayOverlap(a: BatchCoverage, b: BatchCoverage): boolean {
  if (!a.range || !b.range) return [...a.stems].some((stem) => b.stems.has(stem));
  return areComparable(a.range, b.range) && a.range.from <= b.range.to && b.range.from <= a.range.to;
}

/** Sorts batches into groups, so that no two groups have a soup in common. */
function overlappingGroups(coverages: readonly BatchCoverage[]): BatchCoverage[][] {
  let groups: BatchCoverage[][] = [];
  for (const coverage of coverages) {
    const touched = groups.filter((group) => group.some((other) => mayOverlap(other, coverage)));
    groups = [...groups.filter((group) => !touched.includes(group)), [...touched.flat(), coverage]];
  }
  return groups;
}

/** Adds up only batches that are known to be apart, and takes the largest of those sums. */
function lowerBoundOf(group: readonly BatchCoverage[]): HuntResults {
  const sets: BatchCoverage[][] = [];
  for (const coverage of group) {
    const apart = sets.find((set) => !set.some((other) => mayOverlap(other, coverage)));
    if (apart) apart.push(coverage);
    else sets.push([coverage]);
  }
  return largestCounts(...sets.map((set) => addResults(...set.map(({ batch }) => batch))));
}

/** The results of batches of one rule and symmetry, with no soup counted twice. */
export function totalOf(batches: readonly Batch[]): Total {
  const coverages = batches.toSorted((a, b) => a.first - b.first).map(coverageOf);
  const needed = new Set(coverages);
  for (const inner of coverages) {
    if (coverages.some((outer) => outer !== inner && needed.has(outer) && includes(outer, inner))) needed.delete(inner);
  }
  const groups = overlappingGroups([...needed]);
  const results = groups.map((group) => (group.length === 1 ? group[0].batch : lowerBoundOf(group)));
  return { ...addResults(...results), isExact: groups.length === needed.size };
}
