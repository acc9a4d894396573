// Finds puffers and rakes: objects that travel as a spaceship does, and leave more and more behind.
import { clamp, greatestCommonDivisor } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { contains, grow, rectAround, type Cell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop, sameCells, subtract } from '../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { LIFE } from '../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../life/scene.ts';
import { PLANE } from '../../life/topology/board.ts';
import { ScratchEngine } from '../ash/scratch-engine.ts';
import { SAMPLE_GENERATIONS, trendOf } from '../ash/trend.ts';
import { phaseAt } from '../behaviour.ts';
import { canRun, environmentOf, interactionRangeOf } from '../environment.ts';
import { pointsOf } from '../patch.ts';
import { stateReader } from '../state-reader.ts';
import { clusters, shifted } from './clusters.ts';
import { genericName, type IdentifiedCells, type Identity } from './describe.ts';
import { groupsAroundUnknown, type GroupMember } from './groups.ts';
import { moves, type Motion } from './motion.ts';
import { PUFFERS } from './names.ts';
import { Recogniser, type CensusPiece } from './recogniser.ts';

/**
 * The distances within which neighbours are run with a piece. An engine may need debris far behind it, so the wide one
 * comes first, but may be wrecked by a bystander far ahead.
 */
const REACHES = [48, 8];
/** Puffer 2's smoke takes 5,533 generations to fall into step. */
const LONGEST_RUN = 12_000;
const MAX_CELLS = 60_000;
/** The largest area of a piece's box, which is what indexing the piece costs. */
const LARGEST_PIECE = 1e6;
/** Work is counted in live cells at each sample. Each group gets a share of the total. */
const TOTAL_WORK = 2e7;
const MIN_WORK = 1e5;
const MAX_WORK = 1e7;
const SHIP_EFFORT = { work: 20_000, longestPeriod: 16 };
/** This many of the foremost cells must be on the board already, or it is only something that will become a puffer. */
const FRONT_CELLS = 6;
/** How far from the working parts an escort or a spark may be. */
const MARGIN = 12;

/**
 * A puffer in full flight. `working` are its cells that are neither ash nor ships, moved back along its course to age
 * 0.
 */
interface PufferFlight extends Motion {
  readonly working: readonly Cell[];
  readonly leavesAsh: boolean;
  /** The cells that the population gains in each period. */
  readonly growth: number;
  /** For each generation of a period, the change in population over two generations, in which blinkers cancel out. */
  readonly changes: readonly number[];
}

function* cellsAfter(engine: ScratchEngine, generations: number): Job<Pattern> {
  for (let left = generations; left > 0; left -= SAMPLE_GENERATIONS)
    yield engine.advance(Math.min(left, SAMPLE_GENERATIONS));
  return engine.cells;
}

/**
 * Runs the engine until its population grows evenly, and gives the number of generations in which the growth repeats.
 */
function* lagOfGrowth(engine: ScratchEngine, work: number): Job<number | null> {
  const populations = [engine.population];
  for (let spent = 0; spent < work && engine.age < LONGEST_RUN;) {
    yield engine.advance(SAMPLE_GENERATIONS);
    const { population } = engine;
    if (population > MAX_CELLS) return null;
    spent += population;
    populations.push(population);
    const trend = populations.length % 4 === 0 ? trendOf(populations) : null;
    if (trend) return trend.growth > 0 ? trend.lag * SAMPLE_GENERATIONS : null;
  }
  return null;
}

/** The cells of `now` that are gone from their places in `later`, without the spaceships among them. */
function* workingIn(now: Pattern, later: Pattern, engine: ScratchEngine, recogniser: Recogniser): Job<Cell[]> {
  const working: Cell[] = [];
  for (const cells of clusters(cellsOf(subtract(now, later)), interactionRangeOf(engine.rule))) {
    const pieces = yield* recogniser.recognise(cells, SHIP_EFFORT);
    if (pieces?.[0].known?.identity.kind !== 'spaceship') for (const cell of cells) working.push(cell);
    yield;
  }
  return working;
}

/**
 * Runs for four lags and measures the puffer, if it is one. The working parts must be the same, further on, after two
 * lags. After one they may be mirrored.
 */
function* flightOf(engine: ScratchEngine, lag: number, recogniser: Recogniser): Job<PufferFlight | null> {
  const span = 2 * lag;
  const start = yield* cellsAfter(engine, (span - (engine.age % span)) % span);
  const cycles = engine.age / span;
  const middle = yield* cellsAfter(engine, span);
  const end = yield* cellsAfter(engine, span);
  const first = yield* workingIn(start, middle, engine, recogniser);
  const second = yield* workingIn(middle, end, engine, recogniser);
  if (first.length === 0 || first.length !== second.length) return null;
  const from = rectAround(first);
  const to = rectAround(second);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!moves({ dx, dy }) || !sameCells(translate(patternOf(first), dx, dy), patternOf(second))) return null;

  // An engine may repeat sooner than its trail does, so the trail of a whole span is compared too.
  const window = rectAround([...second, ...shifted(second, dx, dy)]);
  const windowAt = (x: number, y: number) => ({ ...window, x: window.x + x, y: window.y + y });
  const front = crop(end, windowAt(0, 0));
  const parts = greatestCommonDivisor(span, greatestCommonDivisor(Math.abs(dx), Math.abs(dy)));
  const populations = [engine.population];
  for (let period = 1; period <= span; period++) {
    yield engine.advance(1);
    populations.push(engine.population);
    if (span % period > 0 || parts % (span / period) > 0) continue;
    const x = (dx * period) / span;
    const y = (dy * period) / span;
    if (!sameCells(translate(front, x, y), crop(engine.cells, windowAt(x, y)))) continue;
    engine.advance(1);
    populations.push(engine.population);
    const ashIn = (now: Pattern, later: Pattern) => roughPopulationOf(now) - roughPopulationOf(subtract(now, later));
    return {
      period,
      dx: x,
      dy: y,
      working: shifted(first, -cycles * dx, -cycles * dy),
      leavesAsh: ashIn(middle, end) > ashIn(start, middle),
      growth: ((roughPopulationOf(end) - roughPopulationOf(middle)) * period) / span,
      changes: populations.slice(2).map((population, i) => population - populations[i]),
    };
  }
  return null;
}

/** A cycle of numbers as a text that does not depend on where the cycle starts. */
function cycleText(numbers: readonly number[]): string {
  const least = Math.min(...numbers);
  const from = (start: number) => [...numbers.slice(start), ...numbers.slice(0, start)].join();
  return numbers.flatMap((number, start) => (number === least ? from(start) : [])).toSorted()[0];
}

function identityOf({ period, dx, dy, leavesAsh, growth, changes }: PufferFlight, { rule }: Scene): Identity {
  const kind = leavesAsh ? 'puffer' : 'rake';
  const swing = changes.reduce((sum, change) => sum + change ** 2, 0);
  const known =
    rule.text === LIFE.text &&
    PUFFERS.find((each) => each.period === period && (each.growth === growth || each.swing === swing));
  const [minor, major] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  const apgcode = (known && known.apgcode) || `zz_${kind.toUpperCase()}_p${period}_${major}_${minor}`;
  const growthCode = `${kind} ${major} ${minor} ${cycleText(changes)}`;
  return { kind, apgcode, name: known ? known.name : genericName(kind, period), period, dx, dy, growthCode };
}

/** Whether a cell is in a moving rectangle, or in the path that it took to get here. */
function isInWake(cell: Point, rect: Rect, { dx, dy }: Motion): boolean {
  const behind = (at: number, start: number, length: number, step: number) =>
    step === 0 ? 0 : ((step > 0 ? start : start + length - 1) - at) / step;
  const cycles = Math.max(0, behind(cell.x, rect.x, rect.width, dx), behind(cell.y, rect.y, rect.height, dy));
  return contains(rect, { x: Math.round(cell.x + cycles * dx), y: Math.round(cell.y + cycles * dy) });
}

/**
 * The members of a group that belong to the puffer: its engine, its escorts, and all in its wake that is still active
 * or will not last. `engine` must hold the group, run on.
 */
function membersOf(
  flight: PufferFlight,
  group: readonly GroupMember[],
  corner: Point,
  engine: ScratchEngine,
): GroupMember[] {
  const { period, dx, dy } = flight;
  const working = shifted(flight.working, corner.x, corner.y);
  const present = stateReader({ ...BLANK_SCENE, cells: patternOf(group.flatMap(({ cells }) => cells)) });
  const front = working.toSorted((a, b) => (b.x - a.x) * dx + (b.y - a.y) * dy).slice(0, FRONT_CELLS);
  if (!front.every(({ x, y }) => present(x, y))) return [];
  const zone = grow(rectAround(working), MARGIN);
  const future = stateReader(engine.scene);
  return group.filter(({ piece, cells }) => {
    if (!cells.some((cell) => isInWake(cell, zone, flight))) return false;
    if (!piece.known) return true;
    const { x, y, behaviour } = piece.known;
    if (behaviour.dx * period === dx * behaviour.period && behaviour.dy * period === dy * behaviour.period) return true;
    const left = x + cells[0].x - piece.cells[0].x - corner.x;
    const top = y + cells[0].y - piece.cells[0].y - corner.y;
    return !pointsOf(phaseAt(behaviour, engine.age)).every((cell) => future(left + cell.x, top + cell.y));
  });
}

/** Runs each unknown piece, with its neighbours, alone on the plane, to see whether it is part of a puffer. */
export function* findPuffers(
  pieces: readonly CensusPiece[],
  scene: Scene,
  resources: Resources,
): Job<{ puffers: IdentifiedCells[]; rest: CensusPiece[] }> {
  const { rule, parity } = environmentOf(scene);
  const puffers = [] as IdentifiedCells[];
  const rest = new Set(pieces);
  const engine = new ScratchEngine(rule, resources, parity);
  const tried = new Set<string>();
  const recogniser = new Recogniser({ ...scene, board: PLANE }, null);
  if (pieces.every(({ known }) => known)) return { puffers, rest: [...pieces] };
  // A long run under a wide neighbourhood would cost more than all the rest of the census.
  for (const reach of rule.family === 'larger' ? [] : REACHES) {
    const groups: GroupMember[][] = [];
    const small = [...rest].filter(({ cells }) => canRun(rectAround(cells), rule, LARGEST_PIECE));
    for (const group of groupsAroundUnknown(small, reach, scene)) {
      if (group) groups.push(group);
      yield;
    }
    const work = clamp(TOTAL_WORK / groups.length, MIN_WORK, MAX_WORK);
    for (const group of groups.slice(0, TOTAL_WORK / MIN_WORK)) {
      const cells = group.flatMap((member) => member.cells);
      const corner = rectAround(cells);
      const key = `${corner.x} ${corner.y} ${cells.length}`;
      if (cells.length > MAX_CELLS || tried.has(key)) continue;
      tried.add(key);
      engine.load(patternOf(shifted(cells, -corner.x, -corner.y)));
      const lag = yield* lagOfGrowth(engine, work);
      const flight = lag && (yield* flightOf(engine, lag, recogniser));
      const members = flight ? membersOf(flight, group, corner, engine).filter(({ piece }) => rest.has(piece)) : [];
      if (!flight || members.every(({ piece }) => piece.known)) continue;
      for (const { piece } of members) rest.delete(piece);
      // Far back in a long wake, something may flare up that is not in the engine's group.
      const isWorking = stateReader({ ...BLANK_SCENE, cells: patternOf(shifted(flight.working, corner.x, corner.y)) });
      for (const piece of rest) {
        if (piece.known || !piece.cells.some(({ x, y }) => isWorking(x, y))) continue;
        members.push({ piece, cells: piece.cells });
        rest.delete(piece);
      }
      puffers.push({ cells: members.flatMap((member) => member.cells), identity: identityOf(flight, scene) });
    }
  }
  return { puffers, rest: [...rest] };
}
