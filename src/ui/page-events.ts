import type { Editor } from '../editor/editor.ts';
import type { Provided } from '../editor/host/contributions.ts';
import type { Controls } from '../editor/host/keys.ts';
import { ownsPage } from './context.ts';
import { filesIn } from './dropped-folders.ts';
import { isTextEntry, listenToKeys } from './keys.ts';

/**
 * On Linux, releasing the middle button pastes. A paste this soon after that is ignored, since the button pans here.
 */
const MIDDLE_PASTE_MS = 200;

/**
 * Listens for the studio's keys, pastes and drops. The standalone site hears the whole page, and an embedded studio
 * only what is meant for it.
 */
export function listenToPage(root: HTMLElement, editor: Editor, controls: Controls, signal: AbortSignal): void {
  const options = { signal };
  const withInput = (work: (input: Provided['input']) => Promise<void>) =>
    editor.perform(async () => {
      const input = await editor.features.loadProvided('input');
      if (input) await work(input);
    });
  const isOwner = ownsPage(editor);
  listenToKeys(isOwner ? document : root, editor, controls, signal);

  let middleUpAt = -Infinity;
  const onPointerUp = ({ button, timeStamp }: PointerEvent) => {
    if (button === 1) middleUpAt = timeStamp;
  };
  root.addEventListener('pointerup', onPointerUp, options);
  const onPaste = (event: ClipboardEvent) => {
    const hasFocus = isOwner || root.matches(':focus-within') || root.contains(document.activeElement);
    const { dialog, page } = editor.ui.getState();
    if (controls !== 'full' || !hasFocus || dialog || page) return;
    if (event.timeStamp - middleUpAt < MIDDLE_PASTE_MS) return;
    const file = event.clipboardData?.files[0];
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    // The clipboard may hold both a file and text. A file manager's text is only the file's name, so the file wins. A
    // spreadsheet's file is only a picture of its text, so the text wins.
    const text = file && pasted.trim().endsWith(file.name) ? '' : pasted;
    if (isTextEntry(event.target) && (text || !file)) return;
    event.preventDefault();
    withInput((input) => (file && !text ? input.openFiles([file]) : input.pasteText(text)));
  };
  document.addEventListener('paste', onPaste, options);

  const onDrag = (event: DragEvent) => {
    if (editor.ui.getState().hostOverrides.restriction || !editor.features.isProvided('input')) return;
    if (isTextEntry(event.target) && !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (editor.ui.getState().page) return;
    root.toggleAttribute('data-dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const entries = Array.from(event.dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry?.());
    if (entries.some((entry) => entry?.isDirectory)) {
      editor.perform(async () => (await editor.features.loadProvided('addCollection'))?.(await filesIn(entries)));
      return;
    }
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    withInput((input) => (dropped.length > 0 ? input.openFiles(dropped) : input.openText(text)));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    (isOwner ? document.documentElement : root).addEventListener(type, onDrag, options);
}
