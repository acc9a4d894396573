import { Trash2, X } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../controls/controls.tsx';

/** Deletes a card for good, so it asks first. */
export function DeleteAction({ name, onDelete }: { name: string; onDelete: () => void }) {
  const [confirming, setConfirming] = useState(false);
  return (
    <div className="lc-card-actions">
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
