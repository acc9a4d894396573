// Draws the frames of a video one by one, and has the browser encode them.
import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  type StreamTargetChunk,
} from 'mediabunny';
import { scratchContext } from '../../../../canvas/theme.ts';
import type { AnimationPlan } from '../../model/animation.ts';
import { picturesOf } from '../../model/shots.ts';
import type { ExportContext } from '../../model/source.ts';
import { blankCanvas, releaseCanvas, ShotRenderer } from '../drawing/canvas-drawing.ts';
import type { ExportStyle } from '../drawing/look.ts';
import { pause, type SaveProgress } from './saving.ts';

/** Sharp cells that all change at once need far more than a camera's pictures. An encoder uses less when it can. */
const BITS_A_PIXEL_A_SECOND = 12;
/** The file is written to a `Blob` in pieces of this size, so that no large buffer is ever copied. */
const CHUNK_BYTES = 2 ** 20;
/** Frames are drawn on this many canvases in turn, since drawing on one that the encoder still holds copies it. */
const CANVAS_COUNT = 6;

export type VideoCodecName = 'avc' | 'vp9' | 'vp8' | 'av1';

const qualityOf = ({ framing: { pixels } }: AnimationPlan) =>
  new Quality({ bitrate: Math.max(2e6, Math.round(pixels.width * pixels.height * BITS_A_PIXEL_A_SECOND)) });

/** H.264 if the browser can encode a plan's video in it, since that plays everywhere. Null if it can encode none. */
export async function codecFor(plan: AnimationPlan): Promise<VideoCodecName | null> {
  // WebKitGTK 2.50 crashes if it is asked about an encoder before anything has started its media library.
  document.createElement('video').canPlayType('video/mp4');
  const options = { ...plan.framing.pixels, frameRate: plan.frameRate, quality: qualityOf(plan) };
  return (await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8', 'av1'], options)) as VideoCodecName | null;
}

export const videoTypeOf = (codec: VideoCodecName) => (codec === 'avc' ? 'video/mp4' : 'video/webm');

/** A file that is written in pieces, and in any order. A blob that is made of others shares their bytes. */
function blobWriter() {
  let file = new Blob();
  const stream = new WritableStream<StreamTargetChunk>({
    write({ data, position }) {
      const gap = new Uint8Array(Math.max(0, position - file.size));
      file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
    },
  });
  return { stream, finished: (type: string) => new Blob([file], { type }) };
}

export async function encodeVideo(
  context: ExportContext,
  style: ExportStyle,
  plan: AnimationPlan,
  codec: VideoCodecName,
  { signal, report }: SaveProgress,
): Promise<Blob> {
  const { frames, framing, frameRate, seconds } = plan;
  const frameCount = Math.round(seconds * frameRate);
  const writer = blobWriter();
  const output = new Output({
    // With its index at the start, a video plays before all of it has arrived.
    format: codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(writer.stream, { chunked: true, chunkSize: CHUNK_BYTES }),
  });
  const canvases = Array.from({ length: CANVAS_COUNT }, () => blankCanvas(framing.pixels, { alpha: false }));
  const renderer = new ShotRenderer({ ...style, coarseGlowContext: scratchContext() }, framing);
  const track = new VideoSampleSource({ codec, quality: qualityOf(plan) });
  output.addVideoTrack(track, { frameRate, maximumPacketCount: frameCount });

  try {
    await output.start();
    let drawn = 0;
    let written = 0;
    for await (const pictured of picturesOf(context, frames.values())) {
      await pause(signal);
      const canvas = canvases[drawn % CANVAS_COUNT];
      if (drawn === 0) await renderer.warmUp(canvas, pictured, () => pause(signal));
      renderer.drawFrame(canvas, pictured);
      drawn++;
      for (const end = Math.round(pictured.shot.endSeconds * frameRate); written < end; written++) {
        await pause(signal);
        const sample = new VideoSample(canvas.canvas, { timestamp: written / frameRate, duration: 1 / frameRate });
        await track.add(sample).finally(() => sample.close());
      }
      report(written / frameCount);
    }
    await output.finalize();
    // Finishing the file, freeing each canvas and saving would make one long task together.
    for (const canvas of canvases) {
      await pause(signal);
      releaseCanvas(canvas);
    }
    return writer.finished(videoTypeOf(codec));
  } catch (error) {
    canvases.forEach(releaseCanvas);
    if (output.state === 'started') await output.cancel();
    throw error;
  }
}
