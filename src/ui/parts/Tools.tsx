import { canPan } from '../../editor/state/ui-state.ts';
import { useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { BrushButton } from './BrushButton.tsx';

export function Tools() {
  const pans = useUi(canPan);
  return (
    <div className="lc-tools" role="group" aria-label="Tools">
      <CommandButton command="drawTool" caption />
      <BrushButton />
      <CommandButton command="selectTool" caption />
      {pans && <CommandButton command="panTool" caption />}
      <PlacedButtons place="tools" caption />
    </div>
  );
}
