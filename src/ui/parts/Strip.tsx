import type { Task } from '../../editor/state.ts';
import { useLive, useUi } from '../context.ts';
import { Button } from '../controls/controls.tsx';
import { SelectionBar, StampBar } from './HeldBars.tsx';
import { Timeline } from './Timeline.tsx';

function Progress({ task }: { task: Task }) {
  const ref = useLive<HTMLProgressElement>((element, { progress }) => {
    if (progress === null) element.removeAttribute('value');
    else element.value = progress;
  });
  return (
    <div className="lc-bar">
      <label className="lc-progress">
        <span>{task.label}…</span>
        <progress ref={ref} />
      </label>
      <Button onClick={task.cancel}>Cancel</Button>
    </div>
  );
}

function HintOrTimeline() {
  const hint = useUi(({ keyboardMode, tool, why, hasTimeline, info }) => {
    if (keyboardMode)
      return `Arrows move · Enter toggles · Shift+arrows ${tool === 'select' ? 'select' : 'draw'} · Esc leaves`;
    if (hasTimeline) return null;
    if (tool === 'select') return 'Drag a rectangle to select it.';
    if (info.name && !why) return 'Press Play to run it.';
    return why ? 'Point at a cell to see what becomes of it.' : 'Drag to paint, then press Play.';
  });
  return hint ? <p className="lc-hint">{hint}</p> : <Timeline />;
}

/** The row under the canvas holds whatever the moment calls for. Its height is fixed, so a Fit board never resizes for it. */
export function Strip() {
  const task = useUi((state) => state.task);
  const stamp = useUi((state) => state.stamp);
  const selected = useUi((state) => state.selection !== null);
  return (
    <div className="lc-strip">
      {task ? (
        <Progress task={task} />
      ) : stamp ? (
        <StampBar name={stamp.name} />
      ) : selected ? (
        <SelectionBar />
      ) : (
        <HintOrTimeline />
      )}
    </div>
  );
}
