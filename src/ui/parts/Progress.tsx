import type { RunningTask } from '../../editor/state/ui-state.ts';
import { useLive } from '../context.ts';
import { Button } from '../controls/controls.tsx';

export function Progress({ task }: { task: RunningTask }) {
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
