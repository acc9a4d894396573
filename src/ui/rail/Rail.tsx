import { DENSITY_PERCENT } from '../../editor/state/settings.ts';
import { useEditor, useSetting, useUi } from '../context.ts';
import { CommandButton, PlacedButtons, useButtonsAt } from '../controls/CommandButton.tsx';
import { Slider } from '../controls/Slider.tsx';
import { useRuleHasOwnStart, useRuleName } from '../known-rules.ts';
import { BoardControls, CellSize } from './BoardControls.tsx';
import { Notes } from './Notes.tsx';
import { PatternControls } from './PatternControls.tsx';
import { PatternTray } from './PatternTray.tsx';
import { RailTools } from './RailTools.tsx';
import { Speed } from './Speed.tsx';
import { StepSize } from './StepSize.tsx';
import { Switches } from './Switches.tsx';

function Density() {
  const { changes } = useEditor();
  const density = useSetting('density');
  const hasOwnStart = useRuleHasOwnStart();
  return (
    <Slider
      label="Density"
      {...DENSITY_PERCENT}
      value={density}
      shown={hasOwnStart ? 'Auto' : `${density}%`}
      spoken={hasOwnStart ? 'Automatic, to suit the rule' : `${density} percent alive`}
      onChange={changes.setDensity}
    />
  );
}

function Rule() {
  const name = useRuleName() ?? "Conway's Life";
  if (useButtonsAt('ruleField').length === 0) return null;
  return (
    <div className="lc-field">
      <span aria-hidden>Rule</span>
      <PlacedButtons place="ruleField" className="lc-panel-button" label={name} aria-label={`Rule: ${name}`} />
    </div>
  );
}

/**
 * The column of controls beside the board. On a small screen it is in a sheet, without the buttons that the dock has.
 */
export function Rail({ isTall = false }) {
  const docked = useUi((state) => state.docked);
  // Jump ahead has a step size of its own.
  const showsStepSize = useUi(
    (state) => (state.stepPower > 0 || state.stepChoice !== 'none') && state.panel?.kind !== 'jump',
  );
  return (
    <div className="lc-rail">
      <div className="lc-section">
        <Speed />
        {showsStepSize && <StepSize />}
        <CellSize />
        <Density />
        {!docked && (
          <div className="lc-pair">
            <CommandButton command="randomize" />
            <CommandButton command="clear" className="lc-danger" />
          </div>
        )}
      </div>
      {docked && <RailTools areAllShown />}
      <div className="lc-section">
        <PatternControls />
        {isTall && <PatternTray />}
      </div>
      <div className="lc-section lc-choices">
        <Rule />
        <BoardControls />
        <Switches />
      </div>
      {!docked && <RailTools />}
      <Notes />
    </div>
  );
}
