import type { Interval, LargerParts } from './definition.ts';
import { clipIntervals, mergeIntervals, shiftIntervals } from './intervals.ts';
import { countLimits, isNamedNeighbourhood } from './neighbourhoods.ts';

const listOf = (intervals: readonly Interval[]): string =>
  intervals.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join();

function neighbourhoodOf({ neighbourhood, digits, stateWeights, hexagonal }: LargerParts): string {
  if (isNamedNeighbourhood(neighbourhood)) return `,N${neighbourhood}`;
  const stateDigits = stateWeights.map((weight) => weight.toString(16)).join('');
  return `,N${neighbourhood}${digits}${stateDigits && `,${stateDigits}`}${hexagonal ? 'H' : ''}`.toUpperCase();
}

/**
 * Writes the canonical text of a rule, which may be an edited one such as `{ ...rule, range: 7 }`. Counts that are too
 * high for the neighbourhood are left out. What the `ranges` spelling cannot express is written as `lists`.
 */
export function writeLarger(parts: LargerParts): string {
  const { range, states, countsSelf, neighbourhood } = parts;
  const { least, most } = countLimits(parts);
  const [survival, birth] = [parts.survival, parts.birth].map((counts) =>
    mergeIntervals(clipIntervals(counts, most - least)),
  );
  if (parts.spelling === 'ranges' && survival.length === 1 && birth.length === 1) {
    const counts = `S${survival[0].join('..')},B${birth[0].join('..')}`;
    return `R${range},C${states > 2 ? states : 0},M${Number(countsSelf)},${counts}${neighbourhoodOf(parts)}`;
  }
  // The `lists` spelling has no M1, so a live cell's own 1 is taken off the survival counts.
  const self = Number(countsSelf && neighbourhood !== 'W');
  const [s, b] = [shiftIntervals(survival, -self), birth].map((counts) =>
    listOf(clipIntervals(counts, most - least - self)),
  );
  return `R${range},C${states},S${s},B${b}${neighbourhood === 'M' ? '' : neighbourhoodOf(parts)}`;
}
