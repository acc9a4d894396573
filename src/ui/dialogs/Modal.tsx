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
  /**
   * Content to show beside the title. It comes after Close in the DOM, or opening would focus it and raise a keyboard.
   */
  extra?: ReactNode;
  /** Whether the dialog has work under way, which a stray press beside it must not end. */
  isWorking?: boolean;
  children: ReactNode;
}

/**
 * Opens a dialog inside a host's page, where it must block only the rest of its own instance. Returns the function that
 * unblocks that.
 */
function showWithinBox(dialog: HTMLDialogElement, close: () => void): () => void {
  const backdrop = dialog.parentElement;
  const others = [...(backdrop?.parentElement?.children ?? [])].filter((other) => other !== backdrop);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  for (const other of others) other.setAttribute('inert', '');
  dialog.open = true;
  dialog.querySelector('button')?.focus({ preventScroll: true });
  const onMouseDown = (event: MouseEvent) => {
    if (event.target !== backdrop) return;
    event.preventDefault();
    if (!dialog.dataset.working) close();
  };
  backdrop?.addEventListener('mousedown', onMouseDown, { signal });
  // This listens on the window, to come after React's handlers, since a control may have its own use for Escape.
  const onKey = ({ key, target, defaultPrevented }: KeyboardEvent) => {
    if (key === 'Escape' && !defaultPrevented && target instanceof Node && dialog.contains(target)) close();
  };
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
export function Modal({ title, size, extra, isWorking, children }: ModalProps) {
  const editor = useEditor();
  const close = useClose();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useClientLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    const { panel } = editor.ui.getState();
    const opener = document.activeElement;
    let release = () => dialog.close();
    if (ownsPage(editor)) dialog.showModal();
    else release = showWithinBox(dialog, () => editor.ui.patch({ dialog: null }));
    const initial = dialog.querySelector<HTMLElement>('[data-initial]');
    if (initial?.dataset.initial !== 'unless-touch' || !hasTouchScreen()) initial?.focus();
    // A press on the native backdrop has the dialog as its target. No other press does, since the dialog has no
    // padding.
    const closeOnBackdrop = ({ target }: Event) => {
      if (target === dialog && !dialog.dataset.working) editor.ui.patch({ dialog: null });
    };
    dialog.addEventListener('mousedown', closeOnBackdrop);
    // A button that deletes its own row would leave the focus nowhere.
    const removals = new MutationObserver(() => {
      if (document.activeElement === document.body) dialog.focus();
    });
    removals.observe(dialog, { childList: true, subtree: true });
    return () => {
      removals.disconnect();
      dialog.removeEventListener('mousedown', closeOnBackdrop);
      release();
      // React restores the focus after a commit, so this waits for that. With a stamp armed, the canvas gets the focus,
      // so that Enter places the stamp.
      queueMicrotask(() => {
        const now = editor.ui.getState();
        if (now.dialog || (now.panel && now.panel !== panel)) return;
        if (now.stamp || !opener?.isConnected) editor.screenHooks.focusCanvas();
        else if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
    };
  }, [editor]);

  return (
    <div className="lc-backdrop" data-embedded={!ownsPage(editor)}>
      <dialog
        ref={ref}
        className="lc-dialog"
        tabIndex={-1}
        data-size={size}
        data-working={isWorking || undefined}
        aria-labelledby={titleId}
        onCancel={close}
      >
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
