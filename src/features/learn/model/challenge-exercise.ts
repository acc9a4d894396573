// A puzzle, or a step of a lesson that is one: change the board, and a run says whether that meets the goal.
import type { GoalVerdict } from '../../../analysis/goals/goal.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import type { ForecastRequest } from '../../construction/index.ts';
import { NO_STROKE } from '../../../editor/tools/brush.ts';
import { NOTHING } from '../../../editor/host/gesture.ts';
import type { Prompt, PromptAction, Reply } from './prompt.ts';
import type { ExerciseContext, Exercise } from './exercise-context.ts';
import { drawInput, pieceInput } from './challenge-inputs.ts';
import { BLUE, frame, goalMarks, describeGoalPlaces, RED, whyMarks } from './marks.ts';
import { goalsFor, type Challenge } from './lesson-types.ts';
import { bytesOf } from './scenes.ts';
import { describeBox, describeCells, describePiece, describeResult } from './descriptions.ts';

const HINT = 'Hint:';

export function createChallengeExercise(step: Challenge, context: ExerciseContext): Exercise {
  const { ask, area, goals, hint, aid, answer } = step;
  /** On the cells as they are now. It is told only when the run gets there. */
  let judging: Promise<GoalVerdict> | null = null;
  let verdict = null as GoalVerdict | null;
  let isTold = false;
  let note: Reply | undefined;
  let nextAction: PromptAction | undefined;
  let isHinted = step.isHelped === true;
  let hasFailed = false;
  let wasShown = false;

  const listener = {
    announce: context.announce,
    changed: restart,
    note(text: string) {
      if (verdict) restart();
      note = { tone: 'plain', lead: '', text };
      context.refresh();
    },
  };
  const input = step.kind === 'draw' ? drawInput(step, listener) : pieceInput(step, listener);

  function restart(): void {
    [judging, verdict, isTold, note] = [null, null, false, undefined];
    context.resetTo(input.cells());
    context.refresh();
  }

  const retry = () => (restart(), context.lessonCamera.showClose());

  /** Only the very answer that "Show me" gave goes without a tick. */
  const isShownAnswer = () => wasShown && answer !== undefined && sameCells(patternOf(input.own()), patternOf(answer));

  function reached(generation: number): void {
    if (!verdict || isTold || generation < verdict.at) return;
    isTold = true;
    hasFailed ||= !verdict.isMet;
    if (verdict.isMet) nextAction = context.finish(isShownAnswer());
    context.refresh();
  }

  /** False if there is nothing to run, or if the board has changed meanwhile. */
  async function prepare(): Promise<boolean> {
    const own = (judging ??= context.judge(input.cells(), goalsFor(step, input.own())));
    const found = await own.catch((error: unknown) => {
      if (own === judging) judging = null;
      throw error;
    });
    if (own !== judging) return false;
    if (!verdict) {
      [verdict, note] = [found, undefined];
      if (found.at > 0) context.prepareRunTo(found.at);
      reached(0);
      context.refresh();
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
    if (aid === 'why') context.setWhy(true);
    context.refresh();
  }

  function showAnswer(shown: NonNullable<typeof answer>): void {
    wasShown = true;
    input.set(shown);
    listener.note('Here is one answer. Try it, and see why it works.');
  }

  function replyTo(told: GoalVerdict): Reply {
    const text = describeResult(step, told);
    if (!told.isMet) return { tone: 'wrong', lead: 'Not yet.', text };
    return { tone: 'right', lead: isShownAnswer() ? 'That works.' : 'You did it!', text };
  }

  function prompt(): Prompt {
    if (verdict && isTold && verdict.isMet)
      return {
        text: ask,
        reply: replyTo(verdict),
        otherActions: [{ label: 'Try another way', run: retry }],
        mainAction: nextAction,
      };
    const helps: PromptAction[] = [
      // A small card has room for only one of the two.
      note?.lead === HINT ? { label: 'Goal', run: restart } : { label: 'Hint', run: giveHint },
      ...(answer && isHinted && hasFailed ? [{ label: 'Show me', run: () => showAnswer(answer) }] : []),
    ];
    if (verdict && isTold)
      return {
        text: ask,
        reply: replyTo(verdict),
        otherActions: helps,
        mainAction: { label: 'Try again', run: retry },
      };
    if (verdict && !context.isAtStart())
      return { text: ask, otherActions: context.skipActions(verdict.at), mainAction: { label: 'Stop', run: retry } };
    const isChanged = step.kind === 'draw' && input.own().length > 0;
    return {
      text: ask,
      reply: note,
      budget: input.budget(),
      movePiece: input.move,
      otherActions: [...helps, ...(isChanged ? [{ label: 'Reset', run: () => input.set([]) }] : [])],
      mainAction: { label: 'Try it', run: async () => (await prepare()) && context.play() },
    };
  }

  function resultMarks() {
    if (!isTold || verdict?.finding.kind !== 'cell' || verdict.goal.kind === 'guards') return [];
    const { fate } = verdict.finding;
    if (verdict.at === 0) return whyMarks(context.sceneOf(input.cells()), fate, false);
    return verdict.isMet || context.generation() !== verdict.at ? [] : [frame(fate, RED)];
  }

  function question(): ForecastRequest | null {
    if (aid !== 'forecast' || !isHinted || !context.isAtStart()) return null;
    const moved = input.own();
    const rest = step.cells;
    return {
      inputs: [moved],
      proposal: async () => ({ moved: bytesOf(context.sceneOf(moved)), rest: bytesOf(context.sceneOf(rest)) }),
    };
  }

  const { grab } = input;
  return {
    prompt,
    reached,
    question,
    // What a press would change is not on screen once the board has run, so then it only brings that back.
    brush: (first, mode) => (context.isAtStart() ? input.brush(first, mode) : (retry(), NO_STROKE)),
    grab: grab && ((cell) => (context.isAtStart() ? grab(cell) : (retry(), NOTHING))),
    allows: async (use) => use === 'why' || prepare(),
    marks: () => [
      ...(step.marks ?? []),
      ...(context.isAtStart() ? [frame(area, BLUE), ...input.marks()] : []),
      ...goalMarks(goals),
      ...resultMarks(),
    ],
    description: () => [
      describeCells('Live cells at the start', input.cells()),
      ...(step.kind === 'place' ? [describePiece(step.name, input.own())] : []),
      describeBox('The blue box, where you may change things,', area),
      ...describeGoalPlaces(goals),
    ],
  };
}
