import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { textOf } from '../../../editor/exchange/writing.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import type { Format } from '../../../formats/write.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Excerpt } from '../../../simulation/protocol.ts';
import { fileNameFor } from '../../../editor/exchange/file-name.ts';

export const FORMATS: Record<Format, { extension: string; about: string }> = {
  rle: {
    extension: 'rle',
    about:
      'What Golly, LifeWiki and the forums use. For a forum, choose Copy: a saved file keeps a position, which LifeViewer refuses if it is far out.',
  },
  mc: {
    extension: 'mc',
    about: 'For huge or repetitive patterns.',
  },
  cells: {
    extension: 'cells',
    about:
      'A picture in dots and Os, for two states. It keeps no position, and no marks of History or Super. Other programs ignore its rule and its edges.',
  },
  life106: {
    extension: 'lif',
    about:
      'A list of coordinates, for two states, without the marks of History or Super. Under Life, other programs ignore its edges. Under another rule, LifeViewer misreads it.',
  },
};

interface SavingDependencies extends Pick<SharedState, 'messages'> {
  board: Pick<OpenBoard, 'info' | 'ask'>;
  tasks: Pick<Tasks, 'run'>;
  services: Pick<Services, 'download'>;
}

/** A file of an empty selection would look like saved work, and hold none. */
async function checkHasCells({ board }: SavingDependencies, part: Excerpt['part']): Promise<void> {
  const { scene } = decodeBoard(await board.ask('read', { part }), () => board.info.rule);
  if (!scene.cells.root)
    throw new PatternError('The selection is empty. Switch off Only the selection to save the board.');
}

/** Downloads the board, or a part of it, as a pattern file. */
export async function savePattern(dependencies: SavingDependencies, format: Format, what?: Excerpt): Promise<void> {
  const { board, services, messages } = dependencies;
  if (what?.part) await checkHasCells(dependencies, what.part);
  const text = await textOf(dependencies, format, what);
  const name = fileNameFor(board.info.name, FORMATS[format].extension);
  services.download(name, new Blob([text], { type: 'application/octet-stream' }));
  messages.toast(`Saved: ${name}`);
}
