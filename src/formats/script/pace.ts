// Converts between LifeViewer's GPS and STEP, and our ticks per second and generations per tick. In both, a value
// carries over from one pose to the next.
import type { Pose } from '../../life/annotations.ts';

export type Pace = Pick<Pose, 'speed' | 'step'>;

/** LifeViewer takes at most this many steps a second, and exactly this many once a step is more than a generation. */
const STEPS_A_SECOND = 60;
const HIGHEST_GPS = 240;

const isUnset = ({ speed, step }: Pace) => speed === undefined && step === undefined;

/** Converts each pose's GPS and STEP, given as `speed` and `step`, to our pace. */
export function pacesFrom(written: readonly Pace[]): Pace[] {
  let gps: number | undefined;
  let step = 1;
  let stepBefore = 1;
  return written.map((pose) => {
    if (isUnset(pose)) return {};
    gps = pose.speed ?? gps;
    step = pose.step ?? step;
    const generations = step > 1 ? step : Math.ceil((gps ?? 1) / STEPS_A_SECOND);
    const speed = step > 1 ? STEPS_A_SECOND : gps && gps / generations;
    const saysStep = generations > 1 || stepBefore > 1 || pose.step !== undefined;
    stepBefore = generations;
    return { ...(speed !== undefined && { speed }), ...(saysStep && { step: generations }) };
  });
}

/** Converts each of our paces to the GPS and STEP that give the same generations per second. */
export function writtenPaces(paces: readonly Pace[]): Pace[] {
  let speed: number | undefined;
  let step = 1;
  let writtenStep = 1;
  return paces.map((pose) => {
    if (isUnset(pose)) return {};
    speed = pose.speed ?? speed;
    step = pose.step ?? step;
    const rate = (speed ?? STEPS_A_SECOND) * step;
    const needsStep = rate > HIGHEST_GPS || (step > 1 && rate === STEPS_A_SECOND * step);
    const saysStep = writtenStep > 1 || pose.step === 1;
    writtenStep = needsStep ? Math.round(rate / STEPS_A_SECOND) : 1;
    if (needsStep) return { step: writtenStep };
    return { ...(speed !== undefined && { speed: rate }), ...(saysStep && { step: 1 }) };
  });
}
