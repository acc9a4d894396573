// Names the objects of a census after patterns of Life that the caller supplies, such as the Library's. One such
// pattern may be several objects to the census, as a Snark's four still lifes or a puffer's escorts are.
import { decodeStrips, encodeStrips } from '../../formats/text/strips.ts';
import { contains, rectAround, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Board } from '../../life/topology/board.ts';
import { patchOf, pointsOf, stepPatch, type Patch } from '../patch.ts';
import { ORIENTATIONS, type Orientation } from '../symmetries.ts';
import { CellMap } from './cell-map.ts';
import { clusters, shifted } from './clusters.ts';
import { identityOf, isNamed, UNSETTLED, type IdentifiedCells, type Identity } from './describe.ts';

export interface NamedShape {
  readonly name: string;
  /** The cells, as the strips of an apgcode. */
  readonly strips: string;
  /** The period, or 0 for a pattern that never repeats, which is known only in this starting shape. */
  readonly period: number;
  readonly isGun?: boolean;
  /** For an eater or a reflector, the cells of a glider that it is about to eat or turn. */
  readonly glider?: readonly Point[];
}

/** One phase of a shape in one orientation. Its cells are where `orient` puts them, moved by `offset`. */
interface LaidShape {
  readonly shape: NamedShape;
  readonly cells: readonly Point[];
  readonly orient: Orientation;
  readonly offset: Point;
}

/** An island (a group of touching cells) of one phase of a shape. */
interface IndexedIsland {
  readonly shape: NamedShape;
  readonly cells: readonly Point[];
  readonly island: readonly Point[];
}

const GLIDER_CELLS = 5;

/** The cells of a shape in each generation of its period. */
export function phasesOf({ strips, period }: NamedShape): Patch[] {
  let patch = patchOf(cellsOf(decodeStrips(strips)));
  const phases = [patch];
  while (phases.length < period) {
    patch = stepPatch(patch, LIFE);
    phases.push(patch);
  }
  return phases;
}

/** What a shape is as one object. A name that the census has for it is kept. */
export function* identityOfShape(shape: NamedShape, { dx, dy }: Pick<Identity, 'dx' | 'dy'>): Job<Identity> {
  const { name, period, isGun = false } = shape;
  if (period === 0) return { ...UNSETTLED, name };
  const identity = yield* identityOf({ isGun, period, dx, dy, phases: phasesOf(shape) }, { rule: LIFE, parity: 0 });
  return { ...identity, name: isGun ? name : (identity.name ?? name) };
}

export function* ownersOf(objects: readonly IdentifiedCells[], board: Board): Job<CellMap<IdentifiedCells>> {
  const owners = new CellMap<IdentifiedCells>(board);
  for (const object of objects) {
    for (const cell of object.cells) owners.set(cell, object);
    yield;
  }
  return owners;
}

/** Leaves out the groups of cells that are the size of a glider. */
const withoutGliders = (cells: readonly Point[]): Point[] =>
  clusters(cells, 2)
    .filter((group) => group.length !== GLIDER_CELLS)
    .flat();

/** Indexes every phase of some shapes by the strips of its islands, in the orientation that the shape has. */
function* indexOf(shapes: readonly NamedShape[]): Job<Map<string, IndexedIsland[]>> {
  const index = new Map<string, IndexedIsland[]>();
  for (const shape of shapes) {
    for (const phase of phasesOf(shape)) {
      // The census may count a glider that has just left a gun as an object of its own.
      const cells = shape.isGun ? withoutGliders(pointsOf(phase)) : pointsOf(phase);
      const islands = clusters(cells, 1);
      // Every piece of a still shape is looked up, so its largest island is enough, and each block costs nothing.
      const fewestCells = shape.period === 1 ? Math.max(...islands.map(({ length }) => length)) : 1;
      for (const island of islands.filter(({ length }) => length >= fewestCells)) {
        const key = encodeStrips(island);
        const known = index.get(key) ?? [];
        known.push({ shape, cells, island });
        index.set(key, known);
      }
      yield;
    }
  }
  return index;
}

/** Each way to lay an indexed shape over the largest island of some cells. */
function candidatesFor(cells: readonly Point[], index: Map<string, IndexedIsland[]>): LaidShape[] {
  const largest = clusters(cells, 1).reduce((best, each) => (each.length > best.length ? each : best));
  const corner = rectAround(largest);
  const key = encodeStrips(largest);
  const islands = new Set(ORIENTATIONS.flatMap((orient) => index.get(encodeStrips(largest.map(orient))) ?? []));
  return [...islands].flatMap(({ island, ...phase }) =>
    ORIENTATIONS.flatMap((orient) => {
      const turned = island.map(orient);
      const { x, y } = rectAround(turned);
      return encodeStrips(turned) === key ? { ...phase, orient, offset: { x: corner.x - x, y: corner.y - y } } : [];
    }),
  );
}

/** A shape that is on the board, with all its cells and the objects that the census made of them. */
interface Match {
  readonly shape: NamedShape;
  readonly cells: readonly Point[];
  readonly parts: readonly IdentifiedCells[];
}

/** Tries a candidate that was laid over `object` as if the object's corner were (0, 0). */
function matchOf(candidate: LaidShape, object: IdentifiedCells, corner: Point, owners: CellMap<IdentifiedCells>) {
  const { shape, orient, offset } = candidate;
  const cells: Point[] = [];
  const parts = new Set<IdentifiedCells>();
  for (const cell of candidate.cells) {
    const { x, y } = orient(cell);
    const placed = { x: corner.x + offset.x + x, y: corner.y + offset.y + y };
    const owner = owners.get(placed.x, placed.y);
    if (!owner) return null;
    cells.push(placed);
    parts.add(owner);
  }
  const partCells = [...parts].flatMap((part) => part.cells);
  if (!shape.isGun) return partCells.length === cells.length ? { shape, cells, parts: [...parts] } : null;
  // A gun may hold its stream, and the end of it where it crashes. A larger machine with the gun inside has much more.
  const box = rectAround(cells);
  const outside = withoutGliders(object.cells).filter((cell) => !contains(box, cell));
  // What makes a machine slower than the gun inside it may be small.
  const mostOutside = object.identity.period > shape.period ? 0 : cells.length / 2;
  return outside.length <= mostOutside ? { shape, cells: partCells, parts: [...parts] } : null;
}

/**
 * Whether an object could be the piece of a shape that has the shape's whole period. The census may take a slow gun for
 * the faster ones that it is made of, and a gun with a half-made glider for one that is twice as slow.
 */
function fitsPeriod({ identity }: IdentifiedCells, period: number): boolean {
  if (identity.period === period) return true;
  if (identity.kind !== 'gun' || isNamed(identity) || period === 0) return false;
  return period % identity.period === 0 || identity.period === 2 * period;
}

function* matchesAmong(objects: readonly IdentifiedCells[], shapes: readonly NamedShape[], board: Board): Job<Match[]> {
  const matches: Match[] = [];
  let owners: CellMap<IdentifiedCells> | undefined;
  // Only the shapes whose period fits some object need be run and indexed.
  for (const period of new Set(shapes.map((shape) => shape.period))) {
    const anchors = objects.filter((object) => fitsPeriod(object, period));
    if (anchors.length === 0) continue;
    const isWanted = ({ isGun = false }: NamedShape) =>
      anchors.some(({ identity }) => isGun === (identity.kind === 'gun'));
    const index = yield* indexOf(shapes.filter((shape) => shape.period === period && isWanted(shape)));
    const mostCells = [...index.values()].flat().reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const candidatesByStrips = new Map<string, LaidShape[]>();
    for (const object of anchors) {
      const isGun = object.identity.kind === 'gun';
      if (object.cells.length > mostCells && !isGun) continue;
      yield;
      const corner = rectAround(object.cells);
      const key = encodeStrips(object.cells);
      const candidates =
        candidatesByStrips.get(key) ?? candidatesFor(shifted(object.cells, -corner.x, -corner.y), index);
      candidatesByStrips.set(key, candidates);
      for (const candidate of candidates) {
        if (isGun !== !!candidate.shape.isGun) continue;
        owners ??= yield* ownersOf(objects, board);
        const match = matchOf(candidate, object, corner, owners);
        if (match) matches.push(match);
      }
    }
  }
  return matches;
}

/** Makes one named object of the objects that together are exactly a shape. A larger shape wins over one inside it. */
export function* withShapesNamed(
  objects: readonly IdentifiedCells[],
  shapes: readonly NamedShape[],
  board: Board,
): Job<IdentifiedCells[]> {
  const result = new Set(objects);
  const identities = new Map<NamedShape, Identity>();
  const matches = yield* matchesAmong(objects, shapes, board);
  for (const { shape, cells, parts } of matches.sort((a, b) => b.cells.length - a.cells.length)) {
    if (!parts.every((part) => result.has(part))) continue;
    for (const part of parts) result.delete(part);
    const slowest = parts.find(({ identity }) => identity.period === shape.period) ?? parts[0];
    const { dx, dy } = slowest.identity;
    const identity = identities.get(shape) ?? (yield* identityOfShape(shape, { dx, dy }));
    identities.set(shape, identity);
    result.add({ cells, identity: { ...identity, dx, dy } });
  }
  return [...result];
}
