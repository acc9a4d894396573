// Identify's names for eaters and reflectors at work, and the names that it must not give.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifyByName } from '../../src/analysis/census/census.ts';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { advance } from '../../src/core.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { builtInShapes } from '../../src/features/library/model/named-shapes.ts';
import { fourTurns, gliders } from '../../src/features/library/model/place-cells.ts';
import { labelOf } from '../../src/features/objects/model/label.ts';
import { modulo } from '../../src/life/bits.ts';
import { rectAround } from '../../src/life/geometry/geometry.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { bounded, finish, named, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { firstReturn, groupsOf, run, shipsIn, without } from '../support/naive-patterns.ts';

const SHAPES = builtInShapes();
const objectsOf = (scene, shapes = SHAPES) => finish(identifyByName(scene, resourcesFor(), undefined, shapes));
const labelsIn = (points, rest = {}) => objectsOf(sceneOf(points, rest)).map(labelOf);
const entryOf = (wanted) => LIBRARY.find(({ name }) => name === wanted);

/** A part with a glider on its way, `lanes` to the right of where it should be. */
function withGlider(name, lanes = 0) {
  const { x, y, age } = entryOf(name).glider;
  return [...named(name), ...gliders('SE', x + lanes, y, age)];
}

/** A pentadecathlon has no cell that stays alive to be known by. The others leave debris that is there for a while. */
const NAMED_ONLY_AT_REST = /Pentadecathlon|Twin bees|Boojum|splitter/;
const parts = LIBRARY.filter(({ name, glider }) => glider && !NAMED_ONLY_AT_REST.test(name));

test.each(parts)('$name keeps its name while it deals with a glider', ({ name }) => {
  const part = named(name);
  const isBusyAt = (age) => without(run(part, age), run(withGlider(name), age)).length > 0;
  const busyAge = Array.from({ length: 100 }, (_, age) => age).find(isBusyAt);
  for (const [turn, age] of [busyAge, busyAge + 9].entries()) {
    const cells = run(withGlider(name), age).map(ORIENTATIONS[(name.length + 3 * turn) % 8]);
    const objects = objectsOf(sceneOf(cells));
    const labels = objects.map((object) => labelOf(object).toLowerCase());
    expect(
      labels.filter((label) => label !== 'glider'),
      `generation ${age}`,
    ).toEqual([name.toLowerCase()]);
    expect(objects.reduce((sum, { population }) => sum + population, 0)).toBe(cells.length);
  }
});

test('a busy Snark has the code of one at rest, and is named across a wrapped corner and beside a bystander', () => {
  const [atRest] = objectsOf(sceneOf(named('Snark')));
  const cells = [...run(withGlider('Snark'), 50), ...named('Beehive', 30, 10)];
  const wrapped = cells.map(({ x, y }) => ({ x: modulo(x - 8, 150), y: modulo(y - 8, 150) }));
  const objects = objectsOf(sceneOf(wrapped, { board: bounded(150, 150, true) }));
  expect(objects.filter(({ name }) => name !== 'glider')).toMatchObject([
    { name: 'Snark', apgcode: atRest.apgcode, isBusy: true },
    { name: 'beehive' },
  ]);
});

test('a Snark with any piece missing, or under another rule, is not a Snark', () => {
  const snark = named('Snark');
  for (const piece of groupsOf(snark, 1)) expect(labelsIn(without(snark, piece))).not.toContain('Snark');
  expect(labelsIn(snark, { rule: parseRule('B36/S23') })).not.toContain('Snark');
});

test('a Snark that a glider has damaged is named only if it will be whole again', () => {
  const snark = named('Snark');
  fc.assert(
    fc.property(fc.integer({ min: -6, max: 6 }), fc.integer({ min: 30, max: 70 }), (lanes, age) => {
      const cells = run(withGlider('Snark', lanes), age);
      fc.pre(without(snark, cells).length > 0);
      const recovers = without(snark, run(cells, 400)).length === 0;
      expect(labelsIn(cells).includes('Snark')).toBe(recovers);
    }),
    { numRuns: 8 },
  );
});

test("the Library's shapes change nothing in the census of a soup's ash", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const ash = await advance(sceneOf(soupOf(seed, 40, 40)), 2 ** 14);
      const linesOf = (shapes) => objectsOf(ash, shapes).map((object) => JSON.stringify(object));
      expect(linesOf(SHAPES).sort()).toEqual(linesOf([]).sort());
    }),
    { numRuns: 10 },
  ));

const moved = (cells, dx, dy) => cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

/** A part, turned and placed to catch the foremost glider that some cells send out. */
function catcherOf(name, cells, generations) {
  const [ship] = groupsOf(run(cells, generations))
    .filter((group) => shipsIn(group))
    .sort((a, b) => Math.hypot(b[0].x, b[0].y) - Math.hypot(a[0].x, a[0].y));
  const { x, y, age } = entryOf(name).glider;
  const placings = [0, 1, 2, 3].flatMap((later) =>
    ORIENTATIONS.flatMap((orient) => {
      const wanted = gliders('SE', x, y, age - later).map(orient);
      const dx = rectAround(ship).x - rectAround(wanted).x;
      const dy = rectAround(ship).y - rectAround(wanted).y;
      return without(moved(wanted, dx, dy), ship).length === 0 ? [moved(named(name).map(orient), dx, dy)] : [];
    }),
  );
  return placings[0];
}

test('a loop of four Snarks is one oscillator, even when each of its gliders is inside a Snark', () => {
  const loop = fourTurns(moved(withGlider('Snark'), -13, 10));
  expect(firstReturn(loop)).toEqual({ period: 86, dx: 0, dy: 0 });
  for (const age of [0, 40, 60]) expect(labelsIn(run(loop, age))).toEqual(['period-86 oscillator']);
});

test('a gun, a Snark and an eater are named one by one while the stream runs through them', () => {
  const gun = named('Period-60 gun');
  const turned = [...gun, ...catcherOf('Snark', gun, 200)];
  const machine = run([...turned, ...catcherOf('Eater 1', turned, 460)], 600);
  expect(firstReturn(machine)).toEqual({ period: 60, dx: 0, dy: 0 });
  for (const age of [0, 13, 26, 39, 52]) {
    const cells = run(machine, age);
    const objects = objectsOf(sceneOf(cells));
    const labels = objects.map(labelOf).filter((label) => label !== 'glider');
    expect(new Set(labels), `generation ${age}`).toEqual(new Set(['Period-60 gun', 'Snark', 'eater 1']));
    expect(objects.reduce((sum, { population }) => sum + population, 0)).toBe(cells.length);
  }
});
