import { MAX_TEXT_BYTES, tooMuchText } from '../../formats/limits.ts';
import type { Input } from '../../formats/read.ts';
import type { Format } from '../../formats/write.ts';
import { messageOf, PatternError } from '../../life/errors.ts';
import { sameSize, type Rect } from '../../life/geometry/geometry.ts';
import type { Read, Whereabouts } from '../../simulation/protocol.ts';
import { Interrupted } from '../client.ts';
import type { Editor } from '../editor.ts';
import { aside } from '../tasks.ts';
import { deleteSelection } from '../tools/selection.ts';
import { arm } from '../tools/stamping.ts';
import { pauseIfPlaying } from '../transport.ts';
import { fileNameFor } from './file-name.ts';

export const FORMATS: Record<Format, { label: string; extension: string; about: string }> = {
  rle: { label: 'RLE', extension: 'rle', about: 'What Golly, LifeWiki and the forums use.' },
  mc: { label: 'Macrocell', extension: 'mc', about: 'For huge or repetitive patterns.' },
  cells: {
    label: 'Plaintext',
    extension: 'cells',
    about: 'A picture in dots and Os. It keeps neither rule nor position.',
  },
  life106: { label: 'Life 1.06', extension: 'lif', about: 'A list of coordinates.' },
};

export const read = (editor: Editor, input: Input, fallbackName = '', chosen?: Whereabouts): Promise<Read> =>
  aside(editor, 'Reading the pattern', 'read', input, editor.settings.getState().cellSize, fallbackName, chosen);

/** Null if there are several patterns, which the user is then shown. `stamps` is how the chooser starts out. */
async function readOrAsk(editor: Editor, input: Input, fileName: string, stamps: boolean): Promise<Read | null> {
  const { cellSize } = editor.settings.getState();
  const found = await aside(editor, 'Reading the pattern', 'readOrList', input, cellSize, fileName);
  if (!Array.isArray(found)) return found;
  editor.patch({ dialog: { kind: 'choose', input, fileName, choices: found, stamps } });
  return null;
}

/** Opens a board from a file or a link. The one that it replaces stays on the shelf. */
export async function openFromOutside(editor: Editor, bytes: unknown, undoable: boolean): Promise<void> {
  pauseIfPlaying(editor);
  editor.autosave.startNewRecord();
  await editor.boards.open(bytes, 'outside', undoable);
  editor.autosave.noteWork();
  editor.changed();
}

const showNotices = (editor: Editor, notices: readonly string[]) =>
  notices.length > 0 ? editor.notify(notices.join(' ')) : editor.dropStaleNotice();

export async function openRead(editor: Editor, { bytes, outline, notices }: Read): Promise<void> {
  await openFromOutside(editor, bytes, true);
  editor.patch({ dialog: null });
  showNotices(editor, notices);
  editor.toast(`Opened: ${outline.name || 'pattern'}`);
}

export async function openInput(editor: Editor, input: Input, fileName = ''): Promise<void> {
  const only = await readOrAsk(editor, input, fileName, false);
  if (only) await openRead(editor, only);
}

export async function openFile(editor: Editor, file: File): Promise<void> {
  try {
    if (file.size > MAX_TEXT_BYTES) throw tooMuchText();
    await openInput(editor, new Uint8Array(await file.arrayBuffer()), file.name);
  } catch (error) {
    throw error instanceof Interrupted ? error : new PatternError(`${file.name} was not opened. ${messageOf(error)}`);
  }
}

export function armRead(editor: Editor, { stamp, outline, notices }: Read): void {
  if (!stamp) return;
  arm(editor, { ...stamp, name: outline.name || 'Pasted pattern' });
  editor.surface.focusCanvas?.();
  showNotices(editor, notices);
}

/** Arms a pattern as a ghost, or offers to open it when it would not run here as it should. */
export function stampRead(editor: Editor, pasted: Read): void {
  const { rule, board } = editor.outline;
  const { stamp, outline } = pasted;
  if (pasted.empty) throw new PatternError('The pasted pattern has no live cells.');
  const offer = (reason: string) => editor.patch({ dialog: { kind: 'offer', read: pasted, reason } });
  if (!stamp) offer('This pattern is too large to stamp.');
  else if (outline.rule.text !== rule.text)
    offer(`This pattern is for the rule ${outline.rule.text}, and the board runs ${rule.text}.`);
  else if (outline.board.kind === 'bounded' && !(board.kind === 'bounded' && sameSize(board, outline.board)))
    offer(`This pattern comes with a ${outline.board.width} × ${outline.board.height} board of its own.`);
  else if (board.kind === 'bounded' && (stamp.size.width > board.width || stamp.size.height > board.height)) {
    offer(`This pattern is ${stamp.size.width} × ${stamp.size.height} cells, which is too large for the board.`);
  } else armRead(editor, pasted);
}

/** One pattern becomes a ghost. A choice among several is opened, unless a stamp was asked for in so many words. */
export async function pasteText(editor: Editor, text: string, askedToStamp = false): Promise<void> {
  const only = await readOrAsk(editor, text, '', askedToStamp);
  if (only) stampRead(editor, only);
}

export async function pasteFromClipboard(editor: Editor): Promise<void> {
  const text = await editor.services.readClipboard().catch(() => '');
  if (text) await pasteText(editor, text);
  else editor.patch({ dialog: { kind: 'paste', text: editor.copied } });
}

/** The board with its grid, or a part of it with none. */
export async function textOf(editor: Editor, format: Format, part?: Rect): Promise<string> {
  const { bytes } = await editor.client.call('save', null, part);
  return aside(editor, 'Writing the pattern', 'write', bytes, format, !part);
}

export async function saveFile(editor: Editor, format: Format, part?: Rect): Promise<void> {
  const name = fileNameFor(editor.outline.name, FORMATS[format].extension);
  editor.services.download(name, new Blob([await textOf(editor, format, part)], { type: 'application/octet-stream' }));
  editor.toast(`Saved: ${name}`);
}

/** The clipboard is claimed at once and filled later, since browsers allow it only during the user's gesture. */
async function copy(editor: Editor, text: Promise<string>, what: string): Promise<void> {
  const succeeded = editor.services.copyText(text).then(
    () => true,
    () => false,
  );
  editor.copied = await text;
  if (await succeeded) editor.toast(`Copied ${what}`);
  else editor.patch({ dialog: { kind: 'copy', text: editor.copied } });
}

export const copyAs = (editor: Editor, format: Format, part?: Rect): Promise<void> =>
  copy(editor, textOf(editor, format, part), `as ${FORMATS[format].label}`);

export async function copySelection(editor: Editor, cut: boolean): Promise<void> {
  const { selection } = editor.ui.getState();
  if (!selection) return;
  const text = textOf(editor, 'rle', selection);
  // The cells go only once their text exists.
  await Promise.all([
    copy(editor, text, 'as RLE'),
    text.then(() => cut && editor.ui.getState().selection === selection && deleteSelection(editor)),
  ]);
}
