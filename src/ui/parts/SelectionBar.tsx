import { useRef } from 'react';
import { toStage } from '../../life/geometry/camera.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { useClientLayoutEffect, useEditor } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { floatBeside } from './float.ts';

const FIRST_COMMANDS = ['rotate', 'flipX', 'flipY', 'cut', 'copy', 'paste', 'delete', 'crop'];

/** The buttons that float beside a selection. */
export function SelectionBar({ selection }: { selection: Rect }) {
  const { viewport } = useEditor();
  const ref = useRef<HTMLDivElement>(null);
  useClientLayoutEffect(() => {
    const place = () => {
      if (ref.current) floatBeside(ref.current, toStage(viewport.camera, selection), viewport.size);
    };
    place();
    return viewport.on('moved', place);
  }, [viewport, selection]);
  return (
    <div ref={ref} className="lc-selection-bar lc-floating" role="group" aria-label="Selection">
      {FIRST_COMMANDS.map((command) => (
        <CommandButton key={command} command={command} caption />
      ))}
      <CommandButton command="fill" caption="Fill" />
      <CommandButton command="selectAll" caption="All" />
      <PlacedButtons place="selectionBar" caption />
      <CommandButton command="deselect" caption />
    </div>
  );
}
