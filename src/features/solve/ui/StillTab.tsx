import { useStore } from 'zustand';
import { hasSelection } from '../../../editor/host/command.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { standingStillWords } from '../model/sentences.ts';
import type { Solving } from '../model/solving.ts';
import { isOutOfDate } from '../model/subject.ts';
import { Outcome, RunButton, useActivity } from './Outcome.tsx';

export function StillTab({ solving: { standingStill, activity } }: { solving: Solving }) {
  const editor = useEditor();
  const state = useStore(standingStill.state);
  const { subject, best, obstacles, isHopeless, isBest } = state;
  const { isRunning, failure } = useActivity(activity, 'still');
  const isSelected = useUi(hasSelection);
  const isStale = subject !== null && isOutOfDate(subject, editor);
  const canTake = subject && best && best.added + best.removed > 0 && best.removed < subject.cells.length;
  const startLabel = best || obstacles ? 'Start again' : 'Make it stand still';
  return (
    <>
      <div className="lc-section">
        {!subject && !isRunning && (
          <p className="lc-note">
            Adds as few cells as it can, so that {isSelected ? 'what is selected' : 'your drawing'} never changes. They
            are drawn over the board until you take them.
          </p>
        )}
        <Outcome
          words={standingStillWords(state, isRunning)}
          {...{ isRunning, failure }}
          staleSubject={isStale ? subject : null}
        />
        <div className="lc-row lc-spread">
          {obstacles && !isHopeless && <Button onClick={standingStill.widen}>Give it more room</Button>}
          {(best ?? obstacles) && !isBest && !isRunning && <Button onClick={standingStill.goOn}>Keep looking</Button>}
        </div>
      </div>
      <div className="lc-section lc-panel-foot lc-spread">
        <RunButton {...{ activity, isRunning }} isPrimary={!canTake} label={startLabel} onClick={standingStill.start} />
        {canTake && (
          <Button className="lc-primary" onClick={() => editor.perform(standingStill.take)}>
            {isStale ? 'Stamp' : 'Take'} {obstacles ? 'the nearest' : 'it'}
          </Button>
        )}
      </div>
    </>
  );
}
