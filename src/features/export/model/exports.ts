import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { textOf } from '../../../editor/exchange/writing.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Format } from '../../../formats/write.ts';
import type { Excerpt } from '../../../simulation/protocol.ts';
import { fileNameFor } from './file-name.ts';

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

interface ExportsDependencies extends SharedState, Pick<Services, 'download'> {
  board: Pick<OpenBoard, 'info' | 'ask'>;
  tasks: Pick<Tasks, 'run'>;
}

/** Saves the board as a pattern file or a table, and downloads the files that other code has made. */
export function createExports({ board, tasks, messages, download }: ExportsDependencies) {
  function saveFile(extension: string, data: Blob | null): void {
    const name = fileNameFor(board.info.name, extension);
    if (!data) return;
    download(name, data);
    messages.toast(`Saved: ${name}`);
  }

  return {
    saveFile,
    saveText: async (format: Format, what?: Excerpt) =>
      saveFile(
        FORMATS[format].extension,
        new Blob([await textOf({ board, tasks }, format, what)], { type: 'application/octet-stream' }),
      ),

    async savePopulationCsv(this: void): Promise<void> {
      const { generations, populations } = await board.ask('series', Infinity);
      const rows = generations.map((generation, i) => `${generation},${populations[i]}\n`);
      saveFile('csv', new Blob(['generation,population\n', ...rows], { type: 'text/csv' }));
    },
  };
}

export type Exports = ReturnType<typeof createExports>;
