import type { Stamp } from '../../editor/library/catalogue.ts';
import { centredOn, intersect, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { renderPattern } from '../../life/geometry/raster.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { portionsOf } from '../../life/topology/board.ts';
import type { CellLayer } from '../cells/cell-layer.ts';
import { shadesOf } from '../cells/palettes.ts';
import { ghostPalette, type StateLook } from '../cells/state-look.ts';
import type { Pen } from '../pen.ts';
import type { Shown } from '../shown.ts';
import { css } from '../theme.ts';

export function drawGhost(
  pen: Pen,
  editor: Shown,
  stamp: Stamp,
  centre: Point,
  layer: CellLayer,
  states?: StateLook,
): void {
  const frame = centredOn(centre, stamp.size);
  const shrink = editor.frames.picture?.view.shrink ?? 0;
  const { board, rule } = editor.ui.getState().info;
  const palette = shrink > 0 ? shadesOf(pen.theme.highlight) : ghostPalette(stamp, rule, pen.theme, states);
  for (const { rect, dx, dy } of portionsOf(frame, board)) {
    const { x, y, width, height } = intersect(rect, editor.viewport.visible);
    const view = { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
    const moved = { ...frame, x: frame.x + dx, y: frame.y + dy };
    if (width === 0 || height === 0) continue;
    pen.ghost(layer, view, renderPattern(translate(stamp.cells, moved.x, moved.y), view), palette, 0.6);
    pen.outline(moved, css(pen.theme.highlight, 0.35), 1, 3);
  }
}

export function drawSelection(pen: Pen, selection: Rect): void {
  pen.fill(selection, css(pen.theme.highlight, 0.1));
  pen.context.setLineDash([5, 4]);
  pen.outline(selection, css(pen.theme.highlight), 1);
  pen.context.setLineDash([]);
}
