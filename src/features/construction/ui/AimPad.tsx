import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, StepBack, StepForward } from 'lucide-react';
import { PASTE_MODES } from '../../../editor/tools/stamping.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import { oneCell } from '../../../life/geometry/geometry.ts';
import type { PasteMode } from '../../../life/pattern/paste.ts';
import { useEditor, useSetting, useUi } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { Switch } from '../../../ui/controls/controls.tsx';

const BUTTONS = [
  ['stepPhase', '<', StepBack, 'One generation back'],
  ['nudgeStamp', 'ArrowUp', ArrowUp, 'Nudge up'],
  ['stepPhase', '>', StepForward, 'One generation on'],
  ['nudgeStamp', 'ArrowLeft', ArrowLeft, 'Nudge left'],
  ['nudgeStamp', 'ArrowDown', ArrowDown, 'Nudge down'],
  ['nudgeStamp', 'ArrowRight', ArrowRight, 'Nudge right'],
] as const;

/** The buttons that move a stamp before it is placed. The pad moves to the top when it would cover the stamp. */
export function AimPad({ offersSnap }: { offersSnap: boolean }) {
  const { ui, settings, viewport } = useEditor();
  const mode = useUi((state) => state.pasteMode);
  const centre = useUi((state) => state.stamp?.parked?.centre);
  const forecast = useSetting('forecast');
  const isLow = !!centre && toStage(viewport.camera, oneCell(centre)).y > viewport.size.height * 0.7;
  return (
    <div className="lc-aim lc-floating lc-at-edge" role="group" aria-label="Aim" data-high={isLow}>
      <div className="lc-aim-keys">
        {BUTTONS.map(([command, key, icon, label]) => (
          <CommandButton key={key} command={command} shortcut={key} icon={icon} label={label} iconOnly />
        ))}
      </div>
      <CommandButton command="stampAtCentre" label="Place" icon={null} className="lc-primary" />
      <span className="lc-select">
        <select
          aria-label="Paste as"
          title="Paste as"
          value={mode}
          onChange={(event) => ui.patch({ pasteMode: event.target.value as PasteMode })}
        >
          {Object.entries(PASTE_MODES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </span>
      <Switch label="Forecast" checked={forecast} onChange={() => settings.setState({ forecast: !forecast })} />
      {offersSnap && <CommandButton command="snap" className="lc-aim-snap" />}
    </div>
  );
}
