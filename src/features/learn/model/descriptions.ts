// Learn's generated sentences, in words for a child: what a run showed, what a goal asks, and where things are on the
// board.
import type { Identity } from '../../../analysis/census/describe.ts';
import type { CellFate, DerivedGoal, GoalVerdict } from '../../../analysis/goals/goal.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { listOf } from '../../construction/index.ts';
import { aged } from '../../library/index.ts';
import type { Challenge } from './lesson-types.ts';

const GLIDER_PERIOD = 4;
const MOST_CELLS_SPOKEN = 64;

const neighboursOf = ({ neighbours }: CellFate) => (neighbours ? countOf(neighbours, 'neighbour') : 'no neighbours');
const liveCells = (count: number) => (count ? countOf(count, 'live cell') : 'no live cells');
const steps = (count: number) => countOf(count, 'step');

/** Counts a cell's neighbours without the word "neighbour", for steps that come before it has been taught. */
export const describeTouching = ({ neighbours }: CellFate): string =>
  `${neighbours ? liveCells(neighbours) : 'No live cell'} ${neighbours > 1 ? 'touch' : 'touches'} it.`;

function futureOutcome({ was, is }: CellFate): string {
  if (was) return is ? 'it will live' : 'it will die';
  return is ? 'a cell will be born' : 'nothing will be born';
}

function pastOutcome({ was, is }: CellFate): string {
  if (was) return is ? 'it lived' : 'it died';
  return is ? 'a cell was born' : 'nothing was born';
}

export function describeFate(fate: CellFate): string {
  const outcome = futureOutcome(fate);
  return `That ${fate.was ? 'cell' : 'square'} has ${neighboursOf(fate)}, so ${outcome}.`;
}

function describePastFate(fate: CellFate, colour: string): string {
  const outcome = pastOutcome(fate);
  return `The ${fate.was ? 'cell' : 'square'} in the ${colour} box had ${neighboursOf(fate)}, so ${outcome}.`;
}

/** A board with a spaceship on it is not called settled, since a child can see the ship move. */
function describeSettling(objects: readonly Identity[], at: number): string {
  if (!objects.some(({ kind }) => kind === 'spaceship'))
    return at === 0 ? 'It was settled from the start.' : `It settled down after ${steps(at)}.`;
  const when = at === 0 ? 'From the start' : `After ${steps(at)}`;
  return `${when}, it is just ${listOf(objects)}. Flying along does not count as busy.`;
}

function describeVerdict({ goal, finding, at, isMet }: GoalVerdict): string {
  switch (finding.kind) {
    case 'empty':
      return at === 0 ? 'There are no live cells.' : `Every cell had died by step ${formatCount(at)}.`;
    case 'settles':
      return describeSettling(finding.objects, at);
    case 'steady':
      return `From step ${formatCount(at)}, the number of live cells only repeats.`;
    case 'piece':
      return `The ${finding.name} ${isMet ? 'survived' : 'was destroyed'}.`;
    case 'goes-on':
      if (goal.kind === 'repeats') return 'It turned into something else.';
      return goal.kind === 'guards'
        ? `The yellow box was safe for ${steps(at)}.`
        : `It is still busy after ${steps(at)}.`;
    case 'repeats':
      if (finding.moves) return `It moves, and has its own shape again every ${steps(finding.period)}.`;
      return finding.period === 1 ? 'It stands still.' : `It repeats every ${steps(finding.period)}.`;
    case 'count': {
      if (goal.kind === 'becomes') return 'Every yellow square is alive.';
      const place = goal.kind === 'count' && goal.within ? 'the yellow box' : 'the board';
      return `${at === 0 ? 'At the start' : `After ${steps(at)}`}, ${place} has ${liveCells(finding.count)}.`;
    }
    case 'cell':
      if (goal.kind === 'neighbours') return describeTouching(finding.fate);
      if (goal.kind === 'guards') return `The yellow box was hit at step ${formatCount(at)}.`;
      return (goal.kind === 'repeats' ? 'It changed. ' : '') + describePastFate(finding.fate, isMet ? 'yellow' : 'red');
    case 'leaves':
      if (finding.objects.some(({ kind }) => kind === 'unsettled')) return `It is still busy after ${steps(at)}.`;
      // "That made" would be wrong for pieces that missed each other, so a miss only lists what is there.
      if (!isMet) return `After ${steps(at)}, the board has ${listOf(finding.objects)}.`;
      return `That made ${listOf(finding.objects)}.`;
  }
}

/** A challenge's `after` sentence replaces the generated one for every right answer, so it must be true of them all. */
export const describeResult = ({ after }: Challenge, verdict: GoalVerdict): string =>
  verdict.isMet && after ? after : describeVerdict(verdict);

export function describeGoal(goal: DerivedGoal): string {
  switch (goal.kind) {
    case 'repeats':
      if (goal.moves) return `Make it move, and have its own shape again every ${steps(goal.period)}`;
      return goal.period === 1 ? 'Make it stand still' : `Make it repeat every ${steps(goal.period)}`;
    case 'becomes':
      return `Have ${goal.among ? 'all' : 'just'} the yellow squares alive after ${steps(goal.at)}`;
    case 'lasts':
      return `Keep it busy for ${steps(goal.least ?? 0)}`;
    case 'count':
      if (goal.least) return `Have ${liveCells(goal.least)} or more after ${steps(goal.at)}`;
      return `Leave ${goal.most ? `at most ${liveCells(goal.most)}` : 'nothing alive'} after ${steps(goal.at)}`;
  }
}

const describePlace = ({ x, y }: Point) => `column ${x}, row ${y}`;

export const describeBox = (name: string, { x, y, width, height }: Rect): string =>
  width * height === 1
    ? `${name} is at ${describePlace({ x, y })}.`
    : `${name} has columns ${x} to ${x + width - 1} and rows ${y} to ${y + height - 1}.`;

/** Lists cells row by row for a screen reader. If there are too many, it gives only their number. */
export function describeCells(name: string, cells: readonly Point[]): string {
  if (cells.length > MOST_CELLS_SPOKEN || cells.length === 0) return `${name}: ${formatCount(cells.length)}.`;
  const rows = [...new Set(cells.map(({ y }) => y))].sort((a, b) => a - b);
  const describeRow = (row: number) => {
    const columns = cells.flatMap(({ x, y }) => (y === row ? x : [])).sort((a, b) => a - b);
    return `row ${row}, ${columns.length > 1 ? 'columns' : 'column'} ${columns.join(' and ')}`;
  };
  return `${name}: ${rows.map(describeRow).join('; ')}.`;
}

/** Says where a piece is and, if it is a glider, which way it will fly. */
export function describePiece(name: string, cells: readonly Point[]): string {
  const from = rectAround(cells);
  const to = rectAround(aged(cells, GLIDER_PERIOD));
  const heading = ` It flies ${to.y > from.y ? 'down' : 'up'} and to the ${to.x > from.x ? 'right' : 'left'}.`;
  return describeCells(`The ${name}`, cells) + (to.x === from.x ? '' : heading);
}
