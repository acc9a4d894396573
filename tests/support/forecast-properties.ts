// The forecast against the reference stepper, over stamps, boards, edges and rules.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { computeForecast } from '../../src/analysis/forecast/forecast.ts';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { parseGrid } from '../../src/formats/grid.ts';
import { modulo } from '../../src/life/bits.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { finish, listOf, named, resourcesFor, sceneOf, soupOf } from './life.ts';
import { naiveFamily, naiveStatesRun } from './naive-families.ts';
import { pointsIn, setOf, sorted } from './naive.ts';

const SIDE = 26;
const NAMES = ['Glider', 'Glider', 'Eater 1', 'Block', 'Blinker', 'Lightweight spaceship', 'Beehive', 'R-pentomino'];

const place = fc.noBias(fc.nat(SIDE - 1));
const thing = fc
  .tuple(fc.constantFrom(...NAMES, 'soup'), fc.constantFrom(...ORIENTATIONS), place, place)
  .map(([name, orient, left, top]) =>
    (name === 'soup' ? soupOf(left, 4, 4, 0.5) : named(name))
      .map(orient)
      .map(({ x, y }) => ({ x: modulo(left + x, SIDE), y: modulo(top + y, SIDE) })),
  );
const anyGrid = fc.constantFrom(
  '',
  '',
  'T26,26',
  'T26,26',
  'P26,26',
  'P26,26',
  'T26,0',
  'P0,26',
  'K26*,26',
  'T26+3,26',
);
const someRule = fc.constantFrom('B3/S23', 'B3/S23', 'B3/S23', 'B36/S23', 'B2n3/S23-q', 'B2/S34H').map(parseRule);

const minus = (a, b) => sorted([...a].filter((cell) => !b.has(cell)));
const plus = (a, b) => sorted(new Set([...a, ...b]));

export const worldsOf = (board, held, rest = {}) => ({
  without: sceneOf(board, rest),
  with: sceneOf([...board, ...held], rest),
  alone: sceneOf(held, rest),
});

export const forecastsComeTrue = (horizon) =>
  fc.property(fc.array(thing, { maxLength: 3 }), thing, anyGrid, someRule, (things, held, grid, rule) => {
    const [board, naive] = [grid ? parseGrid(grid) : PLANE, naiveFamily(rule.text)];
    const forecast = finish(
      computeForecast(worldsOf(things.flat(), held, { board, rule }), resourcesFor(), { horizon }),
    );
    const { outcome, contact, left, at, generationsChecked, path } = forecast;
    const [without, together, alone] = [things.flat(), [...things.flat(), ...held], held].map((points) => {
      const history = [setOf(points)];
      while (history.length <= Math.max(generationsChecked, at))
        history.push(setOf(naiveStatesRun(pointsIn(history.at(-1)), naive, grid, 0, 1)));
      return history;
    });
    const areApart = (age) => String(sorted(together[age])) === String(plus(without[age], alone[age]));

    assert.deepEqual(listOf(left), minus(together[at], without[at]));
    assert.deepEqual(
      contact ? [areApart(contact.age - 1), areApart(contact.age)] : [areApart(generationsChecked), false],
      [true, false],
    );
    assert.deepEqual(minus(listOf(path), new Set(alone.flatMap((cells) => [...cells]))), []);
    assert.equal(
      outcome.kind === 'vanishes',
      String(sorted(together[generationsChecked])) === String(sorted(without[generationsChecked])),
    );
    if (outcome.kind !== 'vanishes') assert.equal(generationsChecked, horizon);
    if (outcome.kind === 'misses' || outcome.kind === 'stays') assert.equal(contact, null);
    if (outcome.kind === 'eats') {
      assert.deepEqual(minus(alone[at], together[at]), []);
      assert.notDeepEqual(minus(without[at], together[at]), []);
    }
    // The things that are said to be left are there, and account for every new cell.
    if (outcome.kind === 'leaves' && !board.twist) {
      const holds = ({ rect }, { x, y }) =>
        [-SIDE, 0, SIDE].some((dx) => x + dx >= rect.x && x + dx < rect.x + rect.width) &&
        [-SIDE, 0, SIDE].some((dy) => y + dy >= rect.y && y + dy < rect.y + rect.height);
      const gained = [...outcome.made, ...outcome.kept, ...outcome.saved];
      for (const cell of pointsIn(listOf(left))) assert.ok(gained.some((object) => holds(object, cell)));
      for (const object of gained)
        assert.ok(pointsIn(together[at]).filter((cell) => holds(object, cell)).length >= object.population);
    }
  });
