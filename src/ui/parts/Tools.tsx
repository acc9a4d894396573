import type { CSSProperties } from 'react';
import { canPan } from '../../editor/state/ui-state.ts';
import { useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';

export function Tools() {
  const brush = useUi((state) => state.brush);
  const pans = useUi(canPan);
  return (
    <div className="lc-tools" role="group" aria-label="Tools">
      <CommandButton command="drawTool" caption />
      <CommandButton
        command="brush"
        label={`Brush ${brush}`}
        caption
        className="lc-brush"
        style={{ '--width': brush } as CSSProperties}
      />
      <CommandButton command="selectTool" caption />
      <PlacedButtons place="editingTools" caption />
      {pans && <CommandButton command="panTool" caption />}
      <PlacedButtons place="viewingTools" caption />
    </div>
  );
}
