import { droppedText } from '../text/sentences.ts';
import type { SharedState } from '../state/shared-state.ts';
import { formatCount } from '../text/numbers.ts';
import type { Changes } from './changes.ts';
import type { OpenBoard } from '../board/open-board.ts';

/** A change that comes sooner than this after a message about dropped cells does not show that it has been read. */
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
        return ui.patch({ loss: { text: droppedText(news.cells), action: undo(news.step) } });
      case 'cells-regained':
        ui.patch({ loss: null });
        return messages.toast('The dropped cells are back');
      case 'cells-parted':
        return messages.toast('The board grew, so shapes that crossed its edge may have split', undo(news.step));
      case 'future-dropped':
        return messages.toast(`What came after generation ${formatCount(news.after)} was dropped`, undo(news.step));
      case 'states-merged':
        return messages.toast('States that this rule lacks were merged or dropped', undo(news.step));
      default:
        return undefined;
    }
  });

  // The message's Undo takes back all later steps too, so it does not outstay a person who has worked on.
  board.on('committed', (edits) => {
    if (!edits?.length) return;
    const startsAfresh = edits.some(({ kind }) => kind === 'clear' || kind === 'randomize');
    if (startsAfresh || isOnAnotherBoard || date() >= droppedAt + READING_MS) ui.patch({ loss: null });
  });
  board.on('opened', (_bytes, { viewState }) => {
    const { loss } = ui.getState();
    isOnAnotherBoard = true;
    if (date() >= droppedAt + READING_MS) ui.patch({ loss: null });
    // An opening with no viewState starts history again, which leaves nothing to undo.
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
