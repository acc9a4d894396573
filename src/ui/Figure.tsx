import { hasStates } from '../editor/state/ui-state.ts';
import { useUi } from './context.ts';
import { Palette } from './parts/Palette.tsx';
import { Progress } from './parts/Progress.tsx';
import { Stage } from './parts/Stage.tsx';
import { Stats } from './parts/Stats.tsx';
import { Timeline } from './parts/Timeline.tsx';
import { Transport } from './parts/Transport.tsx';

/** A figure's layout: the canvas, alone or above one slim row of controls. It must be inside a `Root`. */
export function Figure({ controls }: { controls: 'compact' | 'none' }) {
  const task = useUi((state) => state.task);
  const paintsStates = useUi((state) => hasStates(state) && !state.hostOverrides.restriction);
  return (
    <div className="lc-figure">
      <Stage />
      {controls === 'compact' && (
        <div className="lc-strip lc-slim">
          <Transport iconOnly />
          {paintsStates && <Palette />}
          {task && <Progress task={task} />}
          {/* The timeline stays during a task, since a drag along it may be what started the task. */}
          <Timeline />
          <Stats />
        </div>
      )}
    </div>
  );
}
