import { Modal } from '../../../ui/dialogs/Modal.tsx';

/** Shows text for the person to copy, when the browser denies access to the clipboard. */
export function CopyDialog({ text }: { text: string }) {
  return (
    <Modal title="Copy this text">
      <p className="lc-note">The browser did not allow copying, so here is the text to copy yourself.</p>
      <textarea
        className="lc-input"
        aria-label="Text to copy"
        rows={8}
        readOnly
        value={text}
        data-initial
        onFocus={({ target }) => target.select()}
      />
    </Modal>
  );
}
