import { Pencil, X } from 'lucide-react';
import { useRef, useState, type FormEvent, type KeyboardEvent } from 'react';
import type { ListedBoard } from '../../../editor/persistence/stored-boards.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { useClientLayoutEffect } from '../../../ui/context.ts';
import { Button, IconButton, TextField } from '../../../ui/controls/controls.tsx';
import { DeleteAction } from '../../../ui/controls/DeleteAction.tsx';
import { LONGEST_NAME } from '../../../ui/controls/NameForm.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Thumbnail } from './Thumbnail.tsx';

const OPEN_IN = { 'this tab': 'Open now · ', 'another tab': 'Open in another tab · ' };

interface RenameFormProps {
  name: string;
  rename: (name: string) => Promise<void>;
  close: () => void;
}

function RenameForm({ name, rename, close }: RenameFormProps) {
  const [typed, setTyped] = useState(name);
  const { error, attempt } = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  useClientLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    attempt(() => rename(typed.trim() || name).then(close));
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // Preventing the default keeps Escape from closing the dialog too.
    event.preventDefault();
    close();
  };
  return (
    <form className="lc-rename" onSubmit={submit}>
      <TextField
        ref={field}
        label="New name"
        maxLength={LONGEST_NAME}
        value={typed}
        error={error}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={closeOnEscape}
      />
      <Button type="submit" className="lc-primary">
        Rename
      </Button>
    </form>
  );
}

interface BoardCardProps {
  board: ListedBoard;
  onOpen: () => void;
  onRename: (name: string) => Promise<void>;
  onRemove: () => void;
}

export function BoardCard({ board, onOpen, onRename, onRemove }: BoardCardProps) {
  const name = board.name || 'Untitled';
  const [isRenaming, setRenaming] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const stopRenaming = () => {
    setRenaming(false);
    opener.current?.focus();
  };
  const renameButton = board.kept && (
    <IconButton
      icon={isRenaming ? X : Pencil}
      label={isRenaming ? `Keep the name ${name}` : `Rename ${name}`}
      onClick={() => setRenaming(!isRenaming)}
    />
  );
  return (
    <li className="lc-card lc-board-card">
      <button ref={opener} type="button" onClick={onOpen}>
        <Thumbnail shades={board.thumbnail} />
        <strong>{name}</strong>{' '}
        <span>
          {board.damaged
            ? 'This one did not open when it was last tried.'
            : `${countOf(BigInt(board.population), 'cell')}, generation ${formatCount(BigInt(board.generation))}`}
        </span>{' '}
        <small>
          {board.openIn && OPEN_IN[board.openIn]}
          {board.savedAt > 0 &&
            new Date(board.savedAt).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}
        </small>
      </button>
      {(board.kept || !board.openIn) && <DeleteAction name={name} onDelete={onRemove} others={renameButton} />}
      {isRenaming && <RenameForm name={name} rename={onRename} close={stopRenaming} />}
    </li>
  );
}
