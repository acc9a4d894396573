import { clamp } from '../bits.ts';
import { areaOf, type Board } from '../topology/board.ts';
import { grow, intersect, type Point, type Rect, type Size } from './geometry.ts';
import { hexagonAt, projectRect, unproject } from './hexagons.ts';
import type { View } from './raster.ts';

/**
 * `x` and `y` are the world position at the top-left corner of the stage (the canvas on screen), and `scale` is in CSS
 * pixels per cell. World positions equal cell coordinates, except that `project` slants them for hexagons.
 */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly hexagonal?: true;
}

export const MAX_SCALE = 32;
const MIN_SCALE = 2 ** -256;
/** Positions are doubles, so they resolve single pixels only within this many pixels of the origin. */
const PRECISE_PX = 2 ** 50;
/** The share of the stage's width or height that a framed pattern fills. */
export const FIT_SHARE = 0.88;

/** The share of its distance from a followed pattern that the camera keeps at each update. */
const FOLLOW_LAG = 0.92;
export const middleOf = ({ width, height }: Size): Point => ({ x: width / 2, y: height / 2 });

export const toWorld = (camera: Camera, { x, y }: Point): Point => ({
  x: camera.x + x / camera.scale,
  y: camera.y + y / camera.scale,
});

export function cellAt(camera: Camera, position: Point): Point {
  const at = unproject(toWorld(camera, position), camera.hexagonal);
  return camera.hexagonal ? hexagonAt(at) : { x: Math.floor(at.x), y: Math.floor(at.y) };
}

/** The bounding box of a rectangle of cells, in stage pixels. */
export function toStage(camera: Camera, cells: Rect): Rect {
  const { x, y, width, height } = projectRect(cells, camera.hexagonal);
  const { scale } = camera;
  return { x: (x - camera.x) * scale, y: (y - camera.y) * scale, width: width * scale, height: height * scale };
}

/** The camera that shows the `world` position at the stage pixel `anchor`, as near to `wantedScale` as limits allow. */
export function cameraAt(world: Point, anchor: Point, wantedScale: number, maxScale = MAX_SCALE): Camera {
  const farthest = Math.max(Math.abs(world.x), Math.abs(world.y), 1);
  const scale = clamp(wantedScale, MIN_SCALE, Math.min(maxScale, PRECISE_PX / farthest));
  return { x: world.x - anchor.x / scale, y: world.y - anchor.y / scale, scale };
}

/** The camera that shows all of a world rectangle in the middle of the stage, zoomed in no more than `maxScale`. */
export function cameraFraming(rect: Rect, stage: Size, maxScale: number): Camera {
  const scale = Math.min(maxScale, FIT_SHARE * Math.min(stage.width / rect.width, stage.height / rect.height));
  const centre = { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  return cameraAt(centre, middleOf(stage), scale >= 2 ? Math.floor(scale) : scale, maxScale);
}

/**
 * The next camera when following a moving pattern. It drifts towards the pattern, but jumps or zooms out at once if
 * that is needed to keep all of the pattern in view.
 */
export function cameraFollowing(camera: Camera, cells: Rect, stage: Size): Camera {
  const rect = projectRect(cells, camera.hexagonal);
  const goal = cameraFraming(rect, stage, MAX_SCALE);
  const scale = Math.min(camera.scale, FIT_SHARE * Math.min(stage.width / rect.width, stage.height / rect.height));
  const middle = middleOf(stage);
  const from = toWorld(camera, middle);
  const to = toWorld(goal, middle);
  const drift = (axis: 'x' | 'y', side: 'width' | 'height') => {
    const slack = ((stage[side] / scale) * FIT_SHARE - rect[side]) / 2;
    const lag = (from[axis] - to[axis]) * FOLLOW_LAG;
    return to[axis] + (Math.abs(lag) > 2 * slack ? 0 : clamp(lag, -slack, slack));
  };
  return { ...camera, ...cameraAt({ x: drift('x', 'width'), y: drift('y', 'height') }, middle, scale) };
}

/**
 * The cells that the stage shows, wholly or in part. Rows of hexagons are slanted, so for them the rectangle also
 * includes cells to either side of the stage.
 */
export function visibleRect(camera: Camera, stage: Size, board: Board): Rect {
  const { hexagonal } = camera;
  const start = unproject(camera, hexagonal);
  const end = unproject(toWorld(camera, { x: stage.width, y: stage.height }), hexagonal);
  const x = Math.floor(start.x);
  const y = Math.floor(start.y);
  // A hexagon's tips reach into the next row.
  const rect = grow({ x, y, width: Math.ceil(end.x) - x, height: Math.ceil(end.y) - y }, hexagonal ? 1 : 0);
  const area = areaOf(board, Number.MAX_VALUE / 2);
  return area ? intersect(rect, area) : rect;
}

/**
 * The grid of samples that covers the stage. A sample spans at least one pixel. The grid has one spare sample on every
 * side, or `margin` spare cells when each sample is a single cell.
 */
export function viewOf(camera: Camera, stage: Size, board: Board, margin = 1): View {
  const shrink = Math.max(0, Math.ceil(-Math.log2(camera.scale) - 1e-9));
  const side = 2 ** shrink;
  const rect = grow(visibleRect(camera, stage, board), shrink > 0 ? side : margin);
  const left = Math.floor(rect.x / side);
  const top = Math.floor(rect.y / side);
  const columns = Math.ceil((rect.x + rect.width) / side) - left;
  const rows = Math.ceil((rect.y + rect.height) / side) - top;
  return { x: left * side, y: top * side, columns, rows, shrink };
}

export const sameView = (a: View, b: View): boolean =>
  a.x === b.x && a.y === b.y && a.columns === b.columns && a.rows === b.rows && a.shrink === b.shrink;
