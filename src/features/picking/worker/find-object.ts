// Finds the one object at a click, by taking a census of only the cells round it.
import { CellMap } from '../../../analysis/census/cell-map.ts';
import { identifyByName } from '../../../analysis/census/census.ts';
import { clusters } from '../../../analysis/census/clusters.ts';
import { grows, UNSETTLED, type FoundObject, type Identity } from '../../../analysis/census/describe.ts';
import type { NamedShape } from '../../../analysis/census/named-shapes.ts';
import { interactionRangeOf, liveCellsOnly } from '../../../analysis/environment.ts';
import { stateReader } from '../../../analysis/state-reader.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import { PatternError } from '../../../life/errors.ts';
import { cornersOf, grow, overlap, type Cell, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { subtract } from '../../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { PLANE } from '../../../life/topology/board.ts';
import { cellsInArea } from '../../../life/topology/selected-area.ts';
import { distanceToObject, HOLLOW_RADIUS, imageNearest, onBoard, squareAround } from '../model/geometry.ts';
import { behaviourAlone, boxHolds, cellsOfObject } from './object-cells.ts';

/** The radii of the squares that a census is taken of. The next is tried while the object may reach out of one. */
const CENSUS_RADII = [72, 200, 500];
const MOST_CELLS_IN_CENSUS = 4000;
/** With more cells than this in the first square the board is crowded, and only `CROWDED_RADIUS` is tried. */
const CROWDED_CELLS = 1100;
const CROWDED_RADIUS = 40;
/** More unsettled cells than this are taken for chaos, and not for a machine that the square has cut. */
const CHAOS_CELLS = 400;
/** The parts of one object may be this far apart. */
const PART_DISTANCE = 48;
/** Something that comes this close to the side of a square may go on beyond it. */
const SIDE_MARGIN = 16;
/** Where there is too much for a census, cells within this many ranges of each other are one cluster. */
const CLUSTER_REACH = 3;
const MOST_CELLS_IN_CLUSTER = 20_000;

export interface ObjectCells {
  readonly identity: Identity;
  /** The object's cells in one piece, in the states that the board has. */
  readonly cells: Pattern;
  /** Whether the object is in the middle of a reaction with another, so that its cells would not repeat alone. */
  readonly isReacting?: boolean;
}

/** What a census needs besides its scene. */
interface CensusTools {
  readonly resources: Resources;
  readonly shapes: readonly NamedShape[];
}

interface Found {
  readonly identity: Identity;
  readonly cells: readonly Cell[];
}

const areaOfBox = ({ rect }: FoundObject) => rect.width * rect.height;

/** How many rows or columns apart two cells are, whichever is more, the short way round a wrapped board. */
function stepsBetween(a: Point, b: Point, { board }: Scene): number {
  const { x, y } = imageNearest(a, b, board);
  return Math.max(Math.abs(x - b.x), Math.abs(y - b.y));
}

function nearestLiveCell({ cells, board }: Scene, to: Point, most: number): { cell: Cell; distance: number } | null {
  const within = (radius: number) => cellsInArea(cells, squareAround(to, radius), board);
  for (let radius = 0; radius <= most; radius++) {
    if (!within(radius).root) continue;
    // The nearest cell may lie outside the first square that has any, but no further off than that square's corners.
    const measured = cellsOf(within(radius * Math.SQRT2)).map((cell) => {
      const { x, y } = imageNearest(cell, to, board);
      return { cell, distance: Math.hypot(x - to.x, y - to.y) };
    });
    return measured.reduce((best, each) => (each.distance < best.distance ? each : best));
  }
  return null;
}

/** Takes a census of a scene, and gives all its objects with the one that has the cell `seed`. */
function* censusAt(scene: Scene, seed: Point, tools: CensusTools) {
  const objects = yield* identifyByName(scene, tools.resources, undefined, tools.shapes);
  const living = liveCellsOnly(scene);
  const candidates = objects.filter((object) => boxHolds(object, seed, scene));
  for (const object of candidates.sort((a, b) => areaOfBox(a) - areaOfBox(b))) {
    const cells = yield* cellsOfObject(object, objects, living);
    if (cells.some((cell) => stepsBetween(cell, seed, scene) === 0)) return { objects, object, cells };
  }
  return null;
}

/** The cells round `seed`. Bystanders that the square cuts through are left out, since their stumps slow a census. */
function sceneAround(scene: Scene, seed: Point, radius: number): Scene {
  const { board, rule } = scene;
  const range = interactionRangeOf(rule);
  const cells = cellsInArea(scene.cells, squareAround(seed, radius + range), board);
  const isStump = (group: Cell[]) =>
    group.some((cell) => stepsBetween(cell, seed, scene) > radius) &&
    group.every((cell) => stepsBetween(cell, seed, scene) > radius - SIDE_MARGIN);
  const stumps = clusters(cellsOf(cells), range, board).filter(isStump).flat();
  return { ...scene, cells: subtract(cells, onBoard(patternOf(stumps), board)) };
}

/** The live cells that are linked to `seed` by short steps. */
function* clusterAt(living: Scene, seed: Cell): Job<Cell[]> {
  const reach = CLUSTER_REACH * living.rule.range;
  const stateAt = stateReader(living);
  const seen = new CellMap<boolean>(living.board);
  seen.set(seed, true);
  const cluster = [seed];
  for (const [count, cell] of cluster.entries()) {
    if (cluster.length > MOST_CELLS_IN_CLUSTER || stepsBetween(cell, seed, living) > Math.max(...CENSUS_RADII))
      throw new PatternError('That is too large to pick as one object. Drag a rectangle round it instead.');
    for (let y = cell.y - reach; y <= cell.y + reach; y++) {
      for (let x = cell.x - reach; x <= cell.x + reach; x++) {
        if (stateAt(x, y) === 0 || seen.get(x, y)) continue;
        seen.set({ x, y }, true);
        cluster.push({ x, y });
      }
    }
    if (count % 256 === 255) yield;
  }
  return cluster;
}

function* objectAt(scene: Scene, seed: Cell, tools: CensusTools): Job<Found> {
  const populationWithin = (radius: number) =>
    roughPopulationOf(cellsInArea(scene.cells, squareAround(seed, radius), scene.board));
  const isCrowded = populationWithin(CENSUS_RADII[0]) > CROWDED_CELLS;
  // A census of a soup is slow, and would only say that it has not settled.
  const cluster = isCrowded ? yield* clusterAt(liveCellsOnly(scene), seed) : null;
  if (cluster && cluster.length > CROWDED_CELLS) return { identity: UNSETTLED, cells: cluster };
  let best: Found | null = null;
  for (const radius of isCrowded ? [CROWDED_RADIUS] : CENSUS_RADII) {
    const population = populationWithin(radius);
    if (population > MOST_CELLS_IN_CENSUS) break;
    const census = yield* censusAt(sceneAround(scene, seed, radius), seed, tools);
    if (!census) break;
    const { objects, object, cells } = census;
    const found = { identity: object, cells };
    if (population === populationWithin(radius + PART_DISTANCE)) return found;
    const nearsSide = (rect: Rect) =>
      cornersOf(rect).some((corner) => stepsBetween(corner, seed, scene) > radius - SIDE_MARGIN);
    // What has not settled here may be the near end of a larger machine, of which the object is a part.
    const mayGoOn = (other: FoundObject) =>
      other.kind === 'unsettled' && nearsSide(other.rect) && overlap(other.rect, grow(object.rect, PART_DISTANCE));
    if (!nearsSide(object.rect) && !objects.some(mayGoOn)) return found;
    best = mayGoOn(object) ? null : found;
    const unsettled = objects.filter(({ kind }) => kind === 'unsettled');
    if (unsettled.reduce((sum, other) => sum + other.population, 0) > CHAOS_CELLS) break;
  }
  return best ?? { identity: UNSETTLED, cells: cluster ?? (yield* clusterAt(liveCellsOnly(scene), seed)) };
}

/** The census counts the ships between a gun and its eater with the gun. Taken alone, they come apart from it. */
function* gunOrItsShip(gun: Found, living: Scene, seed: Point, tools: CensusTools): Job<Found> {
  const own = gun.cells.find((cell) => stepsBetween(cell, seed, living) === 0) ?? seed;
  const census = yield* censusAt({ ...living, cells: patternOf(gun.cells), board: PLANE }, own, tools);
  return census ? { identity: census.object, cells: census.cells } : gun;
}

/**
 * The object that has the live cell nearest to `cell`, if that is within `reach` or `cell` is inside the object's
 * outline. Otherwise null.
 */
export function* findObjectNear(scene: Scene, cell: Point, reach: number, tools: CensusTools): Job<ObjectCells | null> {
  const living = liveCellsOnly(scene);
  const nearest = nearestLiveCell(living, cell, Math.max(reach, HOLLOW_RADIUS));
  if (!nearest) return null;
  let found = yield* objectAt(scene, nearest.cell, tools);
  if (found.identity.kind === 'gun') found = yield* gunOrItsShip(found, living, nearest.cell, tools);
  const { identity } = found;
  const stateAt = stateReader(scene);
  const cells = patternOf(found.cells.map(({ x, y }) => ({ x, y, state: stateAt(x, y) })));
  if (nearest.distance > reach && distanceToObject(cells, cell, scene.board) > 0) return null;
  const shouldRepeat = identity.period > 0 && !grows(identity);
  const isReacting = shouldRepeat && !(yield* behaviourAlone(found.cells, living, identity.period));
  return { identity, cells, isReacting };
}
