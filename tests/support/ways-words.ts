// The words of Try every way against brute force.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { surveyCollisions } from '../../src/analysis/forecast/collisions.ts';
import {
  collisionsInWords,
  surveyInWords,
  lifespanInWords,
  resultInWords,
} from '../../src/features/construction/model/descriptions.ts';
import { oneOf, thingOf } from './forecast-words.ts';
import { finish, resourcesFor, sceneOf } from './life.ts';
import { agesFrom, isConstellation, isListOf, numberIn } from './naive-account.ts';
import {
  formOf,
  historyOf,
  motionOf,
  moved,
  objectsOn,
  PLANE,
  pointsIn,
  runOn,
  same,
  setOf,
  shapeOf,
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
