import { SMALLEST_MARKED_PX } from '../../editor/settings.ts';
import type { Picture } from '../../editor/view/frames.ts';
import { toStage } from '../../life/geometry/camera.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { SELF, type Rule } from '../../life/rules/rule.ts';
import { resolveCell } from '../../life/topology/resolve.ts';
import type { BoardInfo } from '../../simulation/protocol.ts';
import type { Pen } from '../pen.ts';
import { css } from '../theme.ts';

/** Marks each coming birth with a plus and each coming death with a cross, so colour is never the only sign. */
export function drawFates(pen: Pen, { view, samples }: Picture, { table }: Rule): void {
  const { context, camera, theme } = pen;
  const { scale } = camera;
  if (scale < SMALLEST_MARKED_PX || view.shrink > 0) return;
  const [births, deaths] = [new Path2D(), new Path2D()];
  const arm = scale * 0.26;
  // A square's gridlines are on its top and left.
  const inset = camera.hexagonal ? 0 : pen.hairline / 2;
  const { columns } = view;
  for (let row = 1; row < view.rows - 1; row++) {
    const first = toStage(camera, { x: view.x + 0.5, y: view.y + row + 0.5, width: 0, height: 0 });
    const y = first.y + inset;
    for (let column = 0, code = 0, at = row * columns; column < columns; column++, at++) {
      code =
        ((code >> 1) & 0b011_011_011) |
        (samples[at - columns] & 4) |
        (samples[at] & 32) |
        ((samples[at + columns] & 1) << 8);
      const alive = (code & SELF) !== 0;
      if (column < 2 || alive === (table[code] === 1)) continue;
      const x = first.x + (column - 1) * scale + inset;
      const path = alive ? deaths : births;
      const slant = alive ? arm : 0;
      path.moveTo(x - arm, y - slant);
      path.lineTo(x + arm, y + slant);
      path.moveTo(x + slant, y - arm);
      path.lineTo(x - slant, y + arm);
    }
  }
  context.lineWidth = Math.max(1, scale / 8);
  context.strokeStyle = css(theme.highlight);
  context.stroke(births);
  // The one colour that stands out on a live cell of any accent.
  context.strokeStyle = css(theme.background);
  context.stroke(deaths);
}

/** Outlines a cell and the neighbours that its rule counts, on the far side where an edge wraps. */
export function drawNeighbours(pen: Pen, cell: Point, { rule, board }: BoardInfo): void {
  for (let bit = 0; bit < 9; bit++) {
    if (!(rule.neighbours & (1 << bit))) continue;
    const seen = resolveCell({ x: cell.x + (bit % 3) - 1, y: cell.y + Math.floor(bit / 3) - 1 }, board);
    if (!seen) continue;
    const neighbour = { ...seen, width: 1, height: 1 };
    pen.fill(neighbour, css(pen.theme.highlight, 0.14));
    pen.outline(neighbour, css(pen.theme.highlight, 0.8));
  }
  pen.outline({ ...cell, width: 1, height: 1 }, css(pen.theme.text), 2);
}
