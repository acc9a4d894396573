import type { Player } from '../../editor/player.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createCameraScript } from './model/camera-script.ts';
import { createMarkView } from './model/mark-view.ts';
import { drawAnnotations } from './ui/draw-marks.ts';
import { AnnotationsAsText } from './ui/AnnotationsAsText.tsx';

export function start(player: Player) {
  const { ui, openingsUnderWay, messages, services } = player;
  const cameraScript = createCameraScript({ ...player, wantsLessMotion: services.wantsLessMotion });
  const markView = createMarkView();

  /** The guide keeps out of the way while a board is being opened, and waits for a change to be complete. */
  function reviewSoon(): void {
    if (openingsUnderWay.getState() === 0) messages.attempt(Promise.resolve().then(cameraScript.review));
  }
  openingsUnderWay.subscribe(reviewSoon);
  ui.subscribe(({ info, hostOverrides }, before) => {
    if (info !== before.info || hostOverrides !== before.hostOverrides) reviewSoon();
  });
  reviewSoon();

  const contributions: ScreenContributions = {
    directArrival: cameraScript.arrive,
    drawOnTop: (painter, target) => drawAnnotations(painter, player, markView, target === 'screen'),
    BoardDescription: AnnotationsAsText,
  };
  return { ...contributions, markView };
}
