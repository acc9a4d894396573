import type { OpenBoard } from '../board/open-board.ts';
import type { SharedState } from '../state/shared-state.ts';
import { formatCount } from '../text/numbers.ts';
import { droppedText } from '../text/sentences.ts';
import type { Changes } from './changes.ts';

/** A message about dropped cells outlasts any edit within this time, since the person may not have read it yet. */
const READING_MS = 8000;

interface LossMessagesDependencies extends SharedState {
  board: Pick<OpenBoard, 'on' | 'ask'>;
  changes: Pick<Changes, 'undoThrough'>;
  date: () => number;
}

/** Tells the person what a change to the board has cost, and offers to undo it. */
export function reportLosses({ board, changes, ui, messages, date }: LossMessagesDependencies): void {
  let droppedAt = 0;
  let droppedInStep = 0;
  let isOnAnotherBoard = false;
  const undo = (step: number) => ({ label: 'Undo', run: () => messages.attempt(changes.undoThrough(step)) });

  board.on('news', (news) => {
    switch (news.type) {
      case 'cells-dropped':
        droppedAt = date();
        droppedInStep = news.step;
        isOnAnotherBoard = false;
        ui.patch({ loss: { text: droppedText(news.cells), action: undo(news.step) } });
        break;
      case 'cells-regained':
        ui.patch({ loss: null });
        messages.toast('The dropped cells are back');
        break;
      case 'cells-parted':
        messages.toast('The board grew, so shapes that crossed its edge may have split', undo(news.step));
        break;
      case 'future-dropped':
        messages.toast(`What came after generation ${formatCount(news.after)} was dropped`, undo(news.step));
        break;
      case 'states-merged':
        messages.toast('States that this rule lacks were merged or dropped', undo(news.step));
        break;
      default:
        break;
    }
  });

  // The message's Undo takes back all later steps too, so the message goes once the person has carried on working.
  board.on('committed', (edits) => {
    if (!edits?.length) return;
    const startsAfresh = edits.some(({ kind }) => kind === 'clear' || kind === 'randomize');
    if (startsAfresh || isOnAnotherBoard || date() >= droppedAt + READING_MS) ui.patch({ loss: null });
  });
  board.on('opened', (_bytes, { viewState }) => {
    const { loss } = ui.getState();
    isOnAnotherBoard = true;
    if (date() >= droppedAt + READING_MS) ui.patch({ loss: null });
    // Opening a board with no `viewState` starts a new history, so the message loses its Undo.
    else if (loss && !viewState) ui.patch({ loss: { text: loss.text } });
  });

  async function withdrawIfUndone(): Promise<void> {
    const latestStep = await board.ask('latestStep');
    if (latestStep < droppedInStep) ui.patch({ loss: null });
  }
  board.on('committed', (edits) => {
    if (edits === null) messages.attempt(withdrawIfUndone());
  });
}
