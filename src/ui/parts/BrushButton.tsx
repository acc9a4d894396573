import type { CSSProperties } from 'react';
import type { NamedCommand } from '../../editor/host/commands.ts';
import { showsToolbox } from '../../editor/state/ui-state.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import type { CommandButtons } from '../feature.ts';

/** Opens the drawing tools, and shows the one in hand. For the pencil it shows the width. */
export function BrushButton() {
  const { commands } = useEditor();
  const width = useUi((state) => state.brush);
  const name = useUi((state) => state.drawingTool);
  const isDrawing = useUi((state) => state.tool === 'draw');
  const isOpen = useUi(showsToolbox);
  const inHand: (NamedCommand & CommandButtons) | undefined = name === null ? undefined : commands.get(name);
  return (
    <CommandButton
      command="brush"
      icon={inHand?.icon}
      label={inHand ? `Brush: ${inHand.label}` : `Brush ${width}`}
      caption={inHand?.label ?? true}
      title="Widths, lines, shapes, fill, spray and the eraser"
      aria-expanded={isOpen}
      data-active={(inHand && isDrawing) || undefined}
      className={inHand ? 'lc-brush-button' : 'lc-brush-button lc-brush'}
      style={{ '--width': width } as CSSProperties}
    />
  );
}
