import type { Format } from '../../formats/write.ts';
import { clamp } from '../../life/bits.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { countOf } from '../numbers.ts';
import type { Services } from '../services.ts';
import type { Tasks } from '../tasks.ts';
import type { Viewport } from '../view/viewport.ts';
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

const GIF_SIDE_PX = 960;
/** Browsers slow down GIFs whose frames are shorter than this. */
const SHORTEST_FRAME_MS = 20;

function gifView({ x, y, width, height }: Rect): View {
  const shrink = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / GIF_SIDE_PX)));
  return { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
}

interface Needs extends Basics, Pick<Services, 'download'> {
  board: Pick<OpenBoard, 'info' | 'ask'>;
  viewport: Pick<Viewport, 'visible' | 'camera'>;
  tasks: Pick<Tasks, 'run'>;
}

/** The board on its way out, as a file. */
export function createExports({ board, viewport, tasks, settings, ui, messages, surface, download }: Needs) {
  function deliver(extension: string, data: Blob | null, note = ''): void {
    const name = fileNameFor(board.info.name, extension);
    if (!data) return;
    download(name, data);
    messages.toast(`Saved: ${name}${note}`);
  }

  /** The board with its grid, or a part of it with none. */
  const textOf = (format: Format, part?: Rect) =>
    tasks.run('Writing the pattern', async (call) => call('write', await board.ask('read', { part }), format, !part));

  return {
    textOf,
    savePng: async () => deliver('png', await surface.capturePng()),
    saveText: async (format: Format, part?: Rect) =>
      deliver(FORMATS[format].extension, new Blob([await textOf(format, part)], { type: 'application/octet-stream' })),

    /** Of the selection if there is one, otherwise of the view. */
    async saveGif(): Promise<void> {
      const { selection, stepPower } = ui.getState();
      const view = gifView(selection ?? viewport.visible);
      const largestPx = Math.floor(GIF_SIDE_PX / Math.max(view.columns, view.rows));
      const samplePx = clamp(Math.round(viewport.camera.scale), Math.min(selection ? 8 : 1, largestPx), largestPx);
      const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / settings.getState().speed);
      const options = { view, selection, samplePx, frameMs, stepSize: 2n ** BigInt(stepPower), ...surface.colours() };
      const gif = await tasks.run('Making the GIF', async (call) => call('gif', await board.ask('read'), options));
      const note = ` (${gif.loops ? 'an exact loop of ' : ''}${countOf(gif.frames, 'frame')})`;
      deliver('gif', new Blob([gif.bytes], { type: 'image/gif' }), note);
    },

    async savePopulationCsv(): Promise<void> {
      const { generations, populations } = await board.ask('series', Infinity);
      const rows = generations.map((generation, i) => `${generation},${populations[i]}\n`);
      deliver('csv', new Blob(['generation,population\n', ...rows], { type: 'text/csv' }));
    },
  };
}

export type Exports = ReturnType<typeof createExports>;
