// What the Solve panel says of a search. An answer is found, or there is none within stated bounds, or it is still open.
import { directionOf, moves, type Motion } from '../../../analysis/census/motion.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { speedLabelOf } from './courses.ts';
import type { FindingState } from './finding.ts';
import type { GoingBackState } from './going-back.ts';
import type { StandingStillState } from './standing-still.ts';
import { SYMMETRY_LABELS } from './stored-search.ts';
import { hasOthersNear, type SolveSubject } from './subject.ts';

/** The result so far, and what is known or being done beyond it. Either may be empty. */
export interface SearchWords {
  readonly result: string;
  readonly notes: readonly string[];
  readonly status: string;
}

const STOPPED_UNDECIDED = 'Stopped before it could tell.';

const nameOf = ({ part }: SolveSubject) => (part ? 'the selection' : 'this pattern');
const withinOf = (margin: number) => `within ${countOf(margin, 'cell')} of its box`;

function othersNote(subject: SolveSubject, margin: number, generations: number): string[] {
  const areNear = hasOthersNear(subject, margin, generations);
  return areNear ? ['Other cells nearby were left out of the search, and may change what happens.'] : [];
}

function deadEndNote({ deadEnd, ancestors, margin }: GoingBackState, subject: SolveSubject): string[] {
  const name = nameOf(subject);
  if (deadEnd === 'Garden of Eden')
    return [`Nothing turns into ${name}, whatever lies around it. It is a Garden of Eden.`];
  if (deadEnd === 'of any size') return [`No pattern of any size turns into just ${name}, with nothing around it.`];
  const after = countOf(ancestors.length + 1, 'generation');
  return deadEnd ? [`No pattern that stays ${withinOf(margin)} turns into ${name} in ${after}.`] : [];
}

export function goingBackWords(state: GoingBackState, isRunning: boolean): SearchWords {
  const { subject, ancestors, shown, margin, step, deadEnd } = state;
  if (!subject) return { result: '', notes: [], status: isRunning ? 'Reading the cells…' : '' };
  const statuses = {
    further: `Still looking, ${countOf(ancestors.length + 1, 'generation')} back…`,
    fewer: 'Looking for fewer cells…',
    surroundings: 'Checking whether more room could help…',
  };
  const ancestor = shown > 0 ? ancestors[shown - 1] : undefined;
  const idleStatus = ancestor || deadEnd ? '' : STOPPED_UNDECIDED;
  const status = isRunning ? statuses[step] : idleStatus;
  if (!ancestor) return { result: deadEndNote(state, subject).join(), notes: [], status };

  const count = ancestor.solution.phases[0].length;
  const verb = count === 1 ? 'turns' : 'turn';
  return {
    result: `${countOf(count, 'cell')} ${verb} into ${nameOf(subject)} in ${countOf(shown, 'generation')}.`,
    notes: [
      ...(ancestor.isFewest ? [`No fewer will do ${withinOf(margin)}.`] : []),
      ...deadEndNote(state, subject),
      ...othersNote(subject, margin, shown),
    ],
    status,
  };
}

/** The note on the still life that is nearest to a drawing that has none. */
function nearestNote({ best, isBest, margin }: StandingStillState, subject: SolveSubject): string[] {
  if (!best) return [];
  const { added, removed } = best;
  if (removed === subject.cells.length) return isBest ? [`None ${withinOf(margin)} has any of them.`] : [];
  const additions = added > 0 ? ` and adds ${countOf(added, 'cell')}` : '';
  return [`The nearest ${isBest ? withinOf(margin) : 'so far'} takes away ${countOf(removed, 'cell')}${additions}.`];
}

export function standingStillWords(state: StandingStillState, isRunning: boolean): SearchWords {
  const { subject, best, obstacles, isHopeless, isBest, margin } = state;
  if (!subject) return { result: '', notes: [], status: isRunning ? 'Reading the cells…' : '' };
  const aboutOthers = othersNote(subject, margin, 1);
  if (obstacles) {
    return {
      result: `No still life ${isHopeless ? 'of any size' : withinOf(margin)} has all of its cells. The crossed ones stand in the way.`,
      notes: [...nearestNote(state, subject), ...aboutOthers],
      status: isRunning ? 'Looking for the nearest one…' : '',
    };
  }
  if (!best) return { result: '', notes: [], status: isRunning ? 'Still looking…' : STOPPED_UNDECIDED };
  if (best.added === 0) return { result: 'It is a still life already.', notes: aboutOthers, status: '' };
  return {
    result: `Adding ${countOf(best.added, 'cell')} makes it a still life.`,
    notes: [...(isBest ? [`No fewer will do ${withinOf(margin)}.`] : []), ...aboutOthers],
    status: isRunning ? 'Looking for fewer cells…' : '',
  };
}

/** Such as "period-3 oscillator" or "period-4 c/2 spaceship". */
export function kindInWords(motion: Motion, { hexagonal }: Pick<Rule, 'hexagonal'>): string {
  if (moves(motion)) return `period-${motion.period} ${speedLabelOf(motion, hexagonal)} spaceship`;
  return motion.period === 1 ? 'still life' : `period-${motion.period} oscillator`;
}

export function findingWords({ asked, solutions, isComplete }: FindingState, isRunning: boolean): SearchWords {
  if (!asked) return { result: '', notes: [], status: '' };
  const { form, question } = asked;
  const { rule, constraints } = question;
  const course = moves(form) ? ` flying ${directionOf(form, rule.hexagonal)}` : '';
  const conditions = [
    ...(form.symmetry === 'C1' ? [] : [`the symmetry “${SYMMETRY_LABELS[form.symmetry]}”`]),
    ...(constraints.length > 0 ? ['these marks'] : []),
  ];
  const bounds = `in ${form.width} × ${form.height}${conditions.length > 0 ? ` with ${conditions.join(' and ')}` : ''}`;
  if (solutions.length === 0) {
    if (isComplete) return { result: `No ${kindInWords(form, rule)}${course} fits ${bounds}.`, notes: [], status: '' };
    return { result: '', notes: [], status: isRunning ? `Still looking ${bounds}…` : STOPPED_UNDECIDED };
  }
  return {
    result: `Found ${countOf(solutions.length, kindInWords(form, rule))} ${bounds}.`,
    notes: isComplete
      ? [`That is all, apart from ${solutions.length === 1 ? 'this' : 'these'} with something else alongside.`]
      : [],
    status: isRunning ? 'Looking for more…' : '',
  };
}
