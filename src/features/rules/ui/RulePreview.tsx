import { useEffect, useRef } from 'react';
import { createPreviewPainter } from './draw-preview-grid.ts';
import type { GalleryCard } from '../model/gallery.ts';
import { PreviewGrid } from '../model/preview-grid.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import { wantsLessMotion } from '../../../ui/device.ts';
import { useSetting } from '../../../ui/context.ts';

const MOST_FRAMES_A_SECOND = 12;
const MOST_STEPS_A_FRAME = 4;
/** The way to the opening picture is taken in tasks of about this length. */
const SLICE_MS = 5;
/** How long the last picture is held, so that it can be taken in. */
const HOLD_MS = 900;

/** Returns a function that takes the preview one picture further, and says how soon to call it again, if ever. */
function playerOf(canvas: HTMLCanvasElement, { text, seed, speed, preview }: GalleryCard): () => number | null {
  const [width, opening, last, ownSeed = seed] = preview;
  const grid = new PreviewGrid(parseRule(text), ownSeed, { width, height: width });
  const paint = createPreviewPainter(canvas, grid);
  const stride = Math.min(MOST_STEPS_A_FRAME, Math.max(1, Math.floor(speed / MOST_FRAMES_A_SECOND)));
  let hasOpened = false;
  return () => {
    if (!hasOpened) {
      const deadline = performance.now() + SLICE_MS;
      while (grid.generation < opening && performance.now() < deadline) grid.step();
      if (grid.generation < opening) return 0;
    } else if (wantsLessMotion()) return null;
    else if (grid.generation >= last) grid.restart();
    else for (let i = 0; i < stride; i++) grid.step();
    const holds = grid.generation >= last;
    hasOpened = true;
    paint();
    return holds ? HOLD_MS : 1000 / Math.min(speed, MOST_FRAMES_A_SECOND);
  };
}

/** A card's seed in small. It costs nothing until it is in view, and stands still for those who ask for less motion. */
export function RulePreview({ card }: { card: GalleryCard }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const look = `${useSetting('accent')} ${useSetting('theme')}`;
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || canvas.clientWidth === 0) return undefined;
    let advance: ReturnType<typeof playerOf> | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = () => {
      const waitMs = (advance ??= playerOf(canvas, card))();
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
  }, [card, look]);
  return <canvas ref={ref} className="lc-preview" aria-hidden />;
}
