import {
  BookmarkPlus,
  ClipboardPaste,
  Copy,
  Crop,
  Crosshair,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  Maximize,
  RotateCw,
  Scissors,
  Trash2,
  X,
} from 'lucide-react';
import { CommandButton } from '../controls/controls.tsx';

export function StampBar({ name }: { name: string }) {
  return (
    <div className="lc-bar" role="group" aria-label="Stamp">
      <p className="lc-hint">
        <strong>{name}</strong>
        <span className="lc-roomy"> · click to place, with Shift to keep placing</span>
      </p>
      {/* On a narrow screen the rail's two buttons for these are out of sight. */}
      <CommandButton
        command="stampAtCentre"
        label="Place in the middle"
        icon={Crosshair}
        iconOnly
        className="lc-narrow"
      />
      <CommandButton command="rotate" label="Turn" icon={RotateCw} iconOnly className="lc-narrow" />
      <CommandButton command="flipX" icon={FlipVertical2} iconOnly />
      <CommandButton command="flipY" icon={FlipHorizontal2} iconOnly />
      <CommandButton command="disarm" icon={X} iconOnly />
    </div>
  );
}

/** A finger has no tooltips, so on a narrow screen each icon gets a caption. */
const SELECTION_BUTTONS = [
  ['rotate', RotateCw, 'Rotate'],
  ['flipX', FlipVertical2, 'Mirror'],
  ['flipY', FlipHorizontal2, 'Flip'],
  ['cut', Scissors, 'Cut'],
  ['copy', Copy, 'Copy'],
  ['paste', ClipboardPaste, 'Paste'],
  ['delete', Trash2, 'Delete'],
  ['crop', Crop, 'Crop'],
  ['fill', Dices, 'Fill'],
  ['selectAll', Maximize, 'All'],
  ['keepStamp', BookmarkPlus, 'Keep'],
  ['deselect', X, 'Deselect'],
] as const;

export function SelectionBar() {
  return (
    <div className="lc-bar lc-selection-bar" role="group" aria-label="Selection">
      {SELECTION_BUTTONS.map(([command, icon, caption]) => (
        <CommandButton key={command} command={command} icon={icon} iconOnly data-caption={caption} />
      ))}
    </div>
  );
}
