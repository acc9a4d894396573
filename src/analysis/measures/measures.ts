// Measures a periodic pattern: its period, mod, speed, heat, volatility and range of rules.
import type { Resources } from '../../life/engines/engine.ts';
import { RunLimitError } from '../../life/errors.ts';
import { rectAround, type Cell, type Point, type Size } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { boundsOf, cellsOf, populationOf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { backgroundAt } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf } from '../../life/topology/board.ts';
import { Universe } from '../../life/universe.ts';
import { CellMap } from '../census/cell-map.ts';
import { moves } from '../census/motion.ts';
import { withoutIdleMarkers, liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { symmetriesOf } from '../symmetries.ts';
import { recurrenceOf, unwrapped } from './recurrence.ts';
import { hasRuleRange, noteCodes, ruleRange } from './rule-range.ts';

/** The most cells in all the phases together. */
const MAX_CELL_PHASES = 10_000_000;
/** Coordinates are exact as numbers only within this. */
const MAX_SIDE = 2n ** 52n;

export interface Measures {
  readonly period: number;
  /** The first generation at which the shape is back, perhaps turned or mirrored in a way that the rule allows. */
  readonly mod: number;
  readonly dx: number;
  readonly dy: number;
  /** The mean number of cells that change in a generation. */
  readonly heat: number;
  /** The share of the cells ever alive that change. Only a pattern that stays in place has this. */
  readonly volatility?: number;
  /**
   * The least and greatest rule under which the pattern runs the same. Only for B/S and Generations rules without B0.
   */
  readonly minRule?: string;
  readonly maxRule?: string;
}

export interface MeasuredPattern {
  readonly measures: Measures;
  /** The size of the box round all phases or, for a pattern that moves, the largest width and height of any phase. */
  readonly box: Size;
  readonly population: { readonly least: number; readonly most: number };
  /** Each cell that is ever alive, with its own period. Empty for a pattern that moves. */
  readonly periods: readonly (Point & { readonly period: number })[];
}

/** A key that is equal for the same cells at any position. */
function shapeOf(cells: readonly Cell[]): string {
  const corner = rectAround(cells);
  return cells
    .map(({ x, y, state = 1 }) => `${x - corner.x} ${y - corner.y} ${state}`)
    .sort()
    .join();
}

/**
 * The period of one cell, which divides the pattern's. `states` maps each age at which it is not empty to its state.
 */
function ownPeriod(states: ReadonlyMap<number, number>, period: number): number {
  const repeatsAfter = (lag: number) => [...states].every(([age, state]) => states.get((age + lag) % period) === state);
  let own = 1;
  while (period % own > 0 || !repeatsAfter(own)) own++;
  return own;
}

/**
 * The scene to measure, moved to the origin if it is on the plane. Rules such as LifeHistory have states that only mark
 * cells, which are dropped, and wall states that affect their neighbours. A scene with walls keeps its other states.
 */
function subjectOf(original: Scene): Scene {
  const simplified = withoutIdleMarkers(original);
  const living = liveCellsOnly(simplified);
  const scene = populationOf(living.cells) === populationOf(simplified.cells) ? living : simplified;
  const box = areaOf(scene.board) ? null : boundsOf(scene.cells);
  if (box && (box.width >= MAX_SIDE || box.height >= MAX_SIDE))
    throw new RunLimitError('The pattern is too spread out to measure: the limit is 2^52 cells across.');
  return box ? { ...scene, cells: translate(scene.cells, -box.x, -box.y) } : scene;
}

function checkSize(cellPhases: number): void {
  if (cellPhases > MAX_CELL_PHASES)
    throw new RunLimitError('There is too much to measure: the limit is 10,000,000 cells in all phases together.');
}

/** Returns null unless the whole scene repeats. */
export function* measuresOf(original: Scene, resources: Resources): Job<MeasuredPattern | null> {
  const start = subjectOf(original);
  const { rule, board, generation } = start;
  checkSize(Number(populationOf(start.cells)));
  const motion = yield* recurrenceOf(start, resources);
  if (!motion) return null;
  const { period, dx, dy } = motion;
  checkSize(Number(populationOf(start.cells)) * period);

  const first = cellsOf(unwrapped(start.cells, board));
  const shapes = symmetriesOf(rule).map((orient) => shapeOf(first.map((cell) => ({ ...cell, ...orient(cell) }))));
  /** The combinations of a state and its neighbours that occur. They give the least and greatest rule. */
  const neighbourhoodCodes = new Set<number>();
  /** Each cell's state by age. `histories` lists the same maps, since a `CellMap` cannot be iterated. */
  const statesByCell = new CellMap<Map<number, number>>();
  const histories = [] as [Point, Map<number, number>][];
  const phases: (Size & { population: number })[] = [];
  const universe = new Universe(start, resources);
  let mod = period;
  let changes = 0;
  for (let age = 0; age < period; age++) {
    const { scene } = universe;
    const cells = cellsOf(scene.cells);
    const whole = cellsOf(unwrapped(scene.cells, board));
    const mayBeBack =
      age > 0 &&
      cells.length === first.length &&
      backgroundAt(rule, scene.generation) === backgroundAt(rule, generation);
    if (mayBeBack && mod === period && shapes.includes(shapeOf(whole))) mod = age;
    phases.push({ ...(whole.length > 0 ? rectAround(whole) : { width: 0, height: 0 }), population: cells.length });
    if (hasRuleRange(rule)) noteCodes(scene, neighbourhoodCodes);
    for (const { x, y, state = 1 } of moves(motion) ? [] : cells) {
      const states = statesByCell.get(x, y) ?? new Map<number, number>();
      states.set(age, state);
      if (states.size > 1) continue;
      statesByCell.set({ x, y }, states);
      histories.push([{ x, y }, states]);
    }
    yield* universe.advanceTo(scene.generation + 1n);
    const before = stateReader(scene);
    const after = stateReader(universe.scene);
    changes += cells.filter(({ x, y, state = 1 }) => after(x, y) !== state).length;
    changes += cellsOf(universe.scene.cells).filter(({ x, y }) => before(x, y) === 0).length;
    yield;
  }

  const periods = histories.map(([cell, states]) => ({ ...cell, period: ownPeriod(states, period) }));
  const extreme = (pick: (a: number, b: number) => number, field: keyof (typeof phases)[0]) =>
    phases.map((phase) => phase[field]).reduce((a, b) => pick(a, b));
  const { width, height } =
    periods.length > 0
      ? rectAround(periods)
      : { width: extreme(Math.max, 'width'), height: extreme(Math.max, 'height') };
  const measures = {
    period,
    mod,
    dx,
    dy,
    heat: changes / period,
    ...(periods.length > 0 && { volatility: periods.filter((cell) => cell.period > 1).length / periods.length }),
    ...(hasRuleRange(rule) && ruleRange(rule, neighbourhoodCodes)),
  };
  const population = { least: extreme(Math.min, 'population'), most: extreme(Math.max, 'population') };
  return { measures, box: { width, height }, population, periods };
}
