import { RunLimitError } from '../errors.ts';
import type { Raster } from '../geometry/raster.ts';
import type { Job } from '../jobs.ts';
import { countLeaves } from '../pattern/measure.ts';
import type { Pattern } from '../pattern/pattern.ts';
import type { Rule } from '../rules/rule.ts';
import type { Engine, Resources, Start } from './engine.ts';
import { HashLifeEngine } from './hashlife/hashlife.ts';
import { tilesWithin } from './tiles/tile-store.ts';
import { TilesEngine } from './tiles/tiles.ts';
import {
  firstGuessFor,
  firstTrialMs,
  longestTrialMs,
  MIN_GENERATIONS_FOR_A_MACHINE,
  msNeededAt,
  rateOver,
  TERMS_FOR_A_MACHINE,
  timeTiles,
  trialMsFor,
  USUAL_TERMS,
  type FirstGuess,
} from './trials.ts';

/**
 * A turn is the time that an engine runs between two reviews of the choice. No turn of the tiles is shorter than this.
 */
const FIRST_TURN_MS = 4;
const WARM_UP_TURNS = 3;
/** A population that ends a turn below this share of its start is burning out. */
const BURNING_OUT = 0.98;
/** Tiles speed up as a pattern settles, so HashLife must beat their old rate by this factor. */
const REQUIRED_SPEEDUP = 2;
/** After a failed trial, tiles run this many times as long as it took before the next. */
const RETRY_DELAY_FACTOR = 5;
/** A tick of Play that takes longer than this would be late for its frame. */
const SLOW_TICK_MS = 8;
/** HashLife gains little on tiles in ticks of fewer generations than this. */
const SMALLEST_TICK_FOR_A_TRIAL = 8n;
/** With fewer cells than this to a tile, most of the work of stepping it is wasted. Ash has about 120. */
const SPARSE_TILE_CELLS = 48;
/** With fewer than this, a steady pattern is taken for ash, or for a machine. A busy soup has 300 or more. */
const ASH_TILE_CELLS = 200;
const WATCHING_MS = 20_000;
const MOST_TICKS_EXPECTED = 1000;
/** Reloaded cells whose population is within this factor of the old one are taken for an edit of the same pattern. */
const MAX_EDIT_GROWTH = 2;

/** Returns null if the pattern is beyond the limits of the engine that `create` makes or runs. */
function withinLimits<T>(create: () => T): T | null {
  try {
    return create();
  } catch (error) {
    if (error instanceof RunLimitError) return null;
    throw error;
  }
}

/**
 * Runs the plane on whichever engine is measured to be faster.
 *
 * Tiles cost a steady amount for each generation, so their rate predicts the rest of the run. When that is long,
 * HashLife gets a trial: a credit of time, to which each generation adds what tiles would have needed for it. HashLife
 * stays for as long as it is in credit. `trials.ts` has the terms.
 */
export class AutoEngine implements Engine {
  private engine: TilesEngine | HashLifeEngine;
  /** What tiles cost for one generation, and the population at which that was measured. */
  private tileMs = 0;
  private tilePopulation = 1;
  private tileTurns = 0;
  private leaves = 0;
  private turn = { ms: 0, generations: 0, lengthMs: FIRST_TURN_MS };
  private trialMs = 0;
  /** Whether the cells look like a machine, and have not yet had a trial on those terms at the tiles' measured rate. */
  private mayBeMachine = false;
  private total = { ms: 0, generations: 0 };
  /** Whether the last call of `advance` finished its request, so that the next one starts another. */
  private isBetweenRequests = false;
  /** The generations of the latest request, or 0 during the first, which may be the only one. */
  private tick = 0;
  /** The largest tick that HashLife has been tried for, in generations. */
  private largestTickTried = 0n;
  private readonly rule: Rule;
  private generation: bigint;

  constructor(
    start: Start,
    private readonly resources: Resources,
    firstRequest: bigint,
  ) {
    this.rule = start.rule;
    this.generation = start.generation;
    const trialMs = firstTrialMs(this.resetEstimates(start), start.rule, firstRequest);
    this.engine =
      (trialMs > 0 ? withinLimits(() => new HashLifeEngine(start, resources)) : null) ??
      this.tilesFor(start.cells) ??
      new HashLifeEngine(start, resources);
    if (this.engine instanceof HashLifeEngine) this.beginTrial(trialMs || this.longestTrialMs);
  }

  get algorithm(): 'tiles' | 'hashlife' {
    return this.engine instanceof TilesEngine ? 'tiles' : 'hashlife';
  }

  get isWorthKeeping(): boolean {
    return this.algorithm === 'hashlife';
  }

  private get longestTrialMs(): number {
    return longestTrialMs(this.leaves, this.total.ms);
  }

  reload(start: Start): boolean {
    const { cells: pattern, generation } = start;
    const { engine } = this;
    if (engine instanceof TilesEngine || !engine.canLoad) return false;
    // The measurements still hold after an edit, but say nothing about a different pattern.
    const growth = (pattern.root?.population ?? 0) / Number(engine.population());
    if (!(growth < MAX_EDIT_GROWTH && growth > 1 / MAX_EDIT_GROWTH)) {
      this.resetEstimates(start);
      this.beginTrial(this.longestTrialMs);
    }
    this.generation = generation;
    engine.load(pattern, generation);
    return true;
  }

  advance(limit: bigint, timeUp: () => boolean): bigint {
    const { engine, resources } = this;
    if (this.isBetweenRequests) this.tick = Number(limit);
    if (engine instanceof HashLifeEngine) this.reviewHashLife(engine, limit);
    else if (this.isTooSlowForTick(engine, limit)) this.tryHashLifeForTick(limit);
    else if (this.turn.ms >= this.turn.lengthMs && this.turn.generations > 0) this.reviewTiles(engine, limit);

    const startedAt = resources.now();
    const done = this.advanceWithinMemory(limit, timeUp);
    const ms = resources.now() - startedAt;
    this.generation += done;
    this.isBetweenRequests = done === limit;
    for (const tally of [this.turn, this.total]) {
      tally.ms += ms;
      tally.generations += Number(done);
    }
    return done;
  }

  population(): bigint {
    return this.engine.population();
  }

  draw(raster: Raster): void {
    this.engine.draw(raster);
  }

  snapshot(): Pattern {
    return this.engine.snapshot();
  }

  copy(): Job<Pattern> {
    return this.engine.copy();
  }

  goBack(latest: bigint, earliest: bigint): bigint | undefined {
    const generation = this.engine instanceof HashLifeEngine ? this.engine.goBack(latest, earliest) : undefined;
    this.generation = generation ?? this.generation;
    return generation;
  }

  release(): void {
    this.engine.release();
  }

  /** Replaces all measurements by a first guess, which it returns. */
  private resetEstimates(start: Start): FirstGuess {
    const guess = firstGuessFor(start);
    this.leaves = guess.leaves;
    this.tileMs = guess.tileMs;
    this.mayBeMachine = guess.mayBeMachine;
    this.tilePopulation = start.cells.root?.population ?? 1;
    this.tileTurns = 0;
    this.largestTickTried = 0n;
    this.total = { ms: 0, generations: 0 };
    return guess;
  }

  private advanceWithinMemory(limit: bigint, timeUp: () => boolean): bigint {
    try {
      return this.engine.advance(limit, timeUp);
    } catch (error) {
      if (!(error instanceof RunLimitError) || this.engine instanceof HashLifeEngine) throw error;
      this.startHashLife(Infinity);
      return 0n;
    }
  }

  /**
   * Whether a sparse pattern, such as a swarm of gliders, is being played in ticks that tiles cannot keep up with.
   * Waiting for the usual trial would show as seconds of slow play.
   */
  private isTooSlowForTick(tiles: TilesEngine, tick: bigint): boolean {
    if (!this.isBetweenRequests || tick < SMALLEST_TICK_FOR_A_TRIAL || tick <= this.largestTickTried) return false;
    const isSparse = this.tilePopulation < tiles.size * SPARSE_TILE_CELLS;
    return isSparse && Number(tick) * this.tileMs > SLOW_TICK_MS;
  }

  private tryHashLifeForTick(tick: bigint): void {
    this.largestTickTried = tick;
    this.tryHashLife(this.longestTrialMs);
  }

  private reviewTiles(tiles: TilesEngine, limit: bigint): void {
    const population = Math.max(1, Number(tiles.population()));
    const isSteady = ++this.tileTurns > WARM_UP_TURNS && population > this.tilePopulation * BURNING_OUT;
    const rate = rateOver(this.turn.ms, this.turn.generations, this.tilePopulation, population);
    this.tileMs = rate.ms;
    this.tilePopulation = population;
    this.leaves = tiles.size;
    const isAsh = isSteady && population < tiles.size * ASH_TILE_CELLS;
    const horizon = Math.max(Number(limit), this.generationsLeftToPlay(isAsh));
    const neededMs = msNeededAt(rate, horizon);
    const isMostlyAhead = limit >= Math.max(MIN_GENERATIONS_FOR_A_MACHINE, this.total.generations);
    const isAsMachine = this.mayBeMachine && isMostlyAhead;
    const trialMs = trialMsFor(isAsMachine ? TERMS_FOR_A_MACHINE : USUAL_TERMS, neededMs, this.leaves, this.total.ms);
    // While the JIT is warming up or a soup is burning out, the estimate is too high, though not a hundredfold.
    const isEstimateSound = isAsMachine || isSteady || horizon * this.tileMs >= 100 * trialMs;
    if (trialMs > 0 && isEstimateSound) {
      this.mayBeMachine = false;
      this.tryHashLife(trialMs);
    } else {
      this.turn = { ms: 0, generations: 0, lengthMs: Math.max(FIRST_TURN_MS, this.total.ms / 4) };
    }
  }

  /**
   * A run that comes in ticks is expected to last as long again. Ash that the tiles cannot keep up with is expected to
   * be watched for a good while, since HashLife may be a hundred times as fast on it.
   */
  private generationsLeftToPlay(isAsh: boolean): number {
    const isBehind = this.tick * this.tileMs > SLOW_TICK_MS;
    const watched = isAsh && isBehind ? WATCHING_MS / this.tileMs : 0;
    return Math.min(Math.max(this.total.generations, watched), this.tick * MOST_TICKS_EXPECTED);
  }

  private tryHashLife(trialMs: number): void {
    try {
      this.startHashLife(trialMs);
    } catch (error) {
      if (!(error instanceof RunLimitError)) throw error;
      this.turn = { ms: 0, generations: 0, lengthMs: Infinity };
    }
  }

  private reviewHashLife(hashLife: HashLifeEngine, limit: bigint): void {
    const { turn } = this;
    // Going back takes small steps, which say nothing of how the run went.
    if (turn.ms < turn.lengthMs || hashLife.isRepeating) return;
    // The step in progress counts as earned, so that it is never abandoned while it could still win.
    const weight = Number(hashLife.population()) / this.tilePopulation / REQUIRED_SPEEDUP;
    const earnedMs = (turn.generations + Number(hashLife.stepFor(limit))) * this.tileMs * weight;
    if (earnedMs > turn.ms) {
      const settled = turn.generations * this.tileMs * weight > turn.ms;
      this.turn = settled ? { ms: 0, generations: 0, lengthMs: Math.max(this.trialMs, this.total.ms / 2) } : turn;
      return;
    }
    const tiles = this.tilesFor(hashLife.snapshot());
    if (tiles && this.mayBeMachine) return this.renewTrial(tiles, limit);
    if (tiles) hashLife.release();
    this.engine = tiles ?? hashLife;
    this.turn = { ms: 0, generations: 0, lengthMs: turn.ms * RETRY_DELAY_FACTOR };
  }

  /**
   * Gives a trial that rested on the first guess the length that the tiles' measured rate earns it. These tiles are only
   * timed and dropped, so that HashLife keeps its cache and the step that it is in.
   */
  private renewTrial(tiles: TilesEngine, limit: bigint): void {
    const rate = withinLimits(() => timeTiles(tiles, this.resources.now)) ?? { ms: this.tileMs, growth: 0 };
    this.mayBeMachine = false;
    this.tileMs = rate.ms;
    this.tilePopulation = Math.max(1, Number(tiles.population()));
    this.leaves = tiles.size;
    tiles.release();
    const neededMs = msNeededAt(rate, Math.max(Number(limit), this.generationsLeftToPlay(false)));
    this.trialMs = Math.max(this.trialMs, trialMsFor(TERMS_FOR_A_MACHINE, neededMs, this.leaves, this.total.ms));
    this.turn.lengthMs = this.trialMs;
  }

  private startHashLife(trialMs: number): void {
    const hashLife = new HashLifeEngine(this.startWith(this.engine.snapshot()), this.resources);
    this.release();
    this.engine = hashLife;
    this.beginTrial(trialMs);
  }

  private beginTrial(trialMs: number): void {
    this.trialMs = trialMs;
    this.turn = { ms: 0, generations: 0, lengthMs: trialMs };
  }

  private tilesFor(pattern: Pattern): TilesEngine | null {
    if (countLeaves(pattern).expanded * 2 > tilesWithin(this.resources.budgetBytes, this.rule)) return null;
    return withinLimits(() => new TilesEngine(this.startWith(pattern), this.resources));
  }

  private startWith(cells: Pattern): Start {
    return { cells, rule: this.rule, generation: this.generation };
  }
}
