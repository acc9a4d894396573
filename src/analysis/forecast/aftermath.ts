// What follows after an eater has eaten a ship: ships that it came too late for, and the gun that they may wreck.
import type { Resources } from '../../life/engines/engine.ts';
import type { Cell } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells, union } from '../../life/pattern/combine.ts';
import type { Scene } from '../../life/scene.ts';
import { CellMap } from '../census/cell-map.ts';
import type { Identity } from '../census/describe.ts';
import { moves } from '../census/motion.ts';
import { liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import type { Capture } from './captures.ts';
import { brokenAt, isBrokenBy, type Gun, type GunFinder } from './guns.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { cellsAfter, standClear, withoutCells } from './presence.ts';
import { shortRunOf } from './scenarios.ts';
import type { TouchHistory } from './touches.ts';

export interface Aftermath {
  /** Whether a ship is already beyond the eater in the same lane, and is never caught. */
  readonly hasPassed: boolean;
  /** A gun that works now and is wrecked by the age `by`, and whether the ships that have passed are the cause. */
  readonly wreck: { readonly gun: Identity; readonly by: number; readonly isByPassedShips: boolean } | null;
}

/** The cells of the ships that, at the start, are already further along the eaten ship's lane. */
function shipsBeyond({ prey, seenAt, contact }: Capture, start: Scene, guns: readonly Gun[]): Cell[] {
  if (!moves(prey)) return [];
  const living = liveCellsOnly(start);
  const stateAt = stateReader(living);
  // On a wrapped board the lane may lead back to the gun, where a ship is still being made.
  const inGun = new CellMap<boolean>(start.board);
  for (const gun of guns) for (const cell of gun.cells) inGun.set(cell, true);
  const ships: Cell[] = [];
  for (let lead = 0; lead < FORECAST_GENERATIONS; lead++) {
    const cells = cellsAfter(prey.piece.known, contact.after.age - seenAt + lead);
    if (standClear(cells, stateAt, living) && !cells.some(({ x, y }) => inGun.get(x, y))) ships.push(...cells);
  }
  return ships;
}

export function* aftermathOf(
  capture: Capture,
  { checkpoints, last }: TouchHistory,
  finder: GunFinder,
  resources: Resources,
): Job<Aftermath> {
  const [start] = checkpoints;
  const guns = yield* finder.allGunsOn(start.without, capture.contact.rect, resources);
  const passed = shipsBeyond(capture, start.without, guns);
  const cleared = { ...start.with, cells: union(withoutCells(start.with, passed).cells, start.alone.cells) };
  let hasPassed = false;
  if (passed.length > 0) {
    const universe = shortRunOf(cleared, resources);
    yield* universe.advanceTo(last.with.generation);
    hasPassed = !sameCells(liveCellsOnly(universe.scene).cells, last.live.with);
  }
  for (const gun of guns) {
    if (!(yield* isBrokenBy(gun, start.with, last.age, resources))) continue;
    const by = (yield* brokenAt(gun, start.with, 0, last.age, resources)) ?? last.age;
    const isByPassedShips = hasPassed && !(yield* isBrokenBy(gun, cleared, last.age, resources));
    return { hasPassed, wreck: { gun: gun.known.identity, by, isByPassedShips } };
  }
  return { hasPassed, wreck: null };
}
