// How far back a rewind must be checked by running, for all of the past before that to follow.
import { commonPeriod, greatestCommonDivisor } from '../../life/bits.ts';
import { cornersOf, rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Scene } from '../../life/scene.ts';
import type { Behaviour } from '../behaviour.ts';
import { wrapSizeOf } from '../census/cell-map.ts';
import { envelopeOf, type PlacedBehaviour } from '../census/confirm.ts';
import type { Motion } from '../census/motion.ts';
import { interactionRangeOf } from '../environment.ts';
import { isWithin, limitsOf } from './object-tester.ts';

const AXES = [
  { axis: 'x', side: 'width', shift: 'dx' },
  { axis: 'y', side: 'height', shift: 'dy' },
] as const;

/** All the objects that have one motion, and the box round them in every phase of their first period. */
interface Formation extends Motion {
  readonly box: Rect;
}

function formationsOf(objects: readonly PlacedBehaviour[]): Formation[] {
  const positions = new Map<Behaviour, Point[]>();
  for (const object of objects) {
    const same = positions.get(object.behaviour) ?? [];
    positions.set(object.behaviour, same);
    same.push(object);
  }
  const formations = new Map<string, Formation>();
  for (const [behaviour, points] of positions) {
    const { period, dx, dy } = behaviour;
    const { x, y, width, height } = rectAround(points);
    const first = envelopeOf({ x, y, behaviour });
    const last = envelopeOf({ x: x + width - 1, y: y + height - 1, behaviour });
    const key = `${period},${dx},${dy}`;
    const box = rectAround([first, last, formations.get(key)?.box ?? first].flatMap(cornersOf));
    formations.set(key, { period, dx, dy, box });
  }
  return [...formations.values()];
}

/** The least common multiple, or Infinity once that is too large to be exact. */
function sharedPeriod(a: number, b: number): number {
  return a * b <= Number.MAX_SAFE_INTEGER ? commonPeriod(a, b) : Infinity;
}

/**
 * The age before which the past only repeats, for objects that are `age` generations back already. It may be Infinity.
 *
 * Formations that move apart along an endless axis never touch again once their boxes have parted. Any others are back
 * in the same places, relative to each other, after a period that they share. So if one whole period after the last
 * parting runs rightly, every earlier one does too.
 */
export function horizonOf(objects: readonly PlacedBehaviour[], age: number, { board, rule }: Scene): number {
  const formations = formationsOf(objects);
  const wrapSize = wrapSizeOf(board);
  const limits = limitsOf(board);
  const hasEdgesAcross = (axis: 'x' | 'y') => board.kind === 'bounded' || board.strip?.axis === axis;
  const mayCrossEdge = (formation: Formation) =>
    !isWithin(formation.box, limits) || AXES.some(({ axis, shift }) => formation[shift] && hasEdgesAcross(axis));
  if (limits && formations.some(mayCrossEdge)) return Infinity;

  let parted = age;
  let period = 1;
  for (const a of formations) {
    period = sharedPeriod(period, a.period);
    for (const b of formations) {
      let pairParted = Infinity;
      let lap = 1;
      for (const { axis, side, shift } of AXES) {
        // In `a.period * b.period` generations, `a` gains this many cells on `b`.
        const gain = a[shift] * b.period - b[shift] * a.period;
        const size = wrapSize[side];
        if (size) {
          lap = sharedPeriod(lap, size / greatestCommonDivisor(Math.abs(gain), size));
        } else if (gain !== 0) {
          const [slower, faster] = gain > 0 ? [b, a] : [a, b];
          // A formation is up to one period's move away from where its steady speed would have it.
          const margin = interactionRangeOf(rule) + Math.abs(a[shift]) + Math.abs(b[shift]);
          const overlap = faster.box[axis] + faster.box[side] + margin - slower.box[axis];
          pairParted = Math.min(pairParted, Math.ceil((overlap * a.period * b.period) / Math.abs(gain)));
        }
      }
      if (pairParted < Infinity) parted = Math.max(parted, pairParted);
      else if (lap > 1) period = sharedPeriod(period, lap * a.period * b.period);
    }
  }
  return parted + period;
}
