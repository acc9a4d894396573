// Draws the panel's preview. It follows the gliders' real schedule, but shows each glider and each dot as a spot.
import { writingOrder } from '../../../analysis/construct/construct.ts';
import { GENERATIONS_A_CELL, GLIDER_PITCH, writtenAt } from '../../../analysis/construct/glider-schedule.ts';
import { css, readTheme, scratchContext } from '../../../canvas/theme.ts';
import { modulo } from '../../../life/bits.ts';
import { grow, type Point, type Size } from '../../../life/geometry/geometry.ts';
import { randomPattern } from '../../../life/pattern/builder.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import type { Delivery } from '../model/draft.ts';
import { fleetGapDots } from '../model/greeting.ts';
import { MOST_NOISE_GENERATIONS } from '../model/noise.ts';

export interface PreviewSubject {
  readonly dots: readonly Point[];
  readonly size: Size;
  readonly delivery: Delivery;
  readonly seconds: number;
  readonly rightToLeft?: boolean;
}

/** Draws the preview as it is some seconds after its start, or for null as it ends. */
type PaintPreview = (seconds: number | null) => void;

/** The preview of the writing runs this many times as fast as the board will. */
const SPEED_UP = 3;
const REST_SECONDS = 1.5;
const MARGIN_DOTS = 2;
const LARGEST_DOT_PX = 12;
/** Noise is sketched as random cells, since the real noise takes a search. */
const NOISE_DENSITY = 0.35;
const NOISE_STEPS_A_SECOND = 2;
const NOISE_LOOP_STEPS = 7;
const UNWRITTEN_ALPHA = 0.2;
/** The side of a dot and of a glider, as shares of the distance between dots. */
const DOT_SHARE = 0.76;
const GLIDER_SHARE = 0.44;

export function createPreviewPainter(canvas: HTMLCanvasElement, subject: PreviewSubject): PaintPreview {
  const { dots, size, delivery, seconds, rightToLeft } = subject;
  const ratio = window.devicePixelRatio || 1;
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  const context = Object.assign(canvas, { width, height }).getContext('2d');
  if (!context) return () => {};
  const theme = readTheme(canvas);
  const fitting = Math.min(
    LARGEST_DOT_PX * ratio,
    width / (size.width + 2 * MARGIN_DOTS),
    height / (size.height + MARGIN_DOTS),
  );
  // Dots a whole number of pixels apart all look alike.
  const pitchPx = fitting >= 3 ? Math.floor(fitting) : fitting;
  const left = Math.round((width - size.width * pitchPx) / 2);
  const top = Math.round((height - size.height * pitchPx) / 2);

  function drawSpot(target: CanvasRenderingContext2D, x: number, y: number, share: number): void {
    const side = pitchPx >= 3 ? Math.round(pitchPx * share) : Math.max(1, pitchPx);
    const inset = Math.floor((pitchPx - side) / 2);
    target.fillRect(left + x * pitchPx + inset, top + y * pitchPx + inset, side, side);
  }

  // The dots are kept on a canvas of their own, so that a frame costs little however many there are.
  const layer = scratchContext();
  Object.assign(layer.canvas, { width, height });
  function drawAllDots(alpha: number): void {
    layer.clearRect(0, 0, width, height);
    layer.fillStyle = css(theme.cell, alpha);
    for (const { x, y } of dots) drawSpot(layer, x, y, DOT_SHARE);
    layer.fillStyle = css(theme.cell);
  }
  drawAllDots(1);

  const showLayerAt = (offsets: readonly number[]) => {
    context.clearRect(0, 0, width, height);
    for (const offset of offsets) context.drawImage(layer.canvas, Math.round(offset), 0);
  };

  if (delivery === 'stamp') return () => showLayerAt([0]);
  if (delivery === 'noise') {
    const area = grow({ x: 0, y: 0, ...size }, MARGIN_DOTS);
    return (elapsed) => {
      const step = elapsed === null ? Infinity : Math.floor((elapsed * NOISE_STEPS_A_SECOND) % NOISE_LOOP_STEPS);
      showLayerAt(step >= MOST_NOISE_GENERATIONS ? [0] : []);
      if (step >= MOST_NOISE_GENERATIONS) return;
      context.fillStyle = css(theme.cell);
      for (const { x, y } of cellsOf(randomPattern(area, NOISE_DENSITY, step))) drawSpot(context, x, y, DOT_SHARE);
    };
  }
  if (delivery === 'fleet') {
    const lapPx = Math.max(width, (size.width + fleetGapDots(size)) * pitchPx);
    return (elapsed) => {
      const offset = modulo(((rightToLeft ? lapPx : -lapPx) * (elapsed ?? 0)) / seconds, lapPx);
      showLayerAt([offset, offset - lapPx]);
    };
  }

  const inTime = writingOrder({ dots, rightToLeft }).sort((a, b) => a.distance - b.distance);
  const generations = writtenAt(inTime[inTime.length - 1]);
  const writingSeconds = seconds / SPEED_UP;
  let written = inTime.length;
  return (elapsed) => {
    const share = elapsed === null ? 1 : (elapsed % (writingSeconds + REST_SECONDS)) / writingSeconds;
    const generation = share * generations;
    if (written > 0 && writtenAt(inTime[written - 1]) > generation) {
      drawAllDots(UNWRITTEN_ALPHA);
      written = 0;
    }
    for (; written < inTime.length && writtenAt(inTime[written]) <= generation; written++)
      drawSpot(layer, inTime[written].x, inTime[written].y, DOT_SHARE);
    showLayerAt([0]);
    context.fillStyle = css(theme.text, 0.85);
    for (let i = written; i < inTime.length; i++) {
      const { x, y } = inTime[i];
      const dotsAway = (writtenAt(inTime[i]) - generation) / GENERATIONS_A_CELL / GLIDER_PITCH;
      if (dotsAway * pitchPx > height) break;
      drawSpot(context, x - dotsAway, y + dotsAway, GLIDER_SHARE);
      drawSpot(context, x + dotsAway, y + dotsAway, GLIDER_SHARE);
    }
  };
}
