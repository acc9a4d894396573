import type { Stamp } from '../../editor/library/catalogue.ts';
import { sweep } from '../../editor/tools/brush.ts';
import { centredOn, intersect, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { renderPattern } from '../../life/geometry/raster.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { portionsOf } from '../../life/topology/board.ts';
import type { CellLayer } from '../cells/cell-layer.ts';
import type { Pen } from '../pen.ts';
import type { Shown } from '../shown.ts';
import { css } from '../theme.ts';
import { drawOutlines } from './labels.ts';
import { drawFates, drawNeighbours } from './lens.ts';

const oneCell = (cell: Point): Rect => ({ ...cell, width: 1, height: 1 });

function drawGhost(pen: Pen, editor: Shown, stamp: Stamp, centre: Point, layer: CellLayer): void {
  const frame = centredOn(centre, stamp.size);
  const shrink = editor.frames.picture?.view.shrink ?? 0;
  for (const { rect, dx, dy } of portionsOf(frame, editor.ui.getState().info.board)) {
    const { x, y, width, height } = intersect(rect, editor.viewport.visible);
    const view = { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
    const moved = { ...frame, x: frame.x + dx, y: frame.y + dy };
    if (width === 0 || height === 0) continue;
    pen.ghost(layer, view, renderPattern(translate(stamp.cells, moved.x, moved.y), view), 0.6);
    pen.outline(moved, css(pen.theme.highlight, 0.35), 1, 3);
  }
}

function drawSelection(pen: Pen, selection: Rect): void {
  pen.fill(selection, css(pen.theme.highlight, 0.1));
  pen.context.setLineDash([5, 4]);
  pen.outline(selection, css(pen.theme.highlight), 1);
  pen.context.setLineDash([]);
}

/** Everything on the canvas that is not the cells themselves. */
export function drawOverlays(pen: Pen, editor: Shown, ghostLayer: CellLayer): void {
  const { stamp, selection, why, census, tool, brush, info } = editor.ui.getState();
  const { theme } = pen;
  const { cursor, preview, pointer, cell: focus } = editor.focus;
  if (why && editor.frames.picture) drawFates(pen, editor.frames.picture, info.rule);
  if (census) drawOutlines(pen, census, editor.viewport.visible, info.board);
  if (selection) drawSelection(pen, selection);
  for (const cell of sweep(preview?.cells ?? [], brush, info.rule.hexagonal))
    pen.fill(oneCell(cell), preview?.alive ? css(theme.cell, 0.75) : css(theme.text, 0.3));

  // With no pointer, the ghost waits where "Stamp at center" would put it.
  if (stamp) drawGhost(pen, editor, stamp, focus ?? editor.viewport.centre, ghostLayer);
  else if (focus && why) drawNeighbours(pen, focus, info);
  else if (focus && pointer && !editor.pointers.isPressing() && tool !== 'pan') {
    for (const cell of sweep([focus], tool === 'draw' ? brush : 1, info.rule.hexagonal))
      pen.fill(oneCell(cell), css(theme.highlight, 0.2));
    pen.outline(oneCell(focus), css(theme.highlight, 0.65));
  }
  if (cursor) pen.outline(oneCell(cursor), css(theme.text), 2, 2);
}
