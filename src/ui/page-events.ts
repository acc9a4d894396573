import type { Editor } from '../editor/editor.ts';
import { openFile, openInput, pasteText } from '../editor/exchange/files.ts';
import { openLink } from '../editor/sharing.ts';
import { isLink } from '../formats/stored/link.ts';
import { isTextEntry, listenToKeys } from './keys.ts';

/** Wires an instance to the page. One that owns the page hears everything; a guest hears only while it has focus. */
export function listenToPage(root: HTMLElement, editor: Editor, ownsPage: boolean): () => void {
  const lifetime = new AbortController();
  const options = { signal: lifetime.signal };
  const whenOpen = (work: () => Promise<void>) => editor.attempt(editor.whenOpen(work));
  listenToKeys(ownsPage ? document : root, editor, lifetime.signal);

  const onPaste = (event: ClipboardEvent) => {
    if (
      !(ownsPage || root.matches(':focus-within') || root.contains(document.activeElement)) ||
      isTextEntry(event.target) ||
      editor.ui.getState().dialog
    )
      return;
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    event.preventDefault();
    whenOpen(() => (file && !text ? openFile(editor, file) : pasteText(editor, text)));
  };
  document.addEventListener('paste', onPaste, options);

  const onDrag = (event: DragEvent) => {
    if (isTextEntry(event.target) && !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.toggleAttribute('data-dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    whenOpen(() => (file ? openFile(editor, file) : openInput(editor, text)));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    (ownsPage ? document.documentElement : root).addEventListener(type, onDrag, options);

  // A button that disappears or is disabled by its own click would take the focus, and so the shortcuts, with it.
  const rescueFocus = () => {
    const focused = document.activeElement;
    const lost = focused === document.body || (root.contains(focused) && focused?.matches(':disabled'));
    if (lost && !lifetime.signal.aborted) root.focus({ preventScroll: true });
  };
  root.addEventListener('click', () => setTimeout(rescueFocus, 50), options);

  window.addEventListener('pagehide', () => editor.autosave.setAway(true), options);
  window.addEventListener('pageshow', () => editor.autosave.setAway(false), options);
  document.addEventListener(
    'visibilitychange',
    () => document.hidden && editor.attempt(editor.autosave.flush()),
    options,
  );
  const { address } = editor.opening;
  if (address)
    window.addEventListener(
      'hashchange',
      () => isLink(address.fragment()) && whenOpen(() => openLink(editor, address)),
      options,
    );
  return () => lifetime.abort();
}
