// Names eaters and reflectors that are in the middle of their work, when they are not in any phase of their own. Such a
// part is looked for by the cells that its work never touches, and is proved by running it alone until it is whole.
import { grow, contains, overlap, rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Board } from '../../life/topology/board.ts';
import { patchHas, patchOf, pointsOf, sameShape, stepPatch, type Patch } from '../patch.ts';
import { ORIENTATIONS } from '../symmetries.ts';
import { CellMap } from './cell-map.ts';
import { clusters, shifted } from './clusters.ts';
import { isNamed, type IdentifiedCells } from './describe.ts';
import { identityOfShape, ownersOf, phasesOf, type NamedShape } from './named-shapes.ts';

/** Each cell near any activity is tried for every part, so a larger board is not searched. A selection of it is. */
const MOST_BOARD_CELLS = 20_000;
const FEWEST_FIXED_CELLS = 4;
/** No cell of a part is further than this from the part's work. */
const LARGEST_PART = 64;
/** No part takes longer than this to recover, in generations. */
const LONGEST_WORK = 400;
/** How far outside its box a part's work is looked for. The narrow margin comes first, as neighbours may be close. */
const MARGINS = [1, 8];
/** Cells that are joined to a part's work but reach this far beyond its margin are something larger. */
const OVERHANG = 12;

/** A shape in one orientation and place. `fixed` are its cells that stay alive all through its work. */
interface Part {
  readonly shape: NamedShape;
  readonly cells: readonly Point[];
  readonly fixed: readonly Point[];
}

function isGlider(cells: readonly Point[]): boolean {
  if (cells.length !== 5) return false;
  const start = patchOf(cells);
  let patch = start;
  for (let age = 0; age < 4; age++) patch = stepPatch(patch, LIFE);
  return patch.x !== start.x && sameShape(patch, start);
}

/** The cells of a patch that are neither a part's nor gliders. Null if the part is not whole. */
function surplusOf(patch: Patch, whole: Patch, cells: readonly Point[]): Point[] | null {
  if (!cells.every((cell) => patchHas(patch, cell))) return null;
  const others = pointsOf(patch).filter((cell) => !patchHas(whole, cell));
  return clusters(others, 2)
    .filter((group) => !isGlider(group))
    .flat();
}

/** Runs a shape with its glider until that is eaten or turned, to see which of its cells take no part. */
function partOf(shape: NamedShape, glider: readonly Point[]): Part {
  const [whole] = phasesOf({ ...shape, period: 1 });
  const cells = pointsOf(whole);
  let fixed = cells;
  let patch = patchOf([...cells, ...glider]);
  let hasBegun = false;
  for (let age = 1; age <= LONGEST_WORK && fixed.length >= FEWEST_FIXED_CELLS; age++) {
    const next = stepPatch(patch, LIFE);
    patch = next;
    fixed = fixed.filter((cell) => patchHas(next, cell));
    if (age % shape.period > 0) continue;
    const isAtRest = surplusOf(patch, whole, cells)?.length === 0;
    if (isAtRest && hasBegun) break;
    hasBegun = !isAtRest;
  }
  return { shape, cells, fixed };
}

/** Each orientation and place in which all the fixed cells of a part are alive. */
function* placesOf(part: Part, liveCells: readonly Point[], owners: CellMap<IdentifiedCells>): Job<Part[]> {
  const places: Part[] = [];
  for (const orient of ORIENTATIONS) {
    const fixed = part.fixed.map(orient);
    for (const anchor of liveCells) {
      const dx = anchor.x - fixed[0].x;
      const dy = anchor.y - fixed[0].y;
      if (!fixed.every(({ x, y }) => owners.get(x + dx, y + dy))) continue;
      places.push({ ...part, cells: shifted(part.cells.map(orient), dx, dy), fixed: shifted(fixed, dx, dy) });
    }
    yield;
  }
  return places;
}

/** The cells in a zone, with all that are joined to them. Null if those reach far beyond it. */
function cellsAround(zone: Rect, isAvailable: (x: number, y: number) => boolean): Point[] | null {
  const limit = grow(zone, OVERHANG);
  const seen = new CellMap<true>();
  const cells: Point[] = [];
  const addAllIn = ({ x: left, y: top, width, height }: Rect) => {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        if (!isAvailable(x, y) || seen.get(x, y)) continue;
        seen.set({ x, y }, true);
        cells.push({ x, y });
      }
    }
  };
  addAllIn(zone);
  for (const cell of cells) {
    if (!contains(limit, cell)) return null;
    addAllIn(grow({ ...cell, width: 1, height: 1 }, 2));
  }
  return cells;
}

/**
 * Runs some cells alone. If they become the whole part, gliders and bystanders that have not changed, returns the cells
 * that are the part and its work.
 */
function* workingCellsOf({ cells, fixed }: Part, present: readonly Point[]): Job<Point[] | null> {
  const whole = patchOf(cells);
  let unchanged = present.filter((cell) => !patchHas(whole, cell));
  let patch = patchOf(present);
  for (let age = 1; age <= LONGEST_WORK; age++) {
    const next = stepPatch(patch, LIFE);
    patch = next;
    if (!fixed.every((cell) => patchHas(next, cell))) return null;
    unchanged = unchanged.filter((cell) => patchHas(next, cell));
    // A surplus that is still there, cell for cell, after every generation so far took no part.
    const bystanders = patchOf(unchanged);
    const surplus = surplusOf(patch, whole, cells);
    if (
      surplus?.every((cell) => patchHas(bystanders, cell)) &&
      sameShape(stepPatch(patchOf(surplus), LIFE), patchOf(surplus))
    ) {
      const idle = patchOf(surplus);
      const groups = clusters(
        present.filter((cell) => !patchHas(idle, cell)),
        2,
      );
      return groups.filter((group) => !isGlider(group)).flat();
    }
    if (age % 16 === 0) yield;
  }
  return null;
}

/** Whether an object may hide a busy part, or be the glider that flies inside one. */
const isActive = ({ identity }: IdentifiedCells): boolean =>
  identity.kind === 'spaceship' || identity.kind === 'gun' || (identity.period !== 1 && !isNamed(identity));

/** The cells that could be the fixed cells of a busy part. Settled ash has none, once its gliders have flown off. */
function cellsNearActivity(objects: readonly IdentifiedCells[], board: Board): Point[] {
  const zones = objects.filter(isActive).map(({ cells }) => grow(rectAround(cells), LARGEST_PART));
  const wraps = board.kind !== 'plane';
  return objects.flatMap(({ cells, identity: { kind } }) => {
    if (kind === 'spaceship' || kind === 'gun') return [];
    const box = rectAround(cells);
    // An edge may be joined to the opposite one, so distances are trusted only on the plane.
    return zones.some((zone) => wraps || overlap(zone, box)) ? cells : [];
  });
}

/** Finds the busy parts among some objects, as objects that share no cells with each other. */
function* busyPartsAmong(
  objects: readonly IdentifiedCells[],
  shapes: readonly NamedShape[],
  board: Board,
): Job<IdentifiedCells[]> {
  const liveCells = cellsNearActivity(objects, board);
  if (liveCells.length === 0) return [];
  const owners = yield* ownersOf(objects, board);
  const taken = new CellMap<true>(board);
  const ownersAt = (cells: readonly Point[]) => new Set(cells.flatMap(({ x, y }) => owners.get(x, y) ?? []));

  function* busyCellsOf(place: Part): Job<Point[] | null> {
    const holders = ownersAt(place.cells);
    const isAvailable = (x: number, y: number) => {
      const owner = owners.get(x, y);
      if (!owner || taken.get(x, y)) return false;
      return holders.has(owner) || owner.identity.kind !== 'oscillator' || !isNamed(owner.identity);
    };
    if (!place.fixed.every(({ x, y }) => isAvailable(x, y))) return null;
    for (const margin of MARGINS) {
      const present = cellsAround(grow(rectAround(place.cells), margin), isAvailable);
      const cells = present && [...ownersAt(present)].some(isActive) ? yield* workingCellsOf(place, present) : null;
      if (!cells) continue;
      // A part is never taken out of a gun, or out of something larger that has a name.
      const isLarger = ({ identity, cells: all }: IdentifiedCells) =>
        identity.kind === 'gun' || (isNamed(identity) && all.length > cells.length);
      return [...ownersAt(place.fixed)].some(isLarger) ? null : cells;
    }
    return null;
  }

  const found: IdentifiedCells[] = [];
  const parts = shapes.flatMap((shape) => (shape.glider ? partOf(shape, shape.glider) : []));
  for (const part of parts.sort((a, b) => b.cells.length - a.cells.length)) {
    if (part.fixed.length < FEWEST_FIXED_CELLS) continue;
    for (const place of yield* placesOf(part, liveCells, owners)) {
      const cells = yield* busyCellsOf(place);
      if (!cells) continue;
      for (const cell of cells) taken.set(cell, true);
      const identity = yield* identityOfShape(part.shape, { dx: 0, dy: 0 });
      found.push({ cells, identity: { ...identity, isBusy: true } });
    }
  }
  return found;
}

/**
 * Takes the busy parts out of the objects that hold their cells. `identifyRest` takes the census of what is left of an
 * object.
 */
export function* withBusyPartsNamed(
  objects: readonly IdentifiedCells[],
  shapes: readonly NamedShape[],
  board: Board,
  identifyRest: (cells: readonly Point[]) => Job<readonly IdentifiedCells[]>,
): Job<readonly IdentifiedCells[]> {
  const population = objects.reduce((sum, { cells }) => sum + cells.length, 0);
  if (population > MOST_BOARD_CELLS) return objects;
  const parts = new Set(yield* busyPartsAmong(objects, shapes, board));
  if (parts.size === 0) return objects;
  const partAt = yield* ownersOf([...parts], board);
  const partsIn = ({ cells }: IdentifiedCells) => cells.flatMap(({ x, y }) => partAt.get(x, y) ?? []);
  const restOf = ({ cells }: IdentifiedCells) =>
    cells.filter(({ x, y }) => {
      const part = partAt.get(x, y);
      return !part || !parts.has(part);
    });

  // A loop of reflectors repeats as a whole, and stays one oscillator. One that a gun feeds is listed part by part.
  const machines = new Map<IdentifiedCells, readonly IdentifiedCells[]>();
  for (const object of objects) {
    if (object.identity.kind !== 'oscillator') continue;
    const rest = restOf(object);
    const isWithinOnePart = rest.length === 0 && new Set(partsIn(object)).size === 1;
    if (isWithinOnePart || rest.length === object.cells.length) continue;
    const pieces = yield* identifyRest(rest);
    if (pieces.some(({ identity }) => identity.kind === 'gun')) machines.set(object, pieces);
    else for (const part of partsIn(object)) parts.delete(part);
  }

  const result = [...parts];
  for (const object of objects) {
    const rest = restOf(object);
    if (rest.length === 0) continue;
    if (rest.length === object.cells.length || object.identity.kind === 'gun') result.push({ ...object, cells: rest });
    else result.push(...(machines.get(object) ?? (yield* identifyRest(rest))));
  }
  return result;
}
