// Lists the lanes and timings on which a spaceship can approach a target.
import { commonPeriod, greatestCommonDivisor } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { trajectoryOf, lastNear, type Body } from '../ash/bodies.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';

/** How many cells clear of its target a ship starts, beyond what it takes not to touch. */
const RUN_UP = 2;

export function bodyOf(behaviour: Behaviour, { x, y }: Point = { x: 0, y: 0 }): Body {
  const parts = [{ x: 0, y: 0, behaviour }];
  return { x, y, shape: { parts, trajectory: trajectoryOf(parts) } };
}

const startingAt = (behaviour: Behaviour, phase: number): Behaviour => ({
  ...behaviour,
  phases: behaviour.phases.map((_, age) => phaseAt(behaviour, phase + age)),
});

/** The same body with no velocity, so that `lastNear` tells only whether two are near just now. */
const frozen = (body: Body): Body => ({
  ...body,
  shape: { ...body.shape, trajectory: { ...body.shape.trajectory, vx: 0, vy: 0 } },
});

/**
 * Yields each distinct way for a ship to come within `reach` of a target, as the ship placed just short of it. Two
 * placings are the same if one becomes the other while the target goes through whole periods. Throws a `PatternError`
 * if the two keep pace.
 */
export function* approaches(ship: Behaviour, target: Behaviour, reach: number): Generator<Body> {
  const period = commonPeriod(ship.period, target.period);
  const [gainX, gainY] = (['dx', 'dy'] as const).map(
    (axis) => (ship[axis] * period) / ship.period - (target[axis] * period) / target.period,
  );
  if (gainX === 0 && gainY === 0)
    throw new PatternError('These two keep pace, so they never meet. Turn the stamp first.');
  const targetBody = bodyOf(target);
  const isWide = Math.abs(gainX) >= Math.abs(gainY);
  const stride = Math.abs(isWide ? gainX : gainY);
  for (let phase = 0; phase < greatestCommonDivisor(ship.period, target.period); phase++) {
    const shipBody = bodyOf(startingAt(ship, phase));
    const ours = shipBody.shape.trajectory;
    const theirs = targetBody.shape.trajectory;
    const sizeOf = ({ left, top, right, bottom }: typeof ours) => Math.max(right - left, bottom - top);
    const span = Math.ceil(sizeOf(ours) + sizeOf(theirs)) + reach + RUN_UP + stride + 1;
    const x = Math.round(theirs.left - ours.left);
    const y = Math.round(theirs.top - ours.top);
    const moved = (body: Body, cycles: number) => ({ ...body, x: body.x + cycles * gainX, y: body.y + cycles * gainY });
    for (let across = -2 * span; across <= 2 * span; across++) {
      for (let along = 0; along < stride; along++) {
        const level = { ...shipBody, x: x + (isWide ? along : across), y: y + (isWide ? across : along) };
        let body = moved(level, -Math.ceil(span / stride) - 1);
        const until = lastNear(body, targetBody, reach);
        if (until < 0) continue;
        for (let cycles = until / period; cycles > 1; cycles--) {
          if (lastNear(frozen(moved(body, 1)), frozen(targetBody), reach + RUN_UP) >= 0) break;
          body = moved(body, 1);
        }
        yield body;
      }
    }
  }
}
