// Finds machines that repeat as a whole while ships fly inside them, such as a shuttle, or a gun and its eater. Taken
// piece by piece they would be something else in every phase.
import type { Resources } from '../../life/engines/engine.ts';
import { contains, rectAround, type Cell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { union } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { PLANE } from '../../life/topology/board.ts';
import { Universe } from '../../life/universe.ts';
import { MAX_PERIOD, phaseAt, type Behaviour } from '../behaviour.ts';
import { canRun } from '../environment.ts';
import { pointsOf } from '../patch.ts';
import { stateReader } from '../state-reader.ts';
import { CellMap } from './cell-map.ts';
import { eachCluster, shifted } from './clusters.ts';
import { encodeStates } from './codes.ts';
import { envelopeOf, type PlacedBehaviour } from './confirm.ts';
import type { IdentifiedCells } from './describe.ts';
import { isLeaving, moves } from './motion.ts';
import { OBJECT_NAMES } from './names.ts';
import { confirmed, effortFor, piecesOf } from './pieces.ts';
import { Recogniser, type CensusPiece } from './recogniser.ts';

/**
 * The cells that a scene covers are sampled every `TRACE_STRIDE` generations for `TRACE_GENERATIONS`. Tracing gives up
 * past `MAX_TRACED_CELLS`.
 */
const TRACE_STRIDE = 4n;
const TRACE_GENERATIONS = 512n;
const MAX_TRACED_CELLS = 60_000;
/** Sparks between two samples are missed, so traced cells are joined across a little more than cells can reach. */
const REACH = 3;
/** How many phases are tried for one in which a machine's parts stand clear. */
const PHASES_TRIED = 4;
/** Ships that came more often than this would run into one another. */
const SHORTEST_GUN_PERIOD = 14;

const isShip = ({ known }: CensusPiece) => !!known && moves(known.behaviour);
const isStationary = ({ known }: CensusPiece) => !!known && !moves(known.behaviour) && !known.behaviour.isGun;

/** False if every piece is a still life, an oscillator, a ship flying away from the rest, or too large to run. */
function mayHaveMachine(pieces: readonly CensusPiece[], { board, rule }: Scene): boolean {
  const staying = pieces.filter((piece) => !isShip(piece));
  if (staying.length === 0 || rule.range > 1) return false;
  const home = rectAround(staying.flatMap(({ cells }) => cells));
  const isGone = ({ cells, known }: CensusPiece) =>
    board.kind === 'plane' &&
    known &&
    isLeaving(rectAround(cells), { x: known.behaviour.dx, y: known.behaviour.dy }, home);
  const { work } = effortFor(rule, 1);
  return pieces.some((piece) => !isStationary(piece) && !isGone(piece) && canRun(rectAround(piece.cells), rule, work));
}

/**
 * Finds each connected area that a scene covers in the next few hundred generations, and gives its present live cells.
 */
function* coveredAreasOf(scene: Scene, real: Scene, resources: Resources): Job<Cell[][]> {
  const universe = new Universe(real, resources);
  let traced = real.cells;
  while (universe.generation < real.generation + TRACE_GENERATIONS) {
    if ((traced.root?.population ?? 0) > MAX_TRACED_CELLS) return [];
    yield* universe.advanceTo(universe.generation + TRACE_STRIDE);
    traced = union(traced, universe.scene.cells);
    yield;
  }
  const stateAt = stateReader(scene);
  const areas: Cell[][] = [];
  for (const patch of eachCluster(cellsOf(traced), REACH, scene.board)) {
    yield;
    const cells = (patch ?? []).map(({ x, y }) => ({ x, y, state: stateAt(x, y) })).filter(({ state }) => state > 0);
    if (cells.length > 0) areas.push(cells);
  }
  return areas;
}

/** The ages of a behaviour's phases, fewest cells first, in an order that does not depend on which phase came first. */
const agesByPopulation = ({ phases }: Behaviour): number[] =>
  phases
    .map((phase, age) => ({ age, key: `${phase.population}`.padStart(9) + encodeStates(pointsOf(phase)) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ age }) => age);

const distanceTo = ({ x, y, width, height }: Rect, cell: Point) =>
  Math.max(x - cell.x, cell.x - x - width, y - cell.y, cell.y - y - height);

/**
 * Splits a machine into its guns and stationary parts, or gives null if it has no guns. Ships go with the nearest gun.
 */
function* gunsAndPartsOf(
  cells: readonly Cell[],
  machine: PlacedBehaviour,
  scene: Scene,
  resources: Resources,
): Job<IdentifiedCells[] | null> {
  for (const age of agesByPopulation(machine.behaviour).slice(0, PHASES_TRIED)) {
    const phase = patternOf(shifted(pointsOf(phaseAt(machine.behaviour, age)), machine.x, machine.y));
    const generation = scene.generation + BigInt(age);
    const pieces = yield* piecesOf({ ...scene, cells: phase, board: PLANE, generation }, null, resources);
    if (pieces.some(({ known }) => !known)) continue;
    const parts = pieces.flatMap(({ known }) =>
      known && !moves(known.behaviour)
        ? { identity: known.identity, rect: envelopeOf(known), cells: [] as Cell[] }
        : [],
    );
    const guns = parts.filter(({ identity }) => identity.kind === 'gun');
    if (guns.length === 0) continue;
    for (const cell of cells) {
      const nearestGun = guns.reduce((a, b) => (distanceTo(b.rect, cell) < distanceTo(a.rect, cell) ? b : a));
      (parts.find((part) => !guns.includes(part) && contains(part.rect, cell)) ?? nearestGun).cells.push(cell);
    }
    return parts.filter((part) => part.cells.length > 0);
  }
  return null;
}

/** Returns the pieces, with those that repeat only together made into one. */
function* joinMachines(
  pieces: readonly CensusPiece[],
  scene: Scene,
  walled: Scene | null,
  resources: Resources,
): Job<CensusPiece[]> {
  const rest = new Set(pieces);
  const real = walled ?? scene;
  const areas = mayHaveMachine(pieces, scene) ? yield* coveredAreasOf(scene, real, resources) : [];
  const owners = new CellMap<CensusPiece>(scene.board);
  for (const piece of areas.length > 0 ? pieces : []) for (const cell of piece.cells) owners.set(cell, piece);
  const candidates = areas
    .map((cells) => ({ cells, members: [...new Set(cells.flatMap(({ x, y }) => owners.get(x, y) ?? []))] }))
    .filter(({ members }) => members.length > 1 && !members.every(isStationary) && !members.every(isShip))
    .filter(({ cells, members }) => members.reduce((sum, member) => sum + member.cells.length, 0) === cells.length);
  const recogniser = new Recogniser(scene, walled);
  for (const { cells, members } of candidates) {
    const found = yield* recogniser.recognise(cells, effortFor(scene.rule, candidates.length, MAX_PERIOD));
    if (!found?.every(isStationary)) continue;
    const whole = yield* confirmed(found, [], real, resources);
    if (!whole.every(isStationary)) continue;
    for (const member of members) rest.delete(member);
    for (const piece of whole) rest.add(piece);
  }
  return [...rest];
}

/**
 * Joins pieces into machines. `machines` has the guns and other parts of those with guns, and `rest` has every other
 * piece.
 */
export function* findMachines(
  pieces: readonly CensusPiece[],
  scene: Scene,
  walled: Scene | null,
  resources: Resources,
): Job<{ machines: IdentifiedCells[]; rest: CensusPiece[] }> {
  const machines = [] as IdentifiedCells[];
  const rest = [] as CensusPiece[];
  const gunless = new Set<string>();
  for (const piece of yield* joinMachines(pieces, scene, walled, resources)) {
    const { known } = piece;
    const mayFire =
      known?.identity.kind === 'oscillator' &&
      known.behaviour.period >= SHORTEST_GUN_PERIOD &&
      !OBJECT_NAMES.has(known.identity.apgcode) &&
      !gunless.has(known.identity.apgcode);
    const parts = mayFire ? yield* gunsAndPartsOf(piece.cells, known, scene, resources) : null;
    if (parts) machines.push(...parts);
    else rest.push(piece);
    if (mayFire && !parts) gunless.add(known.identity.apgcode);
  }
  return { machines, rest };
}
