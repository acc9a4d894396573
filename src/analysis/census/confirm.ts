// Checks that objects which repeat when run alone also do so on the real board, among their neighbours.
import { commonPeriod } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { grow, intersect, rectAround, sameRect, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { hasMarkerStates } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect } from '../../life/topology/board.ts';
import { Universe } from '../../life/universe.ts';
import { MAX_PERIOD, phaseAt, type Behaviour } from '../behaviour.ts';
import { interactionRangeOf } from '../environment.ts';
import { pointsOf, stateInPatch } from '../patch.ts';
import { stateReader } from '../state-reader.ts';
import { touchingOffsets } from './clusters.ts';
import { moves } from './motion.ts';
import { bucketSideFor, RectIndex } from './rect-index.ts';

/** Even a still life is watched this long, so that a block in the middle of an explosion is not called one. */
const MIN_GENERATIONS = 4;

/** An object that repeats when alone, and where it is. Its behaviour is relative to (x, y). */
export interface PlacedBehaviour {
  readonly x: number;
  readonly y: number;
  readonly behaviour: Behaviour;
}

/** The box round all phases of an object. */
export function envelopeOf({ x, y, behaviour }: PlacedBehaviour): Rect {
  const corners = behaviour.phases.flatMap((phase) => [
    phase,
    { x: phase.x + phase.width - 1, y: phase.y + phase.height - 1 },
  ]);
  const rect = rectAround(corners);
  return { ...rect, x: x + rect.x, y: y + rect.y };
}

/** Whether an object reaches over a twisted edge, where it would not behave as it did when run alone. */
function crossesTwist(object: PlacedBehaviour, { board }: Scene): boolean {
  if (board.kind === 'plane' || !board.twist) return false;
  const envelope = envelopeOf(object);
  return !sameRect(intersect(envelope, boardRect(board)), envelope);
}

/** How long to watch each object. Neighbours may meet only once in their common period, as a mold and a fumarole do. */
function watchTimes(objects: readonly PlacedBehaviour[], { board, rule }: Scene): Map<PlacedBehaviour, number> {
  const times = new Map(objects.map((object) => [object, Math.max(MIN_GENERATIONS, object.behaviour.period)]));
  const stationary = objects.filter(({ behaviour }) => !moves(behaviour) && !behaviour.isGun);
  const slow = new RectIndex<PlacedBehaviour>(board, bucketSideFor(rule));
  const slowObjects = stationary.filter(({ behaviour }) => MIN_GENERATIONS % behaviour.period !== 0);
  for (const object of slowObjects) slow.add(object, envelopeOf(object));
  for (const object of slowObjects.length > 0 ? stationary : []) {
    for (const { item } of slow.overlapping(grow(envelopeOf(object), interactionRangeOf(rule)))) {
      const time = Math.min(MAX_PERIOD, commonPeriod(object.behaviour.period, item.behaviour.period));
      for (const each of [object, item]) times.set(each, Math.max(times.get(each) ?? 0, time));
    }
  }
  return times;
}

/**
 * The objects that the real board contradicts: while they are watched, a cell in or beside them is not as predicted.
 * Those that are `trusted` are not checked, and matter only as neighbours.
 */
export function* disproved(
  objects: readonly PlacedBehaviour[],
  trusted: ReadonlySet<PlacedBehaviour>,
  scene: Scene,
  resources: Resources,
): Job<Set<PlacedBehaviour>> {
  const failed = new Set(objects.filter((object) => crossesTwist(object, scene)));
  let open = objects.filter((object) => !object.behaviour.isGun && !trusted.has(object) && !failed.has(object));
  if (open.length === 0) return failed;
  const times = watchTimes(objects, scene);
  const universe = new Universe(scene, resources, 'hashlife');
  const offsets = touchingOffsets(scene.rule);
  // Under History and Super, all that is compared is whether a cell is alive.
  const stateMask = hasMarkerStates(scene.rule) ? 1 : 255;
  for (let generation = 1; open.length > 0; generation++) {
    yield* universe.advanceTo(universe.generation + 1n);
    const stateAt = stateReader(universe.scene);
    for (const [count, object] of open.entries()) {
      const phase = phaseAt(object.behaviour, generation);
      // A spark that has just died may have helped a neighbour give birth.
      const justDied = pointsOf(phaseAt(object.behaviour, generation - 1)).filter(
        (point) => !stateInPatch(phase, point),
      );
      for (const point of [...pointsOf(phase), ...justDied]) {
        for (const { x, y } of offsets) {
          const near = { x: point.x + x, y: point.y + y };
          if ((stateAt(object.x + near.x, object.y + near.y) & stateMask) !== stateInPatch(phase, near))
            failed.add(object);
        }
      }
      if (count % 256 === 0) yield;
    }
    open = open.filter((object) => !failed.has(object) && generation < (times.get(object) ?? 0));
  }
  return failed;
}
