import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Frames } from '../../../editor/view/frames.ts';

interface ReplayDependencies extends SharedState {
  playback: Pick<Playback, 'driveTo' | 'play'>;
  frames: Pick<Frames, 'cameraScript' | 'caughtUp'>;
}

/** Plays a board again from its first generation, and gives the camera back to its script. */
export async function replay({ playback, frames, live }: ReplayDependencies): Promise<void> {
  await playback.driveTo(live.getState().first);
  // The script takes its pace from the generation on screen, so the first one must be shown before playing.
  await frames.caughtUp();
  await frames.cameraScript?.resume();
  playback.play();
}
