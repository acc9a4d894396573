// Renders words and photos at one pixel for each cell. Nothing leaves the device.
import { scratchContext } from '../../../canvas/theme.ts';
import type { Pixels } from '../model/tracing.ts';

const MOST_PHOTO_BYTES = 50 * 2 ** 20;
/** A photo is kept at this size at most. That is twice the largest stamp, which is all that sampling needs. */
const KEPT_SIDE_PX = 800;
/** The height of a capital, and of a line, in ems. */
const CAPITAL_EM = 0.72;
const LINE_EM = 1.2;

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = scratchContext({ willReadFrequently: true });
  Object.assign(context.canvas, { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) });
  return context;
}

const pixelsOf = (context: CanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/**
 * Renders text with capitals `capitalCells` tall. It is broken at spaces into lines no wider than `widest`, where
 * possible.
 */
export function sampleText(text: string, capitalCells: number, widest: number, fontFamily: string): Pixels {
  const em = Math.round(capitalCells / CAPITAL_EM);
  // A cell between letters keeps small ones apart.
  const style = {
    font: `${capitalCells < 9 ? 400 : 700} ${em}px ${fontFamily}`,
    letterSpacing: '1px',
    fillStyle: 'white',
  };
  const measuringContext = Object.assign(blankCanvas(1, 1), style);
  const widthOf = (line: string) => measuringContext.measureText(line).width;
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(joined) <= widest) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  const width = Math.max(...lines.map(widthOf)) + em;
  const lineHeight = Math.round(em * LINE_EM);
  const context = Object.assign(blankCanvas(width, lines.length * lineHeight + em), style);
  lines.forEach((line, i) => context.fillText(line, Math.round((width - widthOf(line)) / 2), (i + 1) * lineHeight));
  return pixelsOf(context);
}

function scaled(source: ImageBitmap | HTMLCanvasElement, longerSide: number): CanvasRenderingContext2D {
  const scale = longerSide / Math.max(source.width, source.height);
  const context = blankCanvas(source.width * scale, source.height * scale);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export async function readPhoto(file: File): Promise<HTMLCanvasElement> {
  if (file.size > MOST_PHOTO_BYTES) throw new Error(`${file.name} is over 50 MB, which is the limit for a photo.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`);
  });
  const { canvas } = scaled(bitmap, Math.min(KEPT_SIDE_PX, Math.max(bitmap.width, bitmap.height)));
  bitmap.close();
  return canvas;
}

export const samplePhoto = (photo: HTMLCanvasElement, longerSide: number): Pixels =>
  pixelsOf(scaled(photo, longerSide));
