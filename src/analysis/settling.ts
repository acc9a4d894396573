// Notices when a running board has begun to repeat, and then measures exactly when and with what period.
import type { Resources } from '../life/engines/engine.ts';
import type { Job } from '../life/jobs.ts';
import { sameCells } from '../life/pattern/combine.ts';
import { livePopulation } from '../life/pattern/states.ts';
import { backgroundAt } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { MAX_CELLS_COPIED_AT_ONCE, sceneAfter, type Universe } from '../life/universe.ts';

/** From `generation` on, the board repeats every `period` generations. */
export interface Settled {
  readonly generation: bigint;
  readonly period: bigint;
  readonly extinct: boolean;
}

/** A scene that is known to come back after `span` generations, some multiple of its period. */
export interface Repeat {
  readonly scene: Scene;
  readonly span: bigint;
}

/**
 * Checking for repeats may take this share of the time, however large the board. Checks under `FREE_MS` are not
 * counted.
 */
const TIME_SHARE = 0.05;
const FREE_MS = 2;

/** Under B0, equal stored cells are the same only if the background is too. Empty boards are always the same. */
const isSame = (a: Scene, b: Scene) =>
  (!a.cells.root || backgroundAt(a.rule, a.generation) === backgroundAt(b.rule, b.generation)) &&
  sameCells(a.cells, b.cells);

/** Notices when a running board repeats, by comparing it with a few earlier ones. */
export class RepeatDetector {
  /**
   * Earlier scenes, each replaced after `every` observations. The first two catch short periods soon. The last doubles
   * its interval each time, and so catches any period.
   */
  private readonly checkpoints = [4, 32, 64].map((every) => ({
    every,
    age: Infinity,
    population: -1n,
    scene: null as Scene | null,
  }));
  private restUntil = 0;

  constructor(private readonly now: () => number) {}

  observe(universe: Universe, population: bigint): Repeat | null {
    const startedAt = this.now();
    if (startedAt < this.restUntil) return null;
    for (const checkpoint of this.checkpoints) {
      const mayRepeat = checkpoint.population === population;
      if (mayRepeat && checkpoint.scene && isSame(checkpoint.scene, universe.scene)) {
        return { scene: checkpoint.scene, span: universe.generation - checkpoint.scene.generation };
      }
      if (mayRepeat && !checkpoint.scene) Object.assign(checkpoint, { age: -1, scene: universe.scene });
      checkpoint.age++;
      if (checkpoint.age < checkpoint.every) continue;
      if (checkpoint === this.checkpoints.at(-1)) checkpoint.every *= 2;
      // Copying a large board would hold up the picture, so that waits until its population has come round again.
      const scene = population > MAX_CELLS_COPIED_AT_ONCE ? null : universe.scene;
      Object.assign(checkpoint, { age: 0, population, scene });
    }
    const spentMs = this.now() - startedAt;
    if (spentMs > FREE_MS) this.restUntil = startedAt + spentMs / TIME_SHARE;
    return null;
  }
}

/** Finds the exact period, and the first generation of the cycle. `sceneAt` gives any generation from `earliest` on. */
export function* measureSettling(
  { scene, span }: Repeat,
  earliest: bigint,
  sceneAt: (generation: bigint) => Job<Scene>,
  resources: Resources,
): Job<Settled> {
  function* repeats(from: Scene, after: bigint): Job<boolean> {
    return isSame(from, yield* sceneAfter(from, after, resources));
  }
  let period = span;
  for (let factor = 2n, rest = span; rest > 1n; factor = factor > 100_000n ? rest : factor + 1n) {
    for (; rest % factor === 0n; rest /= factor) if (yield* repeats(scene, period / factor)) period /= factor;
  }

  let low = earliest;
  let high = scene.generation;
  while (low < high) {
    const middle = (low + high) / 2n;
    if (yield* repeats(yield* sceneAt(middle), period)) high = middle;
    else low = middle + 1n;
    yield;
  }
  return {
    generation: low,
    period,
    extinct: livePopulation(scene.cells, scene.rule) === 0n && period === 1n && scene.rule.background === 'dead',
  };
}
