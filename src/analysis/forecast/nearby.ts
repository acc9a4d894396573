import { rectAround, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { CellMap } from '../census/cell-map.ts';
import type { FoundObject } from '../census/describe.ts';
import { Recogniser, type CensusPiece } from '../census/recogniser.ts';
import { stateReader, type StateReader } from '../state-reader.ts';
import { scaledWork } from '../environment.ts';

/** How many ranges apart the parts of one object are looked for. A pentadecathlon's halves need the last. */
const REACHES = [2, 4, 8];
const MOST_CELLS = 300;
const WORK = 30_000;
const LONGEST_PERIOD = 32;

export interface Sighted extends FoundObject {
  readonly piece: Required<CensusPiece>;
}

/** The cells chained to one by steps within `reach`, and whether that is all of them. */
function chainFrom(seed: Cell, reach: number, stateAt: StateReader, { board, rule }: Scene): [Cell[], boolean] {
  const chain = [seed];
  const seen = new CellMap<boolean>(board);
  seen.set(seed, true);
  for (const cell of chain) {
    if (chain.length > scaledWork(MOST_CELLS, rule)) return [chain, false];
    for (let y = cell.y - reach; y <= cell.y + reach; y++) {
      for (let x = cell.x - reach; x <= cell.x + reach; x++) {
        const state = stateAt(x, y);
        if (state > 0 && !seen.get(x, y)) seen.set(chain[chain.push({ x, y, state }) - 1], true);
      }
    }
  }
  return [chain, true];
}

/**
 * A quick census of only the objects that have a cell on some places, with null for each region that is not seen to
 * repeat. A caller that has seen enough stops asking. It yields undefined now and then, so that it can pause.
 */
export function* eachObjectOn(
  scene: Scene,
  places: Iterable<Point>,
  reaches = REACHES,
): Generator<Sighted | null | void> {
  const { rule, board } = scene;
  const stateAt = stateReader(scene);
  const done = new CellMap<boolean>(board);
  const recogniser = new Recogniser(scene, null);
  const effort = { work: scaledWork(WORK, rule), longestPeriod: LONGEST_PERIOD };
  for (const { x, y } of places) {
    const state = stateAt(x, y);
    if (state === 0 || done.get(x, y)) continue;
    let [pieces, nearest]: [CensusPiece[] | null, Cell[] | undefined] = [null, undefined];
    for (const reach of reaches) {
      const [chain, isWhole] = chainFrom({ x, y, state }, Math.min(reach * rule.range, 16), stateAt, scene);
      nearest ??= chain;
      pieces = isWhole ? yield* recogniser.recognise(chain, effort) : null;
      if (pieces || !isWhole) break;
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

/** All of them. With `most`, it gives null once it has met more than that many unknown regions. */
export function* objectsOn(
  scene: Scene,
  places: Iterable<Point>,
  most = Infinity,
  reaches = REACHES,
): Job<Sighted[] | null> {
  const objects: Sighted[] = [];
  for (const object of eachObjectOn(scene, places, reaches)) {
    if (object) objects.push(object);
    else if (object === null && most-- === 0) return null;
    yield;
  }
  // The block at the end of a shuttle may be met before the shuttle is. It belongs to the larger object, found later.
  const owners = new CellMap<Sighted>(scene.board);
  for (const object of objects) for (const cell of object.piece.cells) owners.set(cell, object);
  return objects.filter((object) => object.piece.cells.some(({ x, y }) => owners.get(x, y) === object));
}

/** The places within `reach` of a cell, nearest first. */
export function around({ x, y }: Point, reach: number): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, i) => ({ x: (i % side) - reach, y: Math.floor(i / side) - reach }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** Without what cannot be sent to the page cheaply. */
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
