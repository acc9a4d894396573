// The built-in patterns that never repeat: puffers, rakes, growers, methuselahs and curiosities.
import { expect, test } from 'vitest';
import { advance, population } from '../../src/core.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { contains, grow, rectAround } from '../../src/life/geometry/geometry.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { named, sceneOf } from '../support/life.ts';
import { firstReturn, groupsOf, isSettled, populationsOf, run, shipsIn, without } from '../support/naive-patterns.ts';

/** The reference would take many seconds over a longer run, so an engine does that, and the reference goes on from it. */
const LONGEST_NAIVE_RUN = 5500;

const inCategory = (name) => LIBRARY.filter(({ category }) => category === name);
const moved = (cells, dx, dy) => cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

async function cellsAt(name, age) {
  if (age <= LONGEST_NAIVE_RUN) return run(named(name), age);
  return cellsOf((await advance(sceneOf(named(name)), age)).cells).map(({ x, y }) => ({ x, y }));
}

const KINDS = { '3 cells, period 2': 'blinker', '4 cells, period 1, 2 wide': 'block', '6 cells, period 1': 'beehive' };

/** The name of a small object, which is told by its population, period and size. */
function kindOf(cells) {
  const motion = firstReturn(cells, 4);
  if (cells.length === 5 && motion?.dx) return 'glider';
  const { width, height } = rectAround(cells);
  const facts = `${cells.length} cells, period ${motion?.period}`;
  if (cells.length === 6 && width + height !== 7) return facts;
  return KINDS[facts] ?? KINDS[`${facts}, ${width} wide`] ?? facts;
}

const HEADINGS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** The age by which a puffer's trail has fallen into step, where that is late. */
const AGES = { 'Puffer 2': 7200, "Noah's ark": 7200 };

/** Runs a puffer until it is far from its start, and finds the way in which its front and its trail repeat. */
async function flightOf({ name, period, speed }) {
  const generationsPerCell = Number(speed.replace('c/', ''));
  const age = AGES[name] ?? 200 * generationsPerCell;
  const distance = age / generationsPerCell;
  const now = await cellsAt(name, age);
  const boxAt = ({ x, y }) => rectAround(moved(named(name), x * distance, y * distance));
  const repeatsAlong = (heading, generations, later) => {
    const step = generations / generationsPerCell;
    const inView = (cell) => contains(grow(boxAt(heading), distance / 3), cell);
    const before = now.filter(inView);
    const after = moved(later, -heading.x * step, -heading.y * step).filter(inView);
    return before.length > 0 && before.length === after.length && without(before, after).length === 0;
  };
  const later = run(now, period);
  const heading = HEADINGS.find((each) => repeatsAlong(each, period, later));
  const repeatsAfter = (generations) => repeatsAlong(heading, generations, run(now, generations));
  return { now, later, heading, repeatsAfter, box: heading && boxAt(heading) };
}

test.each(inCategory('Puffers and rakes'))('$name flies at $speed with period $period, and grows', async (entry) => {
  const { now, later, heading, repeatsAfter } = await flightOf(entry);
  expect(heading).toBeDefined();
  expect(later.length).toBeGreaterThan(now.length);
  // A shorter period would divide one of these.
  const shorter = [2, 3, 5, 7].map((prime) => entry.period / prime).filter(Number.isInteger);
  expect(shorter.filter(repeatsAfter)).toEqual([]);
});

test.each([
  ['Blinker puffer 1', ['blinker']],
  ['Pufferfish', ['block']],
  ['Beehive puffer', ['beehive']],
  ['Space rake', ['forward glider']],
  ['Backward space rake', ['backward glider']],
  ['Backrake 1', ['backward glider']],
  ['Backrake 2', ['backward glider']],
  ['Glider train', ['backward glider', 'block']],
  ['Block-laying switch engine', ['block']],
])('%s leaves %j', async (name, expected) => {
  const { now, heading, box } = await flightOf(LIBRARY.find((entry) => entry.name === name));
  const isInTrail = (cell) => !contains(grow(box, 60), cell) && contains(grow(box, 130), cell);
  const kinds = groupsOf(now, 1)
    .filter((group) => group.every(isInTrail))
    .map((group) => {
      if (kindOf(group) !== 'glider') return kindOf(group);
      const { dx, dy } = firstReturn(group);
      return dx * heading.x + dy * heading.y > 0 ? 'forward glider' : 'backward glider';
    });
  expect(new Set(kinds)).toEqual(new Set(expected));
});

test('the glider-producing switch engine sends gliders on ahead', async () => {
  const { now, heading, box } = await flightOf(LIBRARY.find(({ name }) => name === 'Glider-producing switch engine'));
  const ahead = now.filter(({ x, y }) => (x - box.x) * heading.x + (y - box.y) * heading.y > 200);
  const ships = shipsIn(ahead);
  expect(ships.length).toBeGreaterThan(2);
  for (const ship of ships) expect(ship).toEqual({ period: 4, dx: heading.x, dy: heading.y });
});

/** From the age `from`, each `lag` generations add the same number of cells, or that many more than the last did. */
const GROWTH = {
  'Ten-cell growth': { from: 600, lag: 144 },
  'Five-by-five growth': { from: 700, lag: 144 },
  'One-line growth': { from: 1500, lag: 144 },
  Tubstretcher: { from: 0, lag: 4 },
  'Blinker ship 1': { from: 0, lag: 156 },
  Max: { from: 4, lag: 4, isQuadratic: true },
};
const differencesOf = (values) => values.slice(1).map((value, index) => value - values[index]);

/** How many times as many cells a pattern has when it is three times as old, in the long run. */
async function tripledGrowthOf(name) {
  const early = await advance(sceneOf(named(name)), 2 ** 16);
  return Math.round(Number(population(await advance(early, 2 ** 17))) / Number(population(early)));
}

test('the breeder grows faster and faster', async () => {
  const gains = differencesOf(populationsOf(named('Breeder 1'), 960).filter((_, age) => age % 320 === 0));
  expect(Math.min(...gains, ...differencesOf(gains))).toBeGreaterThan(0);
  expect(await tripledGrowthOf('Breeder 1')).toBe(9);
});

const evenGrowers = inCategory('Growers').filter(({ name }) => name !== 'Breeder 1');

test.each(evenGrowers)('$name grows evenly, and keeps growing', async ({ name }) => {
  const { from, lag, isQuadratic } = GROWTH[name];
  const samples = populationsOf(run(named(name), from), 6 * lag).filter((_, age) => age % lag === 0);
  const gains = isQuadratic ? differencesOf(differencesOf(samples)) : differencesOf(samples);
  expect(new Set(gains).size).toBe(1);
  expect(gains[0]).toBeGreaterThan(0);
  expect(await tripledGrowthOf(name)).toBe(isQuadratic ? 9 : 3);
});

test.each(inCategory('Methuselahs'))('$name settles at generation $lifespan and no sooner', async (entry) => {
  const before = await cellsAt(entry.name, entry.lifespan - 1);
  expect([isSettled(before), isSettled(run(before, 1))]).toEqual([false, true]);
});

test.each([
  ['R-pentomino', 1103, 'glider', 6, false],
  ['Gliders by the dozen', 184, 'glider', 12, false],
  ['Stairstep hexomino', 63, 'block', 4, true],
  ['4-8-12 diamond', 100, 'glider', 4, true],
  ['Cheshire cat', 7, 'block', 1, true],
  ['Diehard', 130, 'block', 0, true],
])('%s at generation %i has made the %s %i times', (name, age, kind, count, isAll) => {
  const kinds = groupsOf(run(named(name), age), 1).map(kindOf);
  expect(kinds.filter((each) => each === kind)).toHaveLength(count);
  expect(kinds.length === count).toBe(isAll);
});

test('the Cheshire cat is no block before generation 7', () => {
  expect(isSettled(run(named('Cheshire cat'), 6))).toBe(false);
});
