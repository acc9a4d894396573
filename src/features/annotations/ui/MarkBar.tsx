import { Check, MoveUpRight, Square, Type } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { Button } from '../../../ui/controls/controls.tsx';
import { hasTouchScreen } from '../../../ui/device.ts';
import { addAtCentre, updateToolState } from '../model/edit-marks.ts';
import type { AnnotateToolState } from '../model/tool-state.ts';
import { useAnnotator } from './context.ts';

const KINDS = [
  ['label', 'Label', Type],
  ['arrow', 'Arrow', MoveUpRight],
  ['box', 'Box', Square],
] as const;

function hintForAdding(kind?: AnnotateToolState['kind']): string {
  if (kind === 'label') return `${hasTouchScreen() ? 'Tap' : 'Click'} to add a label`;
  return `Drag to draw ${kind === 'box' ? 'a box' : 'an arrow'}`;
}

/** The row under the canvas while the Annotate tool is in use. */
export function MarkBar() {
  const editor = useAnnotator();
  const kind = useStore(editor.toolState, (toolState) => toolState?.kind);
  const hasChosen = useStore(editor.toolState, (toolState) => typeof toolState?.chosen === 'number');
  const hint = hasChosen ? 'Drag it to move it' : hintForAdding(kind);
  const pick = (picked: AnnotateToolState['kind'], { detail }: MouseEvent) => {
    updateToolState(editor, { kind: picked, chosen: null });
    editor.screenHooks.focusCanvas();
    // A click with no `detail` came from the keyboard, which cannot point at the board, so the mark is added at once.
    if (detail === 0) addAtCentre(editor);
  };
  return (
    <div className="lc-bar lc-mark-bar" role="group" aria-label="Annotate">
      <p className="lc-hint">{hint}</p>
      {KINDS.map(([each, name, Icon]) => (
        <Button key={each} className="lc-captioned" aria-pressed={each === kind} onClick={(event) => pick(each, event)}>
          <Icon aria-hidden size={17} />
          <span>{name}</span>
        </Button>
      ))}
      <CommandButton command="caption" caption="Title" />
      <CommandButton
        command="annotate"
        icon={Check}
        label="Done"
        title="Stop annotating (Esc)"
        aria-pressed={undefined}
        caption
      />
    </div>
  );
}
