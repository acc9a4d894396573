// Questions about a run that an export is planned from: where its cells are, and whether they repeat.
import { behaviourOf } from '../../../analysis/behaviour.ts';
import { environmentOf, liveCellsOnly } from '../../../analysis/environment.ts';
import { overviewOf, type Overview } from '../../../analysis/overview.ts';
import { patchOf, pointsOf } from '../../../analysis/patch.ts';
import { cornersOf, rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import { cellsOf, rectOf } from '../../../life/pattern/measure.ts';
import { cellsInArea, type SelectedArea } from '../../../life/topology/selected-area.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import { RunReader, type RunInput } from './run-reader.ts';

/** A loop is found if it is at most this many steps long. */
const LONGEST_LOOP_STEPS = 1000;
const MOST_CELLS_OF_AN_OBJECT = 20_000;
const LARGEST_OBJECT_AREA = 1e6;
/** The search for a loop gives up after this long, or three times as long once the picture has come back. */
const SEARCH_MS = 1500;
/** A speed may be given as a decimal, so a distance this near to a whole number of cells counts as that. */
const NEARLY_WHOLE_CELLS = 1e-3;

/** The whole cells by which something of this velocity moves in some generations. */
export const driftOf = (velocity: Point, generations: number): Point => ({
  x: Math.floor(velocity.x * generations + NEARLY_WHOLE_CELLS),
  y: Math.floor(velocity.y * generations + NEARLY_WHOLE_CELLS),
});

export const movedBy = <T extends Point>(place: T, by: Point): T => ({
  ...place,
  x: place.x + by.x,
  y: place.y + by.y,
});

/** The box around the cells at each of some generations. */
export function* boundsAlong(
  { run, generations }: RunInput & { generations: readonly bigint[] },
  { resources }: TaskContext,
): Job<(Rect | null)[]> {
  const reader = new RunReader(run, resources);
  const bounds = [];
  for (const generation of generations) {
    yield* reader.seek(generation);
    bounds.push(rectOf(reader.universe.scene.cells));
    yield;
  }
  return bounds;
}

export function* overviewAt(
  { run, generation }: RunInput & { generation: bigint },
  { resources }: TaskContext,
): Job<Overview> {
  const reader = new RunReader(run, resources);
  yield* reader.seek(generation);
  return overviewOf(reader.universe);
}

/** A still life, an oscillator, a spaceship or a gun. */
export interface RepeatingObject {
  /** The cells that hold all of its phases, if they are moved along by `driftOf`. */
  readonly area: Rect;
  /** In cells a generation. */
  readonly velocity: Point;
  readonly period: number;
  readonly isGun: boolean;
}

/** The object that a selection or all the cells are, or null if they would not repeat on their own. */
export function* findObject(
  { run, generation, selection }: RunInput & { generation: bigint; selection: SelectedArea | null },
  { resources }: TaskContext,
): Job<RepeatingObject | null> {
  const reader = new RunReader(run, resources);
  yield* reader.seek(generation);
  const { scene } = reader.universe;
  const living = liveCellsOnly({
    ...scene,
    cells: selection ? cellsInArea(scene.cells, selection, scene.board) : scene.cells,
  });
  const { cells } = living;
  const bounds = cells.root && cells.root.population <= MOST_CELLS_OF_AN_OBJECT && rectOf(cells);
  if (!bounds || bounds.width * bounds.height > LARGEST_OBJECT_AREA) return null;
  const conditions = { ...environmentOf(living), work: 2e7, longestPeriod: LONGEST_LOOP_STEPS };
  const behaviour = yield* behaviourOf(patchOf(cellsOf(cells)), conditions);
  if (!behaviour) return null;
  const { phases, period, dx, dy, isGun } = behaviour;
  const velocity = { x: dx / period, y: dy / period };
  const cellsWithoutDrift = phases.flatMap((phase, age) => {
    const drift = driftOf(velocity, age);
    return pointsOf(movedBy(phase, { x: -drift.x, y: -drift.y }));
  });
  return { area: rectAround([...cornersOf(selection ?? bounds), ...cellsWithoutDrift]), velocity, period, isGun };
}

export interface RepetitionInput extends RunInput {
  readonly from: bigint;
  readonly step: bigint;
  /** The picture must repeat for this many steps and one loop more. */
  readonly steps: number;
  /** What is seen at `from`. Both move on at `velocity`, as they have since `origin`. */
  readonly view: View;
  readonly window?: Rect;
  readonly velocity: Point;
  readonly origin: bigint;
}

export interface Repetition {
  /** The steps after which the picture repeats, or null if it does not. */
  readonly period: number | null;
  /** The step from which the picture stays as it is until the last, or null if it goes on changing. */
  readonly restsFrom: number | null;
  readonly isEmpty: boolean;
  readonly isEmptyAtFirst: boolean;
}

/** An empty picture hashes to 0. */
function hashOf(samples: Uint8Array): number {
  let hash = 0;
  for (let i = 0; i < samples.length; i++)
    if (samples[i]) hash = Math.imul(hash ^ (hash >>> 15) ^ i, 0x2c1b3c6d) + samples[i];
  return hash;
}

/** Finds whether a picture repeats as the whole board runs, whatever happens out of sight. */
export function* findRepetition(input: RepetitionInput, { resources }: TaskContext): Job<Repetition> {
  const { from, step, steps, view, window, velocity, origin } = input;
  const reader = new RunReader(input.run, resources);
  const buffer = new Uint8Array(view.columns * view.rows);
  const driftAtFrom = driftOf(velocity, Number(from - origin));
  const movesWholeCells = (period: number) =>
    [velocity.x, velocity.y]
      .map((speed) => speed * period * Number(step))
      .every((cells) => Math.abs(cells - Math.round(cells)) < NEARLY_WHOLE_CELLS);
  const hashes: number[] = [];
  // These are the periods that every picture so far agrees with, shortest first.
  let periods: number[] = [];
  const lastIndex = () =>
    periods.length > 0 ? Math.max(steps, periods[0]) + periods[0] : Math.max(steps, LONGEST_LOOP_STEPS);

  yield* reader.seek(from);
  const startedAt = resources.now();
  for (let index = 0; index <= lastIndex(); index++) {
    const generation = from + BigInt(index) * step;
    for (const _ of reader.seek(generation)) {
      if (resources.now() - startedAt > SEARCH_MS * 3) break;
      yield;
    }
    if (resources.now() - startedAt > SEARCH_MS * (periods.length > 0 ? 3 : 1)) {
      periods = [];
      break;
    }
    const drift = driftOf(velocity, Number(generation - origin));
    const moved = { x: drift.x - driftAtFrom.x, y: drift.y - driftAtFrom.y };
    const hash = hashOf(reader.draw(movedBy(view, moved), window && movedBy(window, moved), buffer));
    hashes.push(hash);
    periods = periods.filter((period) => hashes[index - period] === hash);
    if (index > 0 && index <= LONGEST_LOOP_STEPS && hash === hashes[0] && movesWholeCells(index)) periods.push(index);
    yield;
  }
  const seen = hashes.slice(0, steps + 1);
  const isAllSeen = hashes.length > steps;
  const restsFrom = seen.findLastIndex((hash) => hash !== seen[steps]) + 1;
  return {
    period: periods.at(0) ?? null,
    restsFrom: isAllSeen && restsFrom < steps ? restsFrom : null,
    isEmpty: isAllSeen && seen.every((hash) => hash === 0),
    isEmptyAtFirst: hashes[0] === 0,
  };
}
