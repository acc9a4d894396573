// Lists the speeds and directions that a spaceship of some period can be asked to have.
import { directionOf, moves, speedOf, type Motion } from '../../../analysis/census/motion.ts';
import { capitalised } from '../../../editor/text/sentences.ts';

/** The furthest that a ship on offer goes in one period, in cells along either axis. */
const LONGEST_MOVE = 4;

/** A speed such as "c/4 diagonal", which all directions of one kind share. */
export function speedLabelOf(motion: Motion, hexagonal: boolean): string {
  if (!moves(motion)) return 'None';
  const isDiagonal = !hexagonal && Math.abs(motion.dx) === Math.abs(motion.dy);
  return speedOf(motion, hexagonal) + (isDiagonal ? ' diagonal' : '');
}

/** By the label of each speed, its motions: straight ones first, and the slowest first. */
export function motionsBySpeed(period: number, hexagonal: boolean): Map<string, Motion[]> {
  const most = Math.min(period, LONGEST_MOVE);
  const steps = Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
  const all = steps.flatMap((dy) => steps.map((dx) => ({ period, dx, dy })));
  const slant = ({ dx, dy }: Motion) => (dx === 0 || dy === 0 ? 0 : 1 + Number(Math.abs(dx) !== Math.abs(dy)));
  const length = ({ dx, dy }: Motion) => Math.abs(dx) + Math.abs(dy);
  const bySpeed = new Map<string, Motion[]>();
  for (const motion of all.sort((a, b) => slant(a) - slant(b) || length(a) - length(b))) {
    const label = speedLabelOf(motion, hexagonal);
    bySpeed.set(label, [...(bySpeed.get(label) ?? []), motion]);
  }
  return bySpeed;
}

/** A compass direction, with the steps if another of `others` has the same. */
export function directionLabelOf(motion: Motion, others: readonly Motion[], hexagonal: boolean): string {
  const direction = directionOf(motion, hexagonal);
  const isShared = others.filter((other) => directionOf(other, hexagonal) === direction).length > 1;
  return capitalised(direction) + (isShared ? ` (${motion.dx}, ${motion.dy})` : '');
}
