import { Pause, Play, StepForward } from 'lucide-react';
import { TRANSPORT } from '../../editor/commands/playing.ts';
import { usePlayer, useUi } from '../context.ts';
import { ButtonFor, type CommandLook } from '../controls/controls.tsx';

export function Transport(look: Pick<CommandLook, 'caption' | 'iconOnly'>) {
  const player = usePlayer();
  const playing = useUi((state) => state.playing);
  return (
    <>
      <ButtonFor
        subject={player}
        command={TRANSPORT.playPause}
        className="lc-primary lc-play"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        aria-pressed={playing}
        {...look}
      />
      <ButtonFor subject={player} command={TRANSPORT.step} icon={StepForward} {...look} />
    </>
  );
}
