// Plays a puzzle, or a lesson step that is one. The user changes the board, and a run shows whether that meets the
// goals.
import type { GoalVerdict } from '../../../analysis/goals/goal.ts';
import { NO_GESTURE, type Gesture } from '../../../editor/host/gesture.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import type { ForecastRequest } from '../../construction/index.ts';
import { drawInput, pieceInput } from './challenge-inputs.ts';
import { describeBox, describeCells, describePiece, describeResult } from './descriptions.ts';
import type { ExerciseContext, Exercise } from './exercise-context.ts';
import { goalsFor, type Challenge } from './lesson-types.ts';
import { BLUE, frame, goalMarks, describeGoalPlaces, RED, whyMarks } from './marks.ts';
import type { Prompt, PromptAction, Reply } from './prompt.ts';
import { bytesOf } from './scenes.ts';

const HINT_LEAD = 'Hint:';

export function createChallengeExercise(step: Challenge, context: ExerciseContext): Exercise {
  const { ask, area, goals, hint, aid, answer } = step;
  /** The check of the cells as they are now. It is made before the run, and any change to the cells discards it. */
  let judging: Promise<GoalVerdict> | null = null;
  let verdict = null as GoalVerdict | null;
  /** Whether the verdict is on screen. It is held back until the run reaches the generation that shows it. */
  let isVerdictShown = false;
  /** A hint, or a remark on the user's last change. */
  let note: Reply | undefined;
  let nextAction: PromptAction | undefined;
  let isHinted = step.isHelped === true;
  let hasFailed = false;
  /** Whether "Show me" has been pressed. */
  let wasAnswerShown = false;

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
    judging = null;
    verdict = null;
    isVerdictShown = false;
    note = undefined;
    context.resetTo(input.cells());
    context.refresh();
  }

  function retry(): void {
    restart();
    context.lessonCamera.showCloseUp();
  }

  /** Whether the cells are exactly those that "Show me" gave. That answer earns no tick, and any other does. */
  const isShownAnswer = () =>
    wasAnswerShown && answer !== undefined && sameCells(patternOf(input.userCells()), patternOf(answer));

  function reached(generation: number): void {
    if (!verdict || isVerdictShown || generation < verdict.at) return;
    isVerdictShown = true;
    hasFailed ||= !verdict.isMet;
    if (verdict.isMet) nextAction = context.finish(isShownAnswer());
    context.refresh();
  }

  /**
   * Judges the cells, and sets up the run that shows the verdict. Resolves with false if the verdict needs no run, or
   * if the cells have changed meanwhile.
   */
  async function prepareRun(): Promise<boolean> {
    judging ??= context.judge(input.cells(), goalsFor(step, input.userCells()));
    const thisJudging = judging;
    const found = await thisJudging.catch((error: unknown) => {
      if (thisJudging === judging) judging = null;
      throw error;
    });
    if (thisJudging !== judging) return false;
    if (!verdict) {
      verdict = found;
      note = undefined;
      if (found.at > 0) context.prepareRunTo(found.at);
      reached(0);
      context.refresh();
    }
    return found.at > 0;
  }

  async function tryIt(): Promise<void> {
    if (await prepareRun()) context.play();
  }

  function giveHint(): void {
    restart();
    isHinted = true;
    note = {
      tone: 'plain',
      lead: HINT_LEAD,
      text: aid === 'forecast' && !step.isHelped ? `${hint} The forecast now shows what will happen.` : hint,
    };
    if (aid === 'why') context.setWhy(true);
    context.refresh();
  }

  function showAnswer(shown: NonNullable<typeof answer>): void {
    wasAnswerShown = true;
    input.set(shown);
    listener.note('Here is one answer. Try it, and see why it works.');
  }

  function replyTo(shownVerdict: GoalVerdict): Reply {
    const text = describeResult(step, shownVerdict);
    if (!shownVerdict.isMet) return { tone: 'wrong', lead: 'Not yet.', text };
    return { tone: 'right', lead: isShownAnswer() ? 'That works.' : 'You did it!', text };
  }

  function prompt(): Prompt {
    if (verdict && isVerdictShown && verdict.isMet)
      return {
        text: ask,
        reply: replyTo(verdict),
        otherActions: [{ label: 'Try another way', run: retry }],
        mainAction: nextAction,
      };
    const helpActions: PromptAction[] = [
      // A small screen has room for the goal or the hint but not both, so one button switches between them.
      note?.lead === HINT_LEAD ? { label: 'Goal', run: restart } : { label: 'Hint', run: giveHint },
      ...(answer && isHinted && hasFailed ? [{ label: 'Show me', run: () => showAnswer(answer) }] : []),
    ];
    if (verdict && isVerdictShown)
      return {
        text: ask,
        reply: replyTo(verdict),
        otherActions: helpActions,
        mainAction: { label: 'Try again', run: retry },
      };
    if (verdict && !context.isAtStart())
      return { text: ask, otherActions: context.skipActions(verdict.at), mainAction: { label: 'Stop', run: retry } };
    const isChanged = step.kind === 'draw' && input.userCells().length > 0;
    return {
      text: ask,
      reply: note,
      budget: input.budget(),
      movePiece: input.move,
      otherActions: [...helpActions, ...(isChanged ? [{ label: 'Reset', run: () => input.set([]) }] : [])],
      mainAction: { label: 'Try it', run: tryIt },
    };
  }

  /** The marks that point out the one cell that a verdict is about, if there is one. */
  function resultMarks() {
    if (!isVerdictShown || verdict?.finding.kind !== 'cell' || verdict.goal.kind === 'guards') return [];
    const { fate } = verdict.finding;
    if (verdict.at === 0) return whyMarks(context.sceneOf(input.cells()), fate, false);
    return verdict.isMet || context.generation() !== verdict.at ? [] : [frame(fate, RED)];
  }

  function forecastRequest(): ForecastRequest | null {
    if (aid !== 'forecast' || !isHinted || !context.isAtStart()) return null;
    const moved = input.userCells();
    const rest = step.cells;
    return {
      inputs: [moved],
      proposal: async () => ({ moved: bytesOf(context.sceneOf(moved)), rest: bytesOf(context.sceneOf(rest)) }),
    };
  }

  // Once the board has run, the cells that a press would change are not on screen. A press then only brings them back.
  const brush: Brush = (first, mode) => {
    if (context.isAtStart()) return input.brush(first, mode);
    retry();
    return NO_STROKE;
  };

  function grab(cell: Point): Gesture {
    if (input.grab && context.isAtStart()) return input.grab(cell);
    retry();
    return NO_GESTURE;
  }

  return {
    prompt,
    reached,
    forecastRequest,
    brush,
    grab: input.grab ? grab : undefined,
    allows: async (use) => use === 'why' || prepareRun(),
    marks: () => [
      ...(step.marks ?? []),
      ...(context.isAtStart() ? [frame(area, BLUE), ...input.marks()] : []),
      ...goalMarks(goals),
      ...resultMarks(),
    ],
    description: () => [
      describeCells('Live cells at the start', input.cells()),
      ...(step.kind === 'place' ? [describePiece(step.name, input.userCells())] : []),
      describeBox('The blue box, where you may change things,', area),
      ...describeGoalPlaces(goals),
    ],
  };
}
