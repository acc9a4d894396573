interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** As a share of c, one cell a generation: "c/4", "2c/5", or "(2,1)c/6" for an oblique course. */
export function speedOf({ period, dx, dy }: Motion): string {
  const major = Math.max(Math.abs(dx), Math.abs(dy));
  const minor = Math.min(Math.abs(dx), Math.abs(dy));
  if (minor !== 0 && minor !== major) return `(${major},${minor})c/${period}`;
  const divisor = greatestDivisor(major, period);
  return `${major === divisor ? '' : major / divisor}c${period === divisor ? '' : `/${period / divisor}`}`;
}

export const directionOf = ({ dx, dy }: Motion): string =>
  [dy < 0 && 'north', dy > 0 && 'south', dx < 0 && 'west', dx > 0 && 'east'].filter(Boolean).join('-');
