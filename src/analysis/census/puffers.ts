// Puffers and rakes: what travels as a spaceship does, and leaves more and more behind.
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
import { phaseAt } from '../behaviour.ts';
import { canRun, environmentOf, influenceOf } from '../environment.ts';
import { ScratchEngine } from '../ash/scratch-engine.ts';
import { SAMPLE_GENERATIONS, trendOf } from '../ash/trend.ts';
import { pointsOf } from '../patch.ts';
import { clusters, shifted } from './clusters.ts';
import { genericName, type Identity } from './describe.ts';
import { moves, type Motion } from './motion.ts';
import { PUFFERS } from './names.ts';
import { neighbourhoods, type Member } from './neighbourhoods.ts';
import { Recogniser, type CensusPiece } from './recogniser.ts';
import type { Sighting } from './seeds.ts';
import { stateReader } from '../state-reader.ts';

/** An engine may need debris far behind it, and may be wrecked by a bystander far ahead. */
const REACHES = [48, 8];
/** Puffer 2's smoke takes 5,533 generations to fall into step. */
const LONGEST_RUN = 12_000;
const MOST_CELLS = 60_000;
/** By the area of its box, which is what indexing it costs. */
const LARGEST_PIECE = 1e6;
/** In live cells at each sample. Each group gets a share of the whole. */
const TOTAL_WORK = 2e7;
const LEAST_WORK = 1e5;
const MOST_WORK = 1e7;
const SHIP_EFFORT = { work: 20_000, longestPeriod: 16 };
/** So many of the foremost cells must be on the board already, or it is only something that will become a puffer. */
const FRONT_CELLS = 6;
/** How far from the working parts an escort or a spark may be. */
const MARGIN = 12;

/** A puffer in full flight. `working` are the cells, at age 0 if it had always been so, that are neither ash nor ships. */
interface Flight extends Motion {
  readonly working: readonly Cell[];
  readonly leavesAsh: boolean;
  /** In cells, for each period. */
  readonly growth: number;
  /** The sum, over a period, of the squares of two-generation changes in population. */
  readonly swing: number;
}

function* cellsAfter(dish: ScratchEngine, generations: number): Job<Pattern> {
  for (let left = generations; left > 0; left -= SAMPLE_GENERATIONS)
    yield dish.advance(Math.min(left, SAMPLE_GENERATIONS));
  return dish.cells;
}

/** Runs the dish until its population grows evenly, and gives the generations in which that repeats. */
function* lagOfGrowth(dish: ScratchEngine, work: number): Job<number | null> {
  const populations = [dish.population];
  for (let spent = 0; spent < work && dish.age < LONGEST_RUN;) {
    yield dish.advance(SAMPLE_GENERATIONS);
    const { population } = dish;
    if (population > MOST_CELLS) return null;
    spent += population;
    const trend = populations.push(population) % 4 === 0 ? trendOf(populations) : null;
    if (trend) return trend.growth > 0 ? trend.lag * SAMPLE_GENERATIONS : null;
  }
  return null;
}

/** The cells that will be gone from their places later, without the spaceships among them. */
function* workingIn(now: Pattern, later: Pattern, dish: ScratchEngine, recogniser: Recogniser): Job<Cell[]> {
  const working: Cell[] = [];
  for (const cells of clusters(cellsOf(subtract(now, later)), influenceOf(dish.rule))) {
    const pieces = yield* recogniser.recognise(cells, SHIP_EFFORT);
    if (pieces?.[0].known?.identity.kind !== 'spaceship') for (const cell of cells) working.push(cell);
    yield;
  }
  return working;
}

/** Watches for four lags. The working parts must be the same, further on, after two: after one they may be mirrored. */
function* flightOf(dish: ScratchEngine, lag: number, recogniser: Recogniser): Job<Flight | null> {
  const span = 2 * lag;
  const start = yield* cellsAfter(dish, (span - (dish.age % span)) % span);
  const laps = dish.age / span;
  const middle = yield* cellsAfter(dish, span);
  const end = yield* cellsAfter(dish, span);
  const first = yield* workingIn(start, middle, dish, recogniser);
  const second = yield* workingIn(middle, end, dish, recogniser);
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
  const populations = [dish.population];
  for (let period = 1; period <= span; period++) {
    yield dish.advance(1);
    populations.push(dish.population);
    if (span % period > 0 || parts % (span / period) > 0) continue;
    const x = (dx * period) / span;
    const y = (dy * period) / span;
    if (!sameCells(translate(front, x, y), crop(dish.cells, windowAt(x, y)))) continue;
    dish.advance(1);
    populations.push(dish.population);
    const ashIn = (now: Pattern, later: Pattern) => roughPopulationOf(now) - roughPopulationOf(subtract(now, later));
    return {
      period,
      dx: x,
      dy: y,
      working: shifted(first, -laps * dx, -laps * dy),
      leavesAsh: ashIn(middle, end) > ashIn(start, middle),
      growth: ((roughPopulationOf(end) - roughPopulationOf(middle)) * period) / span,
      swing: populations.slice(2).reduce((sum, population, i) => sum + (population - populations[i]) ** 2, 0),
    };
  }
  return null;
}

function identityOf({ period, dx, dy, leavesAsh, growth, swing }: Flight, { rule }: Scene): Identity {
  const kind = leavesAsh ? 'puffer' : 'rake';
  const known =
    rule.text === LIFE.text &&
    PUFFERS.find((each) => each.period === period && (each.growth === growth || each.swing === swing));
  const [minor, major] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  const apgcode = (known && known.apgcode) || `zz_${kind.toUpperCase()}_p${period}_${major}_${minor}`;
  return { kind, apgcode, name: known ? known.name : genericName(kind, period), period, dx, dy };
}

/** Whether a cell is in a rectangle, or was passed over by it on its way here. */
function isInWake(cell: Point, rect: Rect, { dx, dy }: Motion): boolean {
  const behind = (at: number, start: number, length: number, step: number) =>
    step === 0 ? 0 : ((step > 0 ? start : start + length - 1) - at) / step;
  const laps = Math.max(0, behind(cell.x, rect.x, rect.width, dx), behind(cell.y, rect.y, rect.height, dy));
  return contains(rect, { x: Math.round(cell.x + laps * dx), y: Math.round(cell.y + laps * dy) });
}

/** The engine, its escorts, and all in its wake that is still burning or will not last. The dish has the group, run on. */
function membersOf(flight: Flight, group: readonly Member[], corner: Point, dish: ScratchEngine): Member[] {
  const { period, dx, dy } = flight;
  const working = shifted(flight.working, corner.x, corner.y);
  const present = stateReader({ ...BLANK_SCENE, cells: patternOf(group.flatMap(({ cells }) => cells)) });
  const front = working.toSorted((a, b) => (b.x - a.x) * dx + (b.y - a.y) * dy).slice(0, FRONT_CELLS);
  if (!front.every(({ x, y }) => present(x, y))) return [];
  const zone = grow(rectAround(working), MARGIN);
  const future = stateReader(dish.scene);
  return group.filter(({ piece, cells }) => {
    if (!cells.some((cell) => isInWake(cell, zone, flight))) return false;
    if (!piece.known) return true;
    const { x, y, behaviour } = piece.known;
    if (behaviour.dx * period === dx * behaviour.period && behaviour.dy * period === dy * behaviour.period) return true;
    const left = x + cells[0].x - piece.cells[0].x - corner.x;
    const top = y + cells[0].y - piece.cells[0].y - corner.y;
    return !pointsOf(phaseAt(behaviour, dish.age)).every((cell) => future(left + cell.x, top + cell.y));
  });
}

/** Runs each unknown piece, with its neighbours, alone on the plane, to see whether it is part of a puffer. */
export function* findPuffers(
  pieces: readonly CensusPiece[],
  scene: Scene,
  resources: Resources,
): Job<{ puffers: Sighting[]; rest: CensusPiece[] }> {
  const { rule, parity } = environmentOf(scene);
  const puffers = [] as Sighting[];
  const rest = new Set(pieces);
  const dish = new ScratchEngine(rule, resources, parity);
  const tried = new Set<string>();
  const recogniser = new Recogniser({ ...scene, board: PLANE }, null);
  if (pieces.every(({ known }) => known)) return { puffers, rest: [...pieces] };
  // A long run under a wide neighbourhood would cost more than all the rest of the census.
  for (const reach of rule.family === 'larger' ? [] : REACHES) {
    const groups: Member[][] = [];
    const small = [...rest].filter(({ cells }) => canRun(rectAround(cells), rule, LARGEST_PIECE));
    for (const group of neighbourhoods(small, reach, scene)) {
      if (group) groups.push(group);
      yield;
    }
    const work = clamp(TOTAL_WORK / groups.length, LEAST_WORK, MOST_WORK);
    for (const group of groups.slice(0, TOTAL_WORK / LEAST_WORK)) {
      const cells = group.flatMap((member) => member.cells);
      const corner = rectAround(cells);
      if (cells.length > MOST_CELLS || tried.size === tried.add(`${corner.x} ${corner.y} ${cells.length}`).size)
        continue;
      dish.load(patternOf(shifted(cells, -corner.x, -corner.y)));
      const lag = yield* lagOfGrowth(dish, work);
      const flight = lag && (yield* flightOf(dish, lag, recogniser));
      const members = flight ? membersOf(flight, group, corner, dish).filter(({ piece }) => rest.has(piece)) : [];
      if (!flight || members.every(({ piece }) => piece.known)) continue;
      for (const { piece } of members) rest.delete(piece);
      // Far back in a long wake, something may flare up that is in no chain with the engine.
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
