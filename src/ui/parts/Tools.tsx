import { Hand, Keyboard, Lightbulb, Pencil, ScanSearch, SquareDashed } from 'lucide-react';
import { canPan } from '../../editor/state.ts';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/controls.tsx';

export function Tools() {
  const tool = useUi((state) => state.tool);
  const why = useUi((state) => state.why);
  const keyboardMode = useUi((state) => state.keyboardMode);
  const pans = useUi(canPan);
  return (
    <div className="lc-tools">
      <div className="lc-segments" role="group" aria-label="Tool">
        <CommandButton command="drawTool" icon={Pencil} iconOnly aria-pressed={tool === 'draw'} />
        <CommandButton command="selectTool" icon={SquareDashed} iconOnly aria-pressed={tool === 'select'} />
        {pans && <CommandButton command="panTool" icon={Hand} iconOnly aria-pressed={tool === 'pan'} />}
        <CommandButton
          command="keyboardMode"
          icon={Keyboard}
          iconOnly
          className="lc-needs-keyboard"
          aria-pressed={keyboardMode}
        />
      </div>
      <CommandButton command="why" icon={Lightbulb} className="lc-quiet" aria-pressed={why} />
      <CommandButton command="identify" icon={ScanSearch} className="lc-quiet" />
    </div>
  );
}
