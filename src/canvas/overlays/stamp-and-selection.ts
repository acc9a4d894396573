import type { ArmedStamp } from '../../editor/state/armed-stamp.ts';
import { centredOn, intersect, type Rect } from '../../life/geometry/geometry.ts';
import { renderPattern } from '../../life/geometry/raster.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { portionsOf } from '../../life/topology/board.ts';
import type { CellLayer } from '../cells/cell-layer.ts';
import { shadesOf } from '../cells/palettes.ts';
import { ghostPalette, type StateLook } from '../cells/state-look.ts';
import type { DrawnState } from '../drawn-state.ts';
import type { Painter } from '../painter.ts';
import { css } from '../theme.ts';

/** Draws the part of a pattern that lies in a rectangle and in view. */
export function drawFaintly(
  painter: Painter,
  editor: DrawnState,
  layer: CellLayer,
  cells: Pattern,
  rect: Rect,
  palette: Uint32Array,
  alpha: number,
): void {
  const shrink = editor.frames.picture?.view.shrink ?? 0;
  const { x, y, width, height } = intersect(rect, editor.viewport.visible);
  const view = { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
  if (cells.root && width > 0 && height > 0) painter.ghost(layer, view, renderPattern(cells, view), palette, alpha);
}

/** Draws the armed stamp where it would be placed, with any part that wraps round the board's edges. */
export function drawGhost(
  painter: Painter,
  editor: DrawnState,
  stamp: ArmedStamp,
  layer: CellLayer,
  states?: StateLook,
): void {
  const { cells, size, centre } = editor.stamping?.ghostOf(stamp) ?? { ...stamp, centre: editor.viewport.centre };
  const frame = centredOn(centre, size);
  if (stamp.target) painter.outline(stamp.target, css(painter.theme.text, 0.3));
  const shrink = editor.frames.picture?.view.shrink ?? 0;
  const { board, rule } = editor.ui.getState().info;
  const palette = shrink > 0 ? shadesOf(painter.theme.highlight) : ghostPalette(stamp, rule, painter.theme, states);
  for (const { rect, dx, dy } of portionsOf(frame, board)) {
    const moved = { ...frame, x: frame.x + dx, y: frame.y + dy };
    drawFaintly(painter, editor, layer, translate(cells, moved.x, moved.y), rect, palette, 0.6);
    painter.outline(moved, css(painter.theme.highlight, 0.35), 1, 3);
  }
}

export function drawSelection(painter: Painter, selection: Rect): void {
  painter.fill(selection, css(painter.theme.highlight, 0.1));
  painter.context.setLineDash([5, 4]);
  painter.outline(selection, css(painter.theme.highlight), 1);
  painter.context.setLineDash([]);
}
