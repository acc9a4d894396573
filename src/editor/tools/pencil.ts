import type { Point } from '../../life/geometry/geometry.ts';
import { lineBetween } from '../../life/geometry/line.ts';
import type { DrawingTool } from '../host/contributions.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { PaintGesture } from '../host/gesture.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Focus } from '../view/focus.ts';
import type { Brush, Stroke } from './brush.ts';

/**
 * A stroke that follows the pointer. While Shift is held it previews a straight line, which is drawn when Shift or the
 * button is let go.
 */
export function followStroke(
  stroke: Stroke,
  focus: Pick<Focus, 'preview'>,
  first: Point,
  hexagonal: boolean,
): PaintGesture {
  let last = first;
  const paintPreviewedLine = () => {
    const cells = focus.preview?.cells ?? [];
    focus.preview = null;
    stroke.add(cells);
    last = cells.at(-1) ?? last;
  };
  return {
    move({ cell }, shift) {
      if (shift) {
        focus.preview = { cells: lineBetween(last, cell, hexagonal), state: stroke.state };
        return;
      }
      paintPreviewedLine();
      if (cell.x !== last.x || cell.y !== last.y) stroke.add(lineBetween(last, cell, hexagonal).slice(1));
      last = cell;
    },
    commit() {
      paintPreviewedLine();
      stroke.commit();
    },
    cancel() {
      focus.preview = null;
      stroke.cancel();
    },
  };
}

export interface ToolInHandDependencies extends Pick<SharedState, 'ui'> {
  features: Pick<FeatureHost, 'activeDrawingTool'>;
  focus: Pick<Focus, 'preview'>;
  brush: Brush;
}

/** The tool that paints: the one that a feature has put in hand, or else the pencil. */
export function toolInHand({
  features,
  focus,
  brush,
  ui,
}: ToolInHandDependencies): Pick<DrawingTool, 'kind' | 'begin'> {
  return (
    features.activeDrawingTool() ?? {
      kind: 'stroke',
      begin: (first, mode) => followStroke(brush(first, mode), focus, first, ui.getState().info.rule.hexagonal),
    }
  );
}
