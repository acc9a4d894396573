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
import { CommandButton } from '../controls.tsx';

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
      <CommandButton command="flipX" icon={FlipHorizontal2} iconOnly />
      <CommandButton command="flipY" icon={FlipVertical2} iconOnly />
      <CommandButton command="disarm" icon={X} iconOnly />
    </div>
  );
}

export function SelectionBar() {
  return (
    <div className="lc-bar lc-selection-bar" role="group" aria-label="Selection">
      <CommandButton command="rotate" label="Rotate the selection" icon={RotateCw} iconOnly />
      <CommandButton command="flipX" icon={FlipHorizontal2} iconOnly />
      <CommandButton command="flipY" icon={FlipVertical2} iconOnly />
      <CommandButton command="cut" icon={Scissors} iconOnly />
      <CommandButton command="copy" icon={Copy} iconOnly />
      <CommandButton command="paste" icon={ClipboardPaste} iconOnly />
      <CommandButton command="delete" icon={Trash2} iconOnly />
      <CommandButton command="crop" icon={Crop} iconOnly />
      <CommandButton command="fill" icon={Dices} iconOnly />
      <CommandButton command="selectAll" icon={Maximize} iconOnly />
      <CommandButton command="keepStamp" icon={BookmarkPlus} iconOnly />
      <CommandButton command="deselect" icon={X} iconOnly />
    </div>
  );
}
