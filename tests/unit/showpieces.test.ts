import { describe, expect, test } from 'vitest';
import { identify } from '../../src/analysis/census/census.ts';
import { clusters } from '../../src/analysis/census/clusters.ts';
import { encodeStrips } from '../../src/formats/text/strips.ts';
import { advance, census, population } from '../../src/core.ts';
import { stampOf } from '../../src/editor/patterns/catalogue.ts';
import { detailsOf, LIBRARY } from '../../src/features/library/model/entries.ts';
import { modulo } from '../../src/life/bits.ts';
import { contains, grow, rectAround } from '../../src/life/geometry/geometry.ts';
import { crop, erase, sameCells, subtract } from '../../src/life/pattern/combine.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { bounded, finish, resourcesFor } from '../support/life.ts';

const SHOWPIECES = LIBRARY.flatMap(({ animation, ...entry }) => (animation ? { ...entry, animation } : []));
const pieceNamed = (wanted) => SHOWPIECES.filter(({ name }) => name === wanted)[0];
const factOf = (name) => detailsOf(pieceNamed(name));
const areaOf = (name) => ({ ...pieceNamed(name).animation.area, x: 0, y: 0 });

/** A showpiece with the corner of its area at (0, 0). */
function start(name) {
  const piece = pieceNamed(name);
  const { area, wraps } = piece.animation;
  const cells = translate(stampOf(piece).cells, -area.x, -area.y);
  return { ...BLANK_SCENE, cells, ...(wraps && { board: bounded(area.width, area.height, true) }) };
}

const after = (name, generations) => advance(start(name), generations);
const objectsIn = (scene) => finish(identify(scene, resourcesFor()));
const counts = async (scene) =>
  Object.fromEntries((await census(scene)).map(({ name, apgcode, count }) => [name ?? apgcode, count]));
const without = (scene, objects) => ({
  ...scene,
  cells: objects.reduce((cells, { rect }) => erase(cells, rect), scene.cells),
});
const allNamed = (scene, wanted) => objectsIn(scene).filter(({ name }) => name === wanted);
const repeatsAfter = async (scene, generations) => sameCells((await advance(scene, generations)).cells, scene.cells);
/** What a machine has made, leaving out the machine as it started. */
const madeBy = async (scene, generations) => {
  const later = await advance(scene, generations);
  return { ...later, cells: subtract(later.cells, scene.cells) };
};

async function film(scene, generations) {
  const frames = [scene];
  while (frames.length <= generations) frames.push(await advance(frames[frames.length - 1], 1));
  return frames;
}

test('the library starts with its showpieces', () => {
  expect(SHOWPIECES).toHaveLength(16);
  expect(LIBRARY.map(({ category }) => category).lastIndexOf('Showpieces')).toBe(15);
});

describe.each(SHOWPIECES)('$name', ({ name, about, animation }) => {
  test('has one short sentence, and fits a card', () => {
    expect(about).toMatch(/^[A-Z][^.?!]{20,108}\.$/);
    expect(
      animation.speed >= 4 && animation.speed <= 60 && animation.generations >= 60 && animation.generations <= 600,
    ).toBe(true);
    expect(animation.area.width <= 110 && animation.area.height <= 95).toBe(true);
    expect(rectAround(cellsOf(stampOf(pieceNamed(name)).cells))).toMatchObject({ x: 0, y: 0 });
    expect(cellsOf(start(name).cells).every((cell) => contains(grow(areaOf(name), -2), cell))).toBe(true);
  });

  if (animation.wraps) return;
  test('keeps to its area, but for the ships that it sends away', async () => {
    const sendsShips = ['Spaceship factory', 'Build a gun', 'Crossroads'].includes(name);
    const frames = await film(start(name), animation.generations);
    const strays = frames.flatMap(({ cells }) => clusters(cellsOf(erase(cells, areaOf(name))), 2));
    expect(Math.max(0, ...strays.map(({ length }) => length))).toBeLessThanOrEqual(sendsShips ? 12 : 0);
  });
});

describe('gliders that make something', () => {
  const stillLifes = { block: 1, beehive: 1, loaf: 1, boat: 1, pond: 1, 'eater 1': 1 };

  test.each([
    ['Glider heart', 44, { block: 22 }],
    ['Fireworks', 15, { pulsar: 4, pentadecathlon: 1 }],
    ['Six little crashes', 12, stillLifes],
  ])('%s turns %i gliders into %j within its preview', async (name, glider, made) => {
    expect(await counts(start(name))).toEqual({ glider });
    const end = await after(name, pieceNamed(name).animation.generations - 10);
    expect(await counts(end)).toEqual(made);
    expect(await repeatsAfter(end, 3000)).toBe(true);
  });

  test('the blocks draw a heart: mirrored, with a dip at the top and a point at the bottom', async () => {
    const cells = cellsOf((await after('Glider heart', 60)).cells);
    const box = rectAround(cells);
    expect(encodeStrips(cells.map(({ x, y }) => ({ x: -x, y })))).toBe(encodeStrips(cells));
    const middle = rectAround(cells.filter(({ x }) => Math.abs(x - box.x - box.width / 2) < 5));
    expect(middle.y).toBeGreaterThan(box.y + 5);
    expect(middle.y + middle.height).toBe(box.y + box.height);
  });

  test('the pentadecathlon is in the middle of the pulsars', async () => {
    const objects = objectsIn(await after('Fireworks', 120));
    const order = (axis) => objects.toSorted((a, b) => a.rect[axis] - b.rect[axis]).map(({ name }) => name);
    expect([order('x')[2], order('y')[2]]).toEqual(['pentadecathlon', 'pentadecathlon']);
  });

  test('twelve gliders build a gun that keeps firing', async () => {
    expect(await counts(start('Build a gun'))).toEqual({ glider: 12 });
    const built = await after('Build a gun', 150);
    expect(await counts(built)).toMatchObject({ 'Gosper glider gun': 1 });
    expect(await counts(await madeBy(built, 3000))).toEqual({ glider: 100 });
  });

  test('three guns make a spaceship every 30 generations, and nothing else', async () => {
    const scene = start('Spaceship factory');
    expect(allNamed(scene, 'Gosper glider gun')).toHaveLength(3);
    expect(await counts(await madeBy(await advance(scene, 120), 3000))).toEqual({ 'lightweight spaceship': 100 });
  });
});

describe('streams', () => {
  test('every glider gets across the crossroads', async () => {
    const made = objectsIn(await madeBy(start('Crossroads'), 46 * 60));
    const heading = (dx) => made.filter((each) => each.name === 'glider' && each.dx === dx);
    expect([made.length, heading(1).length, heading(-1).length]).toEqual([120, 60, 60]);
    // The lanes do cross: each stream starts on one side of the middle and ends on the other.
    const isRight = ({ rect }) => rect.x > areaOf('Crossroads').width / 2;
    expect(heading(1).every(isRight) && !heading(-1).some(isRight)).toBe(true);
    const [highest] = allNamed(start('Crossroads'), 'glider').toSorted((a, b) => a.rect.y - b.rect.y);
    expect(isRight(highest)).toBe(highest.dx < 0);
  });

  test.each([
    ['Feeding time', 30],
    ['Standoff', 30],
    ['Ping-pong', 180],
  ])('%s lets nothing escape, and repeats every %i generations', async (name, period) => {
    expect(factOf(name)).toBe(`Period ${period}`);
    const frames = await film(start(name), period);
    expect(frames.findIndex(({ cells }, i) => i > 0 && sameCells(cells, frames[0].cells))).toBe(period);
    expect(pieceNamed(name).animation.generations % period).toBe(0);
  });

  test('it is the eaters that stop the gliders', async () => {
    const scene = start('Feeding time');
    const eaters = allNamed(scene, 'eater 1');
    expect(eaters).toHaveLength(2);
    const unfed = await advance(without(scene, eaters), 30);
    expect(population(await advance(unfed, 30)) - population(unfed)).toBe(10n);
  });

  test('either gun of the standoff fires freely without the other', async () => {
    const scene = await after('Standoff', 15);
    const { width, height } = areaOf('Standoff');
    for (const x of [0, Math.ceil(width / 2)]) {
      const alone = await advance({ ...scene, cells: crop(scene.cells, { x, y: 0, width: width >> 1, height }) }, 60);
      expect(await counts(await madeBy(alone, 300))).toEqual({ glider: 10 });
    }
  });

  test('ping-pong is three gliders and six pentadecathlons, which need no gliders', async () => {
    const scene = start('Ping-pong');
    const balls = clusters(cellsOf(scene.cells), 1).filter(({ length }) => length === 5);
    expect(balls).toHaveLength(3);
    const bats = without(
      scene,
      balls.map((ball) => ({ rect: rectAround(ball) })),
    );
    expect(await counts(bats)).toEqual({ pentadecathlon: 6 });
  });
});

describe('gates', () => {
  /** The gliders that come from the right, lane by lane, with the first to arrive first. */
  const inputsOf = (scene) =>
    allNamed(scene, 'glider')
      .filter(({ dx }) => dx < 0)
      .toSorted((a, b) => a.rect.x - b.rect.x);

  test.each([0, 1, 2, 3, 4, 5, 6, 7])('NOT lets a glider by exactly when none comes (inputs %i)', async (kept) => {
    const scene = start('NOT gate');
    const all = inputsOf(scene);
    const [first, second, fourth] = all;
    const slots = [kept & 1 && first, kept & 2 && second, 0, kept & 4 && fourth];
    const open = without(scene, allNamed(scene, 'eater 1'));
    const stream = async (inputs) => {
      const others = all.filter((input) => !inputs.includes(input));
      return advance(without(open, others), 240);
    };
    const [output, unbroken] = [await stream(slots), await stream([])];
    // Three gliders are past the crossing before the first input arrives.
    const places = allNamed(unbroken, 'glider')
      .toSorted((a, b) => b.rect.y - a.rect.y)
      .slice(3, 7);
    expect(places.map(({ rect }) => !!crop(output.cells, rect).root)).toEqual(slots.map((input) => !input));
    expect(subtract(output.cells, unbroken.cells).root).toBeNull();
  });

  test.each(Array.from({ length: 16 }, (_, kept) => kept))(
    'AND pops the pond only for a pair (inputs %i)',
    async (kept) => {
      const scene = start('AND gate');
      const [{ rect }] = allNamed(scene, 'pond');
      const inputs = inputsOf(scene);
      expect(inputs).toHaveLength(4);
      // From the left: the first lane's lone glider and its half of the pair, then the same of the second lane.
      const end = await advance(
        without(
          scene,
          inputs.filter((_, i) => !(kept & (1 << i))),
        ),
        300,
      );
      expect(cellsOf(crop(end.cells, grow(rect, 5)))).toHaveLength(kept & 2 && kept & 8 ? 0 : 8);
      expect(await repeatsAfter(end, 30)).toBe(true);
    },
  );

  test.each(['NOT gate', 'AND gate'])('the %s goes on feeding its eater afterwards', async (name) => {
    expect(await repeatsAfter(await after(name, 240), 3000)).toBe(true);
  });
});

describe('ships on a wrapped board', () => {
  test('the fleet is eleven ships of three sizes, and goes round in 180 generations', async () => {
    const scene = start('The fleet');
    const ships = { 'lightweight spaceship': 4, 'middleweight spaceship': 4, 'heavyweight spaceship': 3 };
    expect(await counts(scene)).toEqual(ships);
    expect([await repeatsAfter(scene, 90), await repeatsAfter(scene, 180)]).toEqual([false, true]);
  });

  test('the racers start level, and the smallest laps the rest within the preview', async () => {
    const racers = objectsIn(start('The great race')).toSorted((a, b) => a.population - b.population);
    const { width } = areaOf('The great race');
    expect(new Set(racers.map(({ rect }) => rect.x + rect.width)).size).toBe(1);
    const speeds = racers.map(({ dx, period }) => dx / period);
    expect(speeds.toSorted((a, b) => b - a)).toEqual([1 / 2, 1 / 3, 2 / 7, 1 / 5]);
    const lead = (speeds[0] - Math.max(...speeds.slice(1))) * pieceNamed('The great race').animation.generations;
    expect(lead).toBeGreaterThan(width);
    const later = objectsIn(await after('The great race', 4200)).toSorted((a, b) => a.population - b.population);
    expect(later.map(({ name, rect }) => [name, modulo(rect.x, width)])).toEqual(
      racers.map(({ name, rect }, i) => [name, modulo(rect.x + Math.round(speeds[i] * 4200), width)]),
    );
    // Every pair has been side by side in every phase long before this.
    expect(await repeatsAfter(start('The great race'), 420 * width)).toBe(true);
  });
});

describe('seeds', () => {
  test.each([
    ['Kaleidoscope', 8, 449],
    ['Whirlwind', 4, 919],
    ['Vanishing act', 8, 247],
  ])('%s is %i seeds of seven cells that last %i generations', async (name, seeds, lifespan) => {
    expect(population(start(name))).toBe(BigInt(7 * seeds));
    expect(factOf(name)).toContain(` ${lifespan} generations`);
    expect(await repeatsAfter(await after(name, lifespan - 1), 2)).toBe(false);
    expect(await repeatsAfter(await after(name, lifespan), 2)).toBe(true);
  });

  test('every picture in the kaleidoscope is new, and symmetrical', async () => {
    const frames = (await film(start('Kaleidoscope'), 449)).map(({ cells }) => cellsOf(cells));
    const pictures = frames.map((cells) => encodeStrips(cells));
    expect(new Set(pictures).size).toBe(450);
    expect(frames.map((cells) => encodeStrips(cells.map(({ x, y }) => ({ x: -y, y: x }))))).toEqual(pictures);
  });

  test('the vanishing act leaves nothing', async () => {
    expect(population(await after('Vanishing act', 247))).toBe(0n);
  });
});
