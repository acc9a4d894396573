import { modulo } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { grow, rectAround, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { forEachLeaf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import type { Board } from '../../life/topology/board.ts';
import { Universe } from '../../life/universe.ts';
import { MAX_PERIOD, moves, phaseAt, type Behaviour } from '../behaviour.ts';
import { patchHas, pointsOf } from '../patch.ts';
import { CellMap, INFLUENCE } from './clusters.ts';
import { RectIndex } from './rect-index.ts';

/** Even a still life is watched this long, so that a block in the middle of an explosion is not called one. */
const FEWEST_GENERATIONS = 4;

/** Something that repeats when alone. Its behaviour is relative to (x, y). */
export interface Claim {
  readonly x: number;
  readonly y: number;
  readonly behaviour: Behaviour;
}

function cellReader({ cells, board }: Scene): (x: number, y: number) => boolean {
  const [left, top] = [cells.x, cells.y].map((corner) => Number(BigInt.asUintN(6, corner)));
  const leaves = new CellMap<Int32Array>();
  forEachLeaf(translate(cells, -left, -top), ({ bits }, x, y) => leaves.set({ x: x / 64, y: y / 64 }, bits));
  const torus = board.kind === 'bounded' && board.wrap ? board : null;
  return (cellX, cellY) => {
    const x = (torus ? modulo(cellX, torus.width) : cellX) - left;
    const y = (torus ? modulo(cellY, torus.height) : cellY) - top;
    const word = leaves.get(Math.floor(x / 64), Math.floor(y / 64))?.[(y & 63) * 2 + ((x >> 5) & 1)] ?? 0;
    return ((word >>> (x & 31)) & 1) === 1;
  };
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));
const commonPeriod = (a: number, b: number) => (a * b) / greatestDivisor(a, b);

function envelopeOf({ x, y, behaviour }: Claim): Rect {
  const corners = behaviour.phases.flatMap((phase) => [
    phase,
    { x: phase.x + phase.width - 1, y: phase.y + phase.height - 1 },
  ]);
  const rect = rectAround(corners);
  return { ...rect, x: x + rect.x, y: y + rect.y };
}

/** How long to watch each claim. Neighbours may meet only once in their common period, as a mold and a fumarole do. */
function watchTimes(claims: readonly Claim[], board: Board): Map<Claim, number> {
  const times = new Map(claims.map((claim) => [claim, Math.max(FEWEST_GENERATIONS, claim.behaviour.period)]));
  const standing = claims.filter(({ behaviour }) => !moves(behaviour) && !behaviour.isGun);
  const slow = new RectIndex<Claim>(board);
  const slowClaims = standing.filter(({ behaviour }) => FEWEST_GENERATIONS % behaviour.period !== 0);
  for (const claim of slowClaims) slow.add(claim, envelopeOf(claim));
  for (const claim of slowClaims.length > 0 ? standing : []) {
    for (const { item } of slow.overlapping(grow(envelopeOf(claim), INFLUENCE))) {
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
  const failed = new Set<Claim>();
  let open = claims.filter((claim) => !claim.behaviour.isGun && !trusted.has(claim));
  if (open.length === 0) return failed;
  const times = watchTimes(claims, scene.board);
  const universe = new Universe(scene, resources, 'hashlife');
  const reach = scene.rule.neighbours | 16;
  for (let generation = 1; open.length > 0; generation++) {
    yield* universe.advanceTo(universe.generation + 1n);
    const isAlive = cellReader(universe.scene);
    for (const [count, claim] of open.entries()) {
      const phase = phaseAt(claim.behaviour, generation);
      // A spark that has just died may have helped a neighbour give birth.
      const justDied = pointsOf(phaseAt(claim.behaviour, generation - 1)).filter((point) => !patchHas(phase, point));
      for (const point of [...pointsOf(phase), ...justDied]) {
        for (let bit = 0; bit < 9; bit++) {
          const near = { x: point.x + (bit % 3) - 1, y: point.y + Math.floor(bit / 3) - 1 };
          if (reach & (1 << bit) && isAlive(claim.x + near.x, claim.y + near.y) !== patchHas(phase, near))
            failed.add(claim);
        }
      }
      if (count % 256 === 0) yield;
    }
    open = open.filter((claim) => !failed.has(claim) && generation < (times.get(claim) ?? 0));
  }
  return failed;
}
