import { expect, test } from 'vitest';
import { speedOf } from '../../src/analysis/census/motion.ts';
import { PICKER, stampNamed, stampOf } from '../../src/editor/patterns/catalogue.ts';
import { cardAnimationOf } from '../../src/features/library/model/animations.ts';
import { gliders } from '../../src/features/library/model/place-cells.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { builtInItems } from '../../src/features/library/model/items.ts';
import { createSearchIndex } from '../../src/features/library/model/search/search-index.ts';
import { modulo } from '../../src/life/bits.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { bounded, named } from '../support/life.ts';
import { naiveRun, setOf } from '../support/naive.ts';
import { firstReturn, gunPeriodOf, populationsOf, run, shipsIn, without } from '../support/naive-patterns.ts';

const inCategory = (...names) => LIBRARY.filter(({ category }) => names.includes(category));

test('there are at least 200 patterns, all different', () => {
  expect(new Set(LIBRARY.map(({ name }) => name)).size).toBe(LIBRARY.length);
  expect(new Set(LIBRARY.map(({ strips }) => strips)).size).toBeGreaterThanOrEqual(200);
});

test('there is an oscillator of every period up to 20 but 19', () => {
  const periods = new Set(inCategory('Oscillators').map(({ period }) => period));
  const wanted = Array.from({ length: 19 }, (_, index) => index + 2);
  expect(wanted.filter((period) => !periods.has(period))).toEqual([19]);
});

test.each([
  ['period 3', ['Pulsar', 'Jam', 'Caterer', 'Cross', 'Star', 'Two eaters', 'Dart', 'Turtle', '25P3H1V0.1', 'Brain']],
  ['P30 gun', ['Gosper glider gun']],
  ['loaves p3', ['Jam']],
  ['geese', ['Canada goose']],
  ['galaxies', ["Kok's galaxy"]],
  ['Tumblers', ['Tumbler']],
  ['lwss', ['Lightweight spaceship']],
  ['spacefiller', ['Max']],
  ['snark', ['Snark']],
  ['boojum', ['Boojum reflector']],
  ['breeder', ['Breeder 1']],
  ['orphan', ['Garden of Eden']],
])('a search for "%s" finds %j first', (search, names) => {
  const index = createSearchIndex();
  index.update(builtInItems());
  const found = index.search(search).items.map(({ name }) => name);
  expect(found.slice(0, names.length)).toEqual(names);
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

test.each(inCategory('Spaceships'))('$name has room to fly on the torus of its card', (entry) => {
  const { width, height } = cardAnimationOf(stampOf(entry), entry).area;
  const start = named(entry.name);
  const generations = 3 * entry.period;
  const wrapped = run(start, generations).map(({ x, y }) => ({ x: modulo(x, width), y: modulo(y, height) }));
  expect(naiveRun(setOf(start), LIFE, bounded(width, height, true), generations)).toEqual(setOf(wrapped));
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

/** The lanes, of all that cross an eater, in which it eats a glider that heads south-east. */
function lanesEatenBy(cells) {
  const lanes = Array.from({ length: 61 }, (_, index) => index - 30);
  return lanes.filter((lane) => {
    const later = run([...cells, ...gliders('SE', lane - 20, -20, 0)], 200);
    return later.length === cells.length && without(cells, later).length === 0;
  });
}

test('eater 2 eats from four lanes side by side, eater 5 from two sides, and eater 4 from none', () => {
  const lanes = lanesEatenBy(named('Eater 2'));
  expect(lanes.map((lane) => lane - lanes[0])).toEqual([0, 1, 2, 3]);
  const sidesOf = (name) =>
    [1, -1].flatMap((h) =>
      [1, -1].filter((v) => lanesEatenBy(named(name).map(({ x, y }) => ({ x: h * x, y: v * y }))).length > 0),
    );
  expect(sidesOf('Eater 5')).toHaveLength(2);
  expect(sidesOf('Eater 4')).toHaveLength(0);
});

test.each(LIBRARY.filter(({ name }) => /^\d+P\d/.test(name)))('$name has the cells and period of its name', (entry) => {
  const [cells, period] = entry.name.split(/\D/).map(Number);
  expect([Math.min(...populationsOf(named(entry.name), period)), entry.period]).toEqual([cells, period]);
});

const NUMBERS = 'three four five six seven eight nine ten eleven twelve thirteen fourteen'.split(' ');
const COUNT_OF_CELLS = new RegExp(`\\b(${NUMBERS.join('|')}|\\d+) cells`, 'i');
/** In these sentences the cells are only a part of the pattern, or its ancestor. */
const COUNTS_OTHER_CELLS = ['Pinwheel', 'Pentadecathlon'];

test.each(
  LIBRARY.filter(
    ({ name, about, category }) =>
      category !== 'Showpieces' && COUNT_OF_CELLS.test(about) && !COUNTS_OTHER_CELLS.includes(name),
  ),
)('$name has as many cells as its sentence says', ({ name, about, period = 0 }) => {
  const word = COUNT_OF_CELLS.exec(about)[1].toLowerCase();
  const count = Number(word) || NUMBERS.indexOf(word) + 3;
  expect(Math.min(...populationsOf(named(name), period))).toBe(count);
});

test('25P3H1V0.1 always has 25 cells, and the big glider always more than 50', () => {
  expect(populationsOf(named('25P3H1V0.1'), 2)).toEqual([25, 25, 25]);
  expect(Math.min(...populationsOf(named('Big glider'), 3))).toBeGreaterThan(50);
});
