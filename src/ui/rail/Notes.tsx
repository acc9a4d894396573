import { useMemo } from 'react';
import { noteOf } from '../../formats/script/notes.ts';
import { provide, useEditor, useUi } from '../context.ts';

/** The board's comments, as plain text. */
export function Notes() {
  const editor = useEditor();
  const comments = useUi((state) => state.info.comments);
  const note = useMemo(() => noteOf(comments), [comments]);
  const show = (notes: HTMLElement | null) => {
    if (editor.ui.getState().docked) editor.ui.patch({ panel: { kind: 'controls' } });
    // Once the sheet is open.
    requestAnimationFrame(() => notes?.focus());
  };
  if (!note) return null;
  return (
    <p
      ref={(notes) => provide(editor, { showNotes: () => show(notes) })}
      className="lc-section lc-comments"
      role="note"
      tabIndex={0}
    >
      {note}
    </p>
  );
}
