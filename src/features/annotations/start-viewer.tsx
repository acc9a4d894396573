import type { Player } from '../../editor/player.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createCameraScript } from './model/camera-script.ts';
import { createMarkView } from './model/mark-view.ts';
import { replay } from './model/replay.ts';
import { AnnotationsAsText } from './ui/AnnotationsAsText.tsx';
import { BlockGlow } from './ui/block-glow.ts';
import { drawAnnotations } from './ui/draw-marks.ts';

export function start(player: Player) {
  const { ui, live, settings, frames, openingsUnderWay, messages, services } = player;
  const cameraScript = createCameraScript({ ...player, wantsLessMotion: services.wantsLessMotion });
  const markView = createMarkView();
  const blockGlow = new BlockGlow();

  /** Waits a microtask, so that a change is complete. It does nothing while a board is being opened. */
  function applyChangesSoon(): void {
    if (openingsUnderWay.getState() === 0) messages.attempt(Promise.resolve().then(cameraScript.applyChanges));
  }
  openingsUnderWay.subscribe(applyChangesSoon);
  ui.subscribe(({ info, hostOverrides }, before) => {
    if (info !== before.info || hostOverrides !== before.hostOverrides) applyChangesSoon();
  });
  applyChangesSoon();

  // Where cells cannot be changed, nothing more can happen to a finished greeting, so Play starts it again.
  ui.subscribe(({ playing, info, hostOverrides }, before) => {
    const { greeting, stop = Infinity } = info.annotations ?? {};
    const isFinished = greeting && hostOverrides.restriction && live.getState().generation >= stop;
    if (playing && !before.playing && isFinished) messages.attempt(replay(player));
  });

  const contributions: ScreenContributions = {
    handlers: { replay: () => replay(player) },
    directArrival: cameraScript.onBoardOpened,
    drawOnTop(painter, target) {
      const isGlowing = ui.getState().info.annotations?.greeting && settings.getState().glow;
      if (isGlowing && frames.picture && !painter.camera.hexagonal)
        blockGlow.draw(painter, frames.picture, frames.version);
      drawAnnotations(painter, player, markView, target === 'screen');
    },
    BoardDescription: AnnotationsAsText,
  };
  return { ...contributions, markView };
}
