// Moves, turns and compares periodic objects that have a position. Ages may be negative.
import { modulo } from '../../life/bits.ts';
import { rectAround, cornersOf, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { patchOf, pointsOf, sameShape } from '../patch.ts';
import type { Orientation } from '../symmetries.ts';

export const atOrigin = (behaviour: Behaviour): PlacedBehaviour => ({ x: 0, y: 0, behaviour });

export const movedBy = ({ x, y, behaviour }: PlacedBehaviour, by: Point): PlacedBehaviour => ({
  x: x + by.x,
  y: y + by.y,
  behaviour,
});

/** The object as it is some generations later, which becomes its age 0. */
export function advancedBy({ x, y, behaviour }: PlacedBehaviour, generations: number): PlacedBehaviour {
  const { period, dx, dy } = behaviour;
  const cycles = Math.floor(generations / period);
  const first = modulo(generations, period);
  const phases = first === 0 ? behaviour.phases : behaviour.phases.map((_, age) => phaseAt(behaviour, first + age));
  return { x: x + cycles * dx, y: y + cycles * dy, behaviour: { ...behaviour, phases } };
}

/** The object turned or mirrored about the cell (0, 0). */
export function turnedBy({ x, y, behaviour }: PlacedBehaviour, orient: Orientation): PlacedBehaviour {
  const phases = behaviour.phases.map((phase) =>
    patchOf(pointsOf(phase).map((cell) => ({ ...cell, ...orient(cell) }))),
  );
  const motion = orient({ x: behaviour.dx, y: behaviour.dy });
  // Adding 0 turns -0 into 0.
  return { ...orient({ x, y }), behaviour: { ...behaviour, phases, dx: motion.x + 0, dy: motion.y + 0 } };
}

/** The box round an object's cells in every generation of its first period. */
export function boxOf({ x, y, behaviour }: PlacedBehaviour): Rect {
  const box = rectAround(behaviour.phases.flatMap(cornersOf));
  return { ...box, x: box.x + x, y: box.y + y };
}

/** Moving one object by (x, y) makes it what another is at `age`. */
export interface Alignment extends Point {
  readonly age: number;
}

/** How to lay `copy` on `original`, within its first period. Null unless they are one object in one orientation. */
export function alignmentOf(original: PlacedBehaviour, copy: PlacedBehaviour): Alignment | null {
  const { phases, period, dx, dy } = original.behaviour;
  if (period !== copy.behaviour.period || dx !== copy.behaviour.dx || dy !== copy.behaviour.dy) return null;
  const [start] = copy.behaviour.phases;
  const age = phases.findIndex((phase) => sameShape(phase, start));
  if (age < 0) return null;
  return { age, x: original.x + phases[age].x - copy.x - start.x, y: original.y + phases[age].y - copy.y - start.y };
}

/** The age at which one spaceship is just where, and as, `other` is now. Null if it is on another lane. */
export function ageWhenAt(ship: PlacedBehaviour, other: PlacedBehaviour): number | null {
  const alignment = alignmentOf(ship, other);
  if (!alignment) return null;
  const { period, dx, dy } = ship.behaviour;
  const cycles = dx === 0 ? -alignment.y / dy : -alignment.x / dx;
  const isOnLane = Number.isInteger(cycles) && alignment.x + cycles * dx === 0 && alignment.y + cycles * dy === 0;
  return isOnLane ? alignment.age + cycles * period : null;
}

/** An object in each of the orientations that make a difference to it, starting with the first of `orientations`. */
export function distinctTurnsOf(object: PlacedBehaviour, orientations: readonly Orientation[]): PlacedBehaviour[] {
  const turns: PlacedBehaviour[] = [];
  for (const turned of orientations.map((orient) => turnedBy(object, orient)))
    if (!turns.some((known) => alignmentOf(known, turned))) turns.push(turned);
  return turns;
}

/** The middle of an object's box at an age. It may lie between cells. */
export function middleAt({ x, y, behaviour }: PlacedBehaviour, age: number): Point {
  const { phases, period, dx, dy } = behaviour;
  const phase = phases[modulo(age, period)];
  const cycles = Math.floor(age / period);
  return {
    x: x + phase.x + (phase.width - 1) / 2 + cycles * dx,
    y: y + phase.y + (phase.height - 1) / 2 + cycles * dy,
  };
}
