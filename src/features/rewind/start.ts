import type { Editor } from '../../editor/editor.ts';
import type { Contributions } from '../../editor/host/contributions.ts';
import { createBoardRewinder } from './model/rewind-board.ts';
import { createSelectionRewinder } from './model/rewind-selection.ts';

export function start(editor: Editor): Contributions {
  return { rewindEdit: createBoardRewinder(editor), handlers: { rewindSelection: createSelectionRewinder(editor) } };
}
