import { measureSettling, RepeatDetector, type Repeat, type Settled } from '../../analysis/settling.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { messageOf } from '../../life/errors.ts';
import { batched, SLICE_MS, type Job, type RunningJob, type Scheduler } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { sceneAfter, Universe } from '../../life/universe.ts';
import type { History } from '../document/history.ts';
import type { FrameRequest } from '../protocol.ts';
import { chartAfterwards, chartingStride } from './charting.ts';
import { KeyframeKeeper } from './keyframes.ts';

/** After a jump, a copy of a small pattern runs on for this long to see whether the pattern has settled. */
const PROBE = { generations: 64, mostCells: 50_000n };
/** A long replay keeps a keyframe less than this far before its end, so that further steps back are short. */
const LAST_STRIDE_OF_REPLAY = 32n;
/** Play counts as behind for this long after a tick was late, since the ticks may be on time only for the help they get. */
const BEHIND_MS = 2000;
/** A jump or a replay is behind once it has missed a frame. */
const FRAME_MS = 16;

/** Running that is under way: Play's ticks, a jump ahead, or a replay to a generation on the timeline. */
interface Movement {
  readonly kind: 'tick' | 'jump' | 'replay';
  readonly from: bigint;
  readonly startedAt: number;
  target: bigint;
  /** How many generations pass between two samples of the population. Without it, only the end is sampled. */
  stride?: bigint;
  /** The generation at which a jump stopped sampling the population. */
  unchartedFrom?: bigint;
  /** The generation on screen, during a move of many generations. A single step and a scrub leave it unset. */
  shown?: bigint;
  running?: RunningJob;
}

/**
 * Moves the universe through time, and on the way records keyframes, populations and whether the pattern has settled.
 */
export class Runner {
  settled: Settled | null = null;
  movement: Movement | null = null;
  /** How many generations loops have rewound in all. */
  looped = 0n;
  private repeatDetector: RepeatDetector;
  private settlingCheck: RunningJob | null = null;
  private charting: RunningJob | null = null;
  private readonly keyframes: KeyframeKeeper;
  private lateTickAt = -Infinity;

  constructor(
    private readonly universe: Universe,
    private readonly history: () => History,
    private readonly resources: Resources,
    private readonly scheduler: Scheduler,
    private readonly events: { moved(): void; halted(reason: string): void },
  ) {
    this.repeatDetector = new RepeatDetector(resources.now);
    this.keyframes = new KeyframeKeeper(universe, history, resources.now, scheduler);
  }

  /** The generation that the universe is at, or is on its way to. */
  get destination(): bigint {
    return this.movement?.target ?? this.universe.generation;
  }

  /** Whether the person is waiting for generations that they have asked for. */
  get isBehind(): boolean {
    const { movement } = this;
    const now = this.resources.now();
    if (movement?.kind === 'tick') return now < this.lateTickAt + BEHIND_MS;
    return movement !== null && now > movement.startedAt + FRAME_MS;
  }

  get isCharting(): boolean {
    return this.charting !== null;
  }

  get isAnalysing(): boolean {
    return this.settlingCheck !== null || this.charting !== null;
  }

  /** Keeps at most one tick waiting behind the one in progress, so a slow pattern builds up no backlog. */
  tick({ ticks, stepSize, loop, until }: Pick<FrameRequest, 'ticks' | 'stepSize' | 'loop' | 'until'>): void {
    const { movement, universe, destination } = this;
    if (movement?.kind === 'tick') {
      this.lateTickAt = this.resources.now();
      // A smaller step size takes effect at once, since the rest of a large tick could take minutes.
      if (stepSize < (movement.stride ?? 0n)) return this.restartTicks(stepSize);
    }
    if (movement && (movement.kind !== 'tick' || movement.target - universe.generation > stepSize)) return;
    this.stopCharting();
    const next = destination + stepSize * BigInt(movement ? 1 : ticks);
    const target = until !== undefined && until >= destination ? minBigInt(next, until) : next;
    const start = loop ? this.history().lastEditAt(destination) : 0n;
    if (target === destination) return;
    if (!loop || target < start + loop) {
      this.startMovement('tick', target, stepSize);
    } else if (!movement) {
      this.looped += maxBigInt(loop, destination - start);
      this.restoreBefore(start);
    }
  }

  /** Runs ahead, and applies any edits that the timeline has on the way, so that a step forward undoes a step back. */
  jump(target: bigint): void {
    if (this.history().lastEditAt(target) > this.universe.generation) this.restoreBefore(target);
    this.startMovement('jump', target);
  }

  replay(target: bigint): void {
    this.restoreBefore(target);
    this.startMovement('replay', target);
  }

  stop(): void {
    this.movement?.running?.cancel();
    this.movement = null;
  }

  /**
   * Gives the generation that a new move counts from. Single steps add up, but a longer move is stopped, at the
   * generation on screen.
   */
  interrupt(): bigint {
    const shown = this.movement?.shown;
    if (shown !== undefined) this.stop();
    return shown ?? this.destination;
  }

  /** Call when the scene has been replaced, since what was known about its future no longer holds. */
  sceneChanged(): void {
    this.forgetSettling();
    this.stopCharting();
    this.history().notePopulation(this.universe.generation, this.universe.population());
  }

  /** Puts the universe at a scene from which running leads to `target`. */
  private restoreBefore(target: bigint): void {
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
    const canRunOn = universe.generation <= target && universe.generation >= nearest.generation;
    if (!canRunOn && !universe.goBack(target, nearest.generation)) universe.scene = nearest;
    this.events.moved();
  }

  private restartTicks(stepSize: bigint): void {
    const target = minBigInt(this.destination, this.universe.generation + stepSize);
    this.stop();
    this.startMovement('tick', target, stepSize);
  }

  private forgetSettling(): void {
    this.settlingCheck?.cancel();
    this.settlingCheck = null;
    this.settled = null;
    this.repeatDetector = new RepeatDetector(this.resources.now);
  }

  private startMovement(kind: Movement['kind'], target: bigint, stride?: bigint): void {
    const { universe, resources } = this;
    if (this.movement?.kind === kind) {
      this.movement.target = target;
      this.movement.stride = stride;
      return;
    }
    this.stop();
    const movement: Movement = { kind, from: universe.generation, startedAt: resources.now(), target, stride };
    this.movement = movement;
    movement.running = this.scheduler.run(
      batched(this.advance(movement), resources.now, SLICE_MS),
      () => {
        this.movement = null;
        if (kind === 'jump' && !this.settled && !this.settlingCheck && universe.population() <= PROBE.mostCells)
          this.startSettlingCheck(this.probe(universe.scene));
        if (movement.unchartedFrom !== undefined) this.startCharting(movement.unchartedFrom);
      },
      (error) => {
        this.movement = null;
        this.history().reached(universe.generation);
        this.events.moved();
        this.events.halted(messageOf(error));
      },
    );
    movement.running.hurry();
  }

  private *advance(movement: Movement): Job {
    const { universe, resources } = this;
    while (universe.generation < movement.target) {
      const stride = this.strideOf(movement);
      if (stride === null) movement.unchartedFrom ??= universe.generation;
      const strideJob = universe.advanceTo(
        stride ? minBigInt(movement.target, universe.generation + stride) : movement.target,
      );
      for (let finished = false; !finished;) {
        const before = universe.generation;
        const startedAt = resources.now();
        finished = strideJob.next().done === true;
        this.keyframes.noteRunning(resources.now() - startedAt);
        if (universe.generation > before) this.recordProgress(finished && movement.kind !== 'replay');
        if (universe.generation < movement.target) yield;
      }
      if (movement.kind === 'replay' && stride) this.keyframes.keepIfCheaperThan(resources.now() - movement.startedAt);
    }
  }

  /** Null or undefined if the rest of the movement is taken whole. */
  private strideOf({ kind, from, target, stride }: Movement): bigint | null | undefined {
    if (kind === 'jump') return chartingStride(from, target, this.universe);
    if (kind === 'tick') return stride;
    const left = target - this.universe.generation;
    return left > LAST_STRIDE_OF_REPLAY ? left - (left % LAST_STRIDE_OF_REPLAY) : undefined;
  }

  /** Call when generations have passed. The population is sampled only at the end of a stride. */
  private recordProgress(atStrideEnd: boolean): void {
    const { universe } = this;
    this.history().reached(universe.generation);
    this.events.moved();
    this.keyframes.keepIfDue();
    if (!atStrideEnd) return;
    const population = universe.population();
    this.history().notePopulation(universe.generation, population);
    if (this.settled || this.settlingCheck) return;
    const repeat =
      population === 0n && !universe.scene.cells.root
        ? { scene: universe.scene, span: 1n }
        : this.repeatDetector.observe(universe, population);
    if (repeat) this.startSettlingCheck(this.measure(repeat));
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

  private startSettlingCheck(job: Job<Settled | null>): void {
    const finish = (settled: Settled | null) => {
      this.settlingCheck = null;
      this.settled = settled;
      if (settled) this.events.moved();
    };
    this.settlingCheck = this.scheduler.run(batched(job, this.resources.now, SLICE_MS), finish, () => finish(null));
  }

  private *probe(scene: Scene): Job<Settled | null> {
    const copy = new Universe(scene, this.resources);
    // The detector gets a stopped clock, since the probe's cost is bounded already.
    const detector = new RepeatDetector(() => 0);
    for (let i = 0; i < PROBE.generations; i++) {
      const repeat = detector.observe(copy, copy.population());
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
