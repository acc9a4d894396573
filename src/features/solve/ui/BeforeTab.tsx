import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Solution } from '../../../analysis/solve/question.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { grow, rectAround } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import { liesOnBoard } from '../../../life/topology/board.ts';
import { hasSelection } from '../../../editor/host/command.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { Preview } from '../../library/ui/index.ts';
import { goingBackWords } from '../model/sentences.ts';
import type { Solving } from '../model/solving.ts';
import { isOutOfDate, type SolveSubject } from '../model/subject.ts';
import { Outcome, RunButton, useActivity } from './Outcome.tsx';

const GENERATIONS_A_SECOND = 1.5;

/** Shows an answer turning into its subject. A preview knows no edges, so one that reaches an edge gets none. */
function AncestorPreview({ solution, subject }: { solution: Solution; subject: SolveSubject }) {
  const preview = useMemo(() => {
    const { phases } = solution;
    const reach = grow(rectAround([...phases.flat(), ...subject.cells]), 1);
    if (!liesOnBoard(reach, subject.board)) return null;
    const stamp = { name: '', size: reach, cells: translate(patternOf(phases[0]), -reach.x, -reach.y) };
    const area = { ...reach, x: 0, y: 0 };
    return { stamp, animation: { area, speed: GENERATIONS_A_SECOND, generations: phases.length + 1 } };
  }, [solution, subject]);
  return preview && <Preview {...preview} rule={subject.rule} />;
}

export function BeforeTab({ solving: { goingBack, activity } }: { solving: Solving }) {
  const editor = useEditor();
  const state = useStore(goingBack.state);
  const { subject, ancestors, shown, deadEnd, step } = state;
  const { isRunning, failure } = useActivity(activity, 'before');
  const isSelected = useUi(hasSelection);
  const isStale = subject !== null && isOutOfDate(subject, editor);
  const ancestor = shown > 0 ? ancestors[shown - 1] : undefined;
  const startLabel = ancestor || deadEnd ? 'Start again' : 'What came before?';
  return (
    <>
      <div className="lc-section lc-going-back">
        {!subject && !isRunning && (
          <p className="lc-note">
            Finds cells that turn into exactly {isSelected ? 'what is selected' : 'what is on the board'}, as many
            generations back as it can. The answer is drawn over the board until you take it.
          </p>
        )}
        <Outcome
          words={goingBackWords(state, isRunning)}
          {...{ isRunning, failure }}
          staleSubject={isStale ? subject : null}
        />
        {ancestors.length > 1 && (
          <div className="lc-row lc-wrapping" role="group" aria-label="Generations back">
            {ancestors.map((_, index) => (
              <Button
                key={index}
                aria-label={`${countOf(index + 1, 'generation')} back`}
                aria-pressed={index + 1 === shown}
                onClick={() => goingBack.show(index + 1)}
              >
                −{index + 1}
              </Button>
            ))}
          </div>
        )}
        <div className="lc-row lc-spread">
          {deadEnd === 'within the margin' && <Button onClick={goingBack.widen}>Give it more room</Button>}
          {ancestor && !deadEnd && (
            <Button aria-pressed={isRunning && step === 'further'} onClick={goingBack.goFurther}>
              Further back
            </Button>
          )}
          {ancestor && !ancestor.isFewest && (
            <Button aria-pressed={isRunning && step === 'fewer'} onClick={goingBack.findFewer}>
              Fewer cells
            </Button>
          )}
        </div>
        {ancestor && subject && <AncestorPreview solution={ancestor.solution} subject={subject} />}
      </div>
      <div className="lc-section lc-panel-foot lc-spread">
        <RunButton {...{ activity, isRunning }} isPrimary={!ancestor} label={startLabel} onClick={goingBack.start} />
        {ancestor && (
          <Button className="lc-primary" onClick={() => editor.perform(goingBack.take)}>
            {isStale ? 'Stamp it' : 'Take it'}
          </Button>
        )}
      </div>
    </>
  );
}
