// Choosing a drawing tool and its options.
import type { Editor } from '../../../editor/editor.ts';
import { pickTool } from '../../../editor/state/ui-state.ts';
import { modulo } from '../../../life/bits.ts';

/** The commands that pick a tool, in the order of the toolbox. The pencil is the editor's own. */
export const TOOL_COMMANDS = [
  'drawTool',
  'lineTool',
  'rectangleTool',
  'ellipseTool',
  'fillTool',
  'sprayTool',
  'eraserTool',
] as const;

export type ToolCommand = (typeof TOOL_COMMANDS)[number];

type PickingDependencies = Pick<Editor, 'ui' | 'messages' | 'commands'>;

export function pickDrawingTool({ ui, messages, commands }: PickingDependencies, name: ToolCommand): void {
  const isPencil = name === 'drawTool';
  pickTool(ui, 'draw');
  // Under the Why lens a finger would only ask about cells.
  ui.patch({ drawingTool: isPencil ? null : name, why: false });
  messages.announce(`Brush: ${isPencil ? 'Pencil' : commands.get(name)?.label}`);
}

/** Picks the tool after the one in hand, or with a `step` of -1 the one before. */
export function pickNextDrawingTool(dependencies: PickingDependencies, step: 1 | -1): void {
  const inHand = dependencies.ui.getState().drawingTool ?? 'drawTool';
  const index = TOOL_COMMANDS.findIndex((name) => name === inHand);
  pickDrawingTool(dependencies, TOOL_COMMANDS[modulo(index + step, TOOL_COMMANDS.length)]);
}

export function toggleFilled({ ui, messages }: PickingDependencies): void {
  const fillsShapes = !ui.getState().fillsShapes;
  ui.patch({ fillsShapes });
  messages.announce(fillsShapes ? 'Shapes are filled' : 'Shapes are outlined');
}

export function togglePaintsOnly({ ui, messages }: PickingDependencies): void {
  const paintsOnly = !ui.getState().paintsOnly;
  ui.patch({ paintsOnly });
  messages.toast(
    paintsOnly ? 'Shapes, fill and spray now always paint' : 'The first cell decides again whether to paint or erase',
  );
}
