import { Crosshair, FlipHorizontal2, FlipVertical2, RotateCw, X } from 'lucide-react';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/controls.tsx';

export function StampBar({ name }: { name: string }) {
  // Otherwise the rail has these two.
  const docked = useUi((state) => state.docked);
  return (
    <div className="lc-bar" role="group" aria-label="Stamp">
      <p className="lc-hint">
        <strong>{name}</strong>
        <span>{docked ? 'Tap to place' : 'Click to place, with Shift to keep placing'}</span>
      </p>
      {docked && <CommandButton command="stampAtCentre" icon={Crosshair} caption="Stamp" />}
      {docked && <CommandButton command="rotate" icon={RotateCw} caption />}
      <CommandButton command="flipX" icon={FlipVertical2} caption />
      <CommandButton command="flipY" icon={FlipHorizontal2} caption />
      <CommandButton command="disarm" icon={X} iconOnly={docked} caption />
    </div>
  );
}
