// Puts a part on the real board, and checks that the ships of a stream come to it and react as they do alone.
import type { Resources } from '../../life/engines/engine.ts';
import type { Cell } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import type { Board } from '../../life/topology/board.ts';
import type { Universe } from '../../life/universe.ts';
import { liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { worksOn, type Gun } from './guns.ts';
import { ageWhenAt } from './placed.ts';
import { areAlive, cellsAfter, standClear } from './presence.ts';
import type { Reaction } from './reactions.ts';
import { shortRunOf } from './scenarios.ts';
import { lapOf, passingAges, type Stream } from './streams.ts';
import { RECOVERY_GENERATIONS } from './touches.ts';

/** A part works if it takes this many ships, or all that there are. Beyond two, only those that come this soon count. */
const FIRST_SHIPS = 4;
const FIRST_GENERATIONS = 200;

/**
 * For each ship of a stream that has yet to reach a part, the age of the board at which the ship is at the reaction's
 * age 0. A ship that would come round a wrapped board is listed once, since the part takes it the first time.
 */
export function startAgesOf({ ship, contactAge }: Reaction, stream: Stream, board: Board): number[] {
  const ageThere = ageWhenAt(stream.ship, ship);
  if (ageThere === null) return [];
  const contacts = passingAges(stream, ageThere + contactAge);
  const lapEnd = contacts[0] + lapOf(ship.behaviour, board);
  return contacts.filter((age) => age < lapEnd).map((age) => age - contactAge);
}

/** The start ages of the ships by which a part is judged. */
const firstOf = (startAges: readonly number[]) =>
  startAges.slice(0, FIRST_SHIPS).filter((age, i) => i < 2 || age - startAges[0] <= FIRST_GENERATIONS);

/** The distinct spacings among the first few ships. */
export const spacingsOf = (startAges: readonly number[]): number[] => [
  ...new Set(startAges.slice(1, FIRST_SHIPS).map((age, i) => age - startAges[i])),
];

/** Cells that must be alive at an age. */
interface Expectation {
  readonly age: number;
  readonly cells: readonly Cell[];
}

function expectationsOf(reaction: Reaction, startAges: readonly number[], partAge: number): Expectation[] {
  const { part, ship, contactAge, recoveredAge, outputs } = reaction;
  const expectations = startAges.flatMap((start): Expectation[] => [
    { age: start + contactAge, cells: cellsAfter(ship, contactAge) },
    ...outputs.map((output) => ({ age: start + output.clearAge, cells: cellsAfter(output.ship, output.clearAge) })),
  ]);
  // A reflector shows by its outputs that it works, and in a dense stream may never be whole between two ships.
  for (const start of outputs.length === 0 ? startAges : []) {
    const age = start + recoveredAge;
    expectations.push({ age, cells: cellsAfter(part, partAge + age) });
  }
  return expectations.sort((a, b) => a.age - b.age);
}

/** Whether every expectation is met. Those for ages that the universe has passed are left out. */
function* areMet(expectations: readonly Expectation[], universe: Universe, start: bigint): Job<boolean> {
  for (const { age, cells } of expectations) {
    if (start + BigInt(age) < universe.generation) continue;
    yield* universe.advanceTo(start + BigInt(age));
    if (!areAlive(cells, stateReader(liveCellsOnly(universe.scene)))) return false;
  }
  return true;
}

/** Whether a part is whole now, or after it has had time to finish with a ship. */
function* recovers(reaction: Reaction, partAge: number, universe: Universe): Job<boolean> {
  const { part, contactAge, recoveredAge } = reaction;
  for (let wait = 0; wait <= recoveredAge - contactAge + RECOVERY_GENERATIONS; wait++) {
    const scene = liveCellsOnly(universe.scene);
    const stateAt = stateReader(scene);
    const cells = cellsAfter(part, partAge + wait);
    if (standClear(cells, stateAt, scene)) return true;
    // A part that has lost nearly all its cells is not in the middle of a reaction.
    if (wait > 0 && 5 * cells.filter(({ x, y }) => stateAt(x, y)).length < cells.length) return false;
    yield* universe.advanceTo(universe.generation + 1n);
  }
  return false;
}

/**
 * How a part that works at first has fared by the horizon. It `lasts`, or it is `broken`, or it is whole and its
 * stream has been `interrupted` or a gun has been wrecked.
 */
export type PartFate = 'lasts' | 'interrupted' | 'broken';

/**
 * Runs a scene that has a reaction's part, in the phase that the first of its ships needs. Null unless the part works
 * for the first ships of `startAges`.
 */
export function* tryPart(
  scene: Scene,
  reaction: Reaction,
  startAges: readonly number[],
  { horizon, guns }: { horizon: number; guns: readonly Gun[] },
  resources: Resources,
): Job<PartFate | null> {
  const { generation } = scene;
  const partAge = -startAges[0];
  const universe = shortRunOf(scene, resources);
  const partAgeNow = () => partAge + Number(universe.generation - generation);

  const first = firstOf(startAges);
  if (!(yield* areMet(expectationsOf(reaction, first, partAge), universe, generation))) return null;
  const isAlwaysBusy =
    reaction.outputs.length > 0 &&
    spacingsOf(first).some((spacing) => spacing <= reaction.recoveredAge - reaction.contactAge);
  if (!isAlwaysBusy && !(yield* recovers(reaction, partAgeNow(), universe))) return null;

  // A ship that is out of step with the first ones comes from a crash, which the part may have prevented.
  const spacings = spacingsOf(startAges);
  const firstOdd = startAges.findIndex((age, i) => i > 0 && !spacings.includes(age - startAges[i - 1]));
  const regular = firstOdd < 0 ? startAges : startAges.slice(0, firstOdd);
  const last = regular.filter((age) => age + reaction.contactAge <= horizon).slice(-1);
  const takesLast = yield* areMet(expectationsOf(reaction, last, partAge), universe, generation);
  if (universe.generation < generation + BigInt(horizon)) yield* universe.advanceTo(generation + BigInt(horizon));
  const isWhole = (takesLast && isAlwaysBusy) || (yield* recovers(reaction, partAgeNow(), universe));
  if (!isWhole) return 'broken';
  for (const gun of guns) if (!(yield* worksOn(gun, universe, generation))) return 'interrupted';
  return takesLast ? 'lasts' : 'interrupted';
}
