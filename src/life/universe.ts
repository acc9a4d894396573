import type { Algorithm, Engine, Resources } from './engines/engine.ts';
import { planeEngine } from './engines/plane.ts';
import { DenseEngine } from './engines/tiles/dense.ts';
import { RunLimitError } from './errors.ts';
import type { Raster } from './geometry/raster.ts';
import { SLICE_MS, type Job } from './jobs.ts';
import type { Pattern } from './pattern/pattern.ts';
import { livePopulation } from './pattern/states.ts';
import { sameRule } from './rules/rule.ts';
import type { Scene } from './scene.ts';
import { areaOf } from './topology/board.ts';

/** A snapshot of this many cells takes a few milliseconds. */
export const MAX_CELLS_COPIED_AT_ONCE = 200_000n;

/** A scene that can run. An engine is made only when it first runs, and a `Pattern` only when one is asked for. */
export class Universe {
  generation: bigint;
  private engine: Engine | null = null;
  /** Whether `engine` has moved on from `latest.cells`. */
  private isEngineAhead = false;
  /** The engine of an earlier scene, kept because its cache may serve the next cells too. */
  private spareEngine: Engine | null = null;

  constructor(
    private latest: Scene,
    private readonly resources: Resources,
    private readonly algorithm: Algorithm = 'auto',
  ) {
    this.generation = latest.generation;
  }

  /** The scene without its cells and generation. Unlike `scene`, this never takes a snapshot of the engine. */
  get setting(): Omit<Scene, 'cells' | 'generation'> {
    return this.latest;
  }

  /** Whether `scene` takes no more than a few milliseconds. */
  get isQuickToCopy(): boolean {
    return !this.isEngineAhead || this.population() <= MAX_CELLS_COPIED_AT_ONCE;
  }

  get scene(): Scene {
    if (this.engine && this.isEngineAhead)
      this.latest = { ...this.latest, cells: this.engine.snapshot(), generation: this.generation };
    this.isEngineAhead = false;
    return this.latest;
  }

  set scene(scene: Scene) {
    const previous = this.engine ?? this.spareEngine;
    const canServe = sameRule(scene.rule, this.latest.rule) && !areaOf(scene.board) && scene.cells.root;
    this.spareEngine = canServe && previous?.isWorthKeeping ? previous : null;
    if (!this.spareEngine) previous?.release?.();
    this.engine = null;
    this.isEngineAhead = false;
    this.latest = scene;
    this.generation = scene.generation;
  }

  /**
   * Gives a job that returns the scene as it is at this call, though the universe may run on or change meanwhile. The
   * job must be run to its end. It yields only if the pattern is large.
   */
  copyScene(): Job<Scene> {
    const { engine, latest, generation } = this;
    const copying = this.isQuickToCopy ? undefined : engine?.copy?.();
    return this.sceneFrom(copying ? latest : this.scene, generation, copying);
  }

  /**
   * Returns to a generation from `earliest` to `latest`, if the engine still has one. The cells must not have been
   * edited in that range.
   */
  goBack(latest: bigint, earliest: bigint): boolean {
    const generation = this.generation > latest ? this.engine?.goBack?.(latest, earliest) : undefined;
    if (generation === undefined) return false;
    this.generation = generation;
    this.isEngineAhead = true;
    return true;
  }

  population(): bigint {
    return this.engine ? this.engine.population() : livePopulation(this.latest.cells, this.latest.rule);
  }

  draw(raster: Raster): void {
    if (this.engine) this.engine.draw(raster);
    else raster.addPattern(this.latest.cells);
  }

  /** The job may be dropped at any yield, and the scene may be replaced there. Throws `RunLimitError`. */
  *advanceTo(target: bigint): Job {
    const { now } = this.resources;
    let deadline = now() + SLICE_MS;
    const timeUp = () => now() >= deadline;
    while (this.generation < target) {
      this.engine ??= this.createEngine(target - this.generation);
      const done = this.engine.advance(target - this.generation, timeUp);
      this.generation += done;
      this.isEngineAhead ||= done > 0n;
      if (this.generation < target && timeUp()) {
        yield;
        deadline = now() + SLICE_MS;
      }
    }
  }

  /** Lets another run have the helper threads. The universe returns to the scene that was last read or set. */
  release(): void {
    this.scene = this.latest;
    this.spareEngine?.release?.();
    this.spareEngine = null;
  }

  private *sceneFrom(earlier: Scene, generation: bigint, copying?: Job<Pattern>): Job<Scene> {
    if (!copying) return earlier;
    const scene = { ...earlier, cells: yield* copying, generation };
    if (this.latest === earlier && this.generation === generation) {
      this.latest = scene;
      this.isEngineAhead = false;
    }
    return scene;
  }

  private createEngine(firstRequest: bigint): Engine {
    const { latest, resources } = this;
    const { board } = latest;
    if (latest.rule.family === 'larger') return resources.families().largerEngine(latest, resources);
    if (board.kind === 'bounded') return new DenseEngine(latest, board, resources);
    const { spareEngine } = this;
    this.spareEngine = null;
    try {
      if (spareEngine?.reload?.(latest)) return spareEngine;
    } catch (error) {
      // A full cache is no reason to refuse: a new engine starts empty.
      if (!(error instanceof RunLimitError)) throw error;
    }
    spareEngine?.release?.();
    return planeEngine(latest, resources, this.algorithm, firstRequest);
  }
}

export function* sceneAfter(
  scene: Scene,
  generations: bigint,
  resources: Resources,
  algorithm?: Algorithm,
): Job<Scene> {
  const universe = new Universe(scene, resources, algorithm);
  yield* universe.advanceTo(scene.generation + generations);
  return universe.scene;
}
