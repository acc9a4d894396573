import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { hasSelection } from '../../../editor/host/command.ts';
import { useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { PRESETS } from '../model/presets.ts';
import { findingWords, kindInWords } from '../model/sentences.ts';
import { MARKING_TOOL, type Solving } from '../model/solving.ts';
import { MarkControls } from './MarkControls.tsx';
import { Outcome, RunButton, useActivity } from './Outcome.tsx';
import { SearchFields } from './SearchFields.tsx';
import { SolvedCards } from './SolvedCards.tsx';

export function FindTab({ solving }: { solving: Solving }) {
  const { finding, box, activity } = solving;
  const state = useStore(finding.state);
  const { asked, solutions, isComplete, finds } = state;
  const form = useStore(box.state, (current) => current.form);
  const { isRunning, failure } = useActivity(activity, 'find');
  const rule = useUi((current) => current.info.rule);
  const isSelected = useUi(hasSelection);
  const isMarking = useUi(({ tool, drawingTool }) => tool === 'draw' && drawingTool === MARKING_TOOL);
  const [showsFields, setShowsFields] = useState(false);

  // The results are below the fields, so a new search brings them into view.
  const results = useRef<HTMLDivElement>(null);
  const hasFinds = solutions.length > 0;
  const hasNone = isComplete && !hasFinds;
  useEffect(() => {
    if (isRunning || failure || hasNone) results.current?.scrollIntoView({ block: hasFinds ? 'start' : 'nearest' });
  }, [isRunning, failure, hasFinds, hasNone]);

  const isAsked = asked?.form === form;
  const latestCodes = new Set(solutions.map(({ identity }) => identity?.apgcode));
  const underRule = finds.filter((find) => find.rule === rule.text);
  const latest = underRule.filter(({ apgcode }) => latestCodes.has(apgcode));
  const earlier = underRule.filter(({ apgcode }) => !latestCodes.has(apgcode)).reverse();
  return (
    <>
      <div className="lc-section">
        <div className="lc-row lc-wrapping" role="group" aria-label="Quick searches" hidden={isMarking}>
          {Object.entries(PRESETS).map(([name, preset]) => (
            <Button key={name} onClick={() => finding.startPreset(preset)}>
              {name}
            </Button>
          ))}
        </div>
        <details open={showsFields} onToggle={({ currentTarget }) => setShowsFields(currentTarget.open)}>
          <summary>
            Your own: {kindInWords(form, rule)} in {form.width} × {form.height}
          </summary>
          <SearchFields box={box} rule={rule} />
        </details>
        <MarkControls solving={solving} isMarking={isMarking} />
        {isSelected && <Button onClick={solving.coverSelection}>Put the box on the selection</Button>}
      </div>
      <div ref={results} className="lc-section lc-finds">
        <Outcome words={findingWords(state, isRunning)} {...{ isRunning, failure }} />
        {isAsked && isComplete && <Button onClick={finding.widen}>Try a larger box</Button>}
        <SolvedCards finds={latest} rule={rule} />
        {earlier.length > 0 && <h3>Earlier finds</h3>}
        <SolvedCards finds={earlier} rule={rule} />
        {earlier.length > 0 && (
          <Button onClick={() => finding.forget(earlier.toReversed())}>Forget the earlier finds</Button>
        )}
      </div>
      <div className="lc-section lc-panel-foot lc-spread">
        <RunButton
          activity={activity}
          isRunning={isRunning && isAsked}
          isPrimary
          label={isAsked && !isComplete && !failure ? 'Keep looking' : 'Search'}
          onClick={finding.start}
        />
      </div>
    </>
  );
}
