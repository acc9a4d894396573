import { measureSettling, RepeatDetector, type Repeat, type Settled } from '../../analysis/settling.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { messageOf } from '../../life/errors.ts';
import { batched, SLICE_MS, type Job, type Running, type Scheduler } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { sceneAfter, Universe } from '../../life/universe.ts';
import type { History } from '../document/history.ts';
import type { FrameRequest } from '../protocol.ts';
import { chartAfterwards, chartingStride } from './charting.ts';

/** A keyframe is kept after this much running, or so many times what the last one cost. */
const KEYFRAME_MS = 80;
const KEYFRAME_PATIENCE = 30;
/** After a jump, a copy runs on for this long to see whether it has come to rest. */
const PROBE = { generations: 64, mostCells: 50_000n };

interface Trip {
  readonly kind: 'tick' | 'jump' | 'replay';
  readonly from: bigint;
  readonly startedAt: number;
  target: bigint;
  /** How far to go between looks at the population, if not all the way. */
  stride?: bigint;
  /** Where a jump stopped looking. */
  unchartedFrom?: bigint;
  /** The generation on screen, for a move of many generations. One of a single step has none. */
  shown?: bigint;
  running?: Running;
}

/** Moves the universe through time, and keeps what running teaches: keyframes, populations and whether it has settled. */
export class Runner {
  settled: Settled | null = null;
  trip: Trip | null = null;
  /** The generations that loops have taken back. */
  looped = 0n;
  private watch: RepeatDetector;
  private study: Running | null = null;
  private charting: Running | null = null;
  private untilKeyframeMs = KEYFRAME_MS;

  constructor(
    private readonly universe: Universe,
    private readonly history: () => History,
    private readonly resources: Resources,
    private readonly scheduler: Scheduler,
    private readonly events: { moved(): void; halted(reason: string): void },
  ) {
    this.watch = new RepeatDetector(resources.now);
  }

  /** Where the universe is, or is on its way to. */
  get destination(): bigint {
    return this.trip?.target ?? this.universe.generation;
  }

  get isCharting(): boolean {
    return this.charting !== null;
  }

  get studying(): boolean {
    return this.study !== null || this.charting !== null;
  }

  /** Keeps at most one tick waiting behind the one in progress, so a slow pattern builds up no debt. */
  tick({ ticks, stepSize, loop, until }: Pick<FrameRequest, 'ticks' | 'stepSize' | 'loop' | 'until'>): void {
    const { trip, universe, destination } = this;
    if (trip && (trip.kind !== 'tick' || trip.target - universe.generation > stepSize)) return;
    this.stopCharting();
    const next = destination + stepSize * BigInt(trip ? 1 : ticks);
    const target = until !== undefined && until >= destination ? minBigInt(next, until) : next;
    const start = loop ? this.history().lastEditAt(destination) : 0n;
    if (target === destination) return;
    if (!loop || target < start + loop) this.travel('tick', target, stepSize);
    else if (!trip) {
      this.looped += maxBigInt(loop, destination - start);
      this.resumeBefore(start);
    }
  }

  /** Takes in any edits that the timeline has on the way, so that a step forward undoes a step back. */
  jump(target: bigint): void {
    if (this.history().lastEditAt(target) > this.universe.generation) this.resumeBefore(target);
    this.travel('jump', target);
  }

  replay(target: bigint): void {
    this.resumeBefore(target);
    this.travel('replay', target);
  }

  stop(): void {
    this.trip?.running?.cancel();
    this.trip = null;
  }

  /** Where a new move counts from. Single steps add up, but a longer move is stopped, at the generation on screen. */
  takeOver(): bigint {
    const shown = this.trip?.shown;
    if (shown !== undefined) this.stop();
    return shown ?? this.destination;
  }

  /** The scene was replaced, so what was known about its future no longer holds. */
  sceneChanged(): void {
    this.forgetSettling();
    this.stopCharting();
    this.history().notePopulation(this.universe.generation, this.universe.population());
  }

  /** Puts the universe where running on leads to a generation of the timeline. */
  private resumeBefore(target: bigint): void {
    const { universe, settled } = this;
    const history = this.history();
    this.stop();
    this.forgetSettling();
    if (
      settled &&
      target >= settled.generation &&
      history.lastEditAt(target) === history.lastEditAt(universe.generation)
    )
      this.settled = settled;
    const nearest = history.nearest(target);
    if (universe.generation > target || universe.generation < nearest.generation) universe.scene = nearest;
    this.events.moved();
  }

  private forgetSettling(): void {
    this.study?.cancel();
    this.study = this.settled = null;
    this.watch = new RepeatDetector(this.resources.now);
  }

  private travel(kind: Trip['kind'], target: bigint, stride?: bigint): void {
    const { universe, resources } = this;
    if (this.trip?.kind === kind) return void Object.assign(this.trip, { target, stride });
    this.stop();
    const trip: Trip = { kind, from: universe.generation, startedAt: resources.now(), target, stride };
    this.trip = trip;
    trip.running = this.scheduler.run(
      batched(this.advance(trip), resources.now, SLICE_MS),
      () => {
        this.trip = null;
        if (kind === 'jump' && !this.settled && !this.study && universe.population() <= PROBE.mostCells)
          this.startStudy(this.probe(universe.scene));
        if (trip.unchartedFrom !== undefined) this.startCharting(trip.unchartedFrom);
      },
      (error) => {
        this.trip = null;
        this.history().reached(universe.generation);
        this.events.moved();
        this.events.halted(messageOf(error));
      },
    );
    trip.running.hurry();
  }

  private *advance(trip: Trip): Job {
    const { universe, resources } = this;
    while (universe.generation < trip.target) {
      const stride = trip.kind === 'jump' ? chartingStride(trip.from, trip.target, universe) : trip.stride;
      if (stride === null) trip.unchartedFrom ??= universe.generation;
      const leg = universe.advanceTo(stride ? minBigInt(trip.target, universe.generation + stride) : trip.target);
      for (let finished = false; !finished;) {
        const before = universe.generation;
        const startedAt = resources.now();
        finished = leg.next().done === true;
        this.untilKeyframeMs -= resources.now() - startedAt;
        if (universe.generation > before) this.passed(finished && trip.kind !== 'replay');
        if (universe.generation < trip.target) yield;
      }
    }
  }

  private passed(atLegEnd: boolean): void {
    const { universe, resources } = this;
    this.history().reached(universe.generation);
    this.events.moved();
    if (this.untilKeyframeMs <= 0) {
      const startedAt = resources.now();
      this.history().addKeyframe(universe.scene);
      this.history().notePopulation(universe.generation, universe.population());
      this.untilKeyframeMs = Math.max(KEYFRAME_MS, KEYFRAME_PATIENCE * (resources.now() - startedAt));
    }
    if (!atLegEnd) return;
    const population = universe.population();
    this.history().notePopulation(universe.generation, population);
    if (this.settled || this.study) return;
    const repeat =
      population === 0n && !universe.scene.cells.root
        ? { scene: universe.scene, span: 1n }
        : this.watch.observe(universe, population);
    if (repeat) this.startStudy(this.measure(repeat));
  }

  /** Fills in the chart from a generation, or from the last edit if that is later, up to the present. */
  startCharting(uncharted: bigint): void {
    const { resources } = this;
    const { generation } = this.universe;
    const from = maxBigInt(uncharted, this.history().lastEditAt(generation));
    if (generation - from <= 1n) return;
    this.stopCharting();
    const finish = () => {
      this.charting = null;
      this.events.moved();
    };
    const job = chartAfterwards(this.history(), from, generation, resources);
    this.charting = this.scheduler.run(batched(job, resources.now, SLICE_MS), finish, finish);
  }

  private stopCharting(): void {
    this.charting?.cancel();
    this.charting = null;
  }

  private startStudy(job: Job<Settled | null>): void {
    const finish = (settled: Settled | null) => {
      this.study = null;
      this.settled = settled;
      if (settled) this.events.moved();
    };
    this.study = this.scheduler.run(batched(job, this.resources.now, SLICE_MS), finish, () => finish(null));
  }

  private *probe(scene: Scene): Job<Settled | null> {
    const copy = new Universe(scene, this.resources);
    // A stopped clock, since the probe's cost is bounded already.
    const watch = new RepeatDetector(() => 0);
    for (let i = 0; i < PROBE.generations; i++) {
      const repeat = watch.observe(copy, copy.population());
      if (repeat) {
        const settled = yield* this.measure(repeat);
        return settled.generation <= this.universe.generation ? settled : null;
      }
      yield* copy.advanceTo(copy.generation + 1n);
      yield;
    }
    return null;
  }

  private measure(repeat: Repeat): Job<Settled> {
    const { resources } = this;
    const history = this.history();
    const sceneAt = function* (generation: bigint): Job<Scene> {
      const from = history.nearest(generation);
      const scene = yield* sceneAfter(from, generation - from.generation, resources);
      if (generation <= history.last) history.addKeyframe(scene);
      return scene;
    };
    return measureSettling(repeat, history.lastEditAt(this.universe.generation), sceneAt, resources);
  }
}
