import { bitLength } from '../../bits.ts';
import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import { PARITY } from '../../kernel/layout.ts';
import { UNKNOWN } from '../../kernel/shared/node-layout.ts';
import { MAX_LEVEL, sideOf, type Pattern } from '../../pattern/pattern.ts';
import { exactPopulation } from '../../pattern/tree.ts';
import { hasMarkerStates, type Rule } from '../../rules/rule.ts';
import type { Engine, Resources, Start } from '../engine.ts';
import { ArenaBridge } from './arena-bridge.ts';
import { Arena } from './arena.ts';
import type { Chore } from './chore.ts';
import { ODD_STEP, Successor } from './successor.ts';

/** The generations that one visit to the leaves covers, as a power of two. */
const FIRST_STEP = 4;
const SMALLEST_ROOT_LEVEL = 7;
/** A collection that leaves the arena fuller than this would soon be followed by another. */
const CROWDED = 0.75;
const COLLECTIONS_BEFORE_HALVING = 3;
/** New cells get this long to show that the last ones' steps suit them, as they do after a step back or a small edit. */
const PROBATION_MS = 60;

interface Square {
  node: number;
  level: number;
  x: bigint;
  y: bigint;
}

/** The plane as a hash-consed quadtree whose nodes remember their futures. */
export class HashLifeEngine implements Engine {
  private readonly arena: Arena;
  private readonly bridge: ArenaBridge;
  private readonly successor: Successor;
  private root: Square = { node: 0, level: SMALLEST_ROOT_LEVEL, x: 0n, y: 0n };
  /** The largest step to try, as a power of two. It starts small, so that a long run shows progress. */
  private reach = FIRST_STEP;
  /** The reach that earlier cells earned, and the time spent on steps that needed it. */
  private inherited = { reach: 0, spentMs: 0 };
  private collections = 0;
  private readonly rule: Rule;
  /** Whether the rule alternates, and is at an odd generation. Every longer step is known only from an even one. */
  private isOdd = false;
  /** Growth or a collection that time ran out on. */
  private makingRoom: Chore | null = null;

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
    return this.makingRoom === null;
  }

  /** Replaces the cells. The futures that are known stay, but the pace is on probation: it may suit only the old cells. */
  load({ root, level, x, y }: Pattern, generation: bigint): void {
    this.isOdd = this.rule.background === 'alternating' && generation % 2n === 1n;
    this.inherited = { reach: Math.max(this.reach, this.inherited.reach), spentMs: 0 };
    this.reach = FIRST_STEP;
    this.collections = 0;
    this.root = { node: this.bridge.toArena(root), level, x, y };
  }

  /**
   * The generations that the next step would cover, as a power of two. Small steps come first: each costs a pass over
   * the whole pattern, which tends to grow.
   */
  stepFor(limit: bigint): number {
    return this.isOdd ? 0 : Math.min(Math.max(this.reach, this.inherited.reach), bitLength(limit & -limit) - 1);
  }

  /** Takes one step at most, so that the caller sees how fast each goes. */
  advance(limit: bigint, timeUp: () => boolean): bigint {
    if (this.root.node === 0) return limit;
    if (this.stepFor(limit) <= this.reach) return this.takeStep(limit, timeUp);
    const { inherited, resources } = this;
    const startedAt = resources.now();
    const done = this.takeStep(limit, timeUp);
    inherited.spentMs += resources.now() - startedAt;
    if (inherited.spentMs > PROBATION_MS) inherited.reach = 0;
    return done;
  }

  population(): bigint {
    const { arena, root } = this;
    return exactPopulation(arena, root.node) - (hasMarkerStates(this.rule) ? arena.marksIn(root.node) : 0n);
  }

  draw(raster: Raster): void {
    const { node, level, x, y } = this.root;
    raster.addTree(this.arena, node, level, x, y);
  }

  snapshot(): Pattern {
    const { node, level, x, y } = this.root;
    return { root: this.bridge.toPattern(node, level), level, x, y };
  }

  private takeStep(limit: bigint, timeUp: () => boolean): bigint {
    for (;;) {
      const step = this.stepFor(limit);
      if (this.arena.full) this.makingRoom ??= this.makeRoom(step);
      if (this.makingRoom) {
        while (!this.makingRoom.next().done) if (timeUp()) return 0n;
        this.makingRoom = null;
        continue;
      }
      const padded = this.padded(step);
      this.arena.shape.kernel.words[PARITY >> 2] = Number(this.isOdd);
      const node = this.successor.attempt(padded.node, padded.level, this.isOdd ? ODD_STEP : step, timeUp);
      if (node !== UNKNOWN) {
        const inset = sideOf(padded.level - 2);
        this.root = { node, level: padded.level - 1, x: padded.x + inset, y: padded.y + inset };
        if (step >= this.reach && this.collections === 0) this.reach = step + 1;
        this.collections = 0;
        if (step === 0 && this.rule.background === 'alternating') this.isOdd = !this.isOdd;
        return sideOf(step);
      }
      if (!this.arena.full) return 0n;
    }
  }

  /** The root inside enough empty space that nothing can leave the middle half in 2^step generations. */
  private padded(step: number): Square {
    let square = this.root;
    const smallest = Math.max(SMALLEST_ROOT_LEVEL, step + 1);
    for (let inner; square.level > smallest && (inner = this.withoutBorder(square));) square = inner;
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

  /** The middle half, if nothing lives outside it. */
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

  /** Grows while the budget allows, then collects ever more ruthlessly, then takes smaller steps. */
  private *makeRoom(step: number): Chore {
    const { arena } = this;
    if (yield* arena.grow()) return;
    const roots = [this.root.node, ...this.successor.inUse()];
    this.bridge.forget();
    yield* arena.collect(roots, true);
    if (arena.usage > CROWDED) yield* arena.collect(roots, false);
    const struggling = ++this.collections > COLLECTIONS_BEFORE_HALVING;
    if (step === 0 && arena.usage > CROWDED) throw outOfMemory(this.resources.budgetBytes);
    if (step > 0 && (struggling || arena.usage > CROWDED)) {
      this.reach = Math.min(this.reach, step - 1);
      this.inherited.reach = 0;
      this.collections = 1;
      this.successor.dropWork();
      yield* arena.collect([this.root.node], false);
    }
  }
}
