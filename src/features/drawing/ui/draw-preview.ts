import type { CellLayer } from '../../../canvas/cells/cell-layer.ts';
import { paletteOf } from '../../../canvas/cells/palettes.ts';
import { stateColours } from '../../../canvas/cells/state-colours.ts';
import type { DrawnState } from '../../../canvas/drawn-state.ts';
import { drawFaintly } from '../../../canvas/overlays/stamp-and-selection.ts';
import type { Painter } from '../../../canvas/painter.ts';
import { css, mix, type Colour, type Theme } from '../../../canvas/theme.ts';
import { clamp } from '../../../life/bits.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import { oneCell } from '../../../life/geometry/geometry.ts';
import { rectOf } from '../../../life/pattern/measure.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { ToolPreview } from '../model/previews.ts';

const LABEL_HEIGHT_PX = 24;
const LABEL_PADDING_PX = 8;
/** The label is this far above its cell, so that a finger does not hide it. */
const LABEL_DISTANCE_PX = 40;

/** Cells that would be erased are a dark grey, which dims live cells and still shows on empty ones. */
function colourOf(state: number, rule: Rule, theme: Theme): Colour {
  if (state === 0) return mix(theme.background, theme.text, 0.22);
  return rule.states > 2 ? stateColours(rule, theme)[state] : theme.cell;
}

/** Draws the cells of a shape or a fill that is under way, or more faintly those of a press that may come. */
export function drawPreviewCells(
  painter: Painter,
  shown: DrawnState,
  scratch: CellLayer,
  preview: ToolPreview | null,
): void {
  const rect = preview?.cells && rectOf(preview.cells);
  if (!preview?.cells || !rect) return;
  const { cells, state, label } = preview;
  const colour = [...colourOf(state, shown.ui.getState().info.rule, painter.theme).slice(0, 3), 255];
  const palette = paletteOf(() => colour);
  const hoverAlpha = state === 0 ? 0.6 : 0.2;
  drawFaintly(painter, shown, scratch, cells, rect, palette, label ? 0.75 : hoverAlpha);
}

/** Draws the size of a shape or a fill that is under way, near the pointer and within the canvas. */
export function drawPreviewLabel({ context, camera, size, theme }: Painter, preview: ToolPreview | null): void {
  if (!preview?.label) return;
  const { text, cell } = preview.label;
  const place = toStage(camera, oneCell(cell));
  context.save();
  context.font = `600 13px ${theme.font}`;
  const width = context.measureText(text).width + 2 * LABEL_PADDING_PX;
  const above = place.y - LABEL_DISTANCE_PX - LABEL_HEIGHT_PX;
  const x = clamp(place.x + (place.width - width) / 2, 4, size.width - width - 4);
  const y = clamp(
    above >= 4 ? above : place.y + place.height + LABEL_DISTANCE_PX,
    4,
    size.height - LABEL_HEIGHT_PX - 4,
  );
  context.beginPath();
  context.roundRect(x, y, width, LABEL_HEIGHT_PX, 6);
  context.fillStyle = css(theme.text);
  context.fill();
  context.fillStyle = css(theme.background);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, x + width / 2, y + LABEL_HEIGHT_PX / 2 + 1);
  context.restore();
}
