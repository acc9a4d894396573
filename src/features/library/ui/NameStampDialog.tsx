import { pickedIn } from '../../../editor/state/selected-part.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { NameForm } from '../../../ui/controls/NameForm.tsx';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';
import { ownStampsOf } from '../model/own-stamps.ts';

export function NameStampDialog() {
  const editor = useEditor();
  const close = useClose();
  const selection = useUi((state) => state.selection);
  if (!selection) return null;
  const picked = pickedIn({ selection });
  return (
    <Modal title="Keep as a stamp">
      <NameForm
        label="Name"
        suggestion={picked?.objects.length === 1 ? picked.objects[0].name : 'My stamp'}
        keep={(name) => ownStampsOf(editor).keep(editor.selection, name).then(close)}
      />
      <p className="lc-note">You will find it in the Library, under My stamps.</p>
    </Modal>
  );
}
