import { Circle, Hand, Lightbulb, MessageSquare, Pencil, ScanSearch, SquareDashed } from 'lucide-react';
import type { CSSProperties } from 'react';
import { canPan } from '../../editor/state.ts';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';

export function Tools() {
  const tool = useUi((state) => state.tool);
  const brush = useUi((state) => state.brush);
  const why = useUi((state) => state.why);
  const listsObjects = useUi((state) => state.census !== null);
  const pans = useUi(canPan);
  return (
    <div className="lc-tools" role="group" aria-label="Tools">
      <CommandButton command="drawTool" icon={Pencil} caption aria-pressed={tool === 'draw'} />
      <CommandButton
        command="brush"
        icon={Circle}
        label={`Brush ${brush}`}
        caption
        className="lc-brush"
        style={{ '--width': brush } as CSSProperties}
      />
      <CommandButton command="selectTool" icon={SquareDashed} caption aria-pressed={tool === 'select'} />
      <CommandButton command="annotate" icon={MessageSquare} caption aria-pressed={tool === 'annotate'} />
      {pans && <CommandButton command="panTool" icon={Hand} caption aria-pressed={tool === 'pan'} />}
      <CommandButton command="why" icon={Lightbulb} caption aria-pressed={why} />
      <CommandButton command="identify" icon={ScanSearch} caption data-active={listsObjects || undefined} />
    </div>
  );
}
