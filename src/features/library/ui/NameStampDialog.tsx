import { useEditor, useUi } from '../../../ui/context.ts';
import { NameForm } from '../../../ui/controls/NameForm.tsx';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';
import { ownStampsOf } from '../model/own-stamps.ts';

export function NameStampDialog() {
  const editor = useEditor();
  const close = useClose();
  const selection = useUi((state) => state.selection);
  if (!selection) return null;
  return (
    <Modal title="Keep as a stamp">
      <NameForm
        label="Name"
        suggestion="My stamp"
        keep={(name) => ownStampsOf(editor).keep(editor.selection, name).then(close)}
      />
      <p className="lc-note">You will find it in the Library, under My stamps.</p>
    </Modal>
  );
}
