import { Crosshair, FlipHorizontal2, FlipVertical2, Move, RotateCw, Waypoints, X } from 'lucide-react';
import { MORE, PASTE_MODES } from '../../editor/commands/more.ts';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';

export function StampBar({ name }: { name: string }) {
  const docked = useUi((state) => state.docked);
  const hasPanel = useUi((state) => state.panel !== null);
  const aiming = useUi((state) => state.stamp?.aiming ?? false);
  const isParked = useUi((state) => state.stamp?.parked !== undefined);
  const mode = useUi((state) => state.pasteMode);
  const usual = docked ? 'Tap to place' : 'Click to place, with Shift to keep placing';
  return (
    <div className="lc-bar lc-stamp-bar" role="group" aria-label="Stamp">
      <p className="lc-hint">
        <strong>{mode === 'or' ? name : `${PASTE_MODES[mode]}: ${name}`}</strong>
        <span>{aiming ? 'Move it, then press Place' : usual}</span>
      </p>
      {docked && (
        <CommandButton
          command="stampAtCentre"
          icon={Crosshair}
          label={isParked ? 'Stamp here' : undefined}
          caption="Stamp"
        />
      )}
      {docked && <CommandButton command="rotate" icon={RotateCw} caption />}
      {/* The rail has Rotate, unless a panel has taken its place. */}
      {!docked && hasPanel && <CommandButton command="rotate" icon={RotateCw} caption className="lc-from-rail" />}
      <CommandButton command="flipX" icon={FlipVertical2} caption />
      <CommandButton command="flipY" icon={FlipHorizontal2} caption />
      <CommandButton command={MORE.aim} icon={Move} caption="Aim" aria-pressed={aiming} />
      <CommandButton command="tryEveryWay" icon={Waypoints} caption={docked ? 'Try' : true} />
      <CommandButton command={MORE.disarm} icon={X} iconOnly={docked} caption />
    </div>
  );
}
