import { useCallback, useEffect, useState } from 'react';
import { countOf, formatCount } from '../../editor/numbers.ts';
import type { BoardSummary } from '../../editor/services.ts';
import { pauseIfPlaying } from '../../editor/transport.ts';
import { useEditor } from '../context.ts';
import { InlineError } from '../controls/controls.tsx';
import { DeleteAction } from './DeleteAction.tsx';
import { Modal, useClose } from './Modal.tsx';
import { NameForm } from './NameForm.tsx';
import { Thumbnail } from './Thumbnail.tsx';

function BoardCard({ board, onRemove }: { board: BoardSummary; onRemove: () => void }) {
  const editor = useEditor();
  const close = useClose();
  const name = board.name || (board.damaged ? 'Damaged board' : 'Untitled');
  const open = () => {
    close();
    pauseIfPlaying(editor);
    editor.attempt(editor.autosave.openRecord(board, true));
  };
  return (
    <li className="lc-card">
      <button type="button" onClick={open}>
        <Thumbnail shades={board.thumbnail} />
        <strong>{name}</strong>{' '}
        <span>
          {board.damaged
            ? 'This one may not open.'
            : `${countOf(BigInt(board.population), 'cell')}, generation ${formatCount(BigInt(board.generation))}`}
        </span>{' '}
        <small>
          {board.id === editor.autosave.boardId && 'Open now · '}
          {board.savedAt > 0 &&
            new Date(board.savedAt).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}
        </small>
      </button>
      <DeleteAction name={name} onDelete={onRemove} />
    </li>
  );
}

export function BoardsDialog() {
  const editor = useEditor();
  const { shelf } = editor.services;
  const [boards, setBoards] = useState<BoardSummary[] | null>(null);
  const [error, setError] = useState('');
  const listAfter = useCallback(
    (change?: Promise<void>) =>
      Promise.resolve(change)
        .then(() => setError(''))
        .then(async () => setBoards((await shelf?.list()) ?? []))
        .catch(() => setError("This browser's storage is full or blocked. Save a file to keep your work.")),
    [shelf],
  );
  useEffect(() => void listAfter(editor.autosave.flush()), [editor, listAfter]);
  const groups = [
    ['Named', boards?.filter(({ kept }) => kept)],
    ['Recent', boards?.filter(({ kept }) => !kept)],
  ] as const;
  return (
    <Modal title="Boards" wide>
      <NameForm
        label="Name this board to keep a copy"
        suggestion={editor.outline.name || 'My board'}
        keep={(name) => listAfter(editor.autosave.keepAs(name))}
      />
      <InlineError text={error} />
      <p className="lc-note">
        Your last 20 boards are saved in this browser as you work. A named copy stays as it is until you delete it.
      </p>
      {groups.map(([title, group]) =>
        group?.length ? (
          <section key={title}>
            <h3>{title}</h3>
            <ul className="lc-cards">
              {group.map((board) => (
                <BoardCard key={board.id} board={board} onRemove={() => void listAfter(shelf?.remove(board.id))} />
              ))}
            </ul>
          </section>
        ) : null,
      )}
    </Modal>
  );
}
