import { keepSelectionAsStamp } from '../../editor/library/own-stamps.ts';
import { useEditor } from '../context.ts';
import { Modal, useClose } from './Modal.tsx';
import { NameForm } from './NameForm.tsx';

export function NameStampDialog() {
  const editor = useEditor();
  const close = useClose();
  return (
    <Modal title="Keep as a stamp">
      <NameForm label="Name" suggestion="My stamp" keep={(name) => keepSelectionAsStamp(editor, name).then(close)} />
      <p className="lc-note">You will find it at the top of the library.</p>
    </Modal>
  );
}
