// Rules of range 1 that are lists of neighbour counts, and of Hensel's shapes for them, taken apart and put together.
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

/** By the letters that Larger than Life has for them. */
const GRIDS = {
  M: { neighbours: MOORE, suffix: '' },
  H: { neighbours: HEXAGONAL, suffix: 'H' },
  N: { neighbours: VON_NEUMANN, suffix: 'V' },
};
type Grid = keyof typeof GRIDS;

/** Each half has, for each count, the shapes that it accepts. */
export interface Counts extends Readonly<Record<ClauseName, readonly (readonly string[])[]>> {
  readonly grid: Grid;
  /** Without those of History and Super. */
  readonly states: number;
  readonly ending: string;
}

export const isGrid = (letter: string): letter is Grid => Object.hasOwn(GRIDS, letter);

export const isCounted = (rule: Rule): rule is LifeLikeRule =>
  rule.family !== 'larger' && rule.family !== 'table' && !/^(?:MAP|W)/.test(rule.text);

/** Hensel's letters. A count that has none has one shape, with no name. */
export const shapesOf = (grid: Grid, count: number): string[] =>
  grid === 'M' && count % 8 > 0 ? lettersFor(count) : [''];

/** A half that accepts every shape of some counts. */
export const wholeCounts = (grid: Grid, accepts: (count: number) => boolean): string[][] =>
  Array.from({ length: countBits(GRIDS[grid].neighbours) + 1 }, (_, count) =>
    accepts(count) ? shapesOf(grid, count) : [],
  );

export function countsOf(rule: LifeLikeRule): Counts {
  const { neighbours, table, family } = rule;
  const grid = rule.hexagonal ? 'H' : neighbours === MOORE ? 'M' : 'N';
  const codeOf = (count: number, shape: string) =>
    shape ? codesFor(count, shape)[0] : table.findIndex((_, code) => countBits(code & neighbours) === count);
  const clause = (self: number) =>
    wholeCounts(grid, () => true).map((shapes, count) => shapes.filter((shape) => table[codeOf(count, shape) | self]));
  const ending = family === 'history' ? 'History' : family === 'super' ? 'Super' : '';
  return { grid, birth: clause(0), survival: clause(SELF), states: hasMarkerStates(rule) ? 2 : rule.states, ending };
}

/** Throws a `PatternError` that says why, if there is no such rule. */
export function ruleOfCounts({ birth, survival, grid, states, ending }: Counts): Rule {
  if (states > 2 && ending) throw new PatternError('A rule with History has no fading states. Turn History off first.');
  if (birth[0].length > 0 && (states > 2 || ending))
    throw new PatternError(`Birth with 0 neighbours does not go with ${ending || 'more than two states'}.`);
  const [b, s] = [birth, survival].map((clause) =>
    clause.map((shapes, count) => (shapes.length > 0 ? count + shapes.join('') : '')).join(''),
  );
  return parseRule(`B${b}/S${s}${states > 2 ? `/C${states}` : ''}${GRIDS[grid].suffix}${ending}`);
}

export function stateOfCount(counts: Counts, clause: ClauseName, count: number): boolean | 'mixed' {
  const { length } = counts[clause][count];
  return length > 0 && (length === shapesOf(counts.grid, count).length || 'mixed');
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

/** Whether a count is on, where shapes cannot be told apart. */
export const isMostlyOn = (counts: Counts, clause: ClauseName, count: number): boolean =>
  (counts[clause].at(count)?.length ?? 0) * 2 >= shapesOf(counts.grid, count).length;

/** Keeps the counts that the new grid has. */
export function withGrid(counts: Counts, grid: Grid): Rule {
  if (grid === counts.grid) return ruleOfCounts(counts);
  const clause = (which: ClauseName) => wholeCounts(grid, (count) => isMostlyOn(counts, which, count));
  return ruleOfCounts({ ...counts, grid, birth: clause('birth'), survival: clause('survival') });
}
