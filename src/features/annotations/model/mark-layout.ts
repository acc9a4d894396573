// Works out where marks lie on a canvas, for drawing them and for telling which is under a pointer.
import type { Label, Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { toStage, type Camera } from '../../../life/geometry/camera.ts';
import { contains, type Point, type Rect, type Size } from '../../../life/geometry/geometry.ts';

/**
 * Font sizes. A label with a `zoom` has the `natural` size at that zoom, and scales with the cells down to `least`. Any
 * other label grows with the canvas up to `large`, so that a class can read it. On a small canvas it lies between
 * `smallest` and `small`.
 */
const FONT_PX = { natural: 15, least: 9, smallest: 11, small: 13, large: 28 };
/** The font of a label without a `zoom` is sized so that the canvas is about this many ems wide. */
const CANVAS_WIDTH_EM = 62;
const WIDEST_LABEL_EM = 18;
/** The least distance between a label and the edge of the canvas. */
export const EDGE_PX = 3;
export const LINE_HEIGHT = 1.3;

/** Gives the width of a text in pixels. */
export type Measure = (text: string, fontPx: number) => number;

/** A mark that was made for a zoom shows only within a factor of four of that zoom. */
export const showsAt = ({ zoom }: Mark, scale: number): boolean => !zoom || (scale >= zoom / 4 && scale <= zoom * 4);

export const showsDuring = ({ during }: Mark, generation: number): boolean =>
  !during || (generation >= during.from && generation <= during.to);

/** A label's text, with `generation` in place of its script's `#G`. */
export const filledText = ({ text, hasVariables }: Label, generation: string): string =>
  hasVariables ? text.replace(/#[#G]/g, (variable) => (variable === '#G' ? generation : '#')) : text;

/** The position of a cell's centre on the canvas, in pixels. */
export const canvasPositionOf = (camera: Camera, { x, y }: Point): Point =>
  toStage(camera, { x: x + 0.5, y: y + 0.5, width: 0, height: 0 });

/** Breaks a text into lines at spaces, and within a word only if that word alone is too long. */
export function wrap(text: string, width: number, widthOf: (line: string) => number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (widthOf(paragraph) <= width) return paragraph;
    const pieces = paragraph.split(/(?<= )/).flatMap((word) => (widthOf(word) > width ? Array.from(word) : word));
    const lines = [''];
    for (const piece of pieces) {
      const last = lines.length - 1;
      if (lines[last] && widthOf(lines[last] + piece.trimEnd()) > width) lines.push(piece);
      else lines[last] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

export interface LabelLayout {
  readonly rect: Rect;
  readonly lines: readonly string[];
  readonly fontPx: number;
}

function fontPxOf({ zoom }: Label, { scale }: Camera, stage: Size): number {
  if (zoom) return Math.max(FONT_PX.least, (FONT_PX.natural * scale) / zoom);
  const forCanvas = Math.round(Math.min(stage.width, 2 * stage.height) / CANVAS_WIDTH_EM);
  return clamp(forCanvas, clamp(scale + 5, FONT_PX.smallest, FONT_PX.small), FONT_PX.large);
}

/**
 * Centres a label on its position. While that position is in view, all of the label is kept in view. With `tight`, a
 * label without a `zoom` gets the smallest font.
 */
export function layOut(label: Label, camera: Camera, stage: Size, measure: Measure, tight = false): LabelLayout {
  const fontPx = tight && !label.zoom ? FONT_PX.least : fontPxOf(label, camera, stage);
  const widthOf = (line: string) => measure(line, fontPx);
  // A label with a `zoom` comes from a script, whose author has broken its lines already.
  const widest = Math.min(label.zoom ? Infinity : WIDEST_LABEL_EM * fontPx, stage.width - fontPx - 2 * EDGE_PX);
  const lines = wrap(label.text, widest, widthOf);
  const size = {
    width: Math.max(fontPx, ...lines.map(widthOf)) + fontPx,
    height: (lines.length * LINE_HEIGHT + 0.4) * fontPx,
  };
  const middle = canvasPositionOf(camera, label);
  const isInView = contains({ x: 0, y: 0, ...stage }, middle);
  const start = (axis: keyof Point, side: keyof Size) => {
    const centred = middle[axis] - size[side] / 2;
    return isInView ? clamp(centred, EDGE_PX, Math.max(EDGE_PX, stage[side] - size[side] - EDGE_PX)) : centred;
  };
  const rect: Rect = { x: start('x', 'width'), y: start('y', 'height'), ...size };
  return { rect, lines, fontPx };
}
