import { commonPeriod } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { grow, intersect, rectAround, sameRect, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { hasMarkerStates } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect } from '../../life/topology/board.ts';
import { Universe } from '../../life/universe.ts';
import { MAX_PERIOD, phaseAt, type Behaviour } from '../behaviour.ts';
import { influenceOf } from '../environment.ts';
import { pointsOf, stateInPatch } from '../patch.ts';
import { touchingOffsets } from './clusters.ts';
import { moves } from './motion.ts';
import { bucketSideFor, RectIndex } from './rect-index.ts';
import { stateReader } from '../state-reader.ts';

/** Even a still life is watched this long, so that a block in the middle of an explosion is not called one. */
const FEWEST_GENERATIONS = 4;

/** Something that repeats when alone. Its behaviour is relative to (x, y). */
export interface Claim {
  readonly x: number;
  readonly y: number;
  readonly behaviour: Behaviour;
}

export function envelopeOf({ x, y, behaviour }: Claim): Rect {
  const corners = behaviour.phases.flatMap((phase) => [
    phase,
    { x: phase.x + phase.width - 1, y: phase.y + phase.height - 1 },
  ]);
  const rect = rectAround(corners);
  return { ...rect, x: x + rect.x, y: y + rect.y };
}

/** What comes out beyond a twisted edge is not what was run alone. */
function crossesTwist(claim: Claim, { board }: Scene): boolean {
  if (board.kind === 'plane' || !board.twist) return false;
  const envelope = envelopeOf(claim);
  return !sameRect(intersect(envelope, boardRect(board)), envelope);
}

/** How long to watch each claim. Neighbours may meet only once in their common period, as a mold and a fumarole do. */
function watchTimes(claims: readonly Claim[], { board, rule }: Scene): Map<Claim, number> {
  const times = new Map(claims.map((claim) => [claim, Math.max(FEWEST_GENERATIONS, claim.behaviour.period)]));
  const standing = claims.filter(({ behaviour }) => !moves(behaviour) && !behaviour.isGun);
  const slow = new RectIndex<Claim>(board, bucketSideFor(rule));
  const slowClaims = standing.filter(({ behaviour }) => FEWEST_GENERATIONS % behaviour.period !== 0);
  for (const claim of slowClaims) slow.add(claim, envelopeOf(claim));
  for (const claim of slowClaims.length > 0 ? standing : []) {
    for (const { item } of slow.overlapping(grow(envelopeOf(claim), influenceOf(rule)))) {
      const time = Math.min(MAX_PERIOD, commonPeriod(claim.behaviour.period, item.behaviour.period));
      for (const each of [claim, item]) times.set(each, Math.max(times.get(each) ?? 0, time));
    }
  }
  return times;
}

/**
 * The claims that the real board contradicts: while they are watched, a cell in or beside them is not as predicted.
 * Those that are `trusted` matter only as neighbours.
 */
export function* disproved(
  claims: readonly Claim[],
  trusted: ReadonlySet<Claim>,
  scene: Scene,
  resources: Resources,
): Job<Set<Claim>> {
  const failed = new Set(claims.filter((claim) => crossesTwist(claim, scene)));
  let open = claims.filter((claim) => !claim.behaviour.isGun && !trusted.has(claim) && !failed.has(claim));
  if (open.length === 0) return failed;
  const times = watchTimes(claims, scene);
  const universe = new Universe(scene, resources, 'hashlife');
  const offsets = touchingOffsets(scene.rule);
  // Under History and Super, all that is compared is whether a cell is alive.
  const telling = hasMarkerStates(scene.rule) ? 1 : 255;
  for (let generation = 1; open.length > 0; generation++) {
    yield* universe.advanceTo(universe.generation + 1n);
    const stateAt = stateReader(universe.scene);
    for (const [count, claim] of open.entries()) {
      const phase = phaseAt(claim.behaviour, generation);
      // A spark that has just died may have helped a neighbour give birth.
      const justDied = pointsOf(phaseAt(claim.behaviour, generation - 1)).filter(
        (point) => !stateInPatch(phase, point),
      );
      for (const point of [...pointsOf(phase), ...justDied]) {
        for (const { x, y } of offsets) {
          const near = { x: point.x + x, y: point.y + y };
          if ((stateAt(claim.x + near.x, claim.y + near.y) & telling) !== stateInPatch(phase, near)) failed.add(claim);
        }
      }
      if (count % 256 === 0) yield;
    }
    open = open.filter((claim) => !failed.has(claim) && generation < (times.get(claim) ?? 0));
  }
  return failed;
}
