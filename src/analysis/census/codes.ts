// Computes the part of an object's apgcode after its prefix.
import { encodeStrips } from '../../formats/text/strips.ts';
import { rectAround, type Cell } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Behaviour } from '../behaviour.ts';
import { stepIn, type Environment } from '../environment.ts';
import { patchOf, pointsOf, sameShape, type Patch } from '../patch.ts';
import { symmetriesOf, type Orientation } from '../symmetries.ts';

/**
 * Encodes cells in their present orientation. With states above 1 there are strips for each bit of the state, lowest
 * first, all from the corner of the whole and joined by `_`. A bit that no cell has is written `0`.
 */
export function encodeStates(cells: readonly Cell[]): string {
  const bits = cells.reduce((all, { state = 1 }) => all | state, 0);
  if (bits === 1) return encodeStrips(cells);
  const box = rectAround(cells);
  return Array.from({ length: 32 - Math.clz32(bits) }, (_, bit) => {
    const plane = cells.filter(({ state = 1 }) => (state >> bit) & 1);
    if (plane.length === 0) return '0';
    const { y, height } = rectAround(plane);
    return encodeStrips(plane, { ...box, height: y + height - box.y });
  }).join('_');
}

const oriented = (cells: readonly Cell[], orient: Orientation): Cell[] =>
  cells.map((cell) => (cell.state ? { ...orient(cell), state: cell.state } : orient(cell)));

/** The shortest code of any phase in any orientation, and of those the first in the alphabet. */
export function* leastCode(phases: readonly Patch[], orientations: readonly Orientation[]): Job<string> {
  let best = '';
  for (const phase of phases) {
    const cells = pointsOf(phase);
    for (const code of orientations.map((orient) => encodeStates(oriented(cells, orient))))
      if (!best || code.length < best.length || (code.length === best.length && code < best)) best = code;
    yield;
  }
  return best;
}

/** Whether each phase of a behaviour, turned by `orient`, leads to the next phase in this environment too. */
export function* runsAlike(behaviour: Behaviour, environment: Environment, orient: Orientation): Job<boolean> {
  const { phases, isGun, dx, dy } = behaviour;
  const all = isGun ? phases : [...phases, { ...phases[0], x: phases[0].x + dx, y: phases[0].y + dy }];
  let before: Patch | null = null;
  for (const [age, phase] of all.entries()) {
    const expected = patchOf(oriented(pointsOf(phase), orient));
    const found = before ? stepIn(before, environment, age - 1) : expected;
    if (found.x !== expected.x || found.y !== expected.y || !sameShape(found, expected)) return false;
    before = expected;
    yield;
  }
  return true;
}

/**
 * A code that is the same for all phases of an object, and for all its orientations that the rule cannot tell apart.
 */
export function* canonicalCode(behaviour: Behaviour, { rule, parity }: Environment): Job<string> {
  const [upright, ...others] = symmetriesOf(rule);
  const orientations = [upright];
  for (const orient of others)
    if (rule.family !== 'table' || (yield* runsAlike(behaviour, { rule, parity }, orient))) orientations.push(orient);
  // The same stored cells in an odd generation would be another object.
  const phases = behaviour.phases.filter((_, age) => rule.background !== 'alternating' || (parity + age) % 2 === 0);
  return yield* leastCode(phases, orientations);
}
