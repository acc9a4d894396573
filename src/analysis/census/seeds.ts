// Names the methuselahs and growing patterns of Life that stand on a board in their starting shape, here called seeds.
import { decodeStrips, encodeStrips } from '../../formats/text/strips.ts';
import { rectAround, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import type { Board } from '../../life/topology/board.ts';
import { ORIENTATIONS } from '../symmetries.ts';
import { CellMap } from './cell-map.ts';
import { clusters } from './clusters.ts';
import { UNSETTLED, type Identity } from './describe.ts';
import { KNOWN_METHUSELAHS } from './shapes.ts';

/** The cells of one object, and what it is. */
export interface IdentifiedCells {
  readonly cells: readonly Point[];
  readonly identity: Identity;
}

/** A seed in one orientation, relative to the corner of one of its islands (groups of touching cells). */
interface OrientedSeed {
  readonly name: string;
  readonly cells: readonly Point[];
}

/** Indexes seeds by the strips of each of their islands, since any of those may be the part that has not settled. */
function indexOfSeeds(): Map<string, OrientedSeed[]> {
  const index = new Map<string, OrientedSeed[]>();
  for (const { name, strips } of KNOWN_METHUSELAHS) {
    const upright = cellsOf(decodeStrips(strips));
    for (const cells of ORIENTATIONS.map((orient) => upright.map(orient))) {
      for (const island of clusters(cells, 1)) {
        const corner = rectAround(island);
        const key = encodeStrips(island);
        const candidate = { name, cells: cells.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y })) };
        index.set(key, [...(index.get(key) ?? []), candidate]);
      }
    }
  }
  return index;
}

function* ownersOf(objects: readonly IdentifiedCells[], board: Board): Job<CellMap<IdentifiedCells>> {
  const owners = new CellMap<IdentifiedCells>(board);
  for (const object of objects) {
    for (const cell of object.cells) owners.set(cell, object);
    yield;
  }
  return owners;
}

/** The objects that together are exactly these cells, moved to `at`. Null if any cell is missing or to spare. */
function partsOf(cells: readonly Point[], at: Point, owners: CellMap<IdentifiedCells>): Set<IdentifiedCells> | null {
  const parts = new Set<IdentifiedCells>();
  for (const { x, y } of cells) {
    const owner = owners.get(at.x + x, at.y + y);
    if (!owner) return null;
    parts.add(owner);
  }
  return [...parts].reduce((sum, part) => sum + part.cells.length, 0) === cells.length ? parts : null;
}

/** Names the seeds among some objects. One seed may have been taken for several objects, as a puffer's escorts are. */
export function* withSeedsNamed(
  objects: readonly IdentifiedCells[],
  { rule, board }: Scene,
): Job<readonly IdentifiedCells[]> {
  const regions = objects.filter(({ identity }) => identity.kind === 'unsettled');
  if (rule.text !== LIFE.text || regions.length === 0) return objects;
  const index = indexOfSeeds();
  const maxCells = Math.max(...[...index.values()].flat().map(({ cells }) => cells.length));
  const result = new Set(objects);
  let owners: CellMap<IdentifiedCells> | undefined;
  for (const region of regions) {
    if (region.cells.length > maxCells || !result.has(region)) continue;
    yield;
    const island = clusters(region.cells, 1).reduce((best, each) => (each.length > best.length ? each : best));
    const corner = rectAround(island);
    for (const { name, cells } of index.get(encodeStrips(island)) ?? []) {
      owners ??= yield* ownersOf(objects, board);
      const parts = partsOf(cells, corner, owners);
      if (!parts || ![...parts].every((part) => result.has(part))) continue;
      for (const part of parts) result.delete(part);
      result.add({
        cells: cells.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y })),
        identity: { ...UNSETTLED, name },
      });
      break;
    }
  }
  return [...result];
}
