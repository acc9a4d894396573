// What a search has found. Results add up, so that workers can share a search and a collection can outlast it.
import type { Identity } from '../census/describe.ts';

const SEEDS_KEPT = 5;
export const LONG_LIVED_KEPT = 10;
/** Some rules never stop making new objects. Past this many kinds, the rarest unnamed still lifes go first. */
const MAX_KINDS = 10_000;

/** One kind of object, or one way for a soup not to settle. */
export interface Find extends Identity {
  readonly count: number;
  /** The seeds of the first few soups that left this object. */
  readonly seeds: readonly string[];
}

export interface LongLived {
  readonly seed: string;
  readonly lifespan: number;
}

export interface HuntResults {
  readonly soups: number;
  /** The finds are sorted commonest first. */
  readonly finds: readonly Find[];
  /** The longest-lived soups, longest first. */
  readonly longLived: readonly LongLived[];
}

export const NO_RESULTS: HuntResults = { soups: 0, finds: [], longLived: [] };

/** This stands in for an apgcode when a soup explodes. */
export const EXPLODED = 'zz_EXPLOSIVE';

export const withSeeds = (seeds: readonly string[], more: readonly string[]): readonly string[] =>
  seeds.length >= SEEDS_KEPT ? seeds : [...new Set([...seeds, ...more])].slice(0, SEEDS_KEPT);

export const commonestFirst = (finds: Iterable<Find>): Find[] =>
  [...finds].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));

/** Keeps the longest-lived soups, each once. One seed gives a different soup under each symmetry. */
export const longestFirst = <Soup extends LongLived & { symmetry?: string }>(soups: readonly Soup[]): Soup[] =>
  [...new Map(soups.map((soup) => [`${soup.symmetry} ${soup.seed}`, soup])).values()]
    .sort((a, b) => b.lifespan - a.lifespan)
    .slice(0, LONG_LIVED_KEPT);

function withinLimit(finds: Find[]): Find[] {
  const priority = ({ kind, name }: Find) => Number(kind !== 'still life' || name !== undefined);
  return finds.length <= MAX_KINDS
    ? finds
    : finds.sort((a, b) => priority(b) - priority(a) || b.count - a.count).slice(0, MAX_KINDS);
}

const sum = (a: number, b: number) => a + b;

/** Adds `more` to `finds`, which is keyed by apgcode. */
export function mergeFinds(finds: Map<string, Find>, more: readonly Find[], combine = sum): void {
  for (const find of more) {
    const known = finds.get(find.apgcode);
    finds.set(
      find.apgcode,
      known ? { ...known, count: combine(known.count, find.count), seeds: withSeeds(known.seeds, find.seeds) } : find,
    );
  }
}

function combineResults(parts: readonly HuntResults[], combine: (a: number, b: number) => number): HuntResults {
  const finds = new Map<string, Find>();
  for (const part of parts) mergeFinds(finds, part.finds, combine);
  return {
    soups: parts.reduce((soups, part) => combine(soups, part.soups), 0),
    finds: commonestFirst(withinLimit([...finds.values()])),
    longLived: longestFirst(parts.flatMap((part) => part.longLived)),
  };
}

/** Adds up results that have no soup in common. */
export const addResults = (...parts: readonly HuntResults[]): HuntResults => combineResults(parts, sum);

/** Combines results that may have soups in common. It takes the larger of each count, and so counts no soup twice. */
export const largestCounts = (...parts: readonly HuntResults[]): HuntResults => combineResults(parts, Math.max);
