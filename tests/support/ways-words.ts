// The words of Try every way against brute force.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findEaterPlacements } from '../../src/analysis/forecast/eater-placements.ts';
import { surveyCollisions } from '../../src/analysis/forecast/collisions.ts';
import {
  bestOf,
  placementsInWords,
  collisionsInWords,
  surveyInWords,
  lifespanInWords,
  resultInWords,
} from '../../src/features/construction/model/descriptions.ts';
import { between, boards, corners, gunCase, gunEaterAt, oneOf, thingOf } from './forecast-words.ts';
import { finish, resourcesFor, sceneOf } from './life.ts';
import { accountOf, agesFrom, isConstellation, isListOf, numberIn } from './naive-account.ts';
import {
  formOf,
  historyOf,
  meet,
  motionOf,
  moved,
  objectsOn,
  PLANE,
  pointsIn,
  runOn,
  same,
  setOf,
  shapeNamed,
  shapeOf,
  widened,
} from './naive-objects.ts';

/** Lanes this far from the middle of a target pass it, and a ship this far off has yet to reach it. */
const CLEAR = 24;
const TIME_TO_HEAL = 60;
/** Every period in the ash of these collisions divides it. */
const LAG = 120;

/** The cells of two things that repeat, in the last generation before they touch. Null if they pass, or touch and heal. */
function meetingOf(bothAt, until) {
  const age = agesFrom(0, until).find((each) => !same(runOn(PLANE, bothAt(each), 1), bothAt(each + 1)));
  if (age === undefined) return null;
  return same(runOn(PLANE, bothAt(age), TIME_TO_HEAL), bothAt(age + TIME_TO_HEAL)) ? null : pointsIn(bothAt(age));
}

/** Every meeting of a ship and a target, from every phase and every place on its way in. Null if they keep pace. */
function allMeetings(ship, target) {
  const period = ship.period * target.period;
  const gainOn = (axis) => ship[axis] * target.period - target[axis] * ship.period;
  const gain = { x: gainOn('dx'), y: gainOn('dy') };
  const stride = Math.max(Math.abs(gain.x), Math.abs(gain.y));
  if (stride === 0) return null;
  const laps = Math.ceil(CLEAR / stride) + 1;
  const meetings = new Map();
  for (const phase of agesFrom(0, ship.period - 1)) {
    for (const across of agesFrom(-CLEAR, CLEAR)) {
      for (const along of agesFrom(0, stride - 1)) {
        const level = Math.abs(gain.x) === stride ? { x: along, y: across } : { x: across, y: along };
        const shipAt = (age) => moved(ship.at(phase + age), level.x - laps * gain.x, level.y - laps * gain.y);
        const meeting = meetingOf((age) => setOf([...shipAt(age), ...target.at(age)]), 2 * laps * period);
        if (meeting) meetings.set(shapeOf(meeting), meeting);
      }
    }
  }
  return [...meetings.values()];
}

const countOfForms = (meetings) => new Set(meetings.map((meeting) => formOf([meeting]))).size;

function checkCard(result, way, meeting) {
  const history = historyOf(PLANE, setOf(meeting));
  const lifespan = numberIn(/^Settles in (.*)$/.exec(lifespanInWords(way))[1]);
  const repeatsAt = (age) => history(age).size === history(age + LAG).size;
  assert.ok(agesFrom(lifespan, lifespan + LAG).every(repeatsAt), `It has not settled in ${lifespan}`);
  assert.ok(lifespan === 0 || !repeatsAt(lifespan - 1), `It has settled before ${lifespan}`);
  const { objects, unknown } = objectsOn(PLANE, history(lifespan + 2 * LAG));
  assert.equal(unknown.size, 0);
  const { title, about } = resultInWords(result);
  const list = title.toLowerCase().replace(/^(?!an? |\d+ )/, 'a ');
  const isTrue =
    title === 'Nothing' ? objects.length === 0 : (isConstellation(title, PLANE, objects) ?? isListOf(list, objects));
  assert.ok(isTrue, `False: "${title}"`);
  assert.ok(!about || isListOf(about.toLowerCase(), objects), `False: "${about}"`);
}

/** The counts are held to a search of every placing. One way of each card is run, if it settles within `longest`. */
export const galleriesAreTrue = (targets, ships, longest) =>
  fc.property(
    fc.noShrink(fc.tuple(thingOf(oneOf(...targets)), thingOf(oneOf(...ships)), fc.nat())),
    ([targetCells, shipCells, choice]) => {
      const tryAll = () => finish(surveyCollisions(sceneOf(targetCells), shipCells, resourcesFor())).results;
      const target = motionOf(PLANE, targetCells);
      const meetings = allMeetings(motionOf(PLANE, shipCells), target);
      if (!meetings) return assert.throws(tryAll, /keep pace/);
      const results = tryAll();
      const counts = /^(\S+) different collisions?, in (\S+) lanes and timings/.exec(surveyInWords(results));
      assert.deepEqual(counts.slice(1).map(numberIn), [countOfForms(meetings), meetings.length]);
      for (const result of results) {
        const own = result.collisions.map(({ cells }) => {
          const ship = motionOf(PLANE, cells);
          return meetingOf((age) => setOf([...ship.at(age), ...target.at(age)]), 1000);
        });
        assert.equal(parseInt(collisionsInWords(result)), countOfForms(own));
        const chosen = choice % own.length;
        if ((result.collisions[chosen].lifespan ?? Infinity) <= longest)
          checkCard(result, result.collisions[chosen], own[chosen]);
      }
    },
  );

const HORIZON = 2000;

/** What becomes of an eater in a gun's stream, in the words that Try every way has for one place. */
function fateOf(given) {
  const { together, isWhole, areApart, worksOn } = accountOf(given);
  if (agesFrom(0, HORIZON).every(areApart) || !agesFrom(HORIZON, HORIZON + 60).some(isWhole)) return 'no catch';
  if (!worksOn(together, HORIZON)) return 'but a gun is still wrecked';
  return same(together(HORIZON), together(HORIZON + 30)) ? 'every ship in its lane' : 'passed';
}

/** The first place that is offered, and some others, are each run for as long as the forecast looks. */
export const catchesAreTrue = (others) =>
  fc.property(
    fc.noShrink(fc.tuple(boards(46, 64), corners, between(0, 110), fc.nat())),
    ([board, corner, age, choice]) => {
      const gun = gunCase(board, corner, age, gunEaterAt(0));
      const [near] = pointsIn(gun.held.cells);
      const view = { area: { x: 0, y: 0, width: 110, height: 110 }, near };
      const found = finish(
        findEaterPlacements(sceneOf(pointsIn(gun.cells), { board }), shapeNamed('eater'), view, resourcesFor()),
      );
      const fateAt = (points) => fateOf({ ...gun, held: { points, cells: setOf(points) } });
      const tried = [
        ...bestOf(found).slice(0, 1),
        ...agesFrom(1, others).flatMap((i) => found.at((choice * i) % found.length) ?? []),
      ];
      for (const place of tried) {
        const fate = fateAt(place.cells);
        // A ship that has passed may crash into the edge and leave something that repeats.
        const allowed =
          fate === 'every ship in its lane' && board.kind === 'bounded' && !board.wrap ? [fate, 'passed'] : [fate];
        const words = placementsInWords([place]);
        assert.ok(
          allowed.some((each) => words.includes(each)),
          `${words} But: ${fate}`,
        );
      }
      if (bestOf(found).at(0)?.result === 'all caught' || !board.wrap) return;
      // It has found none that catches every ship, so no place down the stream may do so, unless it lies across an edge.
      for (const distance of agesFrom(16, 32)) {
        const { cells } = gunCase(board, corner, 0, gunEaterAt(distance)).held;
        const isFree = !meet(gun.cells, widened(board, cells, 2)) && motionOf(PLANE, pointsIn(cells));
        if (isFree) assert.notEqual(fateAt(pointsIn(cells)), 'every ship in its lane');
      }
    },
  );
