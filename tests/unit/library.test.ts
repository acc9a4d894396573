import { expect, test } from 'vitest';
import { speedOf } from '../../src/analysis/census/motion.ts';
import { advance, census, population } from '../../src/core.ts';
import { PICKER, stampNamed, stampOf } from '../../src/editor/patterns/catalogue.ts';
import { cardAnimationOf } from '../../src/features/library/model/animations.ts';
import { gliders } from '../../src/features/library/model/place-cells.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { matches } from '../../src/editor/text/search.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { named } from '../support/life.ts';
import { firstReturn, gunPeriodOf, run, shipsIn, without } from '../support/naive-patterns.ts';

const sceneFor = (entry) => ({ ...BLANK_SCENE, cells: stampOf(entry).cells });
const inCategory = (...names) => LIBRARY.filter(({ category }) => names.includes(category));

test('there are at least 60 patterns, all different', () => {
  expect(new Set(LIBRARY.map(({ name }) => name)).size).toBe(LIBRARY.length);
  expect(new Set(LIBRARY.map(({ strips }) => strips)).size).toBeGreaterThanOrEqual(60);
});

test.each([
  ['period 3', ['Pulsar', 'Jam', 'Caterer', 'Dart', 'Turtle']],
  ['P30 gun', ['Gosper glider gun']],
  ['loaves p3', ['Jam']],
  ['geese', ['Canada goose']],
  ['galaxies', ["Kok's galaxy"]],
  ['Tumblers', ['Tumbler']],
  ['lwss', ['Lightweight spaceship']],
  ['spacefiller', ['Max']],
])('a search for "%s" finds %j', (search, names) => {
  const found = LIBRARY.filter(({ name, about, period }) => matches(`${name} ${about}`, period, search));
  expect(found.map(({ name }) => name)).toEqual(names);
});

test('the picker has the thirteen classics', () => {
  expect(PICKER.map(({ name }) => name).join()).toBe(
    'Block,Beehive,Loaf,Blinker,Toad,Beacon,Pulsar,Pentadecathlon,Glider,Lightweight spaceship,Gosper glider gun,R-pentomino,Acorn',
  );
  expect(stampNamed('Gosper glider gun').size).toEqual({ width: 36, height: 9 });
});

test.each(inCategory('Still lifes', 'Oscillators', 'Eaters', 'Reflectors'))(
  '$name stays put with its period',
  ({ name, period }) => {
    expect(firstReturn(named(name))).toEqual({ period, dx: 0, dy: 0 });
  },
);

test.each(inCategory('Spaceships'))('$name has period $period and speed $speed', ({ name, period, speed }) => {
  const motion = firstReturn(named(name));
  expect([motion.period, speedOf(motion)]).toEqual([period, speed]);
});

const BARRELS = { 'Bi-gun': 2, 'B-52 bomber': 2, 'Period-184 gun': 2, 'Period-256 gun': 4 };

test.each(inCategory('Guns'))('$name is whole again, with ships to spare, every $period generations', (entry) => {
  const start = named(entry.name);
  expect(gunPeriodOf(start)).toBe(entry.period);
  const later = run(start, 4 * entry.period);
  const ships = shipsIn(without(later, start));
  expect(without(start, later)).toEqual([]);
  expect(ships).toHaveLength(4 * (BARRELS[entry.name] ?? 1));
  expect([...new Set(ships.map((ship) => speedOf(ship)))]).toEqual([entry.name === 'Middleweight gun' ? 'c/2' : 'c/4']);
});

/** The angles by which the gliders that leave a part were turned, or null if the part is harmed or leaves a mess. */
function turnsBy({ name, period }, { x, y, age }, count = 1, interval = 0) {
  const part = named(name);
  const ages = Array.from({ length: count }, (_, index) => age - index * interval);
  const later = run([...part, ...gliders('SE', x, y, ...ages)], period * Math.ceil((400 - ages.at(-1)) / period));
  const ships = without(part, later).length === 0 ? shipsIn(without(later, part)) : null;
  // The gliders came in heading (1, 1), so dx + dy is 2 for straight on, 0 for a right angle and -2 for back.
  return ships && ships.map(({ dx, dy }) => 90 - 45 * (dx + dy)).sort((a, b) => a - b);
}

test.each(inCategory('Eaters').filter(({ glider }) => glider))('$name eats a stream of gliders', (entry) => {
  expect(turnsBy(entry, entry.glider, 3, 30)).toEqual([]);
});

test.each(inCategory('Reflectors'))('$name turns gliders $turn°, at a spacing of $spacing and no less', (entry) => {
  const { name, glider, turn, spacing, period } = entry;
  const forOne = name === 'Glider splitter' ? [0, turn] : [turn];
  const forThree = forOne.flatMap((angle) => [angle, angle, angle]);
  expect(turnsBy(entry, glider)).toEqual(forOne);
  if (!spacing) return expect(turnsBy(entry, glider, 3, 8 * period)).not.toEqual(forThree);
  for (const more of [0, 1, 2]) expect(turnsBy(entry, glider, 3, spacing + more * period)).toEqual(forThree);
  expect(turnsBy(entry, glider, 3, spacing - period)).not.toEqual(forThree);
});

test.each(LIBRARY.filter(({ glider }) => glider))('$name survives the stream on its card', (entry) => {
  const part = named(entry.name);
  const { extraCells, generations } = cardAnimationOf(stampOf(entry), entry);
  const later = run([...part, ...extraCells], 2 * generations);
  expect(without(part, later)).toEqual([]);
  expect(shipsIn(without(later, part))).not.toBeNull();
});

test.each(inCategory('Methuselahs'))('$name settles at generation $lifespan and no sooner', async (entry) => {
  const unsettled = async (scene) => (await census(scene)).some(({ apgcode }) => apgcode === 'zz_UNSETTLED');
  const before = await advance(sceneFor(entry), (entry.lifespan ?? 0) - 1);
  expect(await unsettled(before)).toBe(true);
  expect(await unsettled(await advance(before, 1))).toBe(false);
});

test.each(inCategory('Growers'))('$name keeps growing', async (entry) => {
  const early = await advance(sceneFor(entry), 2 ** 16);
  expect(population(await advance(early, 2 ** 17))).toBeGreaterThan(2n * population(early));
});
