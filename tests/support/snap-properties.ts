// Snaps, and the gallery of a gun's meetings, against the reference stepper.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { reactionAt } from '../../src/analysis/forecast/part-places.ts';
import { galleryOf } from '../../src/features/construction/model/gallery.ts';
import { tasks } from '../../src/features/construction/tasks.ts';
import { rectAround } from '../../src/life/geometry/geometry.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { between, gunCase, oneOf, wordsFor } from './forecast-words.ts';
import { bounded, finish, named, resourcesFor, sceneOf } from './life.ts';
import { accountOf, checkWords } from './naive-account.ts';
import { moved, PLANE, shapeOf, TURNS } from './naive-objects.ts';
import { compassOf, directionsIn, runFor, shipsAmong, shipsGained } from './naive-streams.ts';
import { naiveGenerations, setOf, sorted } from './naive.ts';

const HORIZON = 2000;
/** No part takes longer than this to recover. */
const RECOVERY = 300;
const VIEW = { x: 0, y: 0, width: 150, height: 130 };

const contextNow = () => ({ resources: { ...resourcesFor(), now: () => 0 }, sceneOf: (scene) => scene, progress() {} });
const runTask = (name, input) => finish(tasks[name](input, contextNow()));

/** Surveying a part takes longest, so its reactions are kept from one case to the next, as the page keeps them. */
const known = new Map();

export const planFor = (scene, part, view = VIEW) =>
  runTask('planSnaps', { board: scene, cells: patternOf(part), mayDropShips: true, view, near: view, known });

/** The fits at some places, each with the directions in which it is marked to send a ship. */
export function fitsAt(scene, places) {
  return runTask('fitParts', { board: scene, places }).flatMap((fit, i) =>
    fit
      ? {
          ...fit,
          directions: reactionAt(places[i])
            .outputs.map(({ ship }) => compassOf(ship.behaviour))
            .sort(),
        }
      : [],
  );
}

function first(generations, count) {
  return Array.from({ length: count }, () => generations.next().value);
}

const holds = (whole, part) => {
  const cells = setOf(whole);
  return [...setOf(part)].every((cell) => cells.has(cell));
};

const near = (points, { x, y, width, height }, margin) =>
  points.filter(
    (cell) =>
      cell.x >= x - margin && cell.y >= y - margin && cell.x < x + width + margin && cell.y < y + height + margin,
  );

/** Throws unless a fit is the part, removes only ships, and does to the ships that come what it is marked to do. */
export function checkFit({ points, rule, board, gun, spacing }, part, { cells, shipsInTheWay, isLasting, directions }) {
  const world = { rule, board };
  const shapes = first(naiveGenerations(part, rule, PLANE), 60).flatMap((phase) =>
    TURNS.map((turn) => shapeOf(phase.map(turn))),
  );
  assert.ok(shapes.includes(shapeOf(cells)), 'The cells are no turn or phase of the part');
  const wrap = (value, side) => (board.wrap ? ((value % side) + side) % side : value);
  const removed = shipsInTheWay.map((ship) =>
    ship.map(({ x, y }) => ({ x: wrap(x, board.width), y: wrap(y, board.height) })),
  );
  for (const ship of shipsInTheWay) assert.equal(shipsAmong(ship, rule).length, 1, 'What is removed is no ship');
  assert.ok(holds(points, removed.flat()), 'A ship that is removed is not on the board');
  const gone = setOf(removed.flat());
  const rest = points.filter(({ x, y }) => !gone.has(`${x},${y}`));
  const box = rectAround(cells);

  const [together, alone, without] = [[...rest, ...cells], cells, rest].map((start) =>
    naiveGenerations(start, rule, board),
  );
  // On a wrapped board a ship may leave across the seam, so each cell is taken at its place nearest to the part.
  const nearest = (value, middle, side) => (board.wrap ? value - side * Math.round((value - middle) / side) : value);
  const aroundPart = (all) =>
    all.map(({ x, y }) => ({ x: nearest(x, box.x, board.width), y: nearest(y, box.y, board.height) }));
  let touchAge = Infinity;
  let lastWholeAge = 0;
  const sent = new Set();
  for (let age = 0; age <= HORIZON + RECOVERY; age++) {
    const now = together.next().value;
    const own = alone.next().value;
    if (touchAge === Infinity && now.length !== own.length + without.next().value.length) touchAge = age;
    const isEarly = age > touchAge && age <= touchAge + 2 * RECOVERY;
    if (isEarly && age % 4 === 0)
      for (const { direction } of shipsAmong(near(aroundPart(now), box, 10), rule)) sent.add(direction);
    if ((isEarly || age >= HORIZON) && lastWholeAge < HORIZON && age > touchAge + 20 && holds(near(now, box, 8), own))
      lastWholeAge = age;
    if (!isLasting && age > touchAge + 2 * RECOVERY) break;
  }
  assert.ok(touchAge > 0 && touchAge < Infinity, 'No ship comes to the part');
  assert.ok(lastWholeAge > 0, 'The part does not survive');
  for (const direction of directions) assert.ok(sent.has(direction), `No ship leaves to the ${direction}`);
  if (!isLasting) return;
  assert.ok(lastWholeAge >= HORIZON, 'The part does not last');
  if (!spacing) return;
  const late = runFor([...rest, ...cells], world, spacing * Math.ceil(HORIZON / spacing));
  const body = setOf(near(late, rectAround(gun), 0));
  assert.ok(
    2 * near(rest, rectAround(gun), 0).filter(({ x, y }) => body.has(`${x},${y}`)).length > gun.length,
    'The gun is wrecked',
  );
  // Four ships are counted, since a ship's shape, and so whether it is clear of the next, repeats in four generations.
  if (board.kind === 'plane')
    assert.deepEqual(
      shipsGained(late, rule, 4 * spacing),
      directions.flatMap((direction) => Array(4).fill(direction)),
    );
}

const centred = (points, x, y) => {
  const box = rectAround(points);
  return moved(points, x - box.x - (box.width >> 1), y - box.y - (box.height >> 1));
};

/** A source of ships that has run for a while in the middle of the view. */
export function sourceCase(name, spacing, { turn = TURNS[0], age = 0, board = PLANE } = {}) {
  const gun = centred(named(name).map(turn), 70, 60);
  const points = runFor(gun, { rule: LIFE, board }, age);
  return { points, rule: LIFE, board, gun, spacing, scene: sceneOf(points, { board }) };
}

/** Each source of ships, with their spacing, and parts that can take them. */
const PAIRINGS = [
  ['Gosper glider gun', 30, ['Eater 1', 'Eater 2', 'Buckaroo', 'Period-5 bouncer', 'Pentadecathlon']],
  ['Period-46 gun', 46, ['Eater 5', 'Snark', 'Twin bees reflector']],
  ['Simkin glider gun', 120, ['Snark', 'Rectifier', 'Buckaroo', 'Period-8 bouncer', 'Period-4 bumper']],
  ['Glider', 0, ['Eater 1', 'Pentadecathlon', 'Snark', 'Boojum reflector', 'Glider splitter']],
  ['Lightweight spaceship', 0, ['Eater 1']],
] as const;

/** `count` places, from all over the view, are tried in each case. Every one that is offered is checked. */
export const snapsWork = (count, onChecked: () => unknown = () => {}) =>
  fc.property(
    fc.noShrink(
      fc.tuple(
        oneOf(...PAIRINGS.flatMap(([source, spacing, parts]) => parts.map((part) => ({ source, spacing, part })))),
        fc.record({
          turn: oneOf(...TURNS),
          age: between(0, 260),
          board: oneOf(PLANE, PLANE, bounded(150, 130, true), bounded(150, 130, false)),
        }),
        oneOf(...TURNS),
        fc.array(between(0, 1e6), { minLength: count, maxLength: count }),
      ),
    ),
    ([{ source, spacing, part: name }, setting, turn, choices]) => {
      const given = sourceCase(source, spacing, spacing ? setting : { ...setting, age: setting.age % 16 });
      const part = named(name).map(turn);
      const { places = [] } = planFor(given.scene, part);
      for (const fit of fitsAt(
        given.scene,
        choices.flatMap((choice) => places.at(choice % places.length) ?? []),
      )) {
        checkFit(given, part, fit);
        onChecked();
      }
    },
  );

/** A part's cells where it snaps to the stream of some cells: nearest to a point, and sending ships in `directions`. */
export function snapped(points, name, { x, y }, directions) {
  const scene = sceneOf(points);
  const distanceOf = ({ contact }) => Math.hypot(contact.x - x, contact.y - y);
  const places = planFor(scene, named(name), { x: -60, y: -60, width: 200, height: 200 }).places.filter(
    ({ way }) => !way.isSpare,
  );
  const nearest = places.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, 8);
  return fitsAt(scene, nearest).find((fit) => !directions || String(fit.directions) === String(directions)).cells;
}

/** The forecast's words for a reflector at a snap on a Gosper gun's stream, or a cell or two away from it. */
export const wordsNearSnapsAreTrue = (horizon) =>
  fc.property(
    fc.noShrink(
      fc.tuple(
        oneOf('Buckaroo', 'Period-5 bouncer'),
        between(0, 40),
        between(24, 36),
        oneOf(0, 0, 0, 1, -2),
        oneOf(PLANE, bounded(100, 70, true)),
      ),
    ),
    ([name, age, row, aside, board]) => {
      const points = runFor(named('Gosper glider gun'), { rule: LIFE, board: PLANE }, age);
      const given = gunCase(
        board,
        { x: 5, y: 5 },
        age,
        moved(snapped(points, name, { x: row + 14, y: row }), aside, 0),
      );
      const kinds = checkWords(accountOf(given), wordsFor(given, horizon));
      assert.equal(kinds[0] === 'turns', aside === 0);
    },
  );

/** The gallery for a gun that is held just where its cells are. */
export function meetingsFor(scene, gun) {
  const box = rectAround(gun);
  const input = {
    cells: patternOf(moved(gun, -box.x, -box.y)),
    corner: { x: box.x, y: box.y },
    near: box,
    target: null,
  };
  return galleryOf(
    runTask('everyWay', { board: scene, visible: { x: -100, y: -100, width: 300, height: 300 }, ...input }).meetings,
  );
}

/** Throws unless one way of each card that states a result gives that result. */
export function checkMeetings(points, { cards }, choice) {
  for (const { title, about, ways } of cards.filter(
    (card) => card.title !== 'No steady result' && !card.about.includes('wrecked'),
  )) {
    const period = Number(/^Every (\d+)/.exec(about)?.[1] ?? 60);
    const late = runFor([...points, ...ways[choice % ways.length].cells], { rule: LIFE, board: PLANE }, 1200);
    const said = directionsIn(title).flatMap((direction) => Array(4).fill(direction));
    assert.equal(said.length === 0, title === 'Both streams stop');
    assert.deepEqual(shipsGained(late, LIFE, 4 * period), sorted(said), title);
    assert.equal(runFor(late, { rule: LIFE, board: PLANE }, 4 * period).length, late.length + 5 * said.length, title);
  }
}

/** A Gosper gun fires to the south-east, and a second gun is held so that it fires across that stream. */
export const meetingsAreTrue = () =>
  fc.property(
    fc.noShrink(fc.tuple(between(0, 200), between(-10, 10), between(100, 120), fc.nat())),
    ([age, y, x, choice]) => {
      const points = runFor(named('Gosper glider gun'), { rule: LIFE, board: PLANE }, age);
      const gallery = meetingsFor(sceneOf(points), moved(named('Gosper glider gun').map(TURNS[4]), x, y));
      assert.ok(gallery.cards.length > 1);
      checkMeetings(points, gallery, choice);
    },
  );
