import {
  BookmarkPlus,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  Ellipsis,
  FlipHorizontal2,
  FlipVertical2,
  Maximize,
  RotateCw,
  Scissors,
  Trash2,
  X,
} from 'lucide-react';
import { useRef } from 'react';
import { showDialog } from '../../editor/commands/command.ts';
import { MORE } from '../../editor/commands/more.ts';
import { toStage } from '../../life/geometry/camera.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { useClientLayoutEffect, useEditor } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { floatBeside } from './float.ts';

const MORE_FOR_SELECTION = { label: 'More', run: showDialog({ kind: 'find', forSelection: true }) };

const ACTIONS = [
  ['rotate', RotateCw, true],
  ['flipX', FlipVertical2, true],
  ['flipY', FlipHorizontal2, true],
  ['cut', Scissors, true],
  ['copy', Copy, true],
  ['paste', ClipboardPaste, true],
  ['delete', Trash2, true],
  [MORE.crop, Crop, true],
  [MORE.fill, Dices, 'Fill'],
  ['selectAll', Maximize, 'All'],
  [MORE.keepStamp, BookmarkPlus, 'Keep'],
  [MORE_FOR_SELECTION, Ellipsis, true],
  [MORE.deselect, X, true],
] as const;

export function SelectionBar({ selection }: { selection: Rect }) {
  const { viewport } = useEditor();
  const ref = useRef<HTMLDivElement>(null);
  useClientLayoutEffect(() => {
    const place = () => ref.current && floatBeside(ref.current, toStage(viewport.camera, selection), viewport.size);
    place();
    return viewport.on('moved', place);
  }, [viewport, selection]);
  return (
    <div ref={ref} className="lc-selection-bar" role="group" aria-label="Selection">
      {ACTIONS.map(([command, icon, caption]) => (
        <CommandButton key={icon.displayName} command={command} icon={icon} caption={caption} />
      ))}
    </div>
  );
}
