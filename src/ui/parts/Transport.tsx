import { Pause, Play, StepForward } from 'lucide-react';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/controls.tsx';

export function Transport() {
  const playing = useUi((state) => state.playing);
  return (
    <div className="lc-transport">
      <CommandButton
        command="playPause"
        className="lc-primary"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        aria-pressed={playing}
      />
      <CommandButton command="step" icon={StepForward} />
    </div>
  );
}
