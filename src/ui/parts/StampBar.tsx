import { PASTE_MODES } from '../../editor/tools/stamping.ts';
import { useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';

/** The row under the canvas while a stamp is armed. */
export function StampBar({ name }: { name: string }) {
  const docked = useUi((state) => state.docked);
  const hasPanel = useUi((state) => state.panel !== null);
  const aiming = useUi((state) => state.stamp?.aiming ?? false);
  const isParked = useUi((state) => state.stamp?.parked !== undefined);
  const isLifted = useUi((state) => state.stamp?.lifted !== undefined);
  const mode = useUi((state) => (isLifted ? 'or' : state.pasteMode));
  const placingHint = docked ? 'Tap to place' : 'Click to place, with Shift to keep placing';
  const liftedHint = docked ? 'Moving' : 'Let go or press Enter to put it down';
  const usualHint = isLifted ? liftedHint : placingHint;
  return (
    <div className="lc-bar lc-stamp-bar" role="group" aria-label="Stamp">
      <p className="lc-hint">
        <strong>{mode === 'or' ? name : `${PASTE_MODES[mode]}: ${name}`}</strong>
        <span>{aiming ? 'Move it, then press Place' : usualHint}</span>
      </p>
      {docked && <CommandButton command="stampAtCentre" label={isParked ? 'Stamp here' : undefined} caption="Stamp" />}
      {docked && <CommandButton command="rotate" caption />}
      {/* The rail has Rotate, unless a panel has taken its place. */}
      {!docked && hasPanel && <CommandButton command="rotate" caption className="lc-from-rail" />}
      <CommandButton command="flipX" caption />
      <CommandButton command="flipY" caption />
      <PlacedButtons place="stampBar" caption />
      <CommandButton command="disarm" label={isLifted ? 'Put back' : undefined} iconOnly={docked} caption />
    </div>
  );
}
