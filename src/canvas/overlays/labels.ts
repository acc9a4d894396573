import type { Census } from '../../editor/state.ts';
import { labelOf } from '../../editor/tools/census-rows.ts';
import { clamp } from '../../life/bits.ts';
import { grow, intersect, overlap, type Rect } from '../../life/geometry/geometry.ts';
import { boardRect, portionsOf, type Board } from '../../life/topology/board.ts';
import type { Pen } from '../pen.ts';
import { css } from '../theme.ts';

const MOST_OUTLINES = 3000;
const MOST_LABELS = 200;
const LABEL_HEIGHT = 16;
const OUTSET_PX = 3;

/** An object across a wrapped edge shows on both sides of it. A sprawling region is outlined once. */
function appearances(rect: Rect, board: Board): Rect[] {
  if (board.kind === 'plane' || !board.wrap) return [rect];
  if (rect.width > board.width * 0.6 || rect.height > board.height * 0.6) return [intersect(rect, boardRect(board))];
  return portionsOf(rect, board).map(({ dx, dy }) => ({ ...rect, x: rect.x + dx, y: rect.y + dy }));
}

/** Outlines the objects in view, and names as many as there is room for. */
export function drawLabels(pen: Pen, { objects, chosen }: Census, visible: Rect, board: Board): void {
  const { context, theme, size } = pen;
  const shown = objects
    .filter(({ apgcode }) => chosen === null || apgcode === chosen)
    .flatMap((object) =>
      appearances(object.rect, board)
        .filter((rect) => overlap(rect, visible))
        .map((rect) => ({ object, rect })),
    )
    .slice(0, MOST_OUTLINES);
  for (const { object, rect } of shown) {
    pen.outline(
      rect,
      css(object.kind === 'unsettled' ? theme.danger : theme.highlight, chosen ? 1 : 0.55),
      chosen ? 2 : 1,
      OUTSET_PX + 1,
    );
  }

  context.font = `11px ${theme.font}`;
  context.textBaseline = 'middle';
  const taken: Rect[] = [];
  for (const { object, rect } of shown.length > MOST_LABELS * 3 ? [] : shown) {
    const text = labelOf(object);
    const around = grow(pen.place(rect), OUTSET_PX + 2);
    const width = context.measureText(text).width + 8;
    const y = around.y < LABEL_HEIGHT ? around.y + around.height : around.y - LABEL_HEIGHT;
    const label = {
      x: clamp(around.x + (around.width - width) / 2, 0, size.width - width),
      y,
      width,
      height: LABEL_HEIGHT,
    };
    if (taken.length >= MOST_LABELS || taken.some((other) => overlap(label, other))) continue;
    taken.push(label);
    context.fillStyle = css(theme.surface, 0.88);
    context.fillRect(label.x, label.y, width, LABEL_HEIGHT);
    context.fillStyle = css(theme.text);
    context.fillText(text, label.x + 4, label.y + LABEL_HEIGHT / 2 + 0.5);
  }
}
