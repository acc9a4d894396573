import type { Format } from '../../formats/write.ts';
import type { Excerpt } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { Playback } from '../playback/playback.ts';
import type { Services } from '../services/services.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Selection } from '../tools/selection.ts';
import { FORMAT_NAMES, textOf, type WritingDependencies } from './writing.ts';

interface ClipboardDependencies extends SharedState, WritingDependencies, Pick<Services, 'copyText' | 'readClipboard'> {
  board: Pick<OpenBoard, 'changes' | 'ask'>;
  playback: Pick<Playback, 'pause'>;
  selection: Pick<Selection, 'rect' | 'erase'>;
  features: Pick<FeatureHost, 'loadProvided'>;
}

export function createClipboard(dependencies: ClipboardDependencies) {
  const { board, playback, selection, features, messages, copyText, readClipboard } = dependencies;
  /** What was last copied, for when the system clipboard cannot be read. */
  let copied = '';

  /**
   * Copies the board, or a part of it. The clipboard is claimed at once and filled later, since browsers allow that
   * only during the user's gesture. `whenWritten` is called once the text exists, and returns whether it cut the cells.
   */
  async function copy(format: Format, what?: Excerpt, whenWritten = () => false): Promise<void> {
    const text = textOf(dependencies, format, what, 'if needed');
    const refused = copyText(text).then(Boolean, () => true);
    copied = await text;
    const wasCut = whenWritten();
    if (await refused) (await features.loadProvided('showTextToCopy'))?.(copied);
    else messages.toast(`${wasCut ? 'Cut' : 'Copied'} as ${FORMAT_NAMES[format]}`);
  }

  return {
    copy,

    /**
     * Cuts the selection. The cells are erased only once their text exists, and only if they have not changed
     * meanwhile.
     */
    cut(): Promise<void> {
      playback.pause();
      const rect = selection.rect();
      const { changes } = board;
      return copy('rle', { part: rect ?? undefined }, () => {
        const isUnchanged = board.changes === changes && selection.rect() === rect;
        if (isUnchanged) selection.erase();
        return isUnchanged;
      });
    },

    async paste(): Promise<void> {
      const text = await readClipboard().catch(() => '');
      const input = await features.loadProvided('input');
      if (text) await input?.pasteText(text);
      else input?.askForText(copied);
    },
  };
}
