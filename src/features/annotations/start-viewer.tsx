import type { Painter } from '../../canvas/painter.ts';
import type { Player } from '../../editor/player.ts';
import type { Picture } from '../../editor/view/frames.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createCameraScript } from './model/camera-script.ts';
import { createMarkView } from './model/mark-view.ts';
import { replay } from './model/replay.ts';
import { AnnotationsAsText } from './ui/AnnotationsAsText.tsx';
import { BlockGlow } from './ui/block-glow.ts';
import { drawAnnotations, drawMarksAt } from './ui/draw-marks.ts';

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

  function drawGreetingGlow(painter: Painter, picture: Picture, version: number): void {
    if (ui.getState().info.annotations?.greeting && !painter.camera.hexagonal)
      blockGlow.draw(painter, picture, version);
  }

  const contributions: ScreenContributions = {
    handlers: { replay: () => replay(player) },
    directArrival: cameraScript.onBoardOpened,
    drawOnTop(painter) {
      if (frames.picture && settings.getState().glow) drawGreetingGlow(painter, frames.picture, frames.version);
      drawAnnotations(painter, player, markView);
    },
    drawPictureGlow: (painter, picture) => drawGreetingGlow(painter, picture, 0),
    drawOnPicture: (canvas, moment) => drawMarksAt(canvas, player, moment),
    BoardDescription: AnnotationsAsText,
  };
  return { ...contributions, markView };
}
