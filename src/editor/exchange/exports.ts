import { clamp } from '../../life/bits.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Editor } from '../editor.ts';
import { countOf } from '../numbers.ts';
import { aside } from '../tasks.ts';
import { fileNameFor } from './file-name.ts';

const GIF_SIDE_PX = 960;
/** Browsers slow down GIFs whose frames are shorter than this. */
const SHORTEST_FRAME_MS = 20;

function deliver(editor: Editor, extension: string, data: Blob, note = ''): void {
  const name = fileNameFor(editor.outline.name, extension);
  editor.services.download(name, data);
  editor.toast(`Saved: ${name}${note}`);
}

export async function savePng(editor: Editor): Promise<void> {
  const picture = await editor.surface.capturePng?.();
  if (picture) deliver(editor, 'png', picture);
}

function gifView({ x, y, width, height }: Rect): View {
  const shrink = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / GIF_SIDE_PX)));
  return { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
}

/** Of the selection if there is one, otherwise of the view. */
export async function saveGif(editor: Editor): Promise<void> {
  const colours = editor.surface.colours?.();
  if (!colours) return;
  const { selection, stepPower } = editor.ui.getState();
  const view = gifView(selection ?? editor.viewport.visible);
  const largestPx = Math.floor(GIF_SIDE_PX / Math.max(view.columns, view.rows));
  const samplePx = clamp(Math.round(editor.viewport.camera.scale), Math.min(selection ? 8 : 1, largestPx), largestPx);
  const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / editor.settings.getState().speed);
  const { bytes } = await editor.client.call('save', null);
  const gif = await aside(editor, 'Making the GIF', 'gif', bytes, {
    view,
    selection,
    samplePx,
    frameMs,
    stepSize: 2n ** BigInt(stepPower),
    ...colours,
  });
  deliver(
    editor,
    'gif',
    new Blob([gif.bytes], { type: 'image/gif' }),
    ` (${gif.loops ? 'an exact loop of ' : ''}${countOf(gif.frames, 'frame')})`,
  );
}

export async function savePopulationCsv(editor: Editor): Promise<void> {
  const { generations, populations } = await editor.client.call('series', Infinity);
  const rows = generations.map((generation, i) => `${generation},${populations[i]}\n`);
  deliver(editor, 'csv', new Blob(['generation,population\n', ...rows], { type: 'text/csv' }));
}
