// Plays a step that asks for a guess. The board may run only after the guess has been made.
import { fateOf } from '../../../analysis/goals/cell-fate.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import { oneCell, type Point } from '../../../life/geometry/geometry.ts';
import { describeBox, describeCells, describeFate, describeTouching } from './descriptions.ts';
import type { ExerciseContext, Exercise } from './exercise-context.ts';
import type { Choice, ChooseStep, PointStep } from './lesson-types.ts';
import { frame, whyMarks, YELLOW } from './marks.ts';
import type { Prompt, PromptAction, Reply } from './prompt.ts';

const replyOf = (isRight: boolean, text: string): Reply =>
  isRight ? { tone: 'right', lead: 'Yes!', text } : { tone: 'wrong', lead: 'Not quite.', text };

export function createPredictionExercise(step: ChooseStep | PointStep, context: ExerciseContext): Exercise {
  const { ask, watch = 0, after = '', cells } = step;
  const scene = context.sceneOf(cells);
  /** In the phase `explaining` the reply is shown, and the run waits for the user to press Watch. */
  let phase: 'asking' | 'judging' | 'explaining' | 'running' | 'over' = 'asking';
  let reply: Reply | undefined;
  /** The cell whose neighbours are counted on the board, if the guess was about one cell. */
  let explainedCell: Point | undefined;
  let nextAction: PromptAction | undefined;
  const about = step.kind === 'choose' ? step.about : undefined;

  function setPhase(next: typeof phase): void {
    phase = next;
    if (next === 'over') nextAction = context.finish();
    context.refresh();
  }

  /** Goes on after a guess. A guess about one cell is explained before the run, while that cell can still be seen. */
  function acceptGuess(): void {
    if (watch === 0) return setPhase('over');
    context.prepareRunTo(watch);
    if (explainedCell) return setPhase('explaining');
    startRun();
  }

  function startRun(): void {
    context.play();
    setPhase('running');
  }

  async function choose({ claim, reply: text }: Choice): Promise<void> {
    if (phase !== 'asking') return;
    phase = 'judging';
    const { isMet } = await context.judge(cells, [claim]).finally(() => {
      phase = 'asking';
    });
    reply = replyOf(isMet, text);
    explainedCell = about;
    acceptGuess();
  }

  function pointAt(cell: Point, { wanted }: PointStep): void {
    const fate = fateOf(scene, cell);
    const isRight = Object.entries(wanted).every(([name, value]) => Reflect.get(fate, name) === value);
    const wrongKindOfCell = wanted.was
      ? 'That square is empty. Choose a bright one.'
      : 'That cell is alive already. Choose an empty square.';
    const why = wanted.is === undefined ? describeTouching(fate) : describeFate(fate);
    explainedCell = fate.was === wanted.was ? cell : undefined;
    const explanation = isRight ? why : `${why} Try another.`;
    reply = replyOf(isRight, explainedCell ? explanation : wrongKindOfCell);
    if (isRight) acceptGuess();
    else context.refresh();
  }

  const brush: Brush = (first) => ({
    ...NO_STROKE,
    commit() {
      if (phase !== 'asking') return;
      if (step.kind === 'point') pointAt(first, step);
      else context.toast('Choose one of the answers');
    },
  });

  function prompt(): Prompt {
    const watchAction = { label: 'Watch', run: startRun };
    if (phase === 'explaining') return { text: ask, reply, mainAction: watchAction };
    if (phase === 'running') {
      const runningReply: Reply | undefined = explainedCell ? reply : { tone: 'plain', lead: 'Watch…', text: '' };
      return {
        text: ask,
        reply: runningReply,
        otherActions: context.skipActions(watch),
        mainAction: context.isPlaying() ? undefined : watchAction,
      };
    }
    if (phase === 'over') {
      const wasExplained = explainedCell && watch > 0;
      const closingReply: Reply | undefined = wasExplained ? { tone: 'plain', lead: '', text: after } : reply;
      return { text: ask, reply: closingReply, mainAction: nextAction };
    }
    const choices = step.kind === 'choose' ? step.choices : [];
    return { text: ask, reply, choices: choices.map((choice) => ({ label: choice.text, run: () => choose(choice) })) };
  }

  function marks() {
    const highlighted = explainedCell ?? about;
    return [
      ...(step.marks ?? []),
      ...(explainedCell && context.isAtStart() ? whyMarks(scene, explainedCell, watch > 0) : []),
      ...(highlighted ? [frame(highlighted, YELLOW)] : []),
    ];
  }

  return {
    prompt,
    brush,
    marks,
    description: () => [
      describeCells('Live cells at the start', cells),
      ...(about ? [describeBox('The yellow box', oneCell(about))] : []),
    ],
    async allows() {
      const hasGuessed = phase !== 'asking' && phase !== 'judging';
      if (!hasGuessed) context.toast('Make your guess first');
      return hasGuessed;
    },
    reached(generation) {
      if ((phase === 'explaining' || phase === 'running') && generation >= watch) setPhase('over');
    },
  };
}
