import { useEffect, useRef } from 'react';
import { useSetting } from '../../../ui/context.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import { createPreviewPainter, type PreviewSubject } from './preview-painter.ts';

const FRAME_MS = 33;

/** A small, sped-up sketch of how the dots arrive. It stands still for someone who has asked for less motion. */
export function DeliveryPreview({ dots, size, delivery, seconds, rightToLeft }: PreviewSubject) {
  const ref = useRef<HTMLCanvasElement>(null);
  // The effect depends on this only so that the picture is drawn again when the colours change.
  const colourSettings = `${useSetting('accent')} ${useSetting('theme')}`;
  const isCalm = useSetting('calm');
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const moves = delivery !== 'stamp' && !isCalm && !wantsLessMotion();
    let timer: ReturnType<typeof setInterval> | undefined;

    // An observer reports the first size too, which starts the picture.
    const resizes = new ResizeObserver(() => {
      clearInterval(timer);
      if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
      const paint = createPreviewPainter(canvas, { dots, size, delivery, seconds, rightToLeft });
      const startedAtMs = performance.now();
      paint(moves ? 0 : null);
      if (moves) timer = setInterval(() => paint((performance.now() - startedAtMs) / 1000), FRAME_MS);
    });
    resizes.observe(canvas);
    return () => {
      clearInterval(timer);
      resizes.disconnect();
    };
  }, [dots, size, delivery, seconds, rightToLeft, isCalm, colourSettings]);
  return <canvas ref={ref} aria-hidden />;
}
