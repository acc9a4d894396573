// Identifies the objects at a few places on a board, without taking a census of all of it.
import { rectAround, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { PLANE } from '../../life/topology/board.ts';
import { CellMap } from '../census/cell-map.ts';
import type { FoundObject } from '../census/describe.ts';
import { Recogniser, type CensusPiece } from '../census/recogniser.ts';
import { scaledWork } from '../environment.ts';
import { stateReader, type StateReader } from '../state-reader.ts';
import { LONGEST_PERIOD } from './horizon.ts';

/** How many ranges apart the parts of one object are looked for. A pentadecathlon's halves need the last. */
const REACHES = [2, 4, 8];
const MAX_CELLS = 300;
const WORK = 30_000;
export const USUAL_PERIOD = 32;
/** Longer periods take longer to rule out, and chaos has many regions, so only the first few unknown ones are run for them. */
const LONG_WORK = 1.5e6;
const LONG_RUNS = 2;

export interface NearbyObject extends FoundObject {
  readonly piece: Required<CensusPiece>;
}

/** The cells linked to `seed` by steps within `reach`, and whether that is all of them or there were too many. */
function chainFrom(seed: Cell, reach: number, stateAt: StateReader, { board, rule }: Scene): [Cell[], boolean] {
  const chain = [seed];
  const seen = new CellMap<boolean>(board);
  seen.set(seed, true);
  for (const cell of chain) {
    if (chain.length > scaledWork(MAX_CELLS, rule)) return [chain, false];
    for (let y = cell.y - reach; y <= cell.y + reach; y++) {
      for (let x = cell.x - reach; x <= cell.x + reach; x++) {
        const state = stateAt(x, y);
        if (state === 0 || seen.get(x, y)) continue;
        const next = { x, y, state };
        chain.push(next);
        seen.set(next, true);
      }
    }
  }
  return [chain, true];
}

/**
 * A quick census of only the objects that have a cell at one of `places`. It yields null for each region that is not
 * seen to repeat, and is lazy, so that a caller can stop when it has seen enough.
 */
export function* eachObjectOn(
  scene: Scene,
  places: Iterable<Point>,
  reaches = REACHES,
): Generator<NearbyObject | null | void> {
  const { rule, board } = scene;
  const stateAt = stateReader(scene);
  const done = new CellMap<boolean>(board);
  const recogniser = new Recogniser(scene, null);
  const effort = { work: scaledWork(WORK, rule), longestPeriod: USUAL_PERIOD };
  // A gun whose ships crash at a dead edge would pass for a slow oscillator, so long runs leave the edges out.
  const onPlane = new Recogniser({ ...scene, board: PLANE }, null);
  const longEffort = { work: LONG_WORK, longestPeriod: LONGEST_PERIOD };
  let longRunsLeft = rule.range === 1 ? LONG_RUNS : 0;
  for (const { x, y } of places) {
    const state = stateAt(x, y);
    if (state === 0 || done.get(x, y)) continue;
    let pieces: CensusPiece[] | null = null;
    let nearest: Cell[] | undefined;
    let widest: Cell[] | undefined;
    for (const reach of reaches) {
      const [chain, isWhole] = chainFrom({ x, y, state }, Math.min(reach * rule.range, 16), stateAt, scene);
      nearest ??= chain;
      pieces = isWhole ? yield* recogniser.recognise(chain, effort) : null;
      if (isWhole) widest = chain;
      if (pieces || !isWhole) break;
    }
    if (!pieces && widest && longRunsLeft > 0) {
      pieces = yield* onPlane.recognise(widest, longEffort);
      if (!pieces) longRunsLeft--;
    }
    for (const { cells, known } of pieces ?? [{ cells: nearest ?? [], known: undefined }]) {
      if (known && cells.every((cell) => done.get(cell.x, cell.y))) continue;
      for (const cell of cells) done.set(cell, true);
      yield known
        ? { ...known.identity, rect: rectAround(cells), population: cells.length, piece: { cells, known } }
        : null;
    }
  }
}

/** Collects the objects from `eachObjectOn`. Returns null if there are more than `maxUnknown` unknown regions. */
export function* objectsOn(
  scene: Scene,
  places: Iterable<Point>,
  maxUnknown = Infinity,
  reaches = REACHES,
): Job<NearbyObject[] | null> {
  const objects: NearbyObject[] = [];
  let unknown = 0;
  for (const object of eachObjectOn(scene, places, reaches)) {
    if (object) objects.push(object);
    else if (object === null) unknown++;
    if (unknown > maxUnknown) return null;
    yield;
  }
  // The block at the end of a shuttle may be met before the shuttle is. It belongs to the larger object, found later.
  const owners = new CellMap<NearbyObject>(scene.board);
  for (const object of objects) for (const cell of object.piece.cells) owners.set(cell, object);
  return objects.filter((object) => object.piece.cells.some(({ x, y }) => owners.get(x, y) === object));
}

/** The positions within `reach` of a cell, nearest first. */
export function around({ x, y }: Point, reach: number): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, i) => ({ x: (i % side) - reach, y: Math.floor(i / side) - reach }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** Copies only the fields of a `FoundObject`, leaving out what would be costly to send to the page. */
export const asFound = ({ kind, apgcode, name, period, dx, dy, rect, population }: FoundObject): FoundObject => ({
  kind,
  apgcode,
  name,
  period,
  dx,
  dy,
  rect,
  population,
});
