// The edits that the Rule panel can make to a rule, such as another range or number of states. Each returns the new
// rule, or throws a `PatternError` that says why there is no such rule.
import { clamp } from '../../../life/bits.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Interval, LargerParts, NamedNeighbourhood } from '../../../life/rules/larger/definition.ts';
import { includesCount, mergeIntervals, shiftIntervals } from '../../../life/rules/larger/intervals.ts';
import { countLimits, isNamedNeighbourhood } from '../../../life/rules/larger/neighbourhoods.ts';
import { writeLarger } from '../../../life/rules/larger/write-larger.ts';
import { parseRule, withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import type { LargerRule, LifeLikeRule, Rule } from '../../../life/rules/rule.ts';
import { countsOf, isGrid, isMostlyOn, ruleOfCounts, wholeCounts, type Counts, type ClauseName } from './counts.ts';

/** A rule that the panel can edit. A `LifeLikeRule` is editable only if `isCounted` holds for it. */
export type EditableRule = LifeLikeRule | LargerRule;

function ruleOfParts(parts: LargerParts): Rule {
  if (parts.states > 2 && includesCount(parts.birth, 0))
    throw new PatternError('Birth with 0 neighbours does not go with more than two states.');
  return parseRule(writeLarger(parts));
}

/** Translates a rule of range 1 into the terms of Larger than Life, as nearly as those allow. */
function partsOf(counts: Counts): LargerParts {
  const intervals = (clause: ClauseName) =>
    mergeIntervals(
      counts[clause].flatMap((_, count): Interval[] => (isMostlyOn(counts, clause, count) ? [[count, count]] : [])),
    );
  const { grid: neighbourhood, states } = counts;
  const shape = { range: 1, neighbourhood, hexagonal: neighbourhood === 'H', digits: '', stateWeights: [] };
  return {
    ...shape,
    states,
    spelling: 'ranges',
    countsSelf: false,
    birth: intervals('birth'),
    survival: intervals('survival'),
  };
}

/**
 * Fits a rule to another range or neighbourhood, so that birth and survival need the same shares of it as before. The
 * shares include the cell itself. A count n stands for all from n − 0.5 to n + 0.5, which takes Life at range 5 very
 * near to the rule Bugs.
 */
function rescaled(from: LargerParts, range: number, neighbourhood: NamedNeighbourhood): LargerParts {
  const to = { ...from, range, neighbourhood, digits: '', stateWeights: [] };
  const cellsBefore = countLimits({ ...from, countsSelf: true }).most;
  const cellsAfter = countLimits({ ...to, countsSelf: true }).most;
  const lowerEdge = (count: number) => Math.ceil(((count - 0.5) * cellsAfter) / cellsBefore);
  /** `self` is what the cell itself adds to a count: 0 for birth, and 1 for survival. */
  const scale = (intervals: readonly Interval[], self: number) =>
    intervals.map(([first, last]): Interval => {
      // An interval that reaches the least or the greatest possible count still does so afterwards.
      const most = cellsAfter - 1 + self;
      const start = first <= self ? self : clamp(lowerEdge(first), 1, most);
      const end = last >= cellsBefore - 1 + self ? most : clamp(lowerEdge(last + 1) - 1, start, most);
      return [start, end];
    });
  // If the rule does not count the cell itself, its survival counts are one higher while they are scaled.
  const shift = from.countsSelf ? 0 : 1;
  const survival = shiftIntervals(scale(shiftIntervals(from.survival, shift), 1), -shift);
  return { ...to, birth: scale(from.birth, 0), survival };
}

/**
 * Above range 1 the result is a Larger than Life rule. At range 1 it is a list of counts again, if its neighbourhood
 * allows.
 */
export function withRange(rule: EditableRule, range: number): Rule {
  if (range === rule.range) return rule;
  if (rule.family === 'history' || rule.family === 'super')
    throw new PatternError('History works only at range 1. Turn it off first.');
  const from = rule.family === 'larger' ? rule : partsOf(countsOf(rule));
  const { neighbourhood: grid, states } = from;
  if (!isNamedNeighbourhood(grid))
    throw new PatternError('A custom neighbourhood has only its own range. Choose another first.');
  const parts = rescaled(from, range, grid);
  if (range > 1 || !isGrid(grid)) return ruleOfParts(parts);
  const birth = wholeCounts(grid, (count) => includesCount(parts.birth, count));
  const survival = wholeCounts(grid, (count) => includesCount(parts.survival, count + Number(parts.countsSelf)));
  return ruleOfCounts({ grid, birth, survival, states, ending: '' });
}

export const withNeighbourhood = (rule: LargerRule, neighbourhood: NamedNeighbourhood): Rule =>
  ruleOfParts(rescaled(rule, rule.range, neighbourhood));

export function withStates(rule: EditableRule, states: number): Rule {
  if (rule.family !== 'larger') return ruleOfCounts({ ...countsOf(rule), states });
  const weights = rule.stateWeights;
  const stateWeights = weights.length > 0 ? Array.from({ length: states }, (_, state) => weights[state] ?? 0) : [];
  return ruleOfParts({ ...rule, states, stateWeights });
}

/**
 * Moves the lower (0) or upper (1) end of an interval. That pushes the other end along, and stops short of the next
 * interval.
 */
export function withBound(rule: LargerRule, clause: ClauseName, index: number, end: 0 | 1, wanted: number): Rule {
  const intervals = rule[clause];
  const [first, last] = intervals[index];
  // A gap of one count is left between intervals, or they would merge.
  const least = index > 0 ? intervals[index - 1][1] + 2 : 0;
  const most = index + 1 < intervals.length ? intervals[index + 1][0] - 2 : Infinity;
  const count = clamp(wanted, least, most);
  const moved: Interval = end === 0 ? [count, Math.max(count, last)] : [Math.min(first, count), count];
  return ruleOfParts({ ...rule, [clause]: intervals.with(index, moved) });
}

/** Switches birth or survival off by removing all its intervals, or on by giving it a typical one. */
export function toggleClause(rule: LargerRule, clause: ClauseName): Rule {
  const { most } = countLimits(rule);
  const usual: Interval = [Math.ceil(most * 0.28), Math.ceil(most * (clause === 'birth' ? 0.37 : 0.47))];
  return ruleOfParts({ ...rule, [clause]: rule[clause].length > 0 ? [] : [usual] });
}

/** Adds History, or takes away History or Super. */
export function toggleHistory(rule: Rule): Rule {
  if (rule.family === 'history' || rule.family === 'super') return withoutMarkerStates(rule);
  if (rule.family !== 'life' || rule.text.startsWith('W'))
    throw new PatternError(
      rule.states > 2
        ? 'This rule has states of its own, so it has no room for the marks of History.'
        : 'History goes only with rules like Life, and not with wide ranges, Wolfram rules or rule files.',
    );
  if (rule.background !== 'dead') throw new PatternError('Birth with 0 neighbours does not go with History.');
  return parseRule(`${rule.text}History`);
}
