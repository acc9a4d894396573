// The forecast's words against the naive account, on boards that are laid out so that things meet.
import fc from 'fast-check';
import { computeForecast } from '../../src/analysis/forecast/forecast.ts';
import { forecastInWords } from '../../src/features/construction/model/descriptions.ts';
import { worldsOf } from './forecast-properties.ts';
import { bounded, finish, named, resourcesFor, soupOf } from './life.ts';
import { accountOf, checkWords } from './naive-account.ts';
import {
  drawn,
  folded,
  historyOf,
  moved,
  PICTURES,
  PLANE,
  pointsIn,
  runOn,
  setOf,
  shapeNamed,
  TURNS,
} from './naive-objects.ts';
import { onBoard } from './naive.ts';

export const between = (min, max) => fc.noBias(fc.integer({ min, max }));
export const oneOf = (...choices) => fc.noBias(fc.constantFrom(...choices));
export const after = (points, generations) => pointsIn(runOn(PLANE, setOf(points), generations));

const GLIDER = shapeNamed('glider');
/** It eats `GLIDER`, as it does from any other place on its diagonal. */
export const eaterAt = (distance) => moved(shapeNamed('eater'), distance, distance);

const GUN = named('Gosper glider gun');
/** It eats the gliders of `GUN`, from a distance of 0 on. */
export const gunEaterAt = (distance) => moved(shapeNamed('eater'), 24 + distance, 10 + distance);

/** Any phase of a still life, oscillator or ship, turned any way, about the origin. */
export const thingOf = (nouns) =>
  fc.tuple(nouns, between(0, 14), oneOf(...TURNS)).map(([noun, age, turn]) => {
    const points = after(shapeNamed(noun), age).map(turn);
    const middle = (axis) => Math.round(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    return moved(points, -middle('x'), -middle('y'));
  });
const thing = thingOf(oneOf(...Object.keys(PICTURES), 'block', 'beacon', 'beacon', 'blinker', 'glider', 'glider'));
const scattered = (what, from, to) =>
  fc.tuple(what, between(from, to), between(from, to)).map(([points, x, y]) => moved(points, x, y));
const bystanders = fc.oneof(fc.constant([]), scattered(thing, -6, 30));
const seed = fc.oneof(
  between(0, 1e6).map((number) => soupOf(number, 4, 4, 0.5)),
  oneOf(...['OO', 'OO/O', 'OOO/.O', 'OOOOOOO', 'OO/OO////.....O'].map(drawn)),
);

// Each of these gives the things on a board. The first or the second of them is the stamp.
const crash = fc
  .tuple(between(0, 3), thing, between(9, 14), between(-7, 7), bystanders)
  .map(([age, target, distance, aside, other]) => [
    after(GLIDER, age),
    moved(target, distance + aside, distance),
    other,
  ]);
const broadside = fc
  .tuple(between(0, 3), thing, between(-6, 9), bystanders)
  .map(([age, target, aside, other]) => [
    after(shapeNamed('lightweight spaceship'), age),
    moved(target, 18, aside),
    other,
  ]);
const meal = fc
  .tuple(between(6, 12), between(5, 14), between(-3, 3), fc.option(thing), oneOf(0, 0, -7, 21))
  .map(([distance, gap, aside, behind, second]) => [
    eaterAt(distance),
    GLIDER,
    behind ? moved(behind, distance + gap + 3 + aside, distance + gap + 3) : eaterAt(distance + gap),
    second ? moved(GLIDER, second, second) : [],
  ]);
const twoEaters = fc
  .tuple(between(6, 12), between(4, 14))
  .map(([distance, gap]) => [eaterAt(distance), eaterAt(distance + gap), GLIDER]);
const neighbours = fc.tuple(fc.oneof(thing, seed), scattered(thing, -8, 8), bystanders);
const sparky = thingOf(oneOf('pentadecathlon', 'figure eight', 'mold', 'lightweight spaceship'));
const skim = fc
  .tuple(sparky, sparky, between(-8, 8), between(6, 9))
  .map(([one, other, x, y]) => [one, moved(other, x, y)]);
/** Few placings touch and heal, so these ones, which do, are listed. */
const graze = fc
  .tuple(
    oneOf(
      ['pentadecathlon', 'lightweight spaceship', -6, 6],
      ['pentadecathlon', 'pentadecathlon', -4, 9],
      ['figure eight', 'pentadecathlon', 12, 2],
      ['lightweight spaceship', 'pentadecathlon', -5, -6],
    ),
    bystanders,
  )
  .map(([[one, other, x, y], third]) => [shapeNamed(one), moved(shapeNamed(other), x, y), third]);
const loner = fc.tuple(fc.oneof(thing, seed), bystanders);
const heldGun = bystanders.map((other) => [GUN, [], moved(other, 24, 16)]);

export const boards = (least, most) =>
  fc.oneof(
    { arbitrary: fc.constant(PLANE), weight: 2 },
    {
      arbitrary: fc
        .tuple(between(least, most), between(least, most))
        .map(([width, height]) => bounded(width, height, true)),
      weight: 2,
    },
    { arbitrary: between(least, most).map((side) => bounded(side, side, true)), weight: 1 },
    { arbitrary: between(least, most).map((side) => bounded(side + 8, side + 8, false)), weight: 1 },
  );

/** Cells as they land on a board, with `corner` added. Dead edges are left a margin, and wrapped ones may cut anywhere. */
function landing(board, corner) {
  const { x, y } = board.kind === 'bounded' && !board.wrap ? { x: 8, y: 8 } : corner;
  return (points) => moved(points, x, y).filter((point) => board.wrap || onBoard(board, point));
}
export const corners = fc.record({ x: between(0, 40), y: between(0, 40) });

export const caseOf = (board, others, points) => ({
  board,
  cells: folded(board, others),
  held: { points, cells: folded(board, points) },
});

const smallCase = fc
  .tuple(
    fc.oneof(crash, crash, broadside, meal, twoEaters, neighbours, skim, graze, loner, heldGun),
    between(0, 1),
    boards(38, 50),
    corners,
  )
  .map(([things, choice, board, corner]) => {
    const landed = things.map(landing(board, corner));
    const [points] = landed.splice(landed[choice].length > 0 ? choice : 0, 1);
    return caseOf(board, landed.flat(), points);
  });

/** A gun that has run for a while on a board, with `stamp` laid out from the gun's corner. */
export function gunCase(board, corner, age, stamp, other = []) {
  const land = landing(board, corner);
  const cycle = historyOf(PLANE, setOf(GUN));
  // Its lowest rows are where the gliders come out, and an eater may reach into them.
  const gunAt = (later) => folded(board, land(pointsIn(cycle((age + later) % 30)).filter(({ y }) => y < 6)));
  const points = land(stamp);
  const cells = new Set([...runOn(board, folded(board, land(GUN)), age), ...folded(board, land(other))]);
  return { board, cells, held: { points, cells: folded(board, points) }, gunAt };
}

const gunBoards = fc.oneof(
  boards(46, 64),
  between(44, 50).map((side) => bounded(side + 8, side, true)),
);
/** The stream is so dense that an eater fits between two gliders only at one phase or so of the gun's thirty. */
const inStream = fc
  .tuple(between(0, 18), between(0, 3), fc.oneof(oneOf(0, 0, 1), between(0, 29)))
  .map(([distance, shots, phase]) => ({ age: 4 * distance + phase + 30 * shots, stamp: gunEaterAt(distance) }));
const byStream = fc.record({ age: between(0, 130), stamp: scattered(thing, 12, 34) });
const gunCases = fc
  .tuple(
    gunBoards,
    corners,
    fc.oneof({ arbitrary: inStream, weight: 4 }, { arbitrary: byStream, weight: 1 }),
    oneOf([], [], [], gunEaterAt(30), moved(GLIDER.map(TURNS[2]), -8, 26)),
  )
  .map(([board, corner, { age, stamp }, other]) => gunCase(board, corner, age, stamp, other));

export function wordsFor({ board, cells, held }, horizon) {
  const worlds = worldsOf(pointsIn(cells), pointsIn(held.cells), { board });
  return forecastInWords(finish(computeForecast(worlds, resourcesFor(), { horizon })));
}

const anyCase = fc.oneof({ arbitrary: smallCase, weight: 4 }, { arbitrary: gunCases, weight: 1 });

export const wordsAreTrue = (...horizons) =>
  fc.property(
    fc.noShrink(anyCase),
    oneOf(...horizons),
    (given, horizon) => void checkWords(accountOf(given), wordsFor(given, horizon)),
  );
