// Turns the cells of a board into dots, at their own size or another.
import { clusters } from '../../../analysis/census/clusters.ts';
import { FLEET_PITCH } from '../../../analysis/construct/construct.ts';
import { GLIDER_PITCH } from '../../../analysis/construct/glider-schedule.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { project } from '../../../life/geometry/hexagons.ts';
import { renderPattern } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { boundsOf, cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../../life/pattern/pattern.ts';
import { convertCells } from '../../../life/pattern/states.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import type { Scene } from '../../../life/scene.ts';
import { sceneAfter } from '../../../life/universe.ts';
import type { BoardInput, TaskContext } from '../../../tasks/task.ts';
import { dotsFrom, type DrawingScale, type Dots } from '../model/dots.ts';
import { MOST_NOISE_GENERATIONS } from '../model/noise.ts';

/** More dots than this are only counted. It is far over the limit of a greeting, and about what a photo can have. */
const MOST_DOTS_LISTED = 200_000;
/** A shrunk drawing is sampled on a grid, which has at most this many dots a side. */
const LARGEST_SHRUNK_SIDE = 1024;
/** The smallest size on offer has at least this many dots across, if the drawing has. */
const SMALLEST_SHRUNK_SIDE = 16;
const SHRINKS_ON_OFFER = 7;
const LARGEST_ENLARGEMENT = 4;

/** The sizes on offer, smallest first: the drawing halved some times, as it is, and enlarged. */
function scalesFor(side: number): DrawingScale[] {
  const scales: DrawingScale[] = [];
  const most = Math.floor(Math.log2(side / SMALLEST_SHRUNK_SIDE));
  for (let halvings = most; halvings > Math.max(0, most - SHRINKS_ON_OFFER); halvings--)
    if (side / 2 ** halvings <= LARGEST_SHRUNK_SIDE) scales.push(2 ** -halvings);
  for (let times = 1; times <= LARGEST_ENLARGEMENT; times++) scales.push(times);
  return scales;
}

/** A dot for each square of cells that has a live one, so that thin lines survive. */
function shrunk(cells: Pattern, width: number, height: number, scale: DrawingScale): Point[] {
  const view = {
    x: 0,
    y: 0,
    columns: Math.ceil(width * scale),
    rows: Math.ceil(height * scale),
    shrink: -Math.log2(scale),
  };
  const dots: Point[] = [];
  renderPattern(cells, view).forEach((sample, i) => {
    if (sample > 0) dots.push({ x: i % view.columns, y: Math.floor(i / view.columns) });
  });
  return dots;
}

const enlarged = (dots: readonly Point[], times: number): Point[] =>
  dots.flatMap(({ x, y }) =>
    Array.from({ length: times * times }, (_, i) => ({
      x: x * times + (i % times),
      y: y * times + Math.floor(i / times),
    })),
  );

export interface DrawingDots extends Dots {
  readonly scale: DrawingScale;
  readonly scales: readonly DrawingScale[];
}

/** The drawing that a greeting shows when it is complete: a cell for each of its blocks or ships. */
function* drawingOfGreeting(greeting: Scene, resources: Resources): Job<Pattern> {
  const { stop } = greeting.annotations ?? {};
  const generations = BigInt(Math.max(0, (stop ?? 0) - Number(greeting.generation)));
  const { cells } = yield* sceneAfter(greeting, generations, resources, 'hashlife');
  // Noise turns into the drawing cell for cell, and sooner than gliders could write anything.
  const isFromNoise = stop !== undefined && stop <= MOST_NOISE_GENERATIONS;
  if (isFromNoise || roughPopulationOf(cells) > MOST_DOTS_LISTED) return cells;
  const pitch = stop === undefined ? FLEET_PITCH : GLIDER_PITCH;
  const corners = clusters(cellsOf(cells), 2, greeting.board).map(rectAround);
  return patternOf(corners.map(({ x, y }) => ({ x: Math.floor(x / pitch), y: Math.floor(y / pitch) })));
}

/** The dots of a board's live cells, at the size on offer that is nearest to `scale`. Null if it has none. */
export function* drawingDots(
  input: BoardInput & { scale: DrawingScale },
  { sceneOf, resources }: TaskContext,
): Job<DrawingDots | null> {
  const scene = sceneOf(input.board);
  const { rule, annotations } = scene;
  const live = annotations?.greeting
    ? yield* drawingOfGreeting(scene, resources)
    : convertCells(scene.cells, rule, LIFE);
  const box = boundsOf(live);
  if (!box) return null;
  const cells = translate(live, -box.x, -box.y);
  const width = Number(box.width);
  const height = Number(box.height);
  const scales = scalesFor(Math.max(width, height));
  const scale = scales.find((offered) => offered >= input.scale) ?? LARGEST_ENLARGEMENT;

  const count = roughPopulationOf(cells) * scale ** 2;
  if (scale >= 1 && (count > MOST_DOTS_LISTED || !Number.isSafeInteger(Math.max(width, height) * scale)))
    return { dots: null, count, size: { width: width * scale, height: height * scale }, scale, scales };
  const sampled = scale < 1 ? shrunk(cells, width, height, scale) : cellsOf(cells);
  // Rows of hexagons lean on screen, so the dots lean in the same way.
  const upright = rule.hexagonal
    ? sampled.map((dot) => ({ x: Math.floor(project(dot, true).x + 0.25), y: dot.y }))
    : sampled;
  const dots = dotsFrom(scale > 1 ? enlarged(upright, scale) : upright);
  return dots && { ...dots, scale, scales };
}
