import { Dices, Eraser } from 'lucide-react';
import { DENSITY_PERCENT, MAX_SPEED } from '../../editor/settings.ts';
import { useEditor, useSetting, useUi } from '../context.ts';
import { CommandButton, Slider } from '../controls/controls.tsx';
import { BoardControls, CellSize } from './BoardControls.tsx';
import { CensusPanel } from './CensusPanel.tsx';
import { Look } from './Look.tsx';
import { MorePanel } from './MorePanel.tsx';
import { PatternControls } from './PatternControls.tsx';

function Speed() {
  const { settings } = useEditor();
  const speed = useSetting('speed');
  const stepSize = 2 ** useUi((state) => state.stepPower);
  const unit = stepSize > 1 ? 'ticks' : 'gen';
  const spoken = `${speed} ${stepSize > 1 ? 'tick' : 'generation'}${speed === 1 ? '' : 's'} per second`;
  return (
    <Slider
      label="Speed"
      min={1}
      max={MAX_SPEED}
      value={speed}
      shown={speed === MAX_SPEED ? 'Max' : `${speed} ${unit}/s`}
      spoken={speed === MAX_SPEED ? 'Max speed' : spoken}
      onChange={(value) => settings.setState({ speed: value })}
    />
  );
}

function Density() {
  const { settings } = useEditor();
  const density = useSetting('density');
  return (
    <Slider
      label="Density"
      {...DENSITY_PERCENT}
      value={density}
      shown={`${density}%`}
      spoken={`${density} percent alive`}
      onChange={(value) => settings.setState({ density: value })}
    />
  );
}

/** The board's name and comments, as plain text. */
function About() {
  const name = useUi((state) => state.info.name);
  const comments = useUi((state) => state.info.comments.join('\n').trim());
  if (!comments) return name && <p className="lc-section lc-board-name">{name}</p>;
  return (
    <details className="lc-section lc-disclosure" open>
      <summary>{name || 'About this pattern'}</summary>
      <p className="lc-comments" role="note" tabIndex={0}>
        {comments}
      </p>
    </details>
  );
}

export function Rail() {
  return (
    <div className="lc-rail">
      <CensusPanel />
      <About />
      <div className="lc-section">
        <Speed />
        <CellSize />
      </div>
      <div className="lc-section">
        <Density />
        <div className="lc-pair">
          <CommandButton command="randomize" icon={Dices} />
          <CommandButton command="clear" icon={Eraser} className="lc-danger" />
        </div>
      </div>
      <PatternControls />
      <div className="lc-section">
        <BoardControls />
        <Look />
      </div>
      <MorePanel />
    </div>
  );
}
