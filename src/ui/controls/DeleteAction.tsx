import { Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from './controls.tsx';

interface DeleteActionProps {
  name: string;
  onDelete: () => void;
  /** The card's other actions. They make way while it asks. */
  others?: ReactNode;
}

/** Deletes a card for good, so it asks first. */
export function DeleteAction({ name, onDelete, others }: DeleteActionProps) {
  const [confirming, setConfirming] = useState(false);
  return (
    <div className="lc-card-actions">
      {!confirming && others}
      {/* Beside the icon and not in its place, so that a double click deletes nothing. */}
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
