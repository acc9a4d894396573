import type { Interval, LargerParts } from './definition.ts';
import { clipped, mergeIntervals, shiftIntervals } from './intervals.ts';
import { countLimits, isNamedNeighbourhood } from './neighbourhoods.ts';

const listOf = (intervals: readonly Interval[]): string =>
  intervals.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join();

function neighbourhoodOf({ neighbourhood, digits, stateWeights, hexagonal }: LargerParts): string {
  if (isNamedNeighbourhood(neighbourhood)) return `,N${neighbourhood}`;
  const worths = stateWeights.map((worth) => worth.toString(16)).join('');
  return `,N${neighbourhood}${digits}${worths && `,${worths}`}${hexagonal ? 'H' : ''}`.toUpperCase();
}

/**
 * The canonical text of a rule, such as `{ ...rule, range: 7 }`. Counts that are too high for the neighbourhood are
 * left out, and what the ranges spelling cannot hold is written as lists.
 */
export function writeLarger(parts: LargerParts): string {
  const { range, states, countsSelf, neighbourhood } = parts;
  const { least, most } = countLimits(parts);
  const [survival, birth] = [parts.survival, parts.birth].map((counts) =>
    mergeIntervals(clipped(counts, most - least)),
  );
  if (parts.spelling === 'ranges' && survival.length === 1 && birth.length === 1) {
    const counts = `S${survival[0].join('..')},B${birth[0].join('..')}`;
    return `R${range},C${states > 2 ? states : 0},M${Number(countsSelf)},${counts}${neighbourhoodOf(parts)}`;
  }
  // Lists have no M1, so a survivor's own 1 comes off its counts.
  const self = Number(countsSelf && neighbourhood !== 'W');
  const [s, b] = [shiftIntervals(survival, -self), birth].map((counts) => listOf(clipped(counts, most - least - self)));
  return `R${range},C${states},S${s},B${b}${neighbourhood === 'M' ? '' : neighbourhoodOf(parts)}`;
}
