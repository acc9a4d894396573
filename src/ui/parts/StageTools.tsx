import type { LiveState } from '../../editor/state/live-state.ts';
import { canPan } from '../../editor/state/ui-state.ts';
import { formatCount } from '../../editor/text/numbers.ts';
import { useUi } from '../context.ts';
import { LiveText } from '../controls/controls.tsx';
import { OverCanvas } from './OverCanvas.tsx';
import { SelectionBar } from './SelectionBar.tsx';

/** The pointer's coordinates and the selection's size. */
function Position() {
  const selection = useUi((state) => state.selection);
  const showsCoordinates = useUi(
    (state) => canPan(state) || state.coordinates || state.tool === 'select' || state.keyboardMode,
  );
  function text({ focus }: LiveState): string {
    const cell = focus && `x ${formatCount(focus.x)}  y ${formatCount(focus.y)}`;
    const size = selection && `${formatCount(selection.width)} × ${formatCount(selection.height)} selected`;
    return [cell, size].filter(Boolean).join('  ·  ');
  }
  return (showsCoordinates || selection) && <LiveText className="lc-position lc-floating lc-at-edge" text={text} />;
}

/** What the studio's own tools put over the canvas. */
export function StageTools() {
  const selection = useUi((state) => state.selection);
  return (
    <>
      <Position />
      <OverCanvas />
      {selection && <SelectionBar selection={selection} />}
    </>
  );
}
