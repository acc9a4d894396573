// Plans the frames of an animation: where the view is, how many frames there are, and whether they loop.
import { behaviourOf } from '../../../analysis/behaviour.ts';
import { environmentOf, liveCellsOnly } from '../../../analysis/environment.ts';
import { patchOf, pointsOf } from '../../../analysis/patch.ts';
import { minBigInt } from '../../../life/bits.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import { PatternError } from '../../../life/errors.ts';
import { grow, rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { Raster, renderPattern, type View } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import { crop, union } from '../../../life/pattern/combine.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import { EMPTY, translate } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { portionsOf } from '../../../life/topology/board.ts';
import { Universe } from '../../../life/universe.ts';
import { FRAMES_WITHOUT_A_LOOP, MOST_FRAMES, type GifOptions } from '../model/gif-options.ts';

const MOST_CELLS_TO_TRACK = 20_000;

/** The view and the step size of an animation. */
interface AnimationFraming {
  readonly view: View;
  readonly stepSize: bigint;
  /** How far the view has moved by a frame, if it moves. */
  readonly drift?: (frame: number) => Point;
  /** The picture must repeat for this many frames to count as a loop. */
  readonly framesToCheck: number;
}

interface AnimationFrame {
  readonly view: View;
  readonly samples: Uint8Array;
  readonly generation: bigint;
}

export interface AnimationPlan {
  readonly view: View;
  readonly length: number;
  readonly loops: boolean;
  readonly stepSize: bigint;
  /** Gives frames without end. It also yields undefined now and then, so that a caller can pause. */
  readonly frames: () => Generator<AnimationFrame | void>;
}

/**
 * A view that holds all phases of the selected object, or null if the selection would not repeat on its own. The view
 * follows a spaceship, so that its animation can loop.
 */
function* framingOfObject(scene: Scene, selection: Rect): Job<AnimationFraming | null> {
  const living = liveCellsOnly({ ...scene, cells: crop(scene.cells, selection) });
  const { cells } = living;
  if (!cells.root || cells.root.population > MOST_CELLS_TO_TRACK || selection.width * selection.height > 1e6)
    return null;
  const behaviour = yield* behaviourOf(patchOf(cellsOf(cells)), {
    ...environmentOf(living),
    work: 2e7,
    longestPeriod: MOST_FRAMES,
  });
  if (!behaviour || behaviour.isGun) return null;
  const { phases, period, dx, dy } = behaviour;
  const drift = (frame: number) => ({ x: Math.trunc((dx * frame) / period), y: Math.trunc((dy * frame) / period) });
  const cellsWithoutDrift = phases.flatMap((phase, i) =>
    pointsOf({ ...phase, x: phase.x - drift(i).x, y: phase.y - drift(i).y }),
  );
  const inner = grow(selection, -1);
  const rect = rectAround([selection, { x: inner.x + inner.width, y: inner.y + inner.height }, ...cellsWithoutDrift]);
  const view = { x: rect.x, y: rect.y, columns: rect.width, rows: rect.height, shrink: 0 };
  // On most boards a spaceship hits something in the end, so its loop need only hold for as long as an animation
  // without a loop would last.
  return { view, stepSize: 1n, drift, framesToCheck: dx === 0 && dy === 0 ? MOST_FRAMES : FRAMES_WITHOUT_A_LOOP };
}

const framingOfView = ({ view, stepSize, drift }: GifOptions): AnimationFraming => ({
  view,
  stepSize,
  drift: drift && ((frame) => ({ x: Math.trunc(drift.x * frame), y: Math.trunc(drift.y * frame) })),
  framesToCheck: MOST_FRAMES,
});

/** An empty picture hashes to 0. */
function hashOf(samples: Uint8Array): number {
  let hash = 0;
  for (let i = 0; i < samples.length; i++)
    if (samples[i]) hash = Math.imul(hash ^ (hash >>> 15) ^ i, 0x2c1b3c6d) + samples[i];
  return hash;
}

/** Renders a view that may lie across wrapped edges. */
function renderAcrossEdges({ cells, board }: Scene, view: View): Uint8Array {
  const portions = portionsOf({ ...view, width: view.columns, height: view.rows }, board);
  return renderPattern(
    portions.reduce((all, { rect, dx, dy }) => union(all, translate(crop(cells, rect), -dx, -dy)), EMPTY),
    view,
  );
}

/**
 * Shows the view or the selection as the whole board runs. The animation loops if its picture repeats, whatever happens
 * out of sight.
 */
export function* planAnimation(
  scene: Scene,
  options: GifOptions,
  resources: Resources,
  progress: (share: number) => void,
): Job<AnimationPlan> {
  const ofObject = options.selection && (yield* framingOfObject(scene, options.selection));
  const { view, stepSize, drift, framesToCheck }: AnimationFraming = ofObject ?? framingOfView(options);
  const { ending } = options;
  const wraps = drift && (scene.board.kind === 'plane' ? scene.board.strip : scene.board)?.wrap;
  function* frames(): Generator<AnimationFrame | void> {
    const universe = new Universe(scene, resources);
    const raster = new Raster();
    const buffer = new Uint8Array(view.columns * view.rows);
    for (let frame = 0; ; frame++) {
      if (frame === ending?.frames) {
        universe.scene = scene;
        frame = 0;
      }
      // The step to a stop may be shorter than the others.
      const steps = Number(universe.generation - scene.generation) / Number(stepSize);
      const { x, y } = drift?.(steps) ?? { x: 0, y: 0 };
      const moved = { ...view, x: view.x + x, y: view.y + y };
      const samples = wraps
        ? renderAcrossEdges(universe.scene, moved)
        : raster.render(moved, buffer, () => universe.draw(raster));
      yield { view: moved, samples, generation: universe.generation };
      const next = universe.generation + stepSize;
      yield* universe.advanceTo(minBigInt(next, ending?.stopAt ?? next));
    }
  }
  if (ending) return { view, length: ending.frames, loops: ending.loops, stepSize, frames };
  const hashes: number[] = [];
  // These are the periods that every frame so far agrees with, shortest first.
  let periods: number[] = [];
  for (const frame of frames()) {
    yield;
    if (!frame) continue;
    const hash = hashOf(frame.samples);
    const index = hashes.length;
    hashes.push(hash);
    periods = periods.filter((period) => hashes[index - period] === hash);
    if (index > 0 && index <= MOST_FRAMES && hash === hashes[0]) periods.push(index);
    progress(index / framesToCheck / 2);
    if (index >= Math.max(framesToCheck, 2 * (periods[0] ?? 0))) break;
  }
  if (hashes.every((hash) => hash === 0)) throw new PatternError('No GIF was made: nothing is alive there.');
  return { view, length: periods[0] ?? FRAMES_WITHOUT_A_LOOP, loops: periods.length > 0, stepSize, frames };
}
