// The spray and the eraser. Like the pencil, they paint as the pointer moves.
import { sweep, type BrushTip } from '../../../editor/tools/brush.ts';
import { paintStateOf } from '../../../editor/tools/paint-state.ts';
import { followStroke } from '../../../editor/tools/pencil.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { chosenMode, previewOfSpans, type DrawingDependencies, type PreviewingTool } from './previews.ts';
import { brushSpans } from './shapes.ts';

/** The spray is wider than the brush, since a spray of one cell would only be a dotted line. */
const sprayWidthFor = (brushWidth: number): number => 2 * brushWidth + 5;

/**
 * The tip of one stroke of the spray. Each cell gets one chance, so a slow stroke is as dense as a quick one, and both
 * are as dense as the Density setting.
 */
function sprayTip({ board, settings, ui }: DrawingDependencies, random: () => number): BrushTip {
  const passed = new Set<string>();
  const isSprayed = ({ x, y }: Point) => {
    const key = `${x},${y}`;
    if (passed.has(key)) return false;
    passed.add(key);
    return random() * 100 < settings.getState().density;
  };
  return (path) => sweep(path, sprayWidthFor(ui.getState().brush), board.info.rule.hexagonal).filter(isSprayed);
}

export function createSpray(dependencies: DrawingDependencies, random: () => number): PreviewingTool {
  const { board, brush, focus, ui } = dependencies;
  return {
    kind: 'stroke',
    hint: 'Drag to spray random cells.',
    keyboardHint: 'Enter and Shift+arrows spray',
    begin(first, mode) {
      const stroke = brush(first, chosenMode(dependencies, mode), sprayTip(dependencies, random));
      return followStroke(stroke, focus, first, board.info.rule.hexagonal);
    },
    preview(hovered) {
      if (!hovered) return null;
      const spans = brushSpans(hovered, sprayWidthFor(ui.getState().brush), board.info.rule.hexagonal);
      return previewOfSpans(dependencies, spans, paintStateOf(ui.getState()));
    },
  };
}

export function createEraser(dependencies: DrawingDependencies): PreviewingTool {
  const { board, brush, focus, ui } = dependencies;
  return {
    kind: 'stroke',
    hint: 'Drag to erase.',
    keyboardHint: 'Enter and Shift+arrows erase',
    begin: (first) => followStroke(brush(first, 'erases'), focus, first, board.info.rule.hexagonal),
    preview: (hovered) =>
      hovered && previewOfSpans(dependencies, brushSpans(hovered, ui.getState().brush, board.info.rule.hexagonal), 0),
  };
}
