import { useStore } from 'zustand';
import { sameRule } from '../../../life/rules/rule.ts';
import { useUi } from '../../../ui/context.ts';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { ruleName } from '../../rules/index.ts';
import type { Activity, SolveTab } from '../model/activity.ts';
import type { SearchWords } from '../model/sentences.ts';
import type { SolveSubject } from '../model/subject.ts';

/** Whether a tab's search is running, and why it failed if it did. */
export function useActivity(activity: Activity, tab: SolveTab): { isRunning: boolean; failure: string } {
  const { running, failure } = useStore(activity.state);
  return { isRunning: running === tab, failure: failure?.tab === tab ? failure.text : '' };
}

interface OutcomeProps {
  words: SearchWords;
  isRunning: boolean;
  failure: string;
  /** The search's subject, if the board no longer has it. */
  staleSubject?: SolveSubject | null;
}

/** What a search has come to. A screen reader hears the result once the search rests, and not at every gain. */
export function Outcome({ words: { result, notes, status }, isRunning, failure, staleSubject }: OutcomeProps) {
  const rule = useUi((state) => state.info.rule);
  const otherRule =
    staleSubject && !sameRule(staleSubject.rule, rule) ? `, under ${ruleName(staleSubject.rule.text)}` : '';
  return (
    <>
      <div className="lc-outcome" data-stat="solve" aria-live={isRunning ? 'off' : 'polite'}>
        {result && <p>{result}</p>}
        {notes.map((note) => (
          <p key={note} className="lc-note">
            {note}
          </p>
        ))}
        {staleSubject && (
          <p className="lc-note">The board has changed since. This is about the cells as they were{otherRule}.</p>
        )}
      </div>
      <p className="lc-note lc-looking" role="status" data-running={isRunning}>
        {failure ? '' : status}
      </p>
      <InlineError text={failure} />
    </>
  );
}

interface RunButtonProps {
  activity: Activity;
  isRunning: boolean;
  isPrimary: boolean;
  label: string;
  onClick: () => void;
}

/** Starts a search, and stops it while it runs. It is one button, so that it keeps the focus. */
export const RunButton = ({ activity, isRunning, isPrimary, label, onClick }: RunButtonProps) => (
  <Button className={isPrimary && !isRunning ? 'lc-primary' : ''} onClick={isRunning ? activity.stop : onClick}>
    {isRunning ? 'Stop' : label}
  </Button>
);
