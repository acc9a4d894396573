// Finds the guns on a board, and tells whether a run wrecks one.
import type { Resources } from '../../life/engines/engine.ts';
import { grow, oneCell, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { crop, sameCells } from '../../life/pattern/combine.ts';
import { roughPopulationOf } from '../../life/pattern/measure.ts';
import { sameRule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { sameBoard } from '../../life/topology/board.ts';
import type { Universe } from '../../life/universe.ts';
import { shifted } from '../census/clusters.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { piecesOf, withThreatenedGuns } from '../census/pieces.ts';
import type { CensusPiece } from '../census/recogniser.ts';
import { liveCellsOnly } from '../environment.ts';
import { patchHas, pointsOf } from '../patch.ts';
import { stateReader } from '../state-reader.ts';
import { cellsAfter } from './presence.ts';
import { shortRunOf } from './scenarios.ts';

/** On a board with more cells than this, guns are looked for only within `REACH` cells of the point of interest. */
const MAX_CELLS = 3000;
const REACH = 128;

/** A gun's cells and what it does. */
export interface Gun {
  readonly cells: readonly Cell[];
  readonly known: PlacedBehaviour;
}

export type IdentifiedGun = Required<CensusPiece>;

export const gunOf = (known: PlacedBehaviour): Gun => ({ cells: cellsAfter(known, 0), known });

export const isCrowded = (scene: Scene): boolean => roughPopulationOf(liveCellsOnly(scene).cells) > MAX_CELLS;

const isSameScene = (a: Scene, b: Scene) =>
  (a.generation - b.generation) % 2n === 0n &&
  sameRule(a.rule, b.rule) &&
  sameBoard(a.board, b.board) &&
  sameCells(a.cells, b.cells);

const gunsAmong = (pieces: readonly CensusPiece[]): IdentifiedGun[] =>
  pieces.flatMap(({ cells, known }) => (known?.behaviour.isGun ? { cells, known } : []));

interface BoardCensus {
  readonly scene: Scene;
  readonly pieces: CensusPiece[];
  withThreatened?: CensusPiece[];
}

/** A census takes longer than a forecast, so this keeps its last answer while a stamp is moved over one board. */
export class GunFinder {
  private last: BoardCensus | null = null;

  *gunsOn(whole: Scene, near: Point, resources: Resources): Job<IdentifiedGun[]> {
    const { pieces } = yield* this.censusOf(whole, near, resources);
    return gunsAmong(pieces);
  }

  /** Like `gunsOn`, but also finds the guns that have a reaction beside them, which takes longer. */
  *allGunsOn(whole: Scene, near: Point, resources: Resources): Job<IdentifiedGun[]> {
    const census = yield* this.censusOf(whole, near, resources);
    census.withThreatened ??= yield* withThreatenedGuns(census.pieces, census.scene);
    return gunsAmong(census.withThreatened);
  }

  private *censusOf(whole: Scene, near: Point, resources: Resources): Job<BoardCensus> {
    const living = liveCellsOnly(whole);
    // The point is rounded, so that the cached answer serves nearby points too.
    const middle = { x: Math.round(near.x / 32) * 32, y: Math.round(near.y / 32) * 32 };
    const scene = isCrowded(living) ? { ...living, cells: crop(living.cells, grow(oneCell(middle), REACH)) } : living;
    if (this.last && isSameScene(this.last.scene, scene)) return this.last;
    const census = { scene, pieces: yield* piecesOf(scene, null, resources) };
    this.last = census;
    return census;
  }
}

/** A gun's cells that come and go. The rest, such as a Gosper gun's blocks, may outlast a wreck. */
function movingCellsOf({ known: { x, y, behaviour } }: Gun): Cell[] {
  const { phases } = behaviour;
  const moving = pointsOf(phases[0]).filter((cell) => !phases.every((phase) => patchHas(phase, cell)));
  return shifted(moving, x, y);
}

/**
 * Whether at least half of a gun's moving cells are in place. A few may be missing in a gun that works, since the
 * census counts the ship at its mouth as part of it, and an eater may take that.
 */
function areMostlyAlive(cells: readonly Cell[], scene: Scene): boolean {
  const stateAt = stateReader(liveCellsOnly(scene));
  return 2 * cells.filter(({ x, y }) => stateAt(x, y)).length >= cells.length;
}

/** Runs a universe on to the end of a gun's period, and tells whether the gun works. Its age 0 is generation `start`. */
export function* worksOn(gun: Gun, universe: Universe, start: bigint): Job<boolean> {
  const { period } = gun.known.behaviour;
  yield* universe.advanceTo(start + BigInt(period * Math.ceil(Number(universe.generation - start) / period)));
  return areMostlyAlive(movingCellsOf(gun), universe.scene);
}

/** The first age from `from` to `until`, in whole periods, at which a gun does not work. */
export function* brokenAt(
  gun: Gun,
  scene: Scene,
  from: number,
  until: number,
  resources: Resources,
): Job<number | null> {
  const { period } = gun.known.behaviour;
  const cells = movingCellsOf(gun);
  const universe = shortRunOf(scene, resources);
  for (let age = Math.max(1, Math.ceil(from / period)) * period; age <= until; age += period) {
    yield* universe.advanceTo(scene.generation + BigInt(age));
    if (!areMostlyAlive(cells, universe.scene)) return age;
    yield;
  }
  return null;
}

/** Whether a gun is broken in either of its last two periods before an age. */
export function* isBrokenBy(gun: Gun, scene: Scene, age: number, resources: Resources): Job<boolean> {
  return (yield* brokenAt(gun, scene, age - 2 * gun.known.behaviour.period + 1, age, resources)) !== null;
}
