// Builds a Life pattern that shows a drawing: gliders that write it, or a fleet that carries it.
import type { Resources } from '../../life/engines/engine.ts';
import { PatternError } from '../../life/errors.ts';
import { rectAround, type Point, type Size } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { PatternBuilder } from '../../life/pattern/builder.ts';
import { sameCells } from '../../life/pattern/combine.ts';
import { boundsOf, cellsOf, populationOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE, type Scene } from '../../life/scene.ts';
import { Universe } from '../../life/universe.ts';
import { generationsToWrite, GLIDER_PITCH, scheduleDots, type ScheduledDot } from './glider-schedule.ts';
import { BLOCK, gliderPairAt, SHIP } from './pieces.ts';

export const MAX_DOTS = 20_000;
/** Within this many dots a side, every cell's position is exact as a number. */
const MAX_SIDE_DOTS = 1e12;
/** A ship is five cells long, and two empty cells keep it from its neighbour. Rows are as far apart, to keep shapes. */
export const FLEET_PITCH = 7;
const SHIP_PERIOD = 4;
const SHIP_CELLS_A_PERIOD = 2;
/** Progress is reported about this many times during the check. */
const PROGRESS_REPORTS = 16;

export type ConstructionMethod = 'gliders' | 'fleet';

export interface ConstructionRequest {
  /** The corner of the box around the dots is (0, 0). */
  readonly dots: readonly Point[];
  readonly method: ConstructionMethod;
  /** Builds the mirror image of the usual motion, for scripts that are read from the right. */
  readonly rightToLeft?: boolean;
}

export interface Construction {
  readonly scene: Scene;
  /** The generation at which the drawing is complete. */
  readonly generations: number;
  /** By then, dot (i, j) is one object within the pitchX × pitchY cells at (x + i · pitchX, y + j · pitchY). */
  readonly grid: { readonly x: number; readonly y: number; readonly pitchX: number; readonly pitchY: number };
}

/** A construction before it is checked: running `cells` for `checkedAt` generations must give `expected`. */
interface Candidate {
  readonly cells: Pattern;
  readonly generations: number;
  readonly pitch: number;
  readonly checkedAt: number;
  readonly expected: Pattern;
}

/** Puts a piece at each dot. If `mirrorWidth` is given, each piece is mirrored within that many columns. */
function placeAtDots<Dot extends Point>(
  dots: readonly Dot[],
  pitch: number,
  pieceFor: (dot: Dot) => readonly Point[],
  mirrorWidth?: number,
): Pattern {
  const builder = new PatternBuilder();
  for (const dot of dots) {
    for (const { x, y } of pieceFor(dot)) {
      const column = mirrorWidth === undefined ? x : mirrorWidth - 1 - x;
      builder.addWord(dot.x * pitch + column, dot.y * pitch + y, 1);
    }
  }
  return builder.finish();
}

/** The order and the times in which gliders write some dots. */
export function writingOrder({ dots, rightToLeft }: Omit<ConstructionRequest, 'method'>): ScheduledDot[] {
  if (!rightToLeft) return scheduleDots(dots);
  const mirrored = <Dot extends Point>(dot: Dot): Dot => ({ ...dot, x: 0 - dot.x });
  return scheduleDots(dots.map(mirrored)).map(mirrored);
}

const METHODS: Readonly<Record<ConstructionMethod, (request: ConstructionRequest) => Candidate>> = {
  gliders(request) {
    const scheduled = writingOrder(request);
    const generations = generationsToWrite(scheduled);
    const mirrorWidth = request.rightToLeft ? rectAround(BLOCK).width : undefined;
    return {
      cells: placeAtDots(scheduled, GLIDER_PITCH, ({ distance }) => gliderPairAt(distance), mirrorWidth),
      generations,
      pitch: GLIDER_PITCH,
      checkedAt: generations,
      expected: placeAtDots(request.dots, GLIDER_PITCH, () => BLOCK),
    };
  },

  fleet({ dots, rightToLeft }) {
    const cells = placeAtDots(dots, FLEET_PITCH, () => SHIP, rightToLeft ? rectAround(SHIP).width : undefined);
    const expected = translate(cells, rightToLeft ? SHIP_CELLS_A_PERIOD : -SHIP_CELLS_A_PERIOD, 0);
    return { cells, generations: 0, pitch: FLEET_PITCH, checkedAt: SHIP_PERIOD, expected };
  },
};

export const isConstructionMethod = (name: unknown): name is ConstructionMethod =>
  typeof name === 'string' && Object.hasOwn(METHODS, name);

/** Why a drawing of this many dots cannot be built, or null if it can. */
export function whyTooLarge(count: number | bigint, { width, height }: Size): string | null {
  const inWords = (value: number | bigint) => value.toLocaleString('en-US');
  if (count > MAX_DOTS) return `This has ${inWords(count)} dots, and the limit is ${inWords(MAX_DOTS)}.`;
  if (Math.max(width, height) > MAX_SIDE_DOTS) return `This is over ${inWords(MAX_SIDE_DOTS)} dots across.`;
  return null;
}

/** The cells of a two-state pattern as dots. Throws a `PatternError` at once if there are none, or too many. */
export function dotsOf(drawing: Pattern): Point[] {
  const box = boundsOf(drawing);
  if (!box) throw new PatternError('The drawing has no live cells.');
  const refusal = whyTooLarge(populationOf(drawing), { width: Number(box.width), height: Number(box.height) });
  if (refusal) throw new PatternError(`${refusal} Make the drawing smaller, or use a part of it.`);
  return cellsOf(translate(drawing, -box.x, -box.y));
}

/** Builds the pattern, then runs it, and returns it only if the run gave exactly the drawing. */
export function* construct(
  request: ConstructionRequest,
  resources: Resources,
  progress: (share: number) => void,
): Job<Construction> {
  const { cells, generations, pitch, checkedAt, expected } = METHODS[request.method](request);
  const scene = { ...BLANK_SCENE, cells };
  yield;
  // HashLife is far quicker than tiles on long, thin streams of gliders, and quickest in steps of a power of two.
  const universe = new Universe(scene, resources, request.method === 'gliders' ? 'hashlife' : 'auto');
  const stride = 2 ** Math.max(8, Math.ceil(Math.log2(checkedAt / PROGRESS_REPORTS)));
  for (let reached = 0; reached < checkedAt;) {
    reached = Math.min(checkedAt, reached + stride);
    yield* universe.advanceTo(BigInt(reached));
    progress(reached / checkedAt);
    yield;
  }
  if (!sameCells(universe.scene.cells, expected))
    throw new Error('The pattern failed its check: running it did not give the drawing.');
  return { scene, generations, grid: { x: -1, y: -1, pitchX: pitch, pitchY: pitch } };
}
