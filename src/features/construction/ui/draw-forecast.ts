import type { CellLayer } from '../../../canvas/cells/cell-layer.ts';
import { paletteOf } from '../../../canvas/cells/palettes.ts';
import type { DrawnState } from '../../../canvas/drawn-state.ts';
import { drawFaintly } from '../../../canvas/overlays/stamp-and-selection.ts';
import type { Painter } from '../../../canvas/painter.ts';
import { css, type Colour } from '../../../canvas/theme.ts';
import { portionsOf } from '../../../life/topology/board.ts';
import type { ShownForecast } from '../model/forecasting.ts';

const solid = ([red, green, blue]: Colour) => paletteOf(() => [red, green, blue, 255]);

/** Draws a forecast: the path of the cells being placed, what they will run into, and what will be left. */
export function drawForecast(painter: Painter, editor: DrawnState, layer: CellLayer, forecast: ShownForecast): void {
  if (!forecast || typeof forecast === 'string') return;
  const { theme } = painter;
  const { visible } = editor.viewport;
  const { path, contact, left, outcome, at } = forecast;
  drawFaintly(painter, editor, layer, path, visible, solid(theme.highlight), 0.13);
  // At age 0, or after an eater has eaten, the cells that are left are the stamp itself. Cells that are still active
  // are drawn fainter, since they are mostly noise, and so is a gun's wreck.
  const isNoise = outcome.kind === 'active' || outcome.kind === 'wrecks';
  if (at > 0 && outcome.kind !== 'eats')
    drawFaintly(painter, editor, layer, left, visible, solid(theme.future), isNoise ? 0.16 : 0.5);
  for (const { rect } of contact ? portionsOf(contact.rect, editor.ui.getState().info.board) : []) {
    painter.context.setLineDash([3, 3]);
    painter.outline(rect, css(theme.future), 1, 4);
    painter.context.setLineDash([]);
  }
}
