import type { DrawnState } from '../../../canvas/drawn-state.ts';
import type { Painter } from '../../../canvas/painter.ts';
import { css } from '../../../canvas/theme.ts';
import { SMALLEST_MARKED_PX } from '../../../editor/state/settings.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import { oneCell, type Point } from '../../../life/geometry/geometry.ts';
import { Explainer } from '../model/explainer.ts';

/** A neighbourhood of more blocks than this is only tinted, since their outlines would stripe it. */
const MOST_OUTLINED = 8;

/**
 * Marks a coming birth with a plus, a death with a cross and any other change with a dash, so that colour is never the
 * only sign.
 */
export function drawFates(painter: Painter, { frames, ui }: DrawnState, explainer: Explainer): void {
  const { context, camera, theme } = painter;
  const { scale } = camera;
  const view = frames.picture?.view;
  const changes = scale >= SMALLEST_MARKED_PX && explainer.changes;
  if (!view || !changes) return;
  const arm = scale * 0.26;
  // A square cell has its gridlines on its top and left, so its visible middle is half a line further in.
  const inset = camera.hexagonal ? 0 : painter.hairline / 2;
  const rows = Array.from({ length: view.rows }, (_, row) =>
    toStage(camera, { x: view.x + 0.5, y: view.y + row + 0.5, width: 0, height: 0 }),
  );

  const mark = (indices: readonly number[], slant: number, isCrossed: boolean, style: string, rim?: string) => {
    const path = new Path2D();
    for (const index of indices) {
      const first = rows[Math.floor(index / view.columns)];
      const x = first.x + (index % view.columns) * scale + inset;
      const y = first.y + inset;
      path.moveTo(x - arm, y - slant);
      path.lineTo(x + arm, y + slant);
      if (!isCrossed) continue;
      path.moveTo(x + slant, y - arm);
      path.lineTo(x - slant, y + arm);
    }
    const stroke = (width: number, colour: string) => {
      context.lineWidth = Math.max(1, scale / 8) * width;
      context.strokeStyle = colour;
      context.stroke(path);
    };
    if (rim) stroke(2, rim);
    stroke(1, style);
  };
  // With more states a mark may lie on any colour, so it gets a rim.
  const rim = ui.getState().info.rule.states > 2 && scale >= 2 * SMALLEST_MARKED_PX ? css(theme.background) : undefined;
  mark(changes.births, 0, true, css(theme.highlight), rim);
  // The background is the one colour that stands out on a live cell of any accent.
  mark(changes.deaths, arm, true, css(theme.background));
  mark(changes.others, 0, false, css(theme.text), rim);
}

/** Outlines a cell and the neighbours that its rule counts. */
export function drawNeighbours(painter: Painter, cell: Point, explainer: Explainer): void {
  const blocks = explainer.neighboursOf(cell);
  const isOutlined = blocks.length <= MOST_OUTLINED;
  for (const block of blocks) {
    painter.fill(block, css(painter.theme.highlight, isOutlined ? 0.14 : 0.28));
    if (isOutlined) painter.outline(block, css(painter.theme.highlight, 0.8));
  }
  painter.outline(oneCell(cell), css(painter.theme.text), 2);
}
