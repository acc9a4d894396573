import { useEffect, useRef } from 'react';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import { useSetting } from '../../../ui/context.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import type { GalleryCard } from '../model/gallery.ts';
import { PreviewGrid } from '../model/preview-grid.ts';
import { createPreviewPainter } from './draw-preview-grid.ts';

const MOST_FRAMES_A_SECOND = 12;
const MOST_STEPS_A_FRAME = 4;
/** The generations before the first frame are run in slices of about this long, so that the page stays responsive. */
const SLICE_MS = 5;
/** How long the last frame is held, so that the viewer can take it in. */
const HOLD_MS = 900;

/**
 * Returns a function that advances the preview by one frame. That returns the milliseconds until the next, or null to
 * stop.
 */
function createAnimator(canvas: HTMLCanvasElement, { text, seed, speed, preview }: GalleryCard): () => number | null {
  const [width, firstGeneration, lastGeneration, previewSeed = seed] = preview;
  const grid = new PreviewGrid(parseRule(text), previewSeed, { width, height: width });
  const paint = createPreviewPainter(canvas, grid);
  const stepsPerFrame = Math.min(MOST_STEPS_A_FRAME, Math.max(1, Math.floor(speed / MOST_FRAMES_A_SECOND)));
  let hasFirstFrame = false;
  return () => {
    if (hasFirstFrame) {
      if (wantsLessMotion()) return null;
      if (grid.generation >= lastGeneration) grid.restart();
      else for (let i = 0; i < stepsPerFrame; i++) grid.step();
    } else {
      const deadline = performance.now() + SLICE_MS;
      while (grid.generation < firstGeneration && performance.now() < deadline) grid.step();
      if (grid.generation < firstGeneration) return 0;
    }
    const isLastFrame = grid.generation >= lastGeneration;
    hasFirstFrame = true;
    paint();
    return isLastFrame ? HOLD_MS : 1000 / Math.min(speed, MOST_FRAMES_A_SECOND);
  };
}

/**
 * The animation on a gallery card. It runs only while in view, and stands still if the user has asked for less motion.
 */
export function RulePreview({ card }: { card: GalleryCard }) {
  const ref = useRef<HTMLCanvasElement>(null);
  // The effect depends on this only so that the picture is drawn again when the colours change.
  const colourSettings = `${useSetting('accent')} ${useSetting('theme')}`;
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || canvas.clientWidth === 0) return undefined;
    let advance: ReturnType<typeof createAnimator> | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = () => {
      advance ??= createAnimator(canvas, card);
      const waitMs = advance();
      if (waitMs !== null) timer = setTimeout(run, waitMs);
    };
    const visibility = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(run);
    });
    visibility.observe(canvas);
    return () => {
      clearTimeout(timer);
      visibility.disconnect();
    };
  }, [card, colourSettings]);
  return <canvas ref={ref} className="lc-preview" aria-hidden />;
}
