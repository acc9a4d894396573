import type { Editor } from '../../editor/editor.ts';
import { hasShift } from '../../editor/host/arrow-keys.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createFillTool } from './model/fill-tool.ts';
import {
  pickDrawingTool,
  pickNextDrawingTool,
  toggleFilled,
  togglePaintsOnly,
  TOOL_COMMANDS,
} from './model/picking.ts';
import type { PreviewingTool, ToolPreview } from './model/previews.ts';
import { createShapeTool } from './model/shape-tool.ts';
import { ELLIPSE, LINE, RECTANGLE } from './model/shapes.ts';
import { createEraser, createSpray } from './model/stroke-tools.ts';
import { drawPreviewCells, drawPreviewLabel } from './ui/draw-preview.ts';
import { DrawingLayer } from './ui/DrawingLayer.tsx';

export function start(editor: Editor) {
  const { ui, focus, pointers, services } = editor;
  const shapeTools = {
    lineTool: createShapeTool(editor, LINE, 'Drag to draw a line.'),
    rectangleTool: createShapeTool(editor, RECTANGLE, 'Drag from corner to corner.'),
    ellipseTool: createShapeTool(editor, ELLIPSE, 'Drag to draw an ellipse.'),
  };
  const drawingTools: Readonly<Record<string, PreviewingTool>> = {
    ...shapeTools,
    fillTool: createFillTool(editor),
    sprayTool: createSpray(editor, services.random),
    eraserTool: createEraser(editor),
  };

  ui.subscribe((now, before) => {
    // The keyboard cursor could move out of sight behind the toolbox.
    if (now.keyboardMode && !before.keyboardMode) ui.patch({ hasToolbox: false });
    // A person who chooses a state wants to paint with it.
    if (now.paintStates !== before.paintStates && now.drawingTool === 'eraserTool') ui.patch({ drawingTool: null });
  });

  /** What the tool in hand shows on the board just now. */
  function preview(): ToolPreview | null {
    const { tool, drawingTool, stamp, why, hostOverrides } = ui.getState();
    if (tool !== 'draw' || drawingTool === null || stamp || hostOverrides.restriction) return null;
    const inHand = drawingTools[drawingTool];
    const isDraggingView = pointers.isPressing() && inHand.kind !== 'stroke';
    return inHand.preview(why || isDraggingView ? null : focus.cell);
  }

  function setConstrained(isConstrained: boolean): void {
    for (const tool of Object.values(shapeTools)) tool.setConstrained(isConstrained);
  }

  const ownCommands = TOOL_COMMANDS.filter((name) => name in drawingTools);
  const contributions: ScreenContributions = {
    handlers: {
      ...Object.fromEntries(ownCommands.map((name) => [name, () => pickDrawingTool(editor, name)])),
      nextDrawingTool: (key) => pickNextDrawingTool(editor, hasShift(key) ? -1 : 1),
      fillShapes: () => toggleFilled(editor),
      paintOnly: () => togglePaintsOnly(editor),
    },
    drawingTools,
    OverCanvas: () => <DrawingLayer onShift={setConstrained} />,
    drawUnderTools: (painter, shown, scratch) => drawPreviewCells(painter, shown, scratch, preview()),
    drawOnTop: (painter) => drawPreviewLabel(painter, preview()),
  };
  return { ...contributions, preview };
}
