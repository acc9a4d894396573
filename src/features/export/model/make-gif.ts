// Works out the options of a GIF from the view, the speed and the annotations, and has a worker encode it.
import type { Colouring } from '../../../analysis/cell-memory.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { stepSizeOf } from '../../../editor/state/ui-state.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { movedPoint, type Annotations } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { intersect, type Rect, type Size } from '../../../life/geometry/geometry.ts';
import { project, projectRect } from '../../../life/geometry/hexagons.ts';
import type { View } from '../../../life/geometry/raster.ts';
import { runStartOf, effectiveAnnotations } from '../../annotations/index.ts';
import type { tasks as exportTasks } from '../tasks.ts';
import {
  FRAMES_WITHOUT_A_LOOP,
  MOST_FRAMES,
  MOST_FRAMES_A_SECOND,
  type Gif,
  type GifOptions,
  type GifFrame,
  type AnnotationLayers,
} from './gif-options.ts';

const GIF_SIDE_PX = 960;
const FROM_NOW = { atStart: false, generation: 0n, viewShift: { x: 0, y: 0 } };

/** The view to sample for some cells. It is zoomed out by powers of two until the picture fits `GIF_SIDE_PX`. */
function gifView({ x, y, width, height }: Rect, picture: Size): View {
  const shrink = Math.max(0, Math.ceil(Math.log2(Math.max(picture.width, picture.height) / GIF_SIDE_PX)));
  return { x, y, columns: Math.ceil(width / 2 ** shrink), rows: Math.ceil(height / 2 ** shrink), shrink };
}

interface AnimationDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask'>;
  viewport: Pick<Viewport, 'visible' | 'camera' | 'size'>;
  tasks: Pick<Tasks, 'of'>;
}

/**
 * How the annotations' loop or stop ends a GIF that begins at a generation. Undefined if that takes too many frames.
 */
function endingOf({ loop = Infinity, stop = 0 }: Annotations, generation: number, step: number): GifOptions['ending'] {
  const stops = stop > generation && stop < generation + loop;
  const frames = stops ? Math.ceil((stop - generation) / step) + 1 : Math.ceil(loop / step);
  if (frames > MOST_FRAMES) return undefined;
  return stops ? { frames, loops: false, stopAt: BigInt(stop) } : { frames, loops: true };
}

/** The dialog's description of a GIF. `speed` is the board's, in ticks a second. */
function describeGif({ bytes, frames, loops, stepSize }: Gif, speed: number, stopAt?: bigint): string {
  const length = `${loops ? 'An exact loop of ' : ''}${countOf(frames, 'frame')}`;
  const generationsText = countOf(BigInt(Math.min(speed, MOST_FRAMES_A_SECOND)) * stepSize, 'generation');
  const sentences = [`${length}, ${formatCount(Math.ceil(bytes.length / 1000))} KB.`];
  if (stopAt === undefined) sentences.push(`It plays at ${generationsText} a second.`);
  else sentences.push(`It plays once, at ${generationsText} a second, and rests at generation ${formatCount(stopAt)}.`);
  if (speed > MOST_FRAMES_A_SECOND)
    sentences.push(`That is slower than the board, since a GIF can show only ${MOST_FRAMES_A_SECOND} frames a second.`);
  return sentences.join(' ');
}

/** The colours and the drawing code that a GIF takes from the canvas. */
export interface GifScreen {
  readonly colouring: Colouring;
  /** Draws the annotations. Null if there are none. */
  readonly drawAnnotations: (frame: GifFrame) => AnnotationLayers | null;
}

export interface DescribedGif extends Gif {
  readonly description: string;
}

/** A GIF of a selection, or else of the view with its annotations, in the screen's colours and at its speed. */
export async function makeGif(
  dependencies: AnimationDependencies,
  screen: GifScreen,
  selection: Rect | null,
  signal: AbortSignal,
): Promise<DescribedGif> {
  const { board, viewport, tasks, settings, ui } = dependencies;
  const { colouring } = screen;
  const { atStart, generation, viewShift } = selection ? FROM_NOW : runStartOf(dependencies);
  const annotations = selection ? {} : effectiveAnnotations(ui.getState());
  const { size, visible } = viewport;
  const { hexagonal, scale } = viewport.camera;
  const shift = { x: Math.round(viewShift.x), y: Math.round(viewShift.y) };
  const cells = selection ?? movedPoint(visible, shift);
  const corner = movedPoint(viewport.camera, project(shift, hexagonal));
  const onScreen = { x: corner.x, y: corner.y, width: size.width / scale, height: size.height / scale };
  const window = hexagonal && !selection ? intersect(projectRect(cells, true), onScreen) : undefined;
  const picture = window ?? projectRect(cells, hexagonal);
  const view = gifView(cells, picture);
  const side = 2 ** view.shrink;
  const largestPx = Math.floor(GIF_SIDE_PX / Math.ceil(Math.max(picture.width, picture.height) / side));
  const samplePx = clamp(Math.round(scale), Math.min(selection ? 8 : 1, largestPx), largestPx);
  const speed = ui.getState().speedOverride ?? settings.getState().speed;
  const frameMs = 1000 / Math.min(speed, MOST_FRAMES_A_SECOND);

  const stepSize = stepSizeOf(ui.getState());
  // Marks that a tracking view leaves behind never come back, so the GIF cannot loop even if the cells repeat.
  const leavesMarks = annotations.track && annotations.marks?.some(({ fixed }) => !fixed);
  const ending: GifOptions['ending'] =
    endingOf(annotations, Number(generation), Number(stepSize)) ??
    (leavesMarks ? { frames: FRAMES_WITHOUT_A_LOOP, loops: false } : undefined);
  const drift = annotations.track && {
    x: annotations.track.dx * Number(stepSize),
    y: annotations.track.dy * Number(stepSize),
  };
  const inPixels = (length: number) => Math.round((window ? length / side : Math.ceil(length / side)) * samplePx);
  // Multiplied by the drift of one frame, this gives the pixels that the view travels during the whole GIF.
  const travelPxPerDrift = ((ending?.frames ?? MOST_FRAMES) * samplePx) / side;
  const annotationLayers = selection
    ? null
    : screen.drawAnnotations({
        camera: { ...viewport.camera, x: picture.x, y: picture.y, scale: samplePx / side },
        size: { width: inPixels(picture.width), height: inPixels(picture.height) },
        generation: Number(generation),
        travel: project({ x: (drift?.x ?? 0) * travelPxPerDrift, y: (drift?.y ?? 0) * travelPxPerDrift }, hexagonal),
      });
  const options = { view, selection, window, samplePx, frameMs, stepSize, colouring, drift, ending, annotationLayers };
  const gif = await tasks
    .of<typeof exportTasks>('export')
    .runQuietly('Making the GIF', signal, async (call) =>
      call('gif', { board: await board.ask('read', { atStart }), options }),
    );
  return { ...gif, description: describeGif(gif, speed, ending?.stopAt) };
}
