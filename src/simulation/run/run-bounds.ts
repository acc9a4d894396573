// How far the cells of a run spread, so that a view can be chosen that holds all of it.
import type { Resources } from '../../life/engines/engine.ts';
import { cornersOf, rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { rectOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { Universe } from '../../life/universe.ts';

/** These limits are low because a board that is being opened waits for the answer. */
const MOST_MS = 400;
const MOST_GENERATIONS = 10_000;

/**
 * The box around the cells of a scene and of so many generations after it, as seen from a view that moves by `drift`
 * with each generation. Null if there are no cells, or if that takes too long to tell.
 */
export function* runBoundsOf(scene: Scene, generations: number, drift: Point, resources: Resources): Job<Rect | null> {
  if (generations > MOST_GENERATIONS) return null;
  const copy = new Universe(scene, resources);
  const deadline = resources.now() + MOST_MS;
  const corners: Point[] = [];
  for (let elapsed = 0; elapsed <= generations; elapsed++) {
    yield* copy.advanceTo(scene.generation + BigInt(elapsed));
    if (resources.now() > deadline) return null;
    const bounds = rectOf(copy.scene.cells);
    if (!bounds) break;
    for (const { x, y } of cornersOf(bounds)) corners.push({ x: x - drift.x * elapsed, y: y - drift.y * elapsed });
    yield;
  }
  return corners.length > 0 ? rectAround(corners) : null;
}
