// When `AutoEngine` gives HashLife a trial, and for how long. A trial that fails is time lost, so each is a share of
// the time that the tiles would need.
import { TILE_REACH } from '../kernel/layout.ts';
import { countLeaves } from '../pattern/measure.ts';
import { planesFor } from '../pattern/pattern.ts';
import type { Rule } from '../rules/rule.ts';
import type { Engine, Start } from './engine.ts';

/** First guesses, in milliseconds for one 64 × 64 leaf: to step it as a tile, and to move it between engines. */
const TILE_STEP_MS = 0.00005;
const SWITCH_MS = 0.004;

/** A run that tiles would need this long for, by the first guess, starts with a trial of HashLife. */
const PLAINLY_LONG_MS = 5000;
/** Under a rule file, a run longer than this starts on HashLife, since such patterns are mostly regular machines. */
const LONG_FOR_A_TABLE = 256n;

/** The first rounds of tiles create their neighbours and skip nothing, so later ones are timed if they are quick. */
const FIRST_GENERATIONS = 16n;
const FIRST_TIMING_MS = 20;
const MOST_TIMED_GENERATIONS = 2048n;
const TIMING_MS = 2;

const LONGEST_EARLY_TRIAL_MS = 400;
const LONGEST_TRIAL_FOR_SIZE_MS = 3000;

/** A trial may cost `share` of the tiles' time. It is not worth having if that is under `shortestMs` or `switches`. */
interface TrialTerms {
  readonly share: number;
  readonly shortestMs: number;
  /** A multiple of the time to move the pattern between engines. */
  readonly switches: number;
}

export const USUAL_TERMS: TrialTerms = { share: 0.08, shortestMs: 30, switches: 10 };
/** HashLife runs most machines ten times as fast as tiles within a few thousand generations. */
export const TERMS_FOR_A_MACHINE: TrialTerms = { share: 0.5, shortestMs: 2, switches: 2 };
export const MIN_GENERATIONS_FOR_A_MACHINE = 2048;
/** A pattern may be a machine if it has fewer cells than this to a leaf, or few leaves. A soup has about 1,400. */
const MACHINE_LEAF_CELLS = 600;
const FEW_LEAVES = 2;

/** What can be told about a run from its first cells. */
export interface FirstGuess {
  readonly leaves: number;
  /** What tiles cost for one generation. */
  readonly tileMs: number;
  readonly isRepetitive: boolean;
  readonly mayBeMachine: boolean;
}

/**
 * The cost of stepping a tile under a rule, relative to Life. For a table it is about the number of diagram nodes, up
 * to the size at which the diagram is walked and not compiled.
 */
const costOf = (rule: Rule): number =>
  rule.family === 'table' ? Math.min(400, rule.diagram.nodes.length / rule.states) : planesFor(rule.states);

export function firstGuessFor({ cells, rule }: Start): FirstGuess {
  const { expanded, distinct } = countLeaves(cells);
  const isSparse = (cells.root?.population ?? 0) < expanded * MACHINE_LEAF_CELLS;
  return {
    leaves: expanded,
    tileMs: expanded * TILE_STEP_MS * costOf(rule),
    isRepetitive: expanded > 4096 && expanded > 8 * distinct,
    mayBeMachine: isSparse || expanded <= FEW_LEAVES || expanded > 2 * distinct,
  };
}

/** What a generation costs the tiles, and the share by which each generation adds to the population. */
export interface TileRate {
  readonly ms: number;
  readonly growth: number;
}

/** `before` and `after` are the populations at the two ends of a stretch of generations that took `ms`. */
export const rateOver = (ms: number, generations: number, before: number, after: number): TileRate => ({
  ms: ms / generations,
  growth: Math.max(0, 1 - before / Math.max(1, after)) / generations,
});

/** A pattern that grows is expected to go on at that pace, and its cost with it. */
export const msNeededAt = ({ ms, growth }: TileRate, generations: number): number =>
  generations * ms * (1 + (growth * generations) / 2);

/** Runs tiles on for a moment to find their rate. */
export function timeTiles(tiles: Engine, now: () => number): TileRate {
  const rateOf = (limit: bigint, mostMs: number) => {
    const before = Number(tiles.population());
    const startedAt = now();
    const done = Number(tiles.advance(limit, () => now() > startedAt + mostMs));
    // A round that time ran out on counts as done, so that slow tiles need not be waited for.
    return rateOver(now() - startedAt, done || TILE_REACH, before, Number(tiles.population()));
  };
  const first = rateOf(FIRST_GENERATIONS, FIRST_TIMING_MS);
  return first.ms * TILE_REACH > TIMING_MS ? first : rateOf(MOST_TIMED_GENERATIONS, TIMING_MS);
}

/** `ranMs` is how long the run has taken so far. */
export const longestTrialMs = (leaves: number, ranMs: number): number =>
  Math.max(LONGEST_EARLY_TRIAL_MS, ranMs / 2, Math.min(leaves * SWITCH_MS * 20, LONGEST_TRIAL_FOR_SIZE_MS));

/** The length of a trial for a run that tiles would need `neededMs` for, or 0 if there is to be none. */
export function trialMsFor(terms: TrialTerms, neededMs: number, leaves: number, ranMs: number): number {
  const trialMs = Math.min(neededMs * terms.share, longestTrialMs(leaves, ranMs));
  return trialMs < Math.max(terms.shortestMs, leaves * SWITCH_MS * terms.switches) ? 0 : trialMs;
}

/** The length of the trial that a run starts with, or 0 if it starts on tiles. */
export function firstTrialMs(guess: FirstGuess, rule: Rule, generations: bigint): number {
  const neededMs = Number(generations) * guess.tileMs;
  const isLong = rule.family === 'table' ? generations > LONG_FOR_A_TABLE : neededMs > PLAINLY_LONG_MS;
  if (guess.isRepetitive || isLong) return longestTrialMs(guess.leaves, 0);
  const isLongForMachine = guess.mayBeMachine && generations >= MIN_GENERATIONS_FOR_A_MACHINE;
  return isLongForMachine ? trialMsFor(TERMS_FOR_A_MACHINE, neededMs, guess.leaves, 0) : 0;
}
