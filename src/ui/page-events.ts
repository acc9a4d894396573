import { COMMANDS } from '../editor/commands/commands.ts';
import type { Controls } from '../editor/commands/keys.ts';
import type { Editor } from '../editor/editor.ts';
import { ownsPage } from './context.ts';
import { isTextEntry, listenToKeys } from './keys.ts';

/** On Linux, letting go of the middle button pastes. */
const MIDDLE_PASTE_MS = 200;

/** Wires the studio to the page. One that owns the page hears everything; a guest hears only while it has focus. */
export function listenToPage(root: HTMLElement, editor: Editor, controls: Controls, signal: AbortSignal): void {
  const options = { signal };
  const { files, perform } = editor;
  const isOwner = ownsPage(editor);
  listenToKeys(isOwner ? document : root, editor, COMMANDS, controls, signal);

  let middleUpAt = -Infinity;
  root.addEventListener('pointerup', ({ button, timeStamp }) => button === 1 && (middleUpAt = timeStamp), options);
  const onPaste = (event: ClipboardEvent) => {
    const hasFocus = isOwner || root.matches(':focus-within') || root.contains(document.activeElement);
    const { dialog, learning } = editor.ui.getState();
    if (controls !== 'full' || !hasFocus || dialog || learning) return;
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
    if (editor.ui.getState().given.only) return;
    if (isTextEntry(event.target) && !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (editor.ui.getState().learning) return;
    root.toggleAttribute('data-dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    perform(() => (dropped.length > 0 ? files.openFiles(dropped) : files.openInput(text)));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    (isOwner ? document.documentElement : root).addEventListener(type, onDrag, options);
}
