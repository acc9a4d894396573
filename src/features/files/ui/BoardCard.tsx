import { Pencil, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ListedBoard } from '../../../editor/persistence/stored-boards.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { IconButton } from '../../../ui/controls/controls.tsx';
import { DeleteAction } from '../../../ui/controls/DeleteAction.tsx';
import { RenameForm } from '../../../ui/controls/RenameForm.tsx';
import { Thumbnail } from './Thumbnail.tsx';

const OPEN_IN = { 'this tab': 'Open now · ', 'another tab': 'Open in another tab · ' };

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
