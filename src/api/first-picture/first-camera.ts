// The camera that an instance will open with. A server does not know the size of the stage, so the camera is written as
// CSS that depends on it. The tests in a browser hold it to the real one.
import type { HostOverrides } from '../../editor/state/host-overrides.ts';
import { contentOf, effectiveAnnotations, generationsToKeepInView, poseAt } from '../../features/annotations/index.ts';
import type { BoardState } from '../../formats/stored/saved-board.ts';
import { FIT_SHARE, MAX_SCALE } from '../../life/geometry/camera.ts';
import type { Point, Rect, Size } from '../../life/geometry/geometry.ts';
import { project, projectRect } from '../../life/geometry/hexagons.ts';
import { marksAt, movesCamera } from '../../life/geometry/marks.ts';
import { rectOf } from '../../life/pattern/measure.ts';
import { boardRect } from '../../life/topology/board.ts';
import { runBoundsOf } from '../../simulation/run/run-bounds.ts';
import { runBriefly } from './first-scene.ts';

export interface CssCamera {
  /** The length of a cell. */
  readonly scale: string;
  /** The world position `anchor` is at `left` and `top` on the stage. These may use `var(--scale)`. */
  readonly anchor: Point;
  readonly left: string;
  readonly top: string;
  /** The pixels a cell, if they are the same on any stage. */
  readonly fixedScale?: number;
}

const middleOfRect = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

const centredOn = (anchor: Point, scale: string): CssCamera => ({ scale, anchor, left: '50cqw', top: '50cqh' });

/** The scale at which a size takes a share of the stage. From `wholeFromPx` on, it is a whole number of pixels. */
function scaleToShow({ width, height }: Size, share: number, wholeFromPx: number): string {
  const exact = `min(${(100 * share) / width}cqw, ${(100 * share) / height}cqh)`;
  return `max(round(down, ${exact}, 1px), min(${exact}, ${wholeFromPx}px))`;
}

/** A Fit board has whole cells from the stage's corner on, and the pattern in the middle of those. */
function cameraOnFitBoard(cells: Rect, cellPx: number): CssCamera {
  const start = (stage: string, side: number) =>
    `round(down, (round(down, ${stage}, var(--scale)) - ${side} * var(--scale)) / 2, var(--scale))`;
  const scale = `min(${cellPx}px, ${scaleToShow(cells, 1, 8)})`;
  return { scale, anchor: cells, left: start('100cqw', cells.width), top: start('100cqh', cells.height) };
}

export function firstCameraOf({ scene, layout }: BoardState, hostOverrides: HostOverrides = {}): CssCamera {
  const { board, rule } = scene;
  const cells = rectOf(scene.cells);
  const whole = board.kind === 'bounded' ? boardRect(board) : null;
  if (layout.kind === 'fit' && cells) return cameraOnFitBoard(projectRect(cells, rule.hexagonal), layout.cellPx);
  if (layout.kind === 'classic' && whole) {
    const shown = projectRect(whole, rule.hexagonal);
    return centredOn(middleOfRect(shown), scaleToShow(shown, 1, 8));
  }

  const { view } = hostOverrides;
  const generation = Number(scene.generation);
  const annotations = effectiveAnnotations({ info: { ...scene, layout, ownSize: false }, hostOverrides });
  const { x, y, zoom, canvas, loop, stop, track } = annotations;
  const hasOwnView = view !== undefined || movesCamera(annotations) || (x ?? y ?? zoom) !== undefined;
  const framesRun = !hasOwnView && !whole && Boolean(loop ?? stop);
  const runLength = generationsToKeepInView(annotations, generation);
  const drift = { x: track?.dx ?? 0, y: track?.dy ?? 0 };
  const run = framesRun ? runBriefly((resources) => runBoundsOf(scene, runLength, drift, resources)) : null;
  const largest = layout.cellPx * 2;
  const content = contentOf((view ? null : whole) ?? run ?? cells, marksAt(annotations, generation), largest);
  const framed = content ?? whole ?? { x: 0, y: 0, width: 1, height: 1 };

  const middle = middleOfRect(framed);
  const opening = { x: x ?? middle.x - 0.5, y: y ?? middle.y - 0.5, zoom: zoom ?? NaN, speed: 1, step: 1 };
  const pose = view ? opening : poseAt(annotations, opening, generation, { generation, pausedSeconds: 0 });
  const anchor = project({ x: pose.x + 0.5, y: pose.y + 0.5 }, rule.hexagonal);
  if (Number.isNaN(pose.zoom)) {
    const fitting = scaleToShow(projectRect(framed, rule.hexagonal), FIT_SHARE, 2);
    return centredOn(anchor, `min(${content ? largest : layout.cellPx}px, ${fitting})`);
  }
  if (canvas) {
    const share = `${(100 * pose.zoom) / canvas.width}cqw, ${(100 * pose.zoom) / canvas.height}cqh`;
    return centredOn(anchor, `min(${MAX_SCALE}px, ${share})`);
  }
  const fixedScale = Math.min(pose.zoom, MAX_SCALE);
  return { ...centredOn(anchor, `${fixedScale}px`), fixedScale };
}
