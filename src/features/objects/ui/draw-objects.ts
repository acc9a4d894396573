// Draws the outlines and the names of the objects that Identify has found.
import type { Painter } from '../../../canvas/painter.ts';
import { css } from '../../../canvas/theme.ts';
import { grow, overlap, type Rect } from '../../../life/geometry/geometry.ts';
import { placeBeside } from '../../../life/geometry/placing.ts';
import { portionsOf, type Board } from '../../../life/topology/board.ts';
import type { Census } from '../model/identify.ts';
import { labelOf } from '../model/label.ts';

const MOST_OUTLINES = 3000;
const MOST_LABELS = 400;
const LABEL_HEIGHT = 18;
const OUTSET_PX = 3;

/**
 * The rectangles to outline for an object. One that lies across a wrapped edge shows on both sides of it, unless it
 * covers most of the board.
 */
function outlineRectsOf(rect: Rect, board: Board): Rect[] {
  if (!(board.kind === 'plane' ? board.strip : board)?.wrap) return [rect];
  if (board.kind === 'bounded' && (rect.width > board.width * 0.6 || rect.height > board.height * 0.6)) {
    const along = (start: number, length: number, side: number) =>
      start < 0 || start + length > side ? [0, side] : [start, length];
    const [x, width] = along(rect.x, rect.width, board.width);
    const [y, height] = along(rect.y, rect.height, board.height);
    return [{ x, y, width, height }];
  }
  return portionsOf(rect, board).map(({ dx, dy }) => ({ ...rect, x: rect.x + dx, y: rect.y + dy }));
}

function objectsInView(painter: Painter, { objects, chosen }: Census, visible: Rect, board: Board) {
  // Among hexagons the visible cells form a slanted rectangle, so some of them lie beside the canvas.
  const isOnCanvas = (rect: Rect) => overlap(painter.place(rect), { x: 0, y: 0, ...painter.size });
  const inView = objects.flatMap((object) =>
    outlineRectsOf(object.rect, board)
      .filter((rect) => overlap(rect, visible) && (!painter.camera.hexagonal || isOnCanvas(rect)))
      .map((rect) => ({ object, rect })),
  );
  return { inView, shown: inView.filter(({ object }) => chosen === null || object.apgcode === chosen) };
}

export function drawOutlines(painter: Painter, census: Census, visible: Rect, board: Board): void {
  const { theme } = painter;
  const { chosen } = census;
  const shown = objectsInView(painter, census, visible, board).shown.slice(0, MOST_OUTLINES);
  for (const { object, rect } of shown) {
    painter.outline(
      rect,
      css(object.kind === 'unsettled' ? theme.text : theme.highlight, chosen ? 1 : 0.55),
      chosen ? 2 : 1,
      OUTSET_PX + 1,
    );
  }
}

/** Names as many objects as there is room for. A name covers no object, and may lie beyond the board's edge. */
export function drawNames(painter: Painter, census: Census, visible: Rect, board: Board): void {
  const { context, theme, size } = painter;
  const { inView, shown } = objectsInView(painter, census, visible, board);
  context.font = `12px ${theme.font}`;
  context.textBaseline = 'middle';
  if (shown.length > MOST_LABELS || inView.length > MOST_OUTLINES) return;
  const taken = inView.map(({ rect }) => painter.place(rect));
  for (const { object, rect } of shown) {
    const text = labelOf(object);
    const width = context.measureText(text).width + 8;
    const label = placeBeside(grow(painter.place(rect), OUTSET_PX + 2), { width, height: LABEL_HEIGHT }, size, taken);
    if (!label) continue;
    taken.push(label);
    context.fillStyle = css(theme.surface, 0.88);
    context.fillRect(label.x, label.y, width, LABEL_HEIGHT);
    context.fillStyle = css(theme.text);
    context.fillText(text, label.x + 4, label.y + LABEL_HEIGHT / 2 + 0.5);
  }
}
