import { commonPeriod, greatestCommonDivisor } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';
import { courseOf, lastNear, type Body } from '../ash/bodies.ts';

/** How many cells clear of its target a ship starts, beyond what it takes not to touch. */
const RUN_UP = 2;

export function bodyOf(behaviour: Behaviour, { x, y }: Point = { x: 0, y: 0 }): Body {
  const parts = [{ x: 0, y: 0, behaviour }];
  return { x, y, shape: { parts, course: courseOf(parts) } };
}

const startingAt = (behaviour: Behaviour, phase: number): Behaviour => ({
  ...behaviour,
  phases: behaviour.phases.map((_, age) => phaseAt(behaviour, phase + age)),
});

/** The same, standing still: for asking only whether two are near just now. */
const frozen = (body: Body): Body => ({
  ...body,
  shape: { ...body.shape, course: { ...body.shape.course, vx: 0, vy: 0 } },
});

/**
 * Each way for a ship to come within `reach` of a target, once, placed just short of it. Two placings are the same way
 * if the one becomes the other while the target goes through whole periods. Throws a `PatternError` if they keep pace.
 */
export function* approaches(ship: Behaviour, target: Behaviour, reach: number): Generator<Body> {
  const period = commonPeriod(ship.period, target.period);
  const [gainX, gainY] = (['dx', 'dy'] as const).map(
    (axis) => (ship[axis] * period) / ship.period - (target[axis] * period) / target.period,
  );
  if (gainX === 0 && gainY === 0)
    throw new PatternError('These two keep pace, so they never meet. Turn the stamp first.');
  const aim = bodyOf(target);
  const isWide = Math.abs(gainX) >= Math.abs(gainY);
  const stride = Math.abs(isWide ? gainX : gainY);
  for (let phase = 0; phase < greatestCommonDivisor(ship.period, target.period); phase++) {
    const flyer = bodyOf(startingAt(ship, phase));
    const ours = flyer.shape.course;
    const theirs = aim.shape.course;
    const sizeOf = ({ left, top, right, bottom }: typeof ours) => Math.max(right - left, bottom - top);
    const span = Math.ceil(sizeOf(ours) + sizeOf(theirs)) + reach + RUN_UP + stride + 1;
    const x = Math.round(theirs.left - ours.left);
    const y = Math.round(theirs.top - ours.top);
    const moved = (body: Body, laps: number) => ({ ...body, x: body.x + laps * gainX, y: body.y + laps * gainY });
    for (let across = -2 * span; across <= 2 * span; across++) {
      for (let along = 0; along < stride; along++) {
        const level = { ...flyer, x: x + (isWide ? along : across), y: y + (isWide ? across : along) };
        let body = moved(level, -Math.ceil(span / stride) - 1);
        const until = lastNear(body, aim, reach);
        if (until < 0) continue;
        for (let laps = until / period; laps > 1; laps--) {
          if (lastNear(frozen(moved(body, 1)), frozen(aim), reach + RUN_UP) >= 0) break;
          body = moved(body, 1);
        }
        yield body;
      }
    }
  }
}
