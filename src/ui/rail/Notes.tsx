import { useMemo } from 'react';
import { noteOf, splitComments } from '../../formats/script/notes.ts';
import { provideScreenHooks, useEditor, useUi } from '../context.ts';

/** The word MAXGRIDSIZE, at the start of a script or after white space. */
const MAX_GRID_SIZE_COMMAND = /(?<!\S)MAXGRIDSIZE\s/i;
const GRID_LIMIT_NOTE =
  "In LifeViewer, this pattern's script deletes whatever reaches the edge of a grid (MAXGRIDSIZE). LifeCanvas keeps it.";

function notesFor(comments: readonly string[]): string {
  const hasGridLimit = splitComments(comments).scripts.some((script) => MAX_GRID_SIZE_COMMAND.test(script));
  return [noteOf(comments), hasGridLimit && GRID_LIMIT_NOTE].filter(Boolean).join('\n\n');
}

/** The board's comments, as plain text. */
export function Notes() {
  const editor = useEditor();
  const comments = useUi((state) => state.info.comments);
  const note = useMemo(() => notesFor(comments), [comments]);
  const show = (notes: HTMLElement | null) => {
    if (editor.ui.getState().docked) editor.ui.patch({ panel: { kind: 'controls' } });
    // If the notes are not displayed, a panel has taken the rail's place and is closed.
    else if (!notes?.offsetParent) editor.ui.patch({ panel: null });
    // The notes can take the focus only on the next frame, when the sheet is open.
    requestAnimationFrame(() => notes?.focus());
  };
  if (!note) return null;
  return (
    <p
      ref={(notes) => provideScreenHooks(editor, { showNotes: () => show(notes) })}
      className="lc-section lc-comments"
      role="note"
      tabIndex={0}
    >
      {note}
    </p>
  );
}
