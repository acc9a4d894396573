import { patchOf, stepPatch, type Patch } from '../../analysis/patch.ts';
import type { Stamp } from '../../editor/library/catalogue.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { THUMBNAIL } from '../../simulation/protocol.ts';

const FRAME_MS = 90;
const GENERATIONS_SHOWN = 120;
const MARGIN_CELLS = 6;
const LARGEST_CELL_PX = 9;

/** Null where there is no layout, as in test environments, which have no contexts either. */
function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const context = canvas.clientWidth > 0 ? canvas.getContext('2d') : null;
  if (context) context.fillStyle = getComputedStyle(canvas).color;
  return context;
}

/** Draws a stamp, and keeps it running if `animated`. Returns the function that stops it. */
export function showStamp(canvas: HTMLCanvasElement, stamp: Stamp, rule: Rule, animated: boolean): () => void {
  const ratio = window.devicePixelRatio || 1;
  const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
  const context = contextOf(Object.assign(canvas, { width, height }));
  if (!context) return () => {};
  const fitting = Math.min(
    LARGEST_CELL_PX * ratio,
    width / (stamp.size.width + MARGIN_CELLS),
    height / (stamp.size.height + MARGIN_CELLS),
  );
  const cellPx = fitting >= 1 ? Math.floor(fitting) : fitting;
  const side = cellPx >= 4 ? cellPx - 1 : cellPx;
  const [left, top] = [
    Math.floor((width - stamp.size.width * cellPx) / 2),
    Math.floor((height - stamp.size.height * cellPx) / 2),
  ];
  const draw = ({ x, y, width: columns, cells }: Patch) => {
    context.clearRect(0, 0, width, height);
    cells.forEach(
      (cell, i) =>
        cell &&
        context.fillRect(left + (x + (i % columns)) * cellPx, top + (y + Math.floor(i / columns)) * cellPx, side, side),
    );
  };

  const start = patchOf(cellsOf(stamp.cells));
  let [patch, generation] = [start, 0];
  draw(start);
  if (!animated) return () => {};
  const timer = setInterval(() => {
    const outOfSight = Math.abs(patch.x) * cellPx > width * 0.6 || Math.abs(patch.y) * cellPx > height * 0.8;
    generation = outOfSight || generation === GENERATIONS_SHOWN ? 0 : generation + 1;
    draw((patch = generation === 0 ? start : stepPatch(patch, rule)));
  }, FRAME_MS);
  return () => clearInterval(timer);
}

export function showThumbnail(canvas: HTMLCanvasElement, shades: Uint8Array): void {
  const context = contextOf(Object.assign(canvas, THUMBNAIL));
  shades.forEach((shade, i) => {
    if (!context || shade === 0) return;
    context.globalAlpha = shade / 255;
    context.fillRect(i % THUMBNAIL.width, Math.floor(i / THUMBNAIL.width), 1, 1);
  });
}
