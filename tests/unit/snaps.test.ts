import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mismatchInWords } from '../../src/features/construction/model/stream-descriptions.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { named, sceneOf } from '../support/life.ts';
import { moved, PLANE, TURNS } from '../support/naive-objects.ts';
import { runFor } from '../support/naive-streams.ts';
import {
  checkFit,
  checkMeetings,
  fitsAt,
  meetingsAreTrue,
  meetingsFor,
  planFor,
  snapsWork,
  sourceCase,
} from '../support/snap-properties.ts';

const GOSPER = sourceCase('Gosper glider gun', 30, { age: 100 });

/** The first fit among some places from the middle of the list, where they are clear of the gun and of the view's edge. */
function someFit({ scene }, part) {
  const places = planFor(scene, part).places.filter(({ way }) => !way.isSpare);
  const { way } = places[0];
  const along = places.filter((place) => place.way === way);
  return fitsAt(scene, along.slice(Math.floor(along.length * 0.7)).slice(0, 4))[0];
}

test('every snap that is offered works', () => {
  let checked = 0;
  fc.assert(
    snapsWork(2, () => checked++),
    { numRuns: 12 },
  );
  expect(checked).toBeGreaterThan(0);
});

test('the check refuses a snap that is a cell off, or is marked with the wrong direction', () => {
  const part = named('Buckaroo');
  const fit = someFit(GOSPER, part);
  checkFit(GOSPER, part, fit);
  expect(() => checkFit(GOSPER, part, { ...fit, cells: moved(fit.cells, 1, 0) })).toThrow(/part/);
  expect(() => checkFit(GOSPER, part, { ...fit, directions: ['north-west'] })).toThrow('No ship leaves');
});

test('an eater snaps under another rule, and far from the origin', () => {
  const rule = parseRule('B36/S23');
  const points = named('Glider', 20, 20);
  const given = { points, rule, board: PLANE, scene: sceneOf(points, { rule }) };
  checkFit(given, named('Eater 1'), someFit(given, named('Eater 1')));

  const far = 2 ** 40;
  const scene = sceneOf(moved(GOSPER.points, far, -far));
  const { places } = planFor(scene, named('Buckaroo'), { x: far, y: -far, width: 150, height: 130 });
  const [fit] = fitsAt(scene, places.filter(({ way, contact }) => !way.isSpare && contact.x > far + 120).slice(0, 1));
  checkFit(GOSPER, named('Buckaroo'), { ...fit, cells: moved(fit.cells, -far, far), shipsInTheWay: [] });
});

test.each(['Block', 'Beehive', 'Blinker', 'Pulsar'])('a %s has no place in a stream', (name) => {
  expect(planFor(GOSPER.scene, named(name))).toMatchObject({ places: [], mismatches: [] });
});

test('a reflector that comes with a glider on its way in snaps without it', () => {
  const plan = planFor(GOSPER.scene, [...named('Buckaroo'), ...named('Glider', -20, -20)]);
  expect([plan.droppedShips, plan.places.length]).toEqual([1, planFor(GOSPER.scene, named('Buckaroo')).places.length]);
});

// The Library's tests prove these spacings and periods with the reference stepper.
test.each([
  ['Snark', 'Too slow for this stream: it needs 43 generations between gliders, and they come every 30'],
  ['Rectifier', 'Too slow for this stream: it needs 106 generations between gliders, and they come every 30'],
  ['Period-6 bumper', 'Too slow for this stream: it needs 36 generations between gliders, and they come every 30'],
  ['Period-8 bouncer', 'Wrong period for this stream: it repeats every 8 generations, and gliders come every 30'],
  ['Pentadecathlon', 'It can turn a glider, but not a stream: those that it sends back would hit the next'],
])('a %s says why it cannot turn the stream of a Gosper gun', (name, sentence) => {
  const { mismatches, places } = planFor(GOSPER.scene, named(name));
  expect(mismatches.map(mismatchInWords)).toEqual([sentence]);
  expect(places.filter(({ way }) => way.reaction.outputs.length > 0)).toEqual([]);
});

test("all that the gallery of a gun's meetings says is true", () => fc.assert(meetingsAreTrue(), { numRuns: 1 }));

test('a gun that fires head-on is tried on every lane, and one that fires away is refused', () => {
  const points = runFor(named('Gosper glider gun'), { rule: LIFE, board: PLANE }, 60);
  const facing = moved(named('Gosper glider gun').map(TURNS[6]), 90, 63);
  const gallery = meetingsFor(sceneOf(points), facing);
  expect(gallery.cards[0].title).toBe('Both streams stop');
  checkMeetings(points, gallery, 0);
  expect(() => meetingsFor(sceneOf(points), named('Gosper glider gun', 60, 0))).toThrow('meet no stream');
});
