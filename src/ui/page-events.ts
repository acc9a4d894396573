import type { Controls } from '../editor/commands/keys.ts';
import type { Editor } from '../editor/editor.ts';
import { ownsPage } from './context.ts';
import { isTextEntry, listenToKeys } from './keys.ts';

/** On Linux, letting go of the middle button pastes. */
const MIDDLE_PASTE_MS = 200;

/** Wires an instance to the page. One that owns the page hears everything; a guest hears only while it has focus. */
export function listenToPage(root: HTMLElement, editor: Editor, controls: Controls): () => void {
  const lifetime = new AbortController();
  const options = { signal: lifetime.signal };
  const { files, autosave, perform } = editor;
  const isOwner = ownsPage(editor);
  listenToKeys(isOwner ? document : root, editor, controls, lifetime.signal);

  let middleUpAt = -Infinity;
  root.addEventListener('pointerup', ({ button, timeStamp }) => button === 1 && (middleUpAt = timeStamp), options);
  const onPaste = (event: ClipboardEvent) => {
    const hasFocus = isOwner || root.matches(':focus-within') || root.contains(document.activeElement);
    if (controls !== 'full' || !hasFocus || editor.ui.getState().dialog) return;
    if (event.timeStamp - middleUpAt < MIDDLE_PASTE_MS) return;
    const file = event.clipboardData?.files[0];
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    // A file manager adds a file's name as text, while a spreadsheet adds a picture of its text.
    const text = file && pasted.trim().endsWith(file.name) ? '' : pasted;
    if (isTextEntry(event.target) && (text || !file)) return;
    event.preventDefault();
    perform(() => (file && !text ? files.openFile(file) : files.pasteText(text)));
  };
  document.addEventListener('paste', onPaste, options);

  const onDrag = (event: DragEvent) => {
    if (isTextEntry(event.target) && !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.toggleAttribute('data-dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    perform(() => (dropped.length > 0 ? files.openFiles(dropped) : files.openInput(text)));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    (isOwner ? document.documentElement : root).addEventListener(type, onDrag, options);

  // A button that disappears or is disabled by its own click would take the focus, and so the shortcuts, with it.
  const rescueFocus = (clicked: EventTarget | null) => {
    const focused = document.activeElement;
    const lost = focused === document.body || (root.contains(focused) && focused?.matches(':disabled'));
    if (!lost || lifetime.signal.aborted) return;
    // Not the canvas after a button that is still there: one Enter too many on Undo would start to draw.
    if (clicked instanceof Node && clicked.isConnected) root.focus({ preventScroll: true });
    else editor.surface.focusCanvas();
  };
  root.addEventListener('click', ({ target }) => setTimeout(() => rescueFocus(target), 50), options);

  window.addEventListener('pagehide', () => autosave.noteLeaving(), options);
  document.addEventListener('visibilitychange', () => document.hidden && void autosave.flush(), options);
  return () => lifetime.abort();
}
