// Draws the samples of an export's pictures, one at a time, as the page asks for them.
import { CellMemory, colourModeFor, type ColourMode } from '../../../analysis/cell-memory.ts';
import type { Point, Rect } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import { RunReader, type RunInput } from './run-reader.ts';

export interface PictureRequest {
  readonly generation: bigint;
  /** The generations played so far, in either direction. Ages and trails go by this. */
  readonly played: bigint;
  readonly view: View;
  /** Set if only these cells are shown. */
  readonly window?: Rect;
  /** If set, ages and trails start afresh, and are those that these earlier pictures leave. */
  readonly past?: readonly PastPicture[];
}

export interface PastPicture extends PictureRequest {
  /** The cells by which the picture is moved before it is remembered. A spaceship's loop is its own past. */
  readonly shift?: Point;
}

export interface RunPicture {
  readonly view: View;
  readonly samples: Uint8Array<ArrayBuffer>;
  /** For each sample, the value that it is coloured by. */
  readonly values: Uint8Array;
}

/** Streams a picture for each request. The answer to a picture is the next request, or null at the end. */
export function* pictures(
  { run, colourMode, first }: RunInput & { colourMode: ColourMode; first: PictureRequest },
  { resources }: TaskContext,
): Generator<RunPicture | void, void, PictureRequest | null | void> {
  const reader = new RunReader(run, resources);
  const mode = colourModeFor(reader.universe.setting.rule, colourMode);
  const memory = new CellMemory();
  let epoch = 0;

  function* pictureOf({ generation, played, view, window, shift = { x: 0, y: 0 } }: PastPicture) {
    yield* reader.seek(generation);
    const samples = reader.draw(view, window);
    const shifted = { ...view, x: view.x + shift.x, y: view.y + shift.y };
    const values = memory.update({ view: shifted, samples, generation: played, epoch }, mode);
    // The memory writes over its values for the next picture, while the page may still be drawing this one.
    return { view, samples, values: values === samples ? samples : values.slice() };
  }

  let request: PictureRequest | null | void = first;
  while (request) {
    if (request.past) epoch++;
    for (const earlier of mode === 'flat' ? [] : (request.past ?? [])) {
      yield* pictureOf(earlier);
      yield;
    }
    const picture: RunPicture = yield* pictureOf(request);
    request = yield picture;
  }
}
