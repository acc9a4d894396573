import type { Format } from '../../formats/write.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Playback } from '../playback/playback.ts';
import type { Services } from '../services.ts';
import type { Selection } from '../tools/selection.ts';
import { FORMATS, type Exports } from './exports.ts';
import type { Files } from './files.ts';

interface Needs extends Basics, Pick<Services, 'copyText' | 'readClipboard'> {
  board: Pick<OpenBoard, 'changes'>;
  playback: Pick<Playback, 'pause'>;
  selection: Pick<Selection, 'rect' | 'erase'>;
  exports: Pick<Exports, 'textOf'>;
  files: Pick<Files, 'pasteText'>;
}

export function createClipboard(needs: Needs) {
  const { board, playback, selection, exports, files, ui, messages, copyText, readClipboard } = needs;
  /** What was last copied, for when the system clipboard cannot be read. */
  let copied = '';

  /** The clipboard is claimed at once and filled later, since browsers allow it only during the user's gesture. */
  async function copy(format: Format, part?: Rect | null, whenWritten = () => false): Promise<void> {
    const text = exports.textOf(format, part ?? undefined);
    const refused = copyText(text).then(Boolean, () => true);
    copied = await text;
    const wasCut = whenWritten();
    if (await refused) ui.patch({ dialog: { kind: 'copy', text: copied } });
    else messages.toast(`${wasCut ? 'Cut' : 'Copied'} as ${FORMATS[format].label}`);
  }

  return {
    copy,

    /** The cells go only once their text exists, and only if they are still the ones in it. */
    cut(): Promise<void> {
      playback.pause();
      const [rect, { changes }] = [selection.rect(), board];
      return copy('rle', rect, () => {
        const isUnchanged = board.changes === changes && selection.rect() === rect;
        if (isUnchanged) selection.erase();
        return isUnchanged;
      });
    },

    async paste(): Promise<void> {
      const text = await readClipboard().catch(() => '');
      if (text) await files.pasteText(text);
      else ui.patch({ dialog: { kind: 'paste', text: copied } });
    },
  };
}
