// Draws the parts of exported pictures that need a canvas: the PNG, its caption, and the annotations of a GIF.
import { rendererOf } from '../../../canvas/renderer.ts';
import { css, readTheme, scratchContext, type Theme } from '../../../canvas/theme.ts';
import type { Player } from '../../../editor/player.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import { noteOf } from '../../../formats/script/notes.ts';
import type { Mark } from '../../../life/annotations.ts';
import type { Rect, Size } from '../../../life/geometry/geometry.ts';
import { LINE_HEIGHT, wrap, marksShown } from '../../annotations/index.ts';
import { drawMarks, measurer } from '../../annotations/ui/index.ts';
import type { GifFrame, Layer, AnnotationLayers } from '../model/gif-options.ts';
import type { GifScreen } from '../model/make-gif.ts';

const MARGIN_PX = 12;
const MOST_CAPTION_LINES = 12;
const FILE_NAME = /^\S+\.[a-z]{2,5}$/i;
/** A GIF whose view tracks shows marks up to this far beyond its first frame. */
const MOST_TRAVEL_PX = 3000;

function blankCanvas({ width, height }: Size, ratio = 1): CanvasRenderingContext2D {
  const context = scratchContext();
  Object.assign(context.canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
  context.scale(ratio, ratio);
  return context;
}

/** The title and the note of a board that has been annotated, as a band to go under its picture. */
function captionOf({ info }: UiState, theme: Theme, width: number, ratio = 1): CanvasRenderingContext2D | null {
  const paragraphs = [
    // A pattern with no name is named after its file, and a file name makes a poor title.
    { text: FILE_NAME.test(info.name) ? '' : info.name, px: 17, weight: 600 },
    { text: noteOf(info.comments), px: 14, weight: 400 },
  ].filter(({ text }) => text && info.annotations);
  const measuringCanvas = { context: scratchContext(), theme };
  const all = paragraphs.flatMap(({ text, px, weight }) =>
    wrap(text.slice(0, 4000), width - 2 * MARGIN_PX, (line) => measurer(measuringCanvas, weight)(line, px)).map(
      (line) => ({
        line,
        px,
        weight,
      }),
    ),
  );
  const lines = all.slice(0, MOST_CAPTION_LINES);
  if (lines.length === 0) return null;
  if (all.length > lines.length) lines[lines.length - 1].line = '…';
  const height = Math.ceil(lines.reduce((sum, { px }) => sum + px * LINE_HEIGHT, 2 * MARGIN_PX));
  const context = blankCanvas({ width, height }, ratio);
  context.fillStyle = css(theme.surface);
  context.fillRect(0, 0, width + 1, height + 1);
  Object.assign(context, { fillStyle: css(theme.text), textBaseline: 'middle' });
  let top = MARGIN_PX;
  for (const { line, px, weight } of lines) {
    context.font = `${weight} ${px}px ${theme.font}`;
    context.fillText(line, MARGIN_PX, top + (px * LINE_HEIGHT) / 2);
    top += px * LINE_HEIGHT;
  }
  return context;
}

/** A PNG of the canvas, without the overlays of tools. Null if the canvas has not been drawn. */
export async function pngOf(player: Player): Promise<Blob | null> {
  const renderer = rendererOf(player);
  if (!renderer) return null;
  const { canvas } = renderer.context;
  const state = player.ui.getState();
  const ratio = window.devicePixelRatio || 1;
  const caption = captionOf(state, readTheme(canvas), canvas.width / ratio, ratio)?.canvas;
  const picture = blankCanvas({ width: canvas.width, height: canvas.height + (caption?.height ?? 0) });
  renderer.draw(false);
  picture.drawImage(canvas, 0, 0);
  renderer.draw();
  if (caption) picture.drawImage(caption, 0, canvas.height);
  return new Promise((resolve, reject) =>
    picture.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.')))),
  );
}

/** Draws the marks and the caption of a GIF as images. Null if there are neither. */
function annotationLayersOf(canvas: HTMLCanvasElement, state: UiState, frame: GifFrame): AnnotationLayers | null {
  const { camera, size, generation, travel } = frame;
  const theme = readTheme(canvas);
  const pixelsOf = (context: CanvasRenderingContext2D, x = 0, y = 0): Layer => {
    const { width, height } = context.canvas;
    return { x, y, width, height, rgba: context.getImageData(0, 0, width, height).data };
  };
  function layerOf(marks: readonly Mark[], area: Rect): Layer | undefined {
    if (marks.length === 0) return undefined;
    const context = blankCanvas(area);
    const layerCamera = { ...camera, x: camera.x + area.x / camera.scale, y: camera.y + area.y / camera.scale };
    drawMarks({ context, camera: layerCamera, size: area, theme }, marks);
    return pixelsOf(context, area.x, area.y);
  }
  // The marks are drawn once for all frames, so those that change with the generation are left out.
  const marks = marksShown(state, generation).filter((mark) => !mark.during && !('hasVariables' in mark));
  const [dx, dy] = [travel.x, travel.y].map((px) => Math.sign(px) * Math.min(Math.ceil(Math.abs(px)), MOST_TRAVEL_PX));
  const travelledArea = {
    x: Math.min(0, dx),
    y: Math.min(0, dy),
    width: size.width + Math.abs(dx),
    height: size.height + Math.abs(dy),
  };
  const caption = captionOf(state, theme, size.width);
  if (marks.length === 0 && !caption) return null;
  return {
    movingWithCells: layerOf(
      marks.filter(({ fixed }) => !fixed),
      travelledArea,
    ),
    fixedInView: layerOf(
      marks.filter(({ fixed }) => fixed),
      { x: 0, y: 0, ...size },
    ),
    caption: caption ? pixelsOf(caption, 0, size.height) : undefined,
  };
}

/** The colours and the drawing code for a GIF, from the canvas as it is just now. */
export function gifScreenOf(player: Player): GifScreen {
  const renderer = rendererOf(player);
  if (!renderer) throw new Error('No GIF was made: the board is not on screen.');
  const drawAnnotations = (frame: GifFrame) => annotationLayersOf(renderer.context.canvas, player.ui.getState(), frame);
  return { colouring: renderer.colouring, drawAnnotations };
}
