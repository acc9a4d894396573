// Changes to one aspect of a rule. Each throws a `PatternError` that says why, if there is no such rule.
import { clamp } from '../../../life/bits.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Interval, LargerParts, NamedNeighbourhood } from '../../../life/rules/larger/definition.ts';
import { includesCount, mergeIntervals, shiftIntervals } from '../../../life/rules/larger/intervals.ts';
import { countLimits, isNamedNeighbourhood } from '../../../life/rules/larger/neighbourhoods.ts';
import { writeLarger } from '../../../life/rules/larger/write-larger.ts';
import { parseRule, withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import type { LargerRule, LifeLikeRule, Rule } from '../../../life/rules/rule.ts';
import { countsOf, isGrid, isMostlyOn, ruleOfCounts, wholeCounts, type Counts, type ClauseName } from './counts.ts';

/** A `LifeLikeRule` here is one that `isCounted`. */
export type EditableRule = LifeLikeRule | LargerRule;

function ruleOfParts(parts: LargerParts): Rule {
  if (parts.states > 2 && includesCount(parts.birth, 0))
    throw new PatternError('Birth with 0 neighbours does not go with more than two states.');
  return parseRule(writeLarger(parts));
}

/** The same rule in the terms of Larger than Life, as nearly as those allow. */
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
 * The rule for another neighbourhood, asking for the same shares of it, with the cell itself counted in. A count stands
 * for all that round to it, which takes Life at range 5 very near to Bugs.
 */
function rescaled(from: LargerParts, range: number, neighbourhood: NamedNeighbourhood): LargerParts {
  const to = { ...from, range, neighbourhood, digits: '', stateWeights: [] };
  const [before, after] = [from, to].map((parts) => countLimits({ ...parts, countsSelf: true }).most);
  const scale = (intervals: readonly Interval[], self: number) =>
    intervals.map(([first, last]): Interval => {
      const edge = (count: number) => Math.ceil(((count - 0.5) * after) / before);
      const most = after - 1 + self;
      const start = first <= self ? self : clamp(edge(first), 1, most);
      return [start, last >= before - 1 + self ? most : clamp(edge(last + 1) - 1, start, most)];
    });
  const uncounted = Number(!from.countsSelf);
  const survival = shiftIntervals(scale(shiftIntervals(from.survival, uncounted), 1), -uncounted);
  return { ...to, birth: scale(from.birth, 0), survival };
}

/** Above 1 it is Larger than Life, and at 1 a list of counts again where the neighbourhood allows. */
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

/** Moves one end of an interval. It pushes the other end along, and stops short of the next interval. */
export function withBound(rule: LargerRule, clause: ClauseName, index: number, end: 0 | 1, wanted: number): Rule {
  const intervals = rule[clause];
  const [first, last] = intervals[index];
  const count = clamp(wanted, (intervals[index - 1]?.[1] ?? -2) + 2, (intervals[index + 1]?.[0] ?? Infinity) - 2);
  const moved: Interval = end === 0 ? [count, Math.max(count, last)] : [Math.min(first, count), count];
  return ruleOfParts({ ...rule, [clause]: intervals.with(index, moved) });
}

/** Gives a half a first interval, or takes all of them away. */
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
