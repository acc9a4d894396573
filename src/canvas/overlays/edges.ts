import { modulo } from '../../life/bits.ts';
import { toStage, visibleRect } from '../../life/geometry/camera.ts';
import { grow, type Point } from '../../life/geometry/geometry.ts';
import { PLANE, type Board } from '../../life/topology/board.ts';
import { edgesOf, type Edge } from '../../life/topology/gluing.ts';
import type { BoardInfo } from '../../simulation/protocol.ts';
import type { PenCanvas } from '../pen.ts';
import { css, mix, type Colour, type Theme } from '../theme.ts';

/** Chevrons are between this and twice this far apart. */
const SPACING_PX = 110;
const OUTSET_PX = 7;
const ARM_PX = 4.5;
const AMBER = [235, 160, 60, 255];

const colourOf = (seam: number, { highlight, text }: Theme): Colour => (seam === 0 ? highlight : mix(AMBER, text, 0.2));

function drawEdge(painter: PenCanvas, board: Board, { along, far, glue }: Edge): void {
  const { context, camera, theme } = painter;
  if (!glue) return;
  const side = along === 'x' ? 'width' : 'height';
  const otherSide = along === 'x' ? 'height' : 'width';
  // The edge of an endless strip has no length. `depth` is the distance to the opposite edge.
  const length = board.kind === 'bounded' ? board[side] : null;
  const depth = board.kind === 'bounded' ? board[otherSide] : (board.strip?.size ?? 0);
  const outset = OUTSET_PX / camera.scale + (camera.hexagonal ? 0.25 : 0);
  const across = far ? depth + outset : -outset;
  const at = (place: number): Point =>
    toStage(camera, { ...(along === 'x' ? { x: place, y: across } : { x: across, y: place }), width: 0, height: 0 });
  const inView = grow(visibleRect(camera, painter.size, PLANE), 2 * outset);
  const from = Math.max(inView[along], length === null ? -Infinity : 0);
  const to = Math.min(inView[along] + inView[side], length ?? Infinity);
  if (to <= from) return;
  // The line is extended at both ends, so that it meets the next edge's line at the corner.
  const start = at(from - outset);
  const end = at(to + outset);
  const angle = Math.atan2(end.y - start.y, end.x - start.x) + (glue.direction < 0 ? Math.PI : 0);
  const colour = colourOf(glue.seam, theme);

  context.beginPath();
  context.moveTo(start.x, start.y);
  context.lineTo(end.x, end.y);
  Object.assign(context, { lineWidth: 1.5, strokeStyle: css(colour, 0.45), lineCap: 'round', lineJoin: 'round' });
  context.stroke();

  // A whole number of chevrons fit on an edge, so each matches one on the edge that this is glued to.
  const halvings = Math.floor(Math.log2(((length ?? 1) * camera.scale) / SPACING_PX));
  const spacing = length === null ? 2 ** -halvings : length / 2 ** Math.max(0, halvings);
  const first = from + modulo(glue.start + spacing / 2 - from, spacing);
  context.beginPath();
  for (let i = 0; i < (to - first) / spacing; i++) {
    const { x, y } = at(first + i * spacing);
    // The second seam's chevrons are doubled, so that colour is never the only sign.
    for (const ahead of glue.seam === 0 ? [2] : [-1, 5]) {
      const tip = { x: x + Math.cos(angle) * ahead, y: y + Math.sin(angle) * ahead };
      const arm = (way: number) =>
        [
          tip.x - Math.cos(angle + way) * ARM_PX * Math.SQRT2,
          tip.y - Math.sin(angle + way) * ARM_PX * Math.SQRT2,
        ] as const;
      context.moveTo(...arm(Math.PI / 4));
      context.lineTo(tip.x, tip.y);
      context.lineTo(...arm(-Math.PI / 4));
    }
  }
  Object.assign(context, { lineWidth: 1.75, strokeStyle: css(colour, 0.95) });
  context.stroke();

  // Evenly spaced chevrons can hide a shift, so a dot marks one place on both edges.
  const twist = board.kind === 'bounded' ? board.twist : undefined;
  if (length === null || !twist || !('by' in twist) || twist.by === 0 || twist.axis !== along) return;
  const dot = at(modulo(glue.start + glue.direction / 2, length));
  context.beginPath();
  context.arc(dot.x, dot.y, 4, 0, 2 * Math.PI);
  context.fillStyle = css(colour);
  context.fill();
}

/** Fit and Classic boards are kept plain. */
export const marksGluedEdges = ({ board, layout }: BoardInfo): boolean =>
  board.kind === 'plane' || layout.kind === 'custom';

/**
 * Marks each pair of glued edges with one colour, and with chevrons that would point the same way if the edges were
 * joined.
 */
export function drawEdges(painter: PenCanvas, board: Board): void {
  painter.context.save();
  for (const edge of edgesOf(board)) drawEdge(painter, board, edge);
  painter.context.restore();
}
