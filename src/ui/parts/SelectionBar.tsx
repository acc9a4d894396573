import {
  BookmarkPlus,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  Maximize,
  RotateCw,
  Scissors,
  Trash2,
  X,
} from 'lucide-react';
import { useRef } from 'react';
import { toStage } from '../../life/geometry/camera.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { useClientLayoutEffect, useEditor } from '../context.ts';
import { CommandButton } from '../controls/controls.tsx';
import { floatBeside } from './float.ts';

const ACTIONS = [
  ['rotate', RotateCw, true],
  ['flipX', FlipVertical2, true],
  ['flipY', FlipHorizontal2, true],
  ['cut', Scissors, true],
  ['copy', Copy, true],
  ['paste', ClipboardPaste, true],
  ['delete', Trash2, true],
  ['crop', Crop, true],
  ['fill', Dices, 'Fill'],
  ['selectAll', Maximize, 'All'],
  ['keepStamp', BookmarkPlus, 'Keep'],
  ['deselect', X, true],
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
        <CommandButton key={command} command={command} icon={icon} caption={caption} />
      ))}
    </div>
  );
}
