// Draws the frames of a GIF one by one, and has a worker encode them.
import { gifDelayMs, type AnimationPlan } from '../../model/animation.ts';
import { picturesOf } from '../../model/shots.ts';
import type { ExportContext } from '../../model/source.ts';
import type { GifFrame } from '../../worker/encode-gif.ts';
import { blankCanvas, releaseCanvas, ShotRenderer } from '../drawing/canvas-drawing.ts';
import type { ExportStyle } from '../drawing/look.ts';
import { pause, type SaveProgress } from './saving.ts';

export async function makeGif(
  context: ExportContext,
  style: ExportStyle,
  plan: AnimationPlan,
  repeats: boolean,
  { signal, report }: SaveProgress,
): Promise<Blob> {
  const { frames, framing } = plan;
  const { width, height } = framing.pixels;
  const canvas = blankCanvas(framing.pixels, { alpha: false, willReadFrequently: true });
  const renderer = new ShotRenderer(style, framing);
  const pictures = picturesOf(context, frames.values());

  async function drawNext(): Promise<GifFrame | null> {
    const { value: pictured } = await pictures.next();
    if (!pictured) return null;
    await pause(signal);
    renderer.drawFrame(canvas, pictured);
    return { pixels: canvas.getImageData(0, 0, width, height).data.buffer, delayMs: gifDelayMs(pictured.shot) };
  }

  // The next frame is drawn while the worker encodes this one.
  let next: Promise<GifFrame | null> | undefined;
  async function takeFrame(written: number): Promise<GifFrame | null> {
    report(written / frames.length);
    const frame = await (next ?? drawNext());
    next = drawNext();
    // A failure is reported when the frame is taken.
    next.catch(() => {});
    return frame;
  }

  try {
    const bytes = await context.call('encodeGif', { size: framing.pixels, repeats }, takeFrame);
    return new Blob([bytes], { type: 'image/gif' });
  } finally {
    releaseCanvas(canvas);
  }
}
