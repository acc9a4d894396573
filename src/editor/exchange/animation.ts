import { clamp } from '../../life/bits.ts';
import { intersect, type Rect, type Size } from '../../life/geometry/geometry.ts';
import { projectRect } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Gif } from '../../tasks/protocol.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Tasks } from '../tasks.ts';
import type { Viewport } from '../view/viewport.ts';

const GIF_SIDE_PX = 960;
/** Browsers slow down GIFs whose frames are shorter than this. */
const SHORTEST_FRAME_MS = 20;

function gifView({ x, y, width, height }: Rect, picture: Size): View {
  const shrink = Math.max(0, Math.ceil(Math.log2(Math.max(picture.width, picture.height) / GIF_SIDE_PX)));
  return { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
}

interface Needs extends Basics {
  board: Pick<OpenBoard, 'ask'>;
  viewport: Pick<Viewport, 'visible' | 'camera' | 'size'>;
  tasks: Pick<Tasks, 'runQuietly'>;
}

/** A GIF of a selection, or else of the view, in the screen's colours and at its speed. */
export async function makeGif(
  { board, viewport, tasks, settings, ui, surface }: Needs,
  selection: Rect | null,
  signal: AbortSignal,
): Promise<Gif> {
  const { stepPower, pace } = ui.getState();
  const colouring = surface.colouring();
  if (!colouring) throw new Error('No GIF was made: the board is not on screen.');
  const { camera, size } = viewport;
  const cells = selection ?? viewport.visible;
  const onScreen = { x: camera.x, y: camera.y, width: size.width / camera.scale, height: size.height / camera.scale };
  const window = camera.hexagonal && !selection ? intersect(projectRect(cells, true), onScreen) : undefined;
  const picture = window ?? projectRect(cells, camera.hexagonal);
  const view = gifView(cells, picture);
  const largestPx = Math.floor(GIF_SIDE_PX / Math.ceil(Math.max(picture.width, picture.height) / 2 ** view.shrink));
  const samplePx = clamp(Math.round(viewport.camera.scale), Math.min(selection ? 8 : 1, largestPx), largestPx);
  const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / (pace ?? settings.getState().speed));
  const options = { view, selection, window, samplePx, frameMs, stepSize: 2n ** BigInt(stepPower), colouring };
  return tasks.runQuietly('Making the GIF', signal, async (call) => call('gif', await board.ask('read'), options));
}
