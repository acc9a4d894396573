import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createCarrying } from './model/carrying.ts';
import { createObjectEditor } from './model/object-editor.ts';
import { createPicker } from './model/picker.ts';
import { createPresses } from './model/presses.ts';
import { createTimeShifter } from './model/time-shifter.ts';
import { drawPicked } from './ui/draw-picked.ts';

export function start(editor: Editor): ScreenContributions {
  const { ui, messages } = editor;
  const objectEditor = createObjectEditor(editor);
  const carrying = createCarrying({ ...editor, objectEditor });
  const picker = createPicker(editor);

  function toggleAdding(): void {
    const addsObjects = !ui.getState().addsObjects;
    ui.patch({ addsObjects });
    if (addsObjects) messages.toast('Choose objects to add, or to take out');
  }

  editor.selection.pickWith({
    ...createPresses({ ...editor, picker, carrying }),
    nudge: carrying.nudge,
    turn: objectEditor.turn,
    shiftInTime: createTimeShifter(editor),
  });
  return { handlers: { addObjects: toggleAdding }, drawUnderTools: drawPicked };
}
