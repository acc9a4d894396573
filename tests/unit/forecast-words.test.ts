import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeForecast } from '../../src/analysis/forecast/forecast.ts';
import { forecastInWords } from '../../src/features/construction/model/descriptions.ts';
import { pasted } from '../../src/life/pattern/paste.ts';
import { worldsOf } from '../support/forecast-properties.ts';
import { after, caseOf, eaterAt, gunCase, gunEaterAt, wordsAreTrue, wordsFor } from '../support/forecast-words.ts';
import { bounded, finish, named, resourcesFor } from '../support/life.ts';
import { accountOf, checkWords, MEANINGS } from '../support/naive-account.ts';
import { drawn, moved, PLANE, shapeNamed, TURNS } from '../support/naive-objects.ts';
import { snapped, wordsNearSnapsAreTrue } from '../support/snap-properties.ts';
import { galleriesAreTrue } from '../support/ways-words.ts';

const at = (noun, x, y) => moved(shapeNamed(noun), x, y);
const onPlane = (others, held) => caseOf(PLANE, others, held);
const GLIDER = shapeNamed('glider');
const GUN = named('Gosper glider gun');
const CORNER = { x: 1, y: 1 };
const TORUS = bounded(60, 40, true);
const WALLED = bounded(46, 46, false);
const BEACON_CRASH = onPlane(at('beacon', 10, 11), drawn('O.O/.OO/.O'));
const TWO_EATERS = onPlane([...GLIDER, ...eaterAt(28)], eaterAt(20));
const LATE_EATER = gunCase(TORUS, CORNER, 100, gunEaterAt(10));
const HORIZON = 256;
const BUCKAROO = snapped(GUN, 'Buckaroo', { x: 44, y: 30 }, ['north-east']);
const ONE_BUCKAROO = snapped(GLIDER, 'Buckaroo', { x: 14, y: 14 }, ['north-east']);
const TWO_BUCKAROOS = [
  ...ONE_BUCKAROO,
  ...snapped([...GLIDER, ...ONE_BUCKAROO], 'Buckaroo', { x: 40, y: -10 }, ['south-east']),
];
const crossingGun = (phase) => moved(after(GUN, phase).map(TURNS[4]), 100, 0);

const EXAMPLES = [
  ['Makes a block', 'Meets a beacon at generation 30', BEACON_CRASH],
  ['Eats a glider at generation 67; the eater survives', '', TWO_EATERS],
  ['A glider that has already passed wrecks the gun by generation 120', 'Eats a glider at generation 1', LATE_EATER],
  [
    'Eats a glider at generation 1; the eater survives',
    'A glider has already passed',
    gunCase(PLANE, CORNER, 100, gunEaterAt(10)),
  ],
  ['Eats a glider at generation 6; the eater survives', '', gunCase(TORUS, CORNER, 100, gunEaterAt(21))],
  [
    'A Gosper glider gun is wrecked by generation 120',
    'Eats a glider at generation 38',
    gunCase(PLANE, CORNER, 0, gunEaterAt(4), moved(GLIDER.map(TURNS[2]), -8, 26)),
  ],
  [
    'A glider that has already passed wrecks the gun by generation 90',
    'Eats a glider at generation 1',
    // The extra cells are a spark beside the gun, which keeps a census from finding that.
    gunCase(bounded(54, 46, true), { x: 40, y: 9 }, 128, gunEaterAt(17), moved(drawn('OO/OOO/..OO/.OOO'), 0, -6)),
  ],
  ['Eaten at generation 31; the eater survives', '', onPlane(eaterAt(11), GLIDER)],
  [
    'Touches, with no lasting effect',
    'Meets a pentadecathlon at generation 20',
    onPlane(at('pentadecathlon', 0, 0), at('lightweight spaceship', -6, 6)),
  ],
  [
    'Touches, with no lasting effect',
    'Meets a pentadecathlon at generation 5',
    onPlane(at('pentadecathlon', 0, 0), at('pentadecathlon', -4, 9)),
  ],
  ['Destroys a block, and leaves nothing', 'Meets a block at generation 27', onPlane(at('block', 10, 10), GLIDER)],
  [
    'Saves a block, and leaves nothing else',
    'Meets a glider at generation 27',
    onPlane([...GLIDER, ...at('block', 20, 20)], at('block', 10, 10)),
  ],
  ['Leaves a block', '', onPlane([], drawn('OO/OO////.....O'))],
  [
    'Makes no lasting difference',
    'Meets a glider at generation 1',
    gunCase(bounded(50, 50, true), CORNER, 100, gunEaterAt(16)),
  ],
  ['Makes a block', 'Runs into the edge, or itself', caseOf(WALLED, [], moved(GLIDER, 0, 5))],
  ['Still active after 256', 'Its ships run into the edge, or come round', caseOf(WALLED, [], moved(GUN, 8, 8))],
  ['Leaves a period-138 oscillator', '', onPlane([], [...named("Gabriel's p138"), { x: 60, y: 0 }])],
  ['Turns the stream to the north-east', 'Meets a glider at generation 110', gunCase(PLANE, CORNER, 0, BUCKAROO)],
  [
    'Turns a glider to the north-east',
    'Left like this, the reflector is wrecked later',
    onPlane([...GLIDER, ...moved(GLIDER, -24, -28)], ONE_BUCKAROO),
  ],
  [
    'Doubles it: a glider goes to the north-east and the south-east',
    'Meets a glider at generation 96',
    onPlane(GLIDER, snapped(GLIDER, 'Glider splitter', { x: 25, y: 25 })),
  ],
  [
    'Sends a glider to the south-east for each glider that comes',
    'Meets a glider at generation 51',
    onPlane(GLIDER, TWO_BUCKAROOS),
  ],
  [
    'Wrecks the gun by generation 60',
    'Meets something at generation 31',
    gunCase(PLANE, CORNER, 0, moved(GLIDER, 10, -10)),
  ],
  ['This gun is wrecked by generation 60', 'Meets a glider at generation 31', onPlane(moved(GLIDER, 10, -10), GUN)],
  ['The two streams stop each other', 'Meets a glider at generation 130', onPlane(GUN, crossingGun(0))],
  [
    'The streams meet, and send a glider to the south-west every 60 generations',
    'Meets a glider at generation 127',
    onPlane(GUN, crossingGun(3)),
  ],
  ['Oscillates with period 46, untouched', '', onPlane(GLIDER, named('Twin bees shuttle', 60, 0))],
  ['Misses everything', '', caseOf(TORUS, at('block', 10, 0), GLIDER)],
  ['Stays as it is', '', onPlane(GLIDER, at('boat', 30, 0))],
  ['Oscillates with period 15, untouched', '', onPlane(GLIDER, after(at('pentadecathlon', 30, 0), 7))],
  ['Dies out', '', onPlane(GLIDER, moved(drawn('OO'), 30, 0))],
  ['Changes nothing', '', onPlane(GLIDER, GLIDER)],
] as const;

test.each(EXAMPLES)('it is true that: %s (%s)', (line, more, given) => {
  const words = wordsFor(given, HORIZON);
  expect([words.line, words.detail.replace(/( · )?Looked.*/, '')]).toEqual([line, more]);
  checkWords(accountOf(given), words);
});

test('an eater that outlasts the wreck of the gun gets no clean verdict', () => {
  const given = gunCase(bounded(80, 55, true), CORNER, 100, gunEaterAt(10));
  const words = wordsFor(given, 2000);
  expect(words.line).toBe('A glider that has already passed wrecks the gun by generation 600');
  checkWords(accountOf(given), words);
});

test('the gliders that are lost between a gun and an eater are counted', () => {
  const given = gunCase(PLANE, CORNER, 98, gunEaterAt(16), gunEaterAt(30));
  const words = wordsFor(given, 16);
  expect(words.line).toBe('Destroys 2 gliders, and leaves nothing');
  checkWords(accountOf(given), words);
  const miscounted = { ...words, line: 'Destroys 3 gliders, and leaves nothing' };
  expect(() => checkWords(accountOf(given), miscounted)).toThrow('False');
});

test('the examples have every kind of sentence', () => {
  const sentences = EXAMPLES.flatMap(([line, more]) => [line, more]);
  const unsaid = Object.values(MEANINGS).filter(([pattern]) => !sentences.some((sentence) => pattern.test(sentence)));
  expect(unsaid).toEqual([]);
});

test.each([
  ['Destroys a beacon, and leaves nothing', BEACON_CRASH],
  ['Makes a boat', BEACON_CRASH],
  ['Still active after 256', BEACON_CRASH],
  ['Stays as it is', TWO_EATERS],
  ['Turns the stream to the south-west', gunCase(PLANE, CORNER, 0, BUCKAROO)],
  ['Turns the stream to the north-east', onPlane(GLIDER, ONE_BUCKAROO)],
  ['Wrecks the gun by generation 60', gunCase(PLANE, CORNER, 0, BUCKAROO)],
  ['Eats a glider at generation 68; the eater survives', TWO_EATERS],
  ['Eats a glider at generation 1; the eater survives', LATE_EATER],
])('the account refuses "%s"', (line, given) => {
  expect(() => checkWords(accountOf(given), { line, detail: 'Looked 256 generations ahead' })).toThrow('False');
});

test('a stamp that replaces cells lands on the object that it covers', () => {
  const worlds = worldsOf(at('block', 8, 0), at('boat', 0, 0));
  const pasting = { mode: 'copy', frame: [{ x: 0, y: 0, width: 12, height: 4 }] } as const;
  const together = { ...worlds.with, cells: pasted(worlds.without.cells, worlds.alone.cells, pasting) };
  expect(forecastInWords(finish(computeForecast({ ...worlds, with: together }, resourcesFor())))).toEqual({
    line: 'Destroys a block, and leaves a boat',
    detail: 'Lands on a block at generation 0 · Looked 2,000 ahead',
  });
});

test('a ship that crosses a twisted edge still misses everything', () => {
  const board = { ...bounded(30, 30, true), twist: { kind: 'klein', axis: 'x', by: 0 } };
  expect(forecastInWords(finish(computeForecast(worldsOf([], GLIDER, { board }), resourcesFor()))).line).toBe(
    'Misses everything',
  );
});

test('all that the forecast says is true', () => fc.assert(wordsAreTrue(96, 160), { numRuns: 40 }));

test('all that it says of a reflector is true', () => fc.assert(wordsNearSnapsAreTrue(256), { numRuns: 3 }));

test('all that the gallery of collisions says is true', () =>
  fc.assert(galleriesAreTrue(['block', 'blinker', 'beacon', 'boat'], ['glider'], 200), { numRuns: 2 }));
