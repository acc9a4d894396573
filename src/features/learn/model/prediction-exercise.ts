// Steps that ask for a guess, answer it, and only then run.
import { fateOf } from '../../../analysis/goals/cell-fate.ts';
import { oneCell, type Point } from '../../../life/geometry/geometry.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import type { Prompt, PromptAction, Reply } from './prompt.ts';
import type { ExerciseContext, Exercise } from './exercise-context.ts';
import { frame, whyMarks, YELLOW } from './marks.ts';
import type { Choice, ChooseStep, PointStep } from './lesson-types.ts';
import { describeBox, describeCells, describeFate, describeTouching } from './descriptions.ts';

const replyOf = (isRight: boolean, text: string): Reply =>
  isRight ? { tone: 'right', lead: 'Yes!', text } : { tone: 'wrong', lead: 'Not quite.', text };

export function createPredictionExercise(step: ChooseStep | PointStep, context: ExerciseContext): Exercise {
  const { ask, watch = 0, after = '', cells } = step;
  const scene = context.sceneOf(cells);
  let phase: 'asking' | 'judging' | 'told' | 'running' | 'over' = 'asking';
  let reply: Reply | undefined;
  /** The cell that is explained. */
  let asked: Point | undefined;
  let nextAction: PromptAction | undefined;
  const about = step.kind === 'choose' ? step.about : undefined;

  function turnTo(next: typeof phase): void {
    phase = next;
    if (next === 'over') nextAction = context.finish();
    context.refresh();
  }

  /** The guess is in. One about a cell is answered while the cell is still there to be seen. */
  function settle(): void {
    if (watch === 0) return turnTo('over');
    context.prepareRunTo(watch);
    if (asked) return turnTo('told');
    context.play();
    turnTo('running');
  }

  async function choose({ claim, reply: text }: Choice): Promise<void> {
    if (phase !== 'asking') return;
    phase = 'judging';
    const { isMet } = await context.judge(cells, [claim]).finally(() => (phase = 'asking'));
    [reply, asked] = [replyOf(isMet, text), about];
    settle();
  }

  function pointAt(cell: Point, { wanted }: PointStep): void {
    const fate = fateOf(scene, cell);
    const isRight = Object.entries(wanted).every(([name, value]) => Reflect.get(fate, name) === value);
    const mistake = wanted.was
      ? 'That square is empty. Choose a bright one.'
      : 'That cell is alive already. Choose an empty square.';
    const why = wanted.is === undefined ? describeTouching(fate) : describeFate(fate);
    asked = fate.was === wanted.was ? cell : undefined;
    reply = replyOf(isRight, !asked ? mistake : isRight ? why : `${why} Try another.`);
    if (isRight) settle();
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
    const resume = { label: 'Watch', run: () => (context.play(), turnTo('running')) };
    if (phase === 'told') return { text: ask, reply, mainAction: resume };
    if (phase === 'running') {
      const said: Reply | undefined = asked ? reply : { tone: 'plain', lead: 'Watch…', text: '' };
      return {
        text: ask,
        reply: said,
        otherActions: context.skipActions(watch),
        mainAction: context.isPlaying() ? undefined : resume,
      };
    }
    if (phase === 'over') {
      const isTold = asked && watch > 0;
      const last: Reply | undefined = isTold ? { tone: 'plain', lead: '', text: after } : reply;
      return { text: ask, reply: last, mainAction: nextAction };
    }
    const choices = step.kind === 'choose' ? step.choices : [];
    return { text: ask, reply, choices: choices.map((choice) => ({ label: choice.text, run: () => choose(choice) })) };
  }

  return {
    prompt,
    brush,
    marks: () => [
      ...(step.marks ?? []),
      ...(asked && context.isAtStart() ? whyMarks(scene, asked, watch > 0) : []),
      ...[asked ?? about ?? []].flat().map((cell) => frame(cell, YELLOW)),
    ],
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
      if ((phase === 'told' || phase === 'running') && generation >= watch) turnTo('over');
    },
  };
}
