// A shot is one picture of an export: a generation, and where the camera is.
import { MAX_SHOWN_AGE } from '../../../analysis/cell-memory.ts';
import type { Camera } from '../../../life/geometry/camera.ts';
import type { PastPicture, PictureRequest, RunPicture } from '../worker/pictures.ts';
import { viewFor, type ExportFraming } from './framing.ts';
import type { ExportContext, ExportSource } from './source.ts';
import { isMoving, type RunMoment, type Subject } from './subject.ts';

export interface Shot extends PictureRequest {
  readonly camera: Camera;
  /** The generation that the camera is at, which may lie between two. */
  readonly cameraGeneration: number;
  /** A window that follows a spaceship shows no marks, since it would leave them behind. */
  readonly showsMarks: boolean;
}

export interface PicturedShot<S extends Shot = Shot> {
  readonly shot: S;
  readonly picture: RunPicture;
}

/** Returns the function that gives the shot for a moment. */
export const shooter =
  (source: ExportSource, subject: Subject, framing: ExportFraming, mostSamples: number) =>
  (moment: RunMoment): Shot => {
    const { generation, glide } = moment;
    const camera = framing.cameraAt(moment);
    return {
      generation,
      played: 0n,
      view: viewFor(source, framing, camera, mostSamples),
      window: subject.windowAt?.(generation),
      camera,
      showsMarks: !(subject.windowAt && isMoving(subject)),
      cameraGeneration: Number(generation) + glide,
    };
  };

/** The pictures before a shot, from which its cells get their ages and trails. */
export function pastOf(
  { run }: ExportSource,
  subject: Subject,
  { generation, view }: Shot,
  step: bigint,
): PastPicture[] {
  const earliest = generation >= run.present && !run.isPastNear ? run.present : run.first;
  const past: PastPicture[] = [];
  for (let back = BigInt(MAX_SHOWN_AGE) * step; back > 0n; back -= step) {
    const earlier = generation - back;
    if (earlier >= earliest)
      past.push({ generation: earlier, played: -back, view, window: subject.windowAt?.(earlier) });
  }
  return past;
}

/**
 * Has a worker draw the samples of each shot, one ahead of the caller. A caller that stops early must abort the signal
 * of the context's `call`.
 */
export async function* picturesOf<S extends Shot>(
  { source, call }: ExportContext,
  shots: Iterator<S> | AsyncIterator<S>,
): AsyncGenerator<PicturedShot<S>, void> {
  const first = await shots.next();
  if (first.done) return;
  let shot = first.value;
  const queue = new TransformStream<PicturedShot<S>, PicturedShot<S>>({}, {}, { highWaterMark: 1 });
  const writer = queue.writable.getWriter();
  const reader = queue.readable.getReader();

  async function takePicture(picture: RunPicture): Promise<S | null> {
    await writer.write({ shot, picture });
    const next = await shots.next();
    if (next.done) return null;
    shot = next.value;
    return shot;
  }
  const input = { run: source.run.bytes, colourMode: source.settings.colourMode, first: shot };
  void call('pictures', input, takePicture).then(
    () => writer.close(),
    (error: unknown) => writer.abort(error),
  );
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
