import { X } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { ownsPage, useClientLayoutEffect, useEditor } from '../context.ts';
import { IconButton } from '../controls/controls.tsx';
import { hasTouchScreen } from '../device.ts';
import { MessageRow } from '../parts/Messages.tsx';

export function useClose(): () => void {
  const editor = useEditor();
  return () => editor.ui.patch({ dialog: null });
}

interface ModalProps {
  title: string;
  size?: 'wide' | 'gallery' | 'list';
  /** Beside the title. It follows Close in the page, or opening would focus it and raise a keyboard. */
  extra?: ReactNode;
  children: ReactNode;
}

/** In a host's page, it shuts off only the rest of its own instance. Returns the function that undoes that. */
function showWithinBox(dialog: HTMLDialogElement, close: () => void): () => void {
  const shade = dialog.parentElement;
  const others = [...(shade?.parentElement?.children ?? [])].filter((other) => other !== shade);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  for (const other of others) other.setAttribute('inert', '');
  dialog.open = true;
  dialog.querySelector('button')?.focus({ preventScroll: true });
  shade?.addEventListener('mousedown', (event) => event.target === shade && (event.preventDefault(), close()), {
    signal,
  });
  // After React's handlers, since a control may have its own use for the key.
  const onKey = ({ key, target, defaultPrevented }: KeyboardEvent) =>
    key === 'Escape' && !defaultPrevented && target instanceof Node && dialog.contains(target) && close();
  window.addEventListener('keydown', onKey, { signal });
  return () => {
    lifetime.abort();
    for (const other of others) other.removeAttribute('inert');
  };
}

/**
 * A native dialog. Mark the control that should start with the focus `data-initial`, as "unless-touch" if an
 * on-screen keyboard would be in the way.
 */
export function Modal({ title, size, extra, children }: ModalProps) {
  const editor = useEditor();
  const close = useClose();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useClientLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    const { panel } = editor.ui.getState();
    const opener = document.activeElement;
    const release = ownsPage(editor)
      ? dialog.showModal()
      : showWithinBox(dialog, () => editor.ui.patch({ dialog: null }));
    const initial = dialog.querySelector<HTMLElement>('[data-initial]');
    if (initial?.dataset.initial !== 'unless-touch' || !hasTouchScreen()) initial?.focus();
    // The backdrop counts as the dialog itself, which has no padding of its own.
    const closeOnBackdrop = ({ target }: Event) => target === dialog && editor.ui.patch({ dialog: null });
    dialog.addEventListener('mousedown', closeOnBackdrop);
    // A button that deletes its own row would leave the focus nowhere.
    const removals = new MutationObserver(() => document.activeElement === document.body && dialog.focus());
    removals.observe(dialog, { childList: true, subtree: true });
    return () => {
      removals.disconnect();
      dialog.removeEventListener('mousedown', closeOnBackdrop);
      if (release) release();
      else dialog.close();
      // React puts the focus back after a commit, so this waits for that. With a stamp armed, Enter should place it.
      queueMicrotask(() => {
        const now = editor.ui.getState();
        if (now.dialog || (now.panel && now.panel !== panel)) return;
        if (now.stamp || !opener?.isConnected) editor.screenHooks.focusCanvas();
        else if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
    };
  }, [editor]);

  return (
    <div className="lc-shade" data-guest={!ownsPage(editor)}>
      <dialog ref={ref} className="lc-dialog" tabIndex={-1} data-size={size} aria-labelledby={titleId} onCancel={close}>
        <div className="lc-dialog-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label="Close" onClick={close} />
          {extra}
        </div>
        <div className="lc-dialog-body">{children}</div>
        <MessageRow place="dialog" />
      </dialog>
    </div>
  );
}
