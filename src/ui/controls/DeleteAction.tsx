import { Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from './controls.tsx';

interface DeleteActionProps {
  name: string;
  onDelete: () => void;
  /** The card's other buttons. They are hidden while the deletion is being confirmed. */
  others?: ReactNode;
}

/** A card's delete button. Deleting cannot be undone, so it asks for confirmation. */
export function DeleteAction({ name, onDelete, others }: DeleteActionProps) {
  const [confirming, setConfirming] = useState(false);
  return (
    <div className="lc-card-actions">
      {!confirming && others}
      {/* This button appears beside the icon and not in its place, so that a double click deletes nothing. */}
      {confirming && (
        <Button className="lc-danger" onClick={onDelete}>
          Really delete
        </Button>
      )}
      <IconButton
        icon={confirming ? X : Trash2}
        label={confirming ? `Keep ${name}` : `Delete ${name}`}
        onClick={() => setConfirming(!confirming)}
      />
    </div>
  );
}
