import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { MOST_UNEDITED_BOARDS } from '../../../editor/persistence/save-and-prune.ts';
import type { ListedBoard, StoredBoards } from '../../../editor/persistence/stored-boards.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { useEditor } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { NameForm } from '../../../ui/controls/NameForm.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';
import { BoardCard } from './BoardCard.tsx';

const CARDS_AT_A_TIME = 60;
const GROUPS: readonly [title: string, includes: (board: ListedBoard) => boolean][] = [
  ['Named', ({ kept }) => kept],
  ['Drawn', ({ kept, origin }) => !kept && origin === 'drawn'],
  ['Opened or run', ({ kept, origin }) => !kept && origin !== 'drawn'],
];

function Group({
  title,
  boards,
  card,
}: {
  title: string;
  boards: ListedBoard[];
  card: (board: ListedBoard) => ReactNode;
}) {
  const [shown, setShown] = useState(CARDS_AT_A_TIME);
  if (boards.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul className="lc-cards">{boards.slice(0, shown).map(card)}</ul>
      {boards.length > shown && (
        <Button onClick={() => setShown(shown + CARDS_AT_A_TIME)}>
          Show more ({formatCount(boards.length - shown)} left)
        </Button>
      )}
    </section>
  );
}

export function BoardsDialog({ stored, news }: { stored: StoredBoards; news?: { text: string } }) {
  const editor = useEditor();
  const close = useClose();
  const [boards, setBoards] = useState<ListedBoard[]>([]);
  // A status is shown only until the dialog gets newer `news`.
  const [status, setStatus] = useState<{ text: string; newsAtTheTime?: object }>({ text: '' });
  const { error, attempt } = useAttempt();
  const refresh = useCallback(async () => setBoards(await stored.list()), [stored]);
  useEffect(() => attempt(refresh), [attempt, refresh, news]);
  // Another tab may have changed the boards while this one was in the background.
  useEffect(() => {
    const refreshNow = () => attempt(refresh);
    window.addEventListener('focus', refreshNow);
    return () => window.removeEventListener('focus', refreshNow);
  }, [attempt, refresh]);
  const showStatus = (text: string) => setStatus({ text, newsAtTheTime: news });

  async function keep(name: string): Promise<void> {
    await stored.keep(name);
    await refresh();
    showStatus(`Kept: ${name}.`);
    // The request for persistent storage is not awaited, since some browsers ask the person first.
    void stored
      .persist()
      .then((isPersistent) =>
        showStatus(
          isPersistent
            ? `Kept: ${name}. This browser will not clear your boards unless you do.`
            : `Kept: ${name}. This browser may still clear your boards if it runs short of space, and Safari does so after seven days of use without a visit. A backup is safer.`,
        ),
      );
  }

  function open(board: ListedBoard): void {
    close();
    if (board.openIn !== 'this tab') editor.perform(() => stored.open(board, true));
  }

  async function rename({ id }: ListedBoard, name: string): Promise<void> {
    await stored.rename(id, name);
    await refresh();
    showStatus(`Renamed: ${name}.`);
  }

  const remove = ({ id, name, openIn }: ListedBoard) =>
    attempt(async () => {
      await stored.remove(id);
      showStatus(openIn ? `${name} is open, so it stays among the boards that are not named.` : '');
      await refresh();
    });

  return (
    <Modal title="Boards" size="wide">
      <NameForm
        label="Name this board to keep it as it is"
        suggestion={editor.board.info.name || 'My board'}
        keep={keep}
      />
      <p className="lc-status" role="status">
        {status.newsAtTheTime === news ? status.text : news?.text}
      </p>
      <InlineError text={error} />
      <div className="lc-row lc-backup">
        <p className="lc-note">
          This browser saves every board that you name or draw on, and the last {MOST_UNEDITED_BOARDS} others.
        </p>
        <CommandButton command="backUp" label="Back up all" />
        <CommandButton command="open" label="Open a backup" title="Add all that a backup holds to what is here" />
      </div>
      {GROUPS.map(([title, includes]) => (
        <Group
          key={title}
          title={title}
          boards={boards.filter(includes)}
          card={(board) => (
            <BoardCard
              key={board.id}
              board={board}
              onOpen={() => open(board)}
              onRename={(name) => rename(board, name)}
              onRemove={() => remove(board)}
            />
          )}
        />
      ))}
    </Modal>
  );
}
