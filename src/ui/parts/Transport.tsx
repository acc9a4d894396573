import { Pause, Play } from 'lucide-react';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import type { ButtonLook } from '../feature.ts';

/** The Play and Step buttons. */
export function Transport(look: Pick<ButtonLook, 'caption' | 'iconOnly'>) {
  const playing = useUi((state) => state.playing);
  return (
    <>
      <CommandButton
        command="playPause"
        className="lc-primary lc-play"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        {...look}
      />
      <CommandButton command="step" {...look} />
    </>
  );
}
