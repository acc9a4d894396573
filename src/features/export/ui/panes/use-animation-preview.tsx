// Plays the plan of a video or a GIF in the dialog, with the code that draws the file.
import { Pause, Play } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties } from 'react';
import { formatCount } from '../../../../editor/text/numbers.ts';
import { IconButton } from '../../../../ui/controls/controls.tsx';
import { useSetting } from '../../../../ui/context.ts';
import { wantsLessMotion } from '../../../../ui/device.ts';
import type { AnimationFrame, AnimationPlan } from '../../model/animation.ts';
import { picturesOf } from '../../model/shots.ts';
import { blankCanvas, previewScaleOf, ShotRenderer } from '../drawing/canvas-drawing.ts';
import { useSession } from '../session.ts';

/** A slow frame moves the preview on by at most this much, so that a heavy pattern is seen step by step. */
const LONGEST_FRAME_SECONDS = 0.2;
const SLIDER_STEPS = 1000;

interface PreviewPosition {
  /** How far the preview has come, from 0 to 1. */
  share: number;
  isPlaying: boolean;
}

/** Gives each frame when it is due, round and round, and leaves out those that there was no time for. */
async function* dueFrames(
  { frames, seconds }: AnimationPlan,
  position: PreviewPosition,
  signal: AbortSignal,
): AsyncGenerator<AnimationFrame> {
  let shown = -1;
  let lastMs = performance.now();
  while (!signal.aborted) {
    const next = frames.findIndex(({ endSeconds }) => endSeconds > position.share * seconds);
    const due = next < 0 ? frames.length - 1 : next;
    // Ages and trails begin again whenever the preview goes back.
    if (due < shown || shown < 0) yield { ...frames[due], past: frames[0].past };
    else if (due > shown) yield frames[due];
    shown = due;
    await new Promise(requestAnimationFrame);
    const passedSeconds = Math.min(LONGEST_FRAME_SECONDS, (performance.now() - lastMs) / 1000);
    lastMs = performance.now();
    if (position.isPlaying) position.share = (position.share + passedSeconds / seconds) % 1;
  }
}

/** Copies a frame to the preview at the size that it is shown at, since a browser shrinks a canvas coarsely. */
function showShrunk(frame: HTMLCanvasElement, preview: CanvasRenderingContext2D): void {
  const { canvas } = preview;
  const { clientWidth = 0, clientHeight = 0 } = canvas.parentElement ?? {};
  const share = Math.min(1, window.devicePixelRatio * Math.min(clientWidth / frame.width, clientHeight / frame.height));
  const width = Math.round(frame.width * share);
  const height = Math.round(frame.height * share);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  preview.imageSmoothingQuality = 'high';
  preview.drawImage(frame, 0, 0, width, height);
}

/** Gives the preview and its controls. With `isStopped`, it rests, and leaves the processor to other work. */
export function useAnimationPreview(plan: AnimationPlan | undefined, isStopped: boolean) {
  const { style, run } = useSession();
  const isCalm = useSetting('calm');
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const counter = useRef<HTMLSpanElement>(null);
  const [isPlaying, setPlaying] = useState(() => !isCalm && !wantsLessMotion());
  const position = useRef<PreviewPosition>({ share: 0, isPlaying });

  useEffect(() => {
    const context = canvas.current?.getContext('2d', { alpha: false });
    if (!plan || !context || isStopped) return undefined;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const { pixels, ratio } = previewScaleOf(plan.framing.pixels, plan.framing.ratio);
    const drawn = blankCanvas(pixels, { alpha: false });
    const renderer = new ShotRenderer(style, plan.framing, ratio);
    const playing = run(signal, async (exportContext) => {
      for await (const pictured of picturesOf(exportContext, dueFrames(plan, position.current, signal))) {
        if (signal.aborted) return;
        renderer.drawFrame(drawn, pictured);
        showShrunk(drawn.canvas, context);
        const { share } = position.current;
        const generation = formatCount(pictured.shot.generation);
        counter.current?.replaceChildren(generation);
        if (!slider.current) continue;
        slider.current.value = String(share * SLIDER_STEPS);
        slider.current.style.setProperty('--fill', String(share));
        slider.current.ariaValueText = `Generation ${generation}`;
      }
    });
    // Whatever stops the preview stops Save too, which reports it.
    playing.catch(() => {});
    return () => lifetime.abort();
  }, [plan, style, run, isStopped]);

  function play(plays: boolean): void {
    position.current.isPlaying = plays;
    setPlaying(plays);
  }

  return {
    preview: plan && <canvas ref={canvas} width={0} height={0} role="img" aria-label="Preview" />,
    underPreview: (
      <>
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause the preview' : 'Play the preview'}
          onClick={() => play(!isPlaying)}
        />
        <div className="lc-slider">
          <input
            ref={slider}
            type="range"
            aria-label="Moment of the preview"
            max={SLIDER_STEPS}
            step={5}
            defaultValue={0}
            style={{ '--fill': 0 } as CSSProperties}
            onChange={({ target }) => {
              play(false);
              position.current.share = Number(target.value) / SLIDER_STEPS;
              target.style.setProperty('--fill', String(position.current.share));
            }}
          />
        </div>
        <span ref={counter} className="lc-value" title="Generation" aria-hidden />
      </>
    ),
  };
}
