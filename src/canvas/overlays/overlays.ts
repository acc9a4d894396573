import { sweep } from '../../editor/tools/brush.ts';
import { oneCell, type Point } from '../../life/geometry/geometry.ts';
import type { CellLayer } from '../cells/cell-layer.ts';
import type { StateLook } from '../cells/state-look.ts';
import type * as Extras from '../extras.ts';
import type { Pen } from '../pen.ts';
import type { Shown } from '../shown.ts';
import { css } from '../theme.ts';

/** Everything on the canvas that is not the cells themselves. */
export function drawOverlays(
  pen: Pen,
  editor: Shown,
  ghostLayer: CellLayer,
  extras: () => typeof Extras | undefined,
  states?: StateLook,
): void {
  const { stamp, selection, why, census, tool, brush, mirror, spotlight, info, given } = editor.ui.getState();
  const { theme } = pen;
  const { cursor, preview, pointer, cell: focus } = editor.focus;
  const brushOn = (cells: readonly Point[]) =>
    sweep(cells, brush, info.rule.hexagonal).flatMap((cell) => mirror?.images(cell) ?? cell);
  if (mirror) extras()?.drawMirror(pen, mirror);
  if (spotlight) extras()?.drawSpotlight(pen, spotlight);
  if (editor.live.getState().forecast) extras()?.drawForecast(pen, editor, ghostLayer);
  if (why) extras()?.drawFates(pen, editor);
  if (census) extras()?.drawOutlines(pen, census, editor.viewport.visible, info.board);
  if (selection) extras()?.drawSelection(pen, selection);
  for (const cell of brushOn(preview?.cells ?? []))
    pen.fill(
      oneCell(cell),
      preview?.state ? css(states?.colours[preview.state] ?? theme.cell, 0.75) : css(theme.text, 0.3),
    );

  if (stamp) extras()?.drawGhost(pen, editor, stamp, ghostLayer, states);
  else if (focus && why) extras()?.drawNeighbours(pen, focus, editor);
  else if (
    focus &&
    pointer &&
    !editor.pointers.isPressing() &&
    tool !== 'pan' &&
    tool !== 'annotate' &&
    (!given.only || given.listens)
  ) {
    for (const cell of tool === 'draw' ? brushOn([focus]) : [focus]) pen.fill(oneCell(cell), css(theme.highlight, 0.2));
    pen.outline(oneCell(focus), css(theme.highlight, 0.65));
  }
  if (cursor) pen.outline(oneCell(cursor), css(theme.text), 2, 2);
}
