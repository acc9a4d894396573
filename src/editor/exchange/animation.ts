import { movedPlace, type Annotations } from '../../life/annotations.ts';
import { clamp } from '../../life/bits.ts';
import { intersect, type Rect, type Size } from '../../life/geometry/geometry.ts';
import { project, projectRect } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import { FRAMES_WITHOUT_A_LOOP, LONGEST_LOOP, type Gif, type GifOptions } from '../../tasks/protocol.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { outsetOf } from '../guide/from-start.ts';
import { planOf } from '../guide/plan.ts';
import { stepSizeOf } from '../state.ts';
import type { Tasks } from '../tasks.ts';
import type { Viewport } from '../view/viewport.ts';

const GIF_SIDE_PX = 960;
/** Browsers slow down GIFs whose frames are shorter than this. */
const SHORTEST_FRAME_MS = 20;
const NOW = { atStart: false, generation: 0n, back: { x: 0, y: 0 } };

function gifView({ x, y, width, height }: Rect, picture: Size): View {
  const shrink = Math.max(0, Math.ceil(Math.log2(Math.max(picture.width, picture.height) / GIF_SIDE_PX)));
  return { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
}

interface Needs extends Basics {
  board: Pick<OpenBoard, 'ask'>;
  viewport: Pick<Viewport, 'visible' | 'camera' | 'size'>;
  tasks: Pick<Tasks, 'runQuietly'>;
}

/** Where annotations end a run that begins at a generation, if a GIF can hold as much. */
function endingOf({ loop = Infinity, stop = 0 }: Annotations, generation: number, step: number): GifOptions['ending'] {
  const [lap, run] = [Math.ceil(loop / step), stop > generation ? Math.ceil((stop - generation) / step) + 1 : Infinity];
  const frames = Math.min(lap, run);
  return frames <= LONGEST_LOOP ? { frames, loops: lap < run } : undefined;
}

/** A GIF of a selection, or else of the view with its annotations, in the screen's colours and at its speed. */
export async function makeGif(needs: Needs, selection: Rect | null, signal: AbortSignal): Promise<Gif> {
  const { board, viewport, tasks, settings, ui, surface } = needs;
  const colouring = surface.colouring();
  if (!colouring) throw new Error('No GIF was made: the board is not on screen.');
  const { atStart, generation, back } = selection ? NOW : outsetOf(needs);
  const plan = selection ? {} : planOf(ui.getState());
  const [{ size, visible }, { hexagonal, scale }] = [viewport, viewport.camera];
  const shift = { x: Math.round(back.x), y: Math.round(back.y) };
  const cells = selection ?? movedPlace(visible, shift);
  const corner = movedPlace(viewport.camera, project(shift, hexagonal));
  const onScreen = { x: corner.x, y: corner.y, width: size.width / scale, height: size.height / scale };
  const window = hexagonal && !selection ? intersect(projectRect(cells, true), onScreen) : undefined;
  const picture = window ?? projectRect(cells, hexagonal);
  const view = gifView(cells, picture);
  const side = 2 ** view.shrink;
  const largestPx = Math.floor(GIF_SIDE_PX / Math.ceil(Math.max(picture.width, picture.height) / side));
  const samplePx = clamp(Math.round(scale), Math.min(selection ? 8 : 1, largestPx), largestPx);
  const frameMs = Math.max(SHORTEST_FRAME_MS, 1000 / (ui.getState().pace ?? settings.getState().speed));

  const stepSize = stepSizeOf(ui.getState());
  // Marks that a tracking view leaves behind never come back, even if the cells do.
  const leavesMarks = plan.track && plan.marks?.some(({ fixed }) => !fixed);
  const ending =
    endingOf(plan, Number(generation), Number(stepSize)) ??
    (leavesMarks ? { frames: FRAMES_WITHOUT_A_LOOP, loops: false } : undefined);
  const drift = plan.track && { x: plan.track.dx * Number(stepSize), y: plan.track.dy * Number(stepSize) };
  const inPixels = (length: number) => Math.round((window ? length / side : Math.ceil(length / side)) * samplePx);
  const reach = ((ending?.frames ?? LONGEST_LOOP) * samplePx) / side;
  const lettering = selection
    ? null
    : await surface.letter({
        camera: { ...viewport.camera, x: picture.x, y: picture.y, scale: samplePx / side },
        size: { width: inPixels(picture.width), height: inPixels(picture.height) },
        generation: Number(generation),
        travel: project({ x: (drift?.x ?? 0) * reach, y: (drift?.y ?? 0) * reach }, hexagonal),
      });
  const options = { view, selection, window, samplePx, frameMs, stepSize, colouring, drift, ending, lettering };
  return tasks.runQuietly('Making the GIF', signal, async (call) =>
    call('gif', await board.ask('read', { atStart }), options),
  );
}
