// Fits the area of a subject into a picture of some size. As on screen, lengths are in CSS pixels of `ratio` pixels each.
import { clamp } from '../../../life/bits.ts';
import { viewOf, type Camera } from '../../../life/geometry/camera.ts';
import type { Rect, Size } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';
import { PLANE, type Board } from '../../../life/topology/board.ts';
import { layOutCaption, NO_CAPTION, type CaptionLayout } from './caption.ts';
import type { ExportContext, ExportSource } from './source.ts';
import type { RunMoment, Subject } from './subject.ts';

/** A picture in its subject's own shape is at most this many times as wide as high, or as high as wide. */
const MOST_OWN_ASPECT = 4;
/** A video keeps colour for each 2 × 2 pixels, so cells of at least this size are given an even number. */
const EVEN_FROM_PIXELS = 8;
/** A greeting's dots would look uneven if several cells shared a sample, so up to this many are sampled singly. */
const MOST_CELLS_OF_A_GREETING = 4e6;
/** Keeps a size that is whole but for rounding from being rounded down. */
const TOLERANCE = 1e-6;

export interface FrameSpecification {
  /** The size of the picture in pixels, or with `hasOwnShape` the most that it may be. */
  readonly box: Size;
  readonly hasOwnShape: boolean;
  /** Whether the area is cropped to fill the picture. */
  readonly fills: boolean;
  readonly hasCaption: boolean;
  /** Whether a picture in its own shape grows beyond the box for its caption. */
  readonly growsForCaption?: boolean;
  readonly isVideo?: boolean;
  /** By default, text and lines are as large beside the picture as they are beside the canvas on screen. */
  readonly ratio?: number;
}

export interface ExportFraming {
  readonly pixels: Size;
  readonly ratio: number;
  /** The part above the caption. */
  readonly boardSize: Size;
  readonly caption: CaptionLayout;
  /** The board whose edges are drawn. */
  readonly board: Board;
  readonly cameraAt: (moment: RunMoment) => Camera;
}

const scaled = ({ width, height }: Size, factor: number): Size => ({ width: width * factor, height: height * factor });

const fitting = (area: Size, box: Size) => Math.min(box.width / area.width, box.height / area.height);

/** Rounds the pixels of a cell to a whole number, so that all cells are alike and sharp. */
function wholeCellPixels(exact: number, { fills, isVideo }: FrameSpecification): number {
  const unit = isVideo && exact >= EVEN_FROM_PIXELS ? 2 : 1;
  if (fills) return exact < 1 ? exact : Math.ceil(exact / unit - TOLERANCE) * unit;
  return exact < 2 ? exact : Math.floor(exact / unit + TOLERANCE) * unit;
}

function ownShapeOf({ width, height }: Size): Size {
  return { width: Math.max(width, height / MOST_OWN_ASPECT), height: Math.max(height, width / MOST_OWN_ASPECT) };
}

/** Frames a subject. `ownShape` is the size of an area in cells, or the canvas's for a subject that zooms. */
export function frameSubject(
  context: ExportContext,
  subject: Subject,
  ownShape: Size,
  specification: FrameSpecification,
): ExportFraming {
  const { screen, info } = context.source;
  const { box, hasOwnShape, isVideo } = specification;
  const rounding = { ...specification, fills: specification.fills && !hasOwnShape };
  // Rounding would make a zoom move in jumps.
  const round = (exact: number) => (subject.velocity ? wholeCellPixels(exact, rounding) : exact);
  const shape = ownShapeOf(ownShape);
  const largest = hasOwnShape ? scaled(shape, fitting(shape, box)) : box;
  const enlargement = Math.sqrt((largest.width * largest.height) / (screen.size.width * screen.size.height));
  const ratio = specification.ratio ?? Math.max(1, enlargement);
  const captionOf = (size: Size) =>
    specification.hasCaption ? layOutCaption(context, scaled(size, 1 / ratio)) : NO_CAPTION;
  const pixelsOf = ({ height }: CaptionLayout) => 2 * Math.ceil((height * ratio) / 2);

  let pixels = box;
  let caption = captionOf(largest);
  if (hasOwnShape) {
    const mostHeight = box.height - (specification.growsForCaption ? 0 : pixelsOf(caption));
    const { width, height } = scaled(shape, round(fitting(shape, { ...box, height: mostHeight })));
    const even = (length: number) => 2 * Math.ceil(length / 2 - TOLERANCE);
    caption = captionOf({ width: even(width), height: largest.height });
    const wholeHeight = even(height) + pixelsOf(caption);
    pixels = {
      width: even(width),
      height: specification.growsForCaption ? wholeHeight : Math.min(box.height, wholeHeight),
    };
  }
  const boardPixels = { width: pixels.width, height: Math.max(1, pixels.height - pixelsOf(caption)) };

  function cameraFor(area: Rect): Camera {
    const covering = Math.max(boardPixels.width / area.width, boardPixels.height / area.height);
    const cellPixels = round(rounding.fills ? covering : fitting(area, boardPixels));
    const unit = isVideo && cellPixels % 2 === 0 ? 2 : 1;
    const corner = (axis: 'x' | 'y', side: keyof Size) => {
      const exact = area[axis] + area[side] / 2 - boardPixels[side] / 2 / cellPixels;
      return subject.velocity ? (Math.round((exact * cellPixels) / unit + 1e-3) * unit) / cellPixels : exact;
    };
    const camera = { x: corner('x', 'width'), y: corner('y', 'height'), scale: cellPixels / ratio };
    return info.rule.hexagonal ? { ...camera, hexagonal: true } : camera;
  }

  return {
    pixels,
    ratio,
    boardSize: scaled(boardPixels, 1 / ratio),
    caption,
    board: subject.windowAt ? PLANE : info.board,
    cameraAt: (moment) => cameraFor(subject.areaAt(moment)),
  };
}

/** The samples for a picture: one for each pixel or each cell, whichever are fewer, and about `mostSamples` at most. */
export function viewFor(source: ExportSource, framing: ExportFraming, camera: Camera, mostSamples: number): View {
  const { boardSize, ratio, board } = framing;
  const area = boardSize.width * boardSize.height;
  const wantsEveryCell = source.annotations.greeting && area / camera.scale ** 2 <= MOST_CELLS_OF_A_GREETING;
  const usual = clamp(Math.sqrt(mostSamples / area), 0, ratio);
  const samplesAPixel = wantsEveryCell || mostSamples === Infinity ? Math.max(usual, 1 / camera.scale) : usual;
  return viewOf({ ...camera, scale: camera.scale * samplesAPixel }, scaled(boardSize, samplesAPixel), board);
}

/** A box of `shortSide` and `longSide` pixels that lies the way that an area does. */
export const boxAround = (area: Size, shortSide: number, longSide: number): Size =>
  area.width >= area.height ? { width: longSide, height: shortSide } : { width: shortSide, height: longSide };
