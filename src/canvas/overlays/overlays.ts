import { sweep } from '../../editor/tools/brush.ts';
import { oneCell, type Point } from '../../life/geometry/geometry.ts';
import type { CellLayer } from '../cells/cell-layer.ts';
import type { StateLook } from '../cells/state-look.ts';
import type { CanvasContributions } from '../contributions.ts';
import type { DrawnState } from '../drawn-state.ts';
import type { Painter } from '../painter.ts';
import { css } from '../theme.ts';
import { drawGhost, drawSelection } from './stamp-and-selection.ts';

/** The cells that the brush would paint along a path. */
function underBrush({ ui }: DrawnState, path: readonly Point[]): Point[] {
  const { brush, mirror, info } = ui.getState();
  return sweep(path, brush, info.rule.hexagonal).flatMap((cell) => mirror?.images(cell) ?? cell);
}

/** Highlights the cell under a pointer that is not pressing, if a press would act on that cell. */
function drawHover(painter: Painter, shown: DrawnState): void {
  const { tool, drawingTool, why, hostOverrides } = shown.ui.getState();
  const { pointer, cell } = shown.focus;
  const actsOnCells = (tool === 'draw' || tool === 'select') && (!hostOverrides.restriction || hostOverrides.listens);
  if (!cell || !pointer || !actsOnCells || why || shown.pointers.isPressing()) return;
  // A feature's drawing tool shows its own cells.
  const tinted = tool === 'draw' && !drawingTool ? underBrush(shown, [cell]) : [cell];
  for (const each of tinted) painter.fill(oneCell(each), css(painter.theme.highlight, 0.2));
  painter.outline(oneCell(cell), css(painter.theme.highlight, 0.65));
}

/** Draws what the tools and the features show over the cells. An exported picture leaves all of this out. */
export function drawOverlays(painter: Painter, shown: DrawnState, scratch: CellLayer, states?: StateLook): void {
  const { stamp, selection, spotlight } = shown.ui.getState();
  const { cursor, preview } = shown.focus;
  const { theme } = painter;
  const started: readonly CanvasContributions[] = shown.features.started.getState();

  if (spotlight) painter.outline(spotlight, css(theme.future, 0.9), 2);
  for (const { drawUnderTools } of started) drawUnderTools?.(painter, shown, scratch);
  // Picked objects are outlined by the feature that picks them.
  if (selection && !selection.only) drawSelection(painter, selection);
  if (preview) {
    const colour = preview.state ? css(states?.colours[preview.state] ?? theme.cell, 0.75) : css(theme.text, 0.3);
    for (const cell of underBrush(shown, preview.cells)) painter.fill(oneCell(cell), colour);
  }
  if (stamp) drawGhost(painter, shown, stamp, scratch, states);
  else drawHover(painter, shown);
  if (cursor) painter.outline(oneCell(cursor), css(theme.text), 2, 2);
}
