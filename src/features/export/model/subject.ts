// A subject is the part of the board that an export shows, at every moment of a stretch of generations.
import { minBigInt } from '../../../life/bits.ts';
import { grow, type Point, type Rect, type Size } from '../../../life/geometry/geometry.ts';
import { projectRect } from '../../../life/geometry/hexagons.ts';
import type { ExportSource } from './source.ts';

/** The cells are found at this many generations of a stretch, or at all of a shorter one. */
const BOUNDS_SAMPLES = 160n;
/** The margin around cells is this share of their longer side, and at least `LEAST_MARGIN_CELLS`. */
const MARGIN_SHARE = 0.05;
const LEAST_MARGIN_CELLS = 2;
export const AT_REST = { x: 0, y: 0 };

export interface RunStretch {
  readonly from: bigint;
  readonly to: bigint;
}

/** A moment of an export. The camera is `glide` generations ahead of the cells, and has paused there for some time. */
export interface RunMoment {
  readonly generation: bigint;
  readonly glide: number;
  readonly pausedSeconds: number;
}

export interface Subject {
  /** What is in view at a moment, in world coordinates. */
  readonly areaAt: (moment: RunMoment) => Rect;
  /** The cells that are shown, if others are left out. These may lie across wrapped edges. */
  readonly windowAt?: (generation: bigint) => Rect;
  /** The cells a generation at which the area has moved since `origin`. Null if it moves in another way, or zooms. */
  readonly velocity: Point | null;
  readonly origin: bigint;
  /** Set if the cells would repeat on their own. */
  readonly period?: number;
  /** Set for a gun, whose picture repeats only once its stream has reached the edge. */
  readonly isGun?: boolean;
}

export const momentAt = (generation: bigint): RunMoment => ({ generation, glide: 0, pausedSeconds: Infinity });

export const isMoving = ({ velocity }: Subject): boolean => velocity?.x !== 0 || velocity.y !== 0;

export const middleOfRect = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const rectAt = ({ x, y }: Point, { width, height }: Size): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const fixedSubject = (area: Rect): Subject => ({ areaAt: () => area, velocity: AT_REST, origin: 0n });

export function screenArea({ screen: { camera, size } }: ExportSource): Rect {
  return { x: camera.x, y: camera.y, width: size.width / camera.scale, height: size.height / camera.scale };
}

/** The world rectangle of some cells, with a margin. */
export function areaAround({ info }: ExportSource, cells: Rect): Rect {
  const margin = Math.max(LEAST_MARGIN_CELLS, Math.round(Math.max(cells.width, cells.height) * MARGIN_SHARE));
  return grow(projectRect(cells, info.rule.hexagonal), margin);
}

/** Generations spread evenly over a stretch, with both of its ends. */
export function samplesOf({ from, to }: RunStretch): bigint[] {
  // HashLife finds most in its cache when the steps are a power of two.
  let stride = 1n;
  while (stride * BOUNDS_SAMPLES < to - from) stride *= 2n;
  const count = Number((to - from + stride - 1n) / stride);
  return Array.from({ length: count + 1 }, (_, i) => minBigInt(to, from + BigInt(i) * stride));
}
