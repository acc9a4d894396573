// Takes a rule of range 1 apart into the neighbour counts that give birth and survival, edits those, and puts the rule
// together again. A "shape" is one of Hensel's letters, which names one arrangement of a count's neighbours.
import { countBits } from '../../../life/bits.ts';
import { PatternError } from '../../../life/errors.ts';
import { codesFor, lettersFor } from '../../../life/rules/hensel.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import {
  hasMarkerStates,
  HEXAGONAL,
  MOORE,
  SELF,
  VON_NEUMANN,
  type LifeLikeRule,
  type Rule,
} from '../../../life/rules/rule.ts';

export type ClauseName = 'birth' | 'survival';

/**
 * The neighbourhoods of range 1, keyed by their letters in Larger than Life. `suffix` is their ending in a B/S string.
 */
const GRIDS = {
  M: { neighbours: MOORE, suffix: '' },
  H: { neighbours: HEXAGONAL, suffix: 'H' },
  N: { neighbours: VON_NEUMANN, suffix: 'V' },
};
type Grid = keyof typeof GRIDS;

const ENDINGS = { history: 'History', super: 'Super' };

/**
 * A rule taken apart. `birth[n]` and `survival[n]` list the shapes of n live neighbours that give birth or survival.
 */
export interface Counts extends Readonly<Record<ClauseName, readonly (readonly string[])[]>> {
  readonly grid: Grid;
  /** The number of states, not counting the marker states of History and Super. */
  readonly states: number;
  /** "History", "Super" or an empty string. */
  readonly ending: string;
}

export const isGrid = (letter: string): letter is Grid => Object.hasOwn(GRIDS, letter);

/** Whether a rule is written as neighbour counts, unlike a MAP rule, a Wolfram rule or a table. */
export const isCounted = (rule: Rule): rule is LifeLikeRule =>
  rule.family !== 'larger' && rule.family !== 'table' && !/^(?:MAP|W)/.test(rule.text);

/** Lists the shapes of a count. A count that has no letters has a single shape, which is the empty string. */
export const shapesOf = (grid: Grid, count: number): string[] =>
  grid === 'M' && count % 8 > 0 ? lettersFor(count) : [''];

/** Makes a birth or survival list that has every shape of the accepted counts, and none of the others. */
export const wholeCounts = (grid: Grid, accepts: (count: number) => boolean): string[][] =>
  Array.from({ length: countBits(GRIDS[grid].neighbours) + 1 }, (_, count) =>
    accepts(count) ? shapesOf(grid, count) : [],
  );

export function countsOf(rule: LifeLikeRule): Counts {
  const { neighbours, table, family } = rule;
  const grid = rule.hexagonal ? 'H' : neighbours === MOORE ? 'M' : 'N';
  // A code has one bit for each cell of the 3 × 3 square, and is an index into the rule's table.
  const codeOf = (count: number, shape: string) =>
    shape ? codesFor(count, shape)[0] : table.findIndex((_, code) => countBits(code & neighbours) === count);
  const clause = (self: number) =>
    wholeCounts(grid, () => true).map((shapes, count) => shapes.filter((shape) => table[codeOf(count, shape) | self]));
  const ending = family === 'history' || family === 'super' ? ENDINGS[family] : '';
  return { grid, birth: clause(0), survival: clause(SELF), states: hasMarkerStates(rule) ? 2 : rule.states, ending };
}

/** Throws a `PatternError` that says why, if there is no such rule. */
export function ruleOfCounts({ birth, survival, grid, states, ending }: Counts): Rule {
  if (states > 2 && ending) throw new PatternError('A rule with History has no fading states. Turn History off first.');
  if (birth[0].length > 0 && (states > 2 || ending))
    throw new PatternError(`Birth with 0 neighbours does not go with ${ending || 'more than two states'}.`);
  const write = (clause: Counts[ClauseName]) =>
    clause.map((shapes, count) => (shapes.length > 0 ? count + shapes.join('') : '')).join('');
  const statesPart = states > 2 ? `/C${states}` : '';
  return parseRule(`B${write(birth)}/S${write(survival)}${statesPart}${GRIDS[grid].suffix}${ending}`);
}

/** Whether all of a count's shapes are on (true), none of them (false), or only some. */
export function stateOfCount(counts: Counts, clause: ClauseName, count: number): boolean | 'mixed' {
  const { length } = counts[clause][count];
  if (length === 0) return false;
  return length === shapesOf(counts.grid, count).length ? true : 'mixed';
}

const withShapes = (counts: Counts, clause: ClauseName, count: number, shapes: readonly string[]): Rule =>
  ruleOfCounts({ ...counts, [clause]: counts[clause].with(count, shapes) });

/** A count that is partly on goes wholly on. */
export const toggleCount = (counts: Counts, clause: ClauseName, count: number): Rule =>
  withShapes(counts, clause, count, stateOfCount(counts, clause, count) === true ? [] : shapesOf(counts.grid, count));

export function toggleShape(counts: Counts, clause: ClauseName, count: number, toggled: string): Rule {
  const isOn = (shape: string) => counts[clause][count].includes(shape) !== (shape === toggled);
  return withShapes(counts, clause, count, shapesOf(counts.grid, count).filter(isOn));
}

/** Whether at least half of a count's shapes are on. This decides the count in a neighbourhood that has no shapes. */
export const isMostlyOn = (counts: Counts, clause: ClauseName, count: number): boolean =>
  (counts[clause].at(count)?.length ?? 0) * 2 >= shapesOf(counts.grid, count).length;

/** Moves a rule to another neighbourhood, and keeps the counts that are possible there. */
export function withGrid(counts: Counts, grid: Grid): Rule {
  if (grid === counts.grid) return ruleOfCounts(counts);
  const clause = (which: ClauseName) => wholeCounts(grid, (count) => isMostlyOn(counts, which, count));
  return ruleOfCounts({ ...counts, grid, birth: clause('birth'), survival: clause('survival') });
}
