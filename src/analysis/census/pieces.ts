// The census's first pass: splits cells into pieces, and joins unknown pieces with their neighbours until they repeat.
import { clamp } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { rectAround, type Cell } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { MAX_PERIOD, type Effort } from '../behaviour.ts';
import { canRun, interactionRangeOf, scaledWork } from '../environment.ts';
import { clusters, eachCluster } from './clusters.ts';
import { disproved } from './confirm.ts';
import { isNamed } from './describe.ts';
import { groupsAroundUnknown, type GroupMember } from './groups.ts';
import { Recogniser, type CensusPiece } from './recogniser.ts';

/** How many ranges apart the parts of one object are looked for, nearest first. */
const REACHES = [3, 5, 8, 12, 18, 28, 48];
/** Work is counted in cells stepped. Each attempt gets a share of the total, so a chaotic board takes no longer. */
const TOTAL_WORK = 2e7;
const MIN_WORK = 6e4;
const MAX_WORK = 2e7;

/** Nearly everything has a short period, so every grouping is tried for those before any is run for long. */
const SHORT_PERIOD = 64;

/** One pass over the unknown pieces. Each is tried with all that is within `reach`, by the function `recognise`. */
interface Round {
  readonly reach: number;
  readonly longestPeriod: number;
  readonly recognise: typeof recogniseGroup;
}

const ROUNDS: readonly Round[] = [SHORT_PERIOD, MAX_PERIOD].flatMap((longestPeriod) =>
  REACHES.map((reach) => ({ reach, longestPeriod, recognise: recogniseGroup })),
);
const BYSTANDER_ROUNDS: readonly Round[] = [8, 12, 18, 28].map((reach) => ({
  reach,
  longestPeriod: 128,
  recognise: recogniseGunBesideBystander,
}));
/** Leaving out each neighbour takes a run for each, so it is not done in chaos or among many objects. */
const MOST_UNKNOWN_FOR_BYSTANDERS = 12;
const MOST_BYSTANDERS = 10;

export const effortFor = (rule: Rule, attempts: number, longestPeriod = SHORT_PERIOD): Effort => ({
  work: clamp(TOTAL_WORK / attempts, scaledWork(MIN_WORK, rule), MAX_WORK),
  longestPeriod,
});
const cellsIn = (members: readonly GroupMember[]): Cell[] => members.flatMap(({ cells }) => cells);

const knownObjectsOf = (pieces: readonly CensusPiece[]) => pieces.flatMap(({ known }) => known ?? []);

/**
 * Marks as unknown any piece that the real board contradicts. Those that were confirmed `earlier` are not checked
 * again.
 */
export function* confirmed(
  pieces: CensusPiece[],
  earlier: CensusPiece[],
  scene: Scene,
  resources: Resources,
): Job<CensusPiece[]> {
  const failed = yield* disproved(knownObjectsOf(pieces), new Set(knownObjectsOf(earlier)), scene, resources);
  return pieces.map((piece) => (piece.known && failed.has(piece.known) ? { cells: piece.cells } : piece));
}

/** Tries a group as one machine: first without the ships that happen to be near, then with them. */
function* recogniseGroup(
  group: GroupMember[],
  recogniser: Recogniser,
  effort: Effort,
): Job<{ used: GroupMember[]; pieces: CensusPiece[] } | null> {
  const withoutShips = group.filter(({ piece }) => piece.known?.identity.kind !== 'spaceship');
  for (let used of new Set([withoutShips, withoutShips.length < group.length ? group : withoutShips])) {
    let pieces = yield* recogniser.recognise(cellsIn(used), effort);
    if (!pieces) continue;
    // A gun cannot be split like an oscillator, so bystanders are found by leaving each out in turn.
    for (const bystander of pieces[0].known?.behaviour.isGun ? used.filter(({ piece }) => piece.known) : []) {
      const rest = used.filter((member) => member !== bystander);
      const smaller: CensusPiece[] | null = yield* recogniser.recognise(cellsIn(rest), effort);
      const whole = pieces[0].known?.identity;
      const part = smaller?.[0].known?.identity;
      // A named gun keeps a block that it could do without, if it would otherwise lose its name.
      const losesName: boolean = !!whole && !!part && isNamed(whole) && !isNamed(part);
      if (smaller && part?.kind === 'gun' && !losesName) {
        used = rest;
        pieces = smaller;
      }
    }
    return { used, pieces };
  }
  return null;
}

/**
 * Tries a group as a gun, without each of its stationary objects in turn. An eater may be nearer to a gun than the gun's
 * own blocks are, and the two do not repeat together until the stream has reached it.
 */
function* recogniseGunBesideBystander(
  group: GroupMember[],
  recogniser: Recogniser,
  effort: Effort,
): ReturnType<typeof recogniseGroup> {
  const bystanders = group.filter(({ piece }) => piece.known && piece.known.identity.kind !== 'spaceship');
  if (bystanders.length > MOST_BYSTANDERS) return null;
  for (const bystander of bystanders) {
    const rest = group.filter((member) => member !== bystander);
    const found = yield* recogniseGroup(rest, recogniser, effort);
    const gun = found?.pieces[0];
    if (!gun?.known?.behaviour.isGun) continue;
    if (yield* recogniser.worksBeside(gun.cells, gun.known.behaviour.period, bystander.cells)) return found;
  }
  return null;
}

/** Tries a group as a gun, without each of its unknown pieces in turn. */
function* recogniseGunBesideUnknown(
  group: GroupMember[],
  recogniser: Recogniser,
  effort: Effort,
): ReturnType<typeof recogniseGroup> {
  for (const unknown of group.filter(({ piece }) => !piece.known)) {
    const rest = group.filter((member) => member !== unknown);
    const found = rest.some(({ piece }) => !piece.known) ? yield* recogniseGroup(rest, recogniser, effort) : null;
    if (found?.pieces[0].known?.behaviour.isGun) return found;
  }
  return null;
}

/** Joins pieces that do not repeat on their own with their neighbours, as a pulsar's arms or a gun's shuttles need. */
function* assembled(
  pieces: CensusPiece[],
  { reach, longestPeriod, recognise }: Round,
  scene: Scene,
  recogniser: Recogniser,
): Job<CensusPiece[]> {
  const effort = effortFor(scene.rule, pieces.filter(({ known }) => !known).length, longestPeriod);
  const result = new Set(pieces);
  // Leave out pieces too large to run alone. No group with one could be run, and a thin one may have a huge box.
  const small = pieces.filter(({ cells }) => canRun(rectAround(cells), scene.rule, effort.work));
  for (const group of groupsAroundUnknown(small, reach * scene.rule.range, scene)) {
    yield;
    if (!group) continue;
    const members = group.filter(({ piece }) => result.has(piece) && !piece.known?.behaviour.isGun);
    const found = yield* recognise(members, recogniser, effort);
    for (const { piece } of found?.used ?? []) result.delete(piece);
    for (const piece of found?.pieces ?? []) result.add(piece);
  }
  return [...result];
}

/**
 * Finds among a scene's pieces the guns that are whole but have a reaction beside them. `piecesOf` leaves those
 * unknown, since they may be about to be wrecked.
 */
export function* withThreatenedGuns(pieces: CensusPiece[], scene: Scene): Job<CensusPiece[]> {
  const unknownCells = pieces.flatMap(({ cells, known }) => (known ? [] : cells));
  // A reaction is left out as one piece, so its islands are joined again.
  const unknown = clusters(unknownCells, interactionRangeOf(scene.rule), scene.board).map((cells) => ({ cells }));
  if (unknown.length > MOST_UNKNOWN_FOR_BYSTANDERS) return pieces;
  const round = { reach: 12, longestPeriod: SHORT_PERIOD, recognise: recogniseGunBesideUnknown };
  return yield* assembled(
    [...pieces.filter(({ known }) => known), ...unknown],
    round,
    scene,
    new Recogniser(scene, null),
  );
}

export type Progress = (share: number) => void;

/** Splits a scene's cells into pieces that repeat on their own and the rest. `walled` is as for a `Recogniser`. */
export function* piecesOf(
  scene: Scene,
  walled: Scene | null,
  resources: Resources,
  progress?: Progress,
): Job<CensusPiece[]> {
  const { rule } = scene;
  const real = walled ?? scene;
  const population = scene.cells.root?.population ?? 0;
  const recogniser = new Recogniser(scene, walled);

  let pieces: CensusPiece[] = [];
  let seen = 0;
  for (const cells of eachCluster(cellsOf(scene.cells), interactionRangeOf(rule), scene.board)) {
    yield;
    if (!cells) continue;
    const found = yield* recogniser.recognise(cells, effortFor(rule, population / cells.length));
    for (const piece of found ?? [{ cells }]) pieces.push(piece);
    seen += cells.length;
    progress?.((0.3 * seen) / population);
  }
  pieces = yield* confirmed(pieces, [], real, resources);

  if (pieces.some(({ known }) => !known)) {
    for (const [index, round] of ROUNDS.entries()) {
      if (pieces.every(({ known }) => known)) break;
      pieces = yield* confirmed(yield* assembled(pieces, round, scene, recogniser), pieces, real, resources);
      progress?.(0.3 + (0.6 * (index + 1)) / ROUNDS.length);
    }
    for (const round of BYSTANDER_ROUNDS) {
      const unknownCount = pieces.filter(({ known }) => !known).length;
      if (unknownCount === 0 || unknownCount > MOST_UNKNOWN_FOR_BYSTANDERS) break;
      pieces = yield* assembled(pieces, round, scene, recogniser);
    }
    // What is left may still be objects that only pass close to each other.
    const islands: CensusPiece[] = [];
    for (const piece of pieces) {
      if (piece.known) islands.push(piece);
      for (const cells of piece.known ? [] : clusters(piece.cells, 1)) {
        islands.push(
          ...((yield* recogniser.recognise(cells, { work: scaledWork(MIN_WORK, rule), longestPeriod: 4 })) ?? [
            { cells },
          ]),
        );
        yield;
      }
    }
    pieces = yield* confirmed(islands, pieces, real, resources);
  }

  return pieces;
}
