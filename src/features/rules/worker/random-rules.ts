// Makes random rule strings. The chances favour the parts of each family in which lively rules are most common.
import { lettersFor } from '../../../life/rules/hensel.ts';

type RandomSource = () => number;

const between = (random: RandomSource, low: number, high: number) => low + Math.floor(random() * (high - low + 1));
const oneOf = <T>(random: RandomSource, choices: readonly T[]) => choices[between(random, 0, choices.length - 1)];
/** Writes a list of neighbour counts, in which count n appears with the probability `chances[n]`. */
const counts = (random: RandomSource, chances: readonly number[]) =>
  chances.map((chance, count) => (random() < chance ? count : '')).join('');

/** Writes counts with Hensel letters, in which each letter of count n appears with the probability `chances[n]`. */
const shapes = (random: RandomSource, chances: readonly number[]) =>
  chances
    .map((chance, count) => {
      const letters = lettersFor(count).filter(() => random() < chance);
      return letters.length > 0 ? count + letters.join('') : '';
    })
    .join('');

function lifeLike(random: RandomSource): string {
  const birth = counts(random, [0, 0, 0, 1, 0.15, 0.3, 0.5, 0.5, 0.5]);
  return `B${birth}/S${counts(random, [0.3, 0.25, 0.7, 0.55, 0.3, 0.3, 0.35, 0.5, 0.5])}`;
}

function hensel(random: RandomSource): string {
  const birth = shapes(random, [0, 0, 0.12, 0.85, 0.12, 0.12, 0.15, 0.15]);
  return `B${birth}/S${shapes(random, [0, 0.1, 0.85, 0.85, 0.15, 0.12, 0.15, 0.15])}`;
}

function generations(random: RandomSource): string {
  const birth = counts(random, [0, 0, 0.55, 0.5, 0.4, 0.4, 0.4, 0.4, 0.4]);
  const survival = counts(random, [0.25, 0.2, 0.3, 0.5, 0.5, 0.5, 0.4, 0.4, 0.3]);
  return `${survival}/${birth}/${oneOf(random, [3, 4, 4, 5, 6, 8, 12, 18])}`;
}

function hexagonal(random: RandomSource): string {
  const birth = counts(random, [0, 0, 1, 0.3, 0.5, 0.5, 0.5]);
  const survival = counts(random, [0.3, 0.3, 0.35, 0.45, 0.45, 0.45, 0.45]);
  return `${survival}/${birth}/${between(random, 3, 6)}H`;
}

function larger(random: RandomSource): string {
  const range = between(random, 2, 5);
  // The share is how much of its square the neighbourhood covers: all for Moore's, and about π/4 for a circle.
  const [neighbourhood, share] = oneOf(random, [['M', 1] as const, ['C', 0.78] as const]);
  const cells = (2 * range + 1) ** 2 * share;
  const interval = (low: number, widest: number) => {
    const first = Math.round(cells * (low + random() * 0.1));
    return `${first}..${first + Math.round(cells * widest * (0.35 + 0.65 * random()))}`;
  };
  const states = oneOf(random, [0, 0, 3, 4]);
  return `R${range},C${states},M1,S${interval(0.2, 0.28)},B${interval(0.21, 0.16)},N${neighbourhood}`;
}

/** One function for each family, which gives the string of a random rule. */
export const RULE_GENERATORS: readonly ((random: RandomSource) => string)[] = [
  lifeLike,
  hensel,
  generations,
  hexagonal,
  larger,
];
