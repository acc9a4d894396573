// Draws labels, arrows, boxes and lines, on the screen and in exported pictures.
import type { PictureMoment } from '../../../canvas/contributions.ts';
import type { DrawnState } from '../../../canvas/drawn-state.ts';
import type { PenCanvas } from '../../../canvas/pen.ts';
import { css, type Colour } from '../../../canvas/theme.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import type { Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { contains, grow, overlap, type Point } from '../../../life/geometry/geometry.ts';
import { pathOf } from '../../../life/geometry/marks.ts';
import { marksShown } from '../model/effective-annotations.ts';
import { placeLabels, type PlacedLabel } from '../model/label-spacing.ts';
import { filledText, LINE_HEIGHT, canvasPositionOf, showsAt, showsDuring, type Measure } from '../model/mark-layout.ts';
import type { MarkView } from '../model/mark-view.ts';

/** The width of a mark's line, which grows only when the cells are very large. */
const linePx = (scale: number) => Math.max(2, scale / 16);
const ARROWHEAD = { px: 11, radians: 0.45 };
const HANDLE_PX = 6;
const DOT_PX = 2.5;
const DARK_TEXT_FROM_LUMINANCE = 0.21;
const LEAST_CONTRAST = 1.8;

const fontOf = (theme: PenCanvas['theme'], fontPx: number) => `500 ${fontPx}px ${theme.font}`;

const measurer =
  ({ context, theme }: PenCanvas): Measure =>
  (text, fontPx) => {
    context.font = fontOf(theme, fontPx);
    return context.measureText(text).width;
  };

/** An approximate relative luminance, from 0 to 1. */
const luminanceOf = ([red, green, blue]: Colour) =>
  (0.2126 * red ** 2 + 0.7152 * green ** 2 + 0.0722 * blue ** 2) / 255 ** 2;

/**
 * Sets the fill and the stroke to a mark's colour, and returns its luminance. A canvas ignores a colour that it cannot
 * parse, which leaves the theme's text colour.
 */
function applyColour({ context, theme }: PenCanvas, colour = ''): number {
  context.fillStyle = css(theme.text);
  context.fillStyle = colour;
  context.strokeStyle = context.fillStyle;
  return luminanceOf((context.fillStyle.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16)));
}

/** Draws a dot at the position of a label that could not stay there, and a line to where the label has moved. */
function drawLeader(canvas: PenCanvas, { label, rect, fit }: PlacedLabel): void {
  const { context, camera } = canvas;
  const place = canvasPositionOf(camera, label);
  if (fit === 'in place' || (fit === 'moved' && contains(rect, place))) return;
  applyColour(canvas, label.colour);
  context.lineWidth = 1;
  context.beginPath();
  context.arc(place.x, place.y, DOT_PX, 0, 2 * Math.PI);
  context.fill();
  if (fit === 'crowded out') return;
  context.beginPath();
  context.moveTo(place.x, place.y);
  context.lineTo(clamp(place.x, rect.x, rect.x + rect.width), clamp(place.y, rect.y, rect.y + rect.height));
  context.stroke();
}

function drawLabel(canvas: PenCanvas, { label, rect, lines, fontPx, fit }: PlacedLabel, isChosen: boolean): void {
  const { context, size, theme } = canvas;
  if (!overlap(rect, { x: 0, y: 0, ...size }) || (fit === 'crowded out' && !isChosen)) return;
  context.font = fontOf(theme, fontPx);
  const traceBackground = (margin: number) => {
    const { x, y, width, height } = grow(rect, margin);
    context.beginPath();
    context.roundRect(x, y, width, height, fontPx * 0.4 + margin);
  };
  const contrasting = applyColour(canvas, label.colour) > DARK_TEXT_FROM_LUMINANCE ? '#000' : '#fff';
  traceBackground(0);
  if (!label.colour) context.fillStyle = css(theme.surface);
  context.fill();
  context.lineWidth = 1;
  context.strokeStyle = css(theme.text, 0.35);
  if (!label.colour) context.stroke();
  context.fillStyle = label.colour ? contrasting : css(theme.text);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  for (const [row, line] of lines.entries())
    context.fillText(line, rect.x + rect.width / 2, rect.y + (0.25 + (row + 0.5) * LINE_HEIGHT) * fontPx);
  if (!isChosen) return;
  traceBackground(3);
  Object.assign(context, { lineWidth: 2, strokeStyle: css(theme.highlight) });
  context.stroke();
}

function drawPath(canvas: PenCanvas, mark: Mark, isChosen: boolean): void {
  const { context, camera, theme } = canvas;
  const path = pathOf(mark).map((point) => canvasPositionOf(camera, point));
  const trace = (points: readonly Point[]) => points.forEach(({ x, y }, i) => context[i ? 'lineTo' : 'moveTo'](x, y));
  context.beginPath();
  trace(path);
  if (mark.kind === 'arrow') {
    const [tail, tip] = path;
    const back = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    const barb = (angle: number) => ({
      x: tip.x + ARROWHEAD.px * Math.cos(angle),
      y: tip.y + ARROWHEAD.px * Math.sin(angle),
    });
    trace([barb(back - ARROWHEAD.radians), tip, barb(back + ARROWHEAD.radians)]);
  }
  // An outline sets the line off from the cells that it crosses, or from the background if it was coloured for another
  // theme.
  const markLuminance = applyColour(canvas, mark.colour) + 0.05;
  const backgroundLuminance = luminanceOf(theme.background) + 0.05;
  const isFaint = Math.max(markLuminance / backgroundLuminance, backgroundLuminance / markLuminance) < LEAST_CONTRAST;
  Object.assign(context, {
    lineWidth: linePx(camera.scale) + 2,
    strokeStyle: css(isFaint ? theme.text : theme.background, 0.8),
  });
  context.stroke();
  applyColour(canvas, mark.colour);
  context.lineWidth = linePx(camera.scale);
  context.stroke();
  if (!isChosen) return;
  Object.assign(context, { fillStyle: css(theme.highlight), strokeStyle: css(theme.background) });
  for (const { x, y } of path) {
    context.beginPath();
    context.arc(x, y, HANDLE_PX, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
}

/** Draws marks, with the labels over the lines. The `chosen` mark gets handles. */
function drawMarks(canvas: PenCanvas, marks: readonly Mark[], chosen?: Mark): void {
  const { context, camera, size } = canvas;
  const shown = marks.filter((mark) => mark === chosen || showsAt(mark, camera.scale));
  context.save();
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  for (const mark of shown) if (mark.kind !== 'label') drawPath(canvas, mark, mark === chosen);
  const labels = placeLabels(
    shown.filter((mark) => mark.kind === 'label'),
    camera,
    size,
    measurer(canvas),
  );
  for (const placed of labels) drawLeader(canvas, placed);
  for (const placed of labels) drawLabel(canvas, placed, placed.label === chosen);
  context.restore();
}

/** All of the board's marks at a moment, with the generation filled into their labels. */
function filledMarks(
  state: UiState,
  { generation, cameraGeneration }: Pick<PictureMoment, 'generation' | 'cameraGeneration'>,
): Mark[] {
  return marksShown(state, cameraGeneration).map((mark) =>
    mark.kind === 'label' ? { ...mark, text: filledText(mark, String(generation)) } : mark,
  );
}

/** Draws the board's marks on an export or a print. */
export function drawMarksAt(canvas: PenCanvas, { ui, viewport }: DrawnState, moment: PictureMoment): void {
  const { generation, within, isRefitted } = moment;
  const isWithin = (mark: Mark) => !within || pathOf(mark).every((point) => contains(grow(within, 0.5), point));
  const marks = filledMarks(ui.getState(), moment).filter(
    (mark) => showsDuring(mark, Number(generation)) && isWithin(mark),
  );
  // Without its own zoom, a mark shows at any other, and at a size that suits the picture.
  const forAnyZoom = (mark: Mark) => (showsAt(mark, viewport.camera.scale) ? { ...mark, zoom: undefined } : mark);
  drawMarks(canvas, isRefitted ? marks.map(forAnyZoom) : marks);
}

/** Draws the board's marks on screen. The chosen mark has handles, and one that is being dragged shows as its draft. */
export function drawAnnotations(canvas: PenCanvas, { ui, live, frames }: DrawnState, view: MarkView): void {
  const { generation } = live.getState();
  const cameraGeneration = frames.cameraScript?.moment() ?? Number(generation);
  const marks = filledMarks(ui.getState(), { generation, cameraGeneration });
  const chosen = view.chosen ?? marks.length;
  if (view.draft) marks[chosen] = view.draft;
  view.measureText = measurer(canvas);
  const editedMark = marks.at(chosen);
  const current = marks.filter((mark) => mark === editedMark || showsDuring(mark, Number(generation)));
  drawMarks(canvas, current, editedMark);
}
