// A puzzle, or a step of a lesson that is one: change the board, and a run says whether that meets the goal.
import type { GoalVerdict } from '../../../analysis/goals/goal.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import type { ForecastRequest } from '../../construction/index.ts';
import { NO_STROKE } from '../../../editor/tools/brush.ts';
import { NOTHING } from '../../../editor/host/gesture.ts';
import type { Card, Offer, Reply } from './card.ts';
import type { Desk, Exercise } from './desk.ts';
import { pencil, tongs } from './hands.ts';
import { BLUE, frame, goalMarks, goalPlaces, RED, whyMarks } from './marks.ts';
import { goalsFor, type Challenge } from './model.ts';
import { bytesOf } from './scenes.ts';
import { boxWords, cellsWords, pieceWords, resultWords } from './words.ts';

const HINT = 'Hint:';

export function solve(step: Challenge, desk: Desk): Exercise {
  const { ask, area, goals, hint, aid, answer } = step;
  /** On the cells as they are now. It is told only when the run gets there. */
  let judging: Promise<GoalVerdict> | null = null;
  let verdict = null as GoalVerdict | null;
  let isTold = false;
  let note: Reply | undefined;
  let onward: Offer | undefined;
  let isHinted = step.isHelped === true;
  let hasFailed = false;
  let wasShown = false;

  const table = {
    say: desk.say,
    changed: restart,
    note(text: string) {
      if (verdict) restart();
      note = { tone: 'plain', lead: '', text };
      desk.refresh();
    },
  };
  const hand = step.kind === 'draw' ? pencil(step, table) : tongs(step, table);

  function restart(): void {
    [judging, verdict, isTold, note] = [null, null, false, undefined];
    desk.put(hand.cells());
    desk.refresh();
  }

  const retry = () => (restart(), desk.sight.showClose());

  /** Only the very answer that "Show me" gave goes without a tick. */
  const isShownAnswer = () => wasShown && answer !== undefined && sameCells(patternOf(hand.own()), patternOf(answer));

  function reached(generation: number): void {
    if (!verdict || isTold || generation < verdict.at) return;
    isTold = true;
    hasFailed ||= !verdict.isMet;
    if (verdict.isMet) onward = desk.finish(isShownAnswer());
    desk.refresh();
  }

  /** False if there is nothing to run, or if the board has changed meanwhile. */
  async function prepare(): Promise<boolean> {
    const own = (judging ??= desk.judge(hand.cells(), goalsFor(step, hand.own())));
    const found = await own.catch((error: unknown) => {
      if (own === judging) judging = null;
      throw error;
    });
    if (own !== judging) return false;
    if (!verdict) {
      [verdict, note] = [found, undefined];
      if (found.at > 0) desk.aimAt(found.at);
      reached(0);
      desk.refresh();
    }
    return found.at > 0;
  }

  function giveHint(): void {
    restart();
    isHinted = true;
    note = {
      tone: 'plain',
      lead: HINT,
      text: aid === 'forecast' && !step.isHelped ? `${hint} The forecast now shows what will happen.` : hint,
    };
    if (aid === 'why') desk.setWhy(true);
    desk.refresh();
  }

  function showAnswer(shown: NonNullable<typeof answer>): void {
    wasShown = true;
    hand.set(shown);
    table.note('Here is one answer. Try it, and see why it works.');
  }

  function replyTo(told: GoalVerdict): Reply {
    const text = resultWords(step, told);
    if (!told.isMet) return { tone: 'wrong', lead: 'Not yet.', text };
    return { tone: 'right', lead: isShownAnswer() ? 'That works.' : 'You did it!', text };
  }

  function card(): Card {
    if (verdict && isTold && verdict.isMet)
      return { text: ask, reply: replyTo(verdict), others: [{ label: 'Try another way', run: retry }], main: onward };
    const helps: Offer[] = [
      // A small card has room for only one of the two.
      note?.lead === HINT ? { label: 'Goal', run: restart } : { label: 'Hint', run: giveHint },
      ...(answer && isHinted && hasFailed ? [{ label: 'Show me', run: () => showAnswer(answer) }] : []),
    ];
    if (verdict && isTold)
      return { text: ask, reply: replyTo(verdict), others: helps, main: { label: 'Try again', run: retry } };
    if (verdict && !desk.isAtStart())
      return { text: ask, others: desk.offersToSkip(verdict.at), main: { label: 'Stop', run: retry } };
    const isChanged = step.kind === 'draw' && hand.own().length > 0;
    return {
      text: ask,
      reply: note,
      budget: hand.budget(),
      movePiece: hand.move,
      others: [...helps, ...(isChanged ? [{ label: 'Reset', run: () => hand.set([]) }] : [])],
      main: { label: 'Try it', run: async () => (await prepare()) && desk.play() },
    };
  }

  function resultMarks() {
    if (!isTold || verdict?.finding.kind !== 'cell' || verdict.goal.kind === 'guards') return [];
    const { fate } = verdict.finding;
    if (verdict.at === 0) return whyMarks(desk.sceneOf(hand.cells()), fate, false);
    return verdict.isMet || desk.generation() !== verdict.at ? [] : [frame(fate, RED)];
  }

  function question(): ForecastRequest | null {
    if (aid !== 'forecast' || !isHinted || !desk.isAtStart()) return null;
    const moved = hand.own();
    const rest = step.cells;
    return {
      inputs: [moved],
      proposal: async () => ({ moved: bytesOf(desk.sceneOf(moved)), rest: bytesOf(desk.sceneOf(rest)) }),
    };
  }

  const { grab } = hand;
  return {
    card,
    reached,
    question,
    // What a press would change is not on screen once the board has run, so then it only brings that back.
    brush: (first, mode) => (desk.isAtStart() ? hand.brush(first, mode) : (retry(), NO_STROKE)),
    grab: grab && ((cell) => (desk.isAtStart() ? grab(cell) : (retry(), NOTHING))),
    allows: async (use) => use === 'why' || prepare(),
    marks: () => [
      ...(step.marks ?? []),
      ...(desk.isAtStart() ? [frame(area, BLUE), ...hand.marks()] : []),
      ...goalMarks(goals),
      ...resultMarks(),
    ],
    description: () => [
      cellsWords('Live cells at the start', hand.cells()),
      ...(step.kind === 'place' ? [pieceWords(step.name, hand.own())] : []),
      boxWords('The blue box, where you may change things,', area),
      ...goalPlaces(goals),
    ],
  };
}
