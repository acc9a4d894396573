import { ArrowLeft, X } from 'lucide-react';
import { hasStates } from '../../editor/state.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Button } from '../controls/controls.tsx';
import { onDemand } from '../on-demand.tsx';
import { Progress } from './Progress.tsx';
import { Timeline } from './Timeline.tsx';

const StampBar = /* @__PURE__ */ onDemand(async () => (await import('./StampBar.tsx')).StampBar);
const MarkBar = /* @__PURE__ */ onDemand(async () => (await import('../annotate/index.ts')).MarkBar);
const Palette = /* @__PURE__ */ onDemand(async () => (await import('./Palette.tsx')).Palette);

/** The way back: from a tool whose button is put away in a sheet, or from a pattern that is being watched. */
function Mode() {
  const { ui } = useEditor();
  const mode = useUi(
    ({ docked, tool, why }) => docked && { draw: why && 'Why', select: 'Select', pan: 'Hand', annotate: null }[tool],
  );
  const hasWayBack = useUi((state) => state.hasWayBack);
  if (!mode)
    return (
      hasWayBack && (
        <CommandButton
          command="leaveVisit"
          icon={ArrowLeft}
          label="My board"
          aria-label="Back to my board"
          className="lc-mode"
          data-active
        />
      )
    );
  const leave = () => ui.patch(mode === 'Why' ? { why: false } : { tool: 'draw', selection: null });
  return (
    <Button className="lc-mode" data-active aria-label={`Leave ${mode}`} onClick={leave}>
      {mode}
      <X aria-hidden size={15} />
    </Button>
  );
}

function HintOrTimeline() {
  const hint = useUi(({ keyboardMode, tool, why, hasTimeline, selection, docked }) => {
    if (keyboardMode)
      return `Arrows move · Enter toggles · Shift+arrows ${tool === 'select' ? 'select' : 'draw'} · Esc leaves`;
    if (hasTimeline) return null;
    if (selection) return 'Drag the selection to move it.';
    if (tool !== 'draw') return tool === 'pan' ? 'Drag to look around.' : 'Drag a rectangle to select it.';
    return why
      ? `${docked ? 'Choose' : 'Point at'} a cell to see what becomes of it.`
      : 'Press Play, or drag to paint.';
  });
  const paintsStates = useUi((state) => hasStates(state) && state.tool === 'draw');
  return (
    <>
      <Mode />
      {paintsStates && <Palette />}
      {hint ? <p className="lc-hint">{hint}</p> : <Timeline chart />}
    </>
  );
}

/** The row under the canvas holds whatever the moment calls for. Its height is fixed, so a Fit board never resizes for it. */
export function Strip() {
  const task = useUi((state) => state.task);
  const stamp = useUi((state) => state.stamp);
  const isMarking = useUi((state) => state.marking !== null);
  return (
    <div className="lc-strip">
      {task ? (
        <Progress task={task} />
      ) : stamp ? (
        <StampBar name={stamp.name} />
      ) : isMarking ? (
        <MarkBar />
      ) : (
        <HintOrTimeline />
      )}
    </div>
  );
}
