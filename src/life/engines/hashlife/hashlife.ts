import { bitLength, maxBigInt, minBigInt } from '../../bits.ts';
import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import { finish, type Job } from '../../jobs.ts';
import { PARITY } from '../../kernel/layout.ts';
import { UNKNOWN } from '../../kernel/shared/node-layout.ts';
import { MAX_LEVEL, sideOf, type Node, type Pattern } from '../../pattern/pattern.ts';
import { exactPopulation } from '../../pattern/tree.ts';
import { hasMarkerStates, type Rule } from '../../rules/rule.ts';
import type { Engine, Resources, Start } from '../engine.ts';
import { ArenaBridge } from './arena-bridge.ts';
import { Arena } from './arena.ts';
import { EarlierRoots, type Square } from './earlier-roots.ts';
import { Successor } from './successor.ts';

/** The size of the first step, as the exponent of a power of two generations. */
const FIRST_STEP = 4;
const SMALLEST_ROOT_LEVEL = 7;
/** A collection that leaves the arena fuller than this would soon be followed by another. */
const CROWDED_USAGE = 0.75;
const COLLECTIONS_BEFORE_HALVING = 3;
/** A step that most machines take quickly. Working up to it would cost a pass over the pattern for each size. */
const LIKELY_STEP = 12;
/**
 * After cells are loaded, steps of the size that suited the old cells, or of `LIKELY_STEP`, may take this long in all
 * before they are given up. The old size usually still suits after a step back or a small edit.
 */
const PROBATION_MS = 60;

/** The exponent of the least power of two that a step fits in. */
const exponentFor = (generations: bigint) => bitLength(generations - 1n);

function* patternAt({ level, x, y }: Square, reading: Job<Node>): Job<Pattern> {
  return { root: yield* reading, level, x, y };
}

/** Runs the plane as a hash-consed quadtree whose nodes cache their future states. */
export class HashLifeEngine implements Engine {
  private readonly arena: Arena;
  private readonly bridge: ArenaBridge;
  private readonly successor: Successor;
  private root: Square = { node: 0, level: SMALLEST_ROOT_LEVEL, x: 0n, y: 0n };
  /** The largest step to try, as an exponent of 2. It starts small, so that a long run shows progress. */
  private maxStep = FIRST_STEP;
  /** A larger `maxStep` that these cells have not earned yet, and the time spent on steps beyond the earned one. */
  private onProbation = { maxStep: LIKELY_STEP, spentMs: 0 };
  private collections = 0;
  private readonly rule: Rule;
  private generation = 0n;
  private earlier = new EarlierRoots();
  /** The generation that `goBack` last came from, or the farthest of those. Up to there, the run is being repeated. */
  private repeatsUntil = 0n;
  /** A growth or collection of the arena that time ran out on, to be resumed. */
  private spaceJob: Job | null = null;

  constructor(
    start: Start,
    private readonly resources: Resources,
  ) {
    this.rule = start.rule;
    this.arena = new Arena(start, resources);
    this.bridge = new ArenaBridge(this.arena, resources.budgetBytes);
    this.successor = new Successor(this.arena);
    this.load(start.cells, start.generation);
  }

  get canLoad(): boolean {
    return this.spaceJob === null;
  }

  /** Whether the engine is going over generations that it has already computed, and mostly has cached. */
  get isRepeating(): boolean {
    return this.generation < this.repeatsUntil;
  }

  /** Whether the rule alternates (B0) and is at an odd generation. Steps longer than 1 start only from even ones. */
  private get isOdd(): boolean {
    return this.rule.background === 'alternating' && this.generation % 2n === 1n;
  }

  /** Replaces the cells. Cached results stay, but the step size is on probation, as it may suit only the old cells. */
  load({ root, level, x, y }: Pattern, generation: bigint): void {
    this.generation = generation;
    this.earlier = new EarlierRoots();
    this.repeatsUntil = 0n;
    this.onProbation = { maxStep: Math.max(this.maxStep, this.onProbation.maxStep), spentMs: 0 };
    this.maxStep = FIRST_STEP;
    this.collections = 0;
    this.root = { node: this.bridge.toArena(root), level, x, y };
  }

  /**
   * How many generations the next step takes. Each step costs a pass over the whole pattern, which tends to grow, so
   * short ones come first. But an earlier step is repeated from its start, since that is what it has cached.
   */
  stepFor(limit: bigint): bigint {
    if (this.isOdd) return 1n;
    const earned = sideOf(this.maxStep);
    const longest = maxBigInt(earned, sideOf(this.onProbation.maxStep));
    if (limit <= earned || this.generation + limit <= this.repeatsUntil) return minBigInt(limit, longest);
    // Under an alternating rule an odd generation is left for the end, since no long step could follow it.
    const leading = this.rule.background === 'alternating' ? limit & ~1n : limit;
    const lowestPowerOfTwo = leading & -leading;
    return leading % earned || minBigInt(lowestPowerOfTwo, longest);
  }

  /** Takes at most one step, so that the caller can time each step. */
  advance(limit: bigint, timeUp: () => boolean): bigint {
    if (this.root.node === 0) {
      this.generation += limit;
      return limit;
    }
    if (this.stepFor(limit) <= sideOf(this.maxStep)) return this.takeStep(limit, timeUp);
    const { onProbation, resources } = this;
    const startedAt = resources.now();
    const done = this.takeStep(limit, timeUp);
    onProbation.spentMs += resources.now() - startedAt;
    if (onProbation.spentMs > PROBATION_MS) onProbation.maxStep = 0;
    return done;
  }

  population(): bigint {
    const { arena, root } = this;
    return exactPopulation(arena, root.node) - (hasMarkerStates(this.rule) ? arena.countMarkers(root.node) : 0n);
  }

  draw(raster: Raster): void {
    const { node, level, x, y } = this.root;
    raster.addTree(this.arena, node, level, x, y);
  }

  snapshot(): Pattern {
    return finish(this.copy());
  }

  copy(): Job<Pattern> {
    const { root } = this;
    return patternAt(root, this.bridge.toPattern(root.node, root.level));
  }

  release(): void {
    // A copy that is under way still reads the memory, so the threads must find another.
    if (this.bridge.beingRead.length === 0) this.arena.joiner.releaseThreads();
  }

  goBack(latest: bigint, earliest: bigint): bigint | undefined {
    const found = this.earlier.takeBackTo(latest, earliest);
    if (!found) return undefined;
    this.repeatsUntil = maxBigInt(this.repeatsUntil, this.generation);
    this.root = found.root;
    this.generation = found.generation;
    return found.generation;
  }

  private takeStep(limit: bigint, timeUp: () => boolean): bigint {
    for (;;) {
      const generations = this.stepFor(limit);
      const step = exponentFor(generations);
      if (this.arena.full) this.spaceJob ??= this.makeSpace(step);
      if (this.spaceJob) {
        while (!this.spaceJob.next().done) if (timeUp()) return 0n;
        this.spaceJob = null;
        continue;
      }
      const padded = this.padded(step);
      const { isOdd } = this;
      this.arena.shape.kernel.words[PARITY >> 2] = Number(isOdd);
      const node = this.successor.attempt({ node: padded.node, level: padded.level, generations, isOdd }, timeUp);
      if (node !== UNKNOWN) {
        const inset = sideOf(padded.level - 2);
        this.earlier.add(this.root, this.generation);
        this.generation += generations;
        this.root = { node, level: padded.level - 1, x: padded.x + inset, y: padded.y + inset };
        if (this.collections === 0) this.maxStep = Math.max(this.maxStep, bitLength(generations));
        this.collections = 0;
        return generations;
      }
      if (!this.arena.full) return 0n;
    }
  }

  /** The root, inside enough empty space that nothing can leave the middle half in 2^step generations. */
  private padded(step: number): Square {
    let square = this.root;
    const smallest = Math.max(SMALLEST_ROOT_LEVEL, step + 1);
    while (square.level > smallest) {
      const inner = this.withoutBorder(square);
      if (!inner) break;
      square = inner;
    }
    while (square.level < smallest) square = this.withBorder(square);
    if (square.level >= MAX_LEVEL)
      throw new RunLimitError(`The pattern has reached the limit of 2^${MAX_LEVEL} cells a side.`);
    return this.withBorder(this.withBorder(square));
  }

  private withBorder({ node, level, x, y }: Square): Square {
    const { arena } = this;
    const [nw, ne, sw, se] = arena.nodes.subarray(node, node + 4);
    const half = sideOf(level - 1);
    return {
      node: arena.join(
        arena.join(0, 0, 0, nw),
        arena.join(0, 0, ne, 0),
        arena.join(0, sw, 0, 0),
        arena.join(se, 0, 0, 0),
      ),
      level: level + 1,
      x: x - half,
      y: y - half,
    };
  }

  /** The middle half of a square, or null if any cell lies outside that. */
  private withoutBorder({ node, level, x, y }: Square): Square | null {
    const { arena } = this;
    const part = (quadrant: number, inner: number) => arena.child(arena.child(node, quadrant), inner);
    for (let i = 0; i < 16; i++) if ((i >> 2) + (i & 3) !== 3 && part(i >> 2, i & 3) !== 0) return null;
    const inset = sideOf(level - 2);
    return {
      node: arena.join(part(0, 3), part(1, 2), part(2, 1), part(3, 0)),
      level: level - 1,
      x: x + inset,
      y: y + inset,
    };
  }

  /**
   * Grows the arena if the budget allows. Otherwise collects garbage, then drops cached results too, then earlier
   * generations, and then halves the step.
   */
  private *makeSpace(step: number): Job {
    const { arena } = this;
    if (yield* arena.grow()) return;
    this.earlier.thin(this.generation);
    yield* this.collect(true);
    if (arena.usage > CROWDED_USAGE) yield* this.collect(false);
    if (arena.usage > CROWDED_USAGE && this.earlier.nodes.length > 0) {
      this.earlier = new EarlierRoots();
      yield* this.collect(false);
    }
    this.collections++;
    const struggling = this.collections > COLLECTIONS_BEFORE_HALVING;
    if (step === 0 && arena.usage > CROWDED_USAGE) throw outOfMemory(this.resources.budgetBytes);
    if (step > 0 && (struggling || arena.usage > CROWDED_USAGE)) {
      this.maxStep = Math.min(this.maxStep, step - 1);
      this.onProbation.maxStep = 0;
      this.collections = 1;
      this.successor.dropWork();
      yield* this.collect(false);
    }
  }

  private *collect(keepResults: boolean): Job {
    const { bridge, earlier, successor } = this;
    bridge.forget();
    yield* this.arena.collect([this.root.node, ...successor.inUse()], keepResults, [
      ...earlier.nodes,
      ...bridge.beingRead,
    ]);
  }
}
