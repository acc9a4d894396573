// Reads a photo, and renders it at one pixel for each dot. Nothing leaves the device.
import { scratchContext } from '../../../canvas/theme.ts';
import type { Photo } from '../model/draft.ts';

const MOST_PHOTO_BYTES = 50 * 2 ** 20;
/** A photo is kept at this size at most. That is twice the largest stamp, which is all that sampling needs. */
const KEPT_SIDE_PX = 800;

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = scratchContext({ willReadFrequently: true });
  Object.assign(context.canvas, { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) });
  return context;
}

function scaled(source: ImageBitmap | HTMLCanvasElement, longerSide: number): CanvasRenderingContext2D {
  const scale = longerSide / Math.max(source.width, source.height);
  const context = blankCanvas(source.width * scale, source.height * scale);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export async function readPhoto(file: File): Promise<Photo> {
  if (file.size > MOST_PHOTO_BYTES) throw new Error(`${file.name} is over 50 MB, which is the limit for a photo.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`);
  });
  const { canvas } = scaled(bitmap, Math.min(KEPT_SIDE_PX, Math.max(bitmap.width, bitmap.height)));
  bitmap.close();
  const sample = (longerSideDots: number) => {
    const context = scaled(canvas, longerSideDots);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  return { name: file.name, width: canvas.width, height: canvas.height, sample };
}
