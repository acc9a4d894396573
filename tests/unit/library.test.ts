import { expect, test } from 'vitest';
import { speedOf } from '../../src/analysis/census/motion.ts';
import { advance, census, population } from '../../src/core.ts';
import { PICKER, stampNamed, stampOf } from '../../src/editor/patterns/catalogue.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { matches } from '../../src/editor/text/search.ts';
import { sameCells, subtract } from '../../src/life/pattern/combine.ts';
import { boundsOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';

const sceneFor = (entry) => ({ ...BLANK_SCENE, cells: stampOf(entry).cells });
const inCategory = (...names) => LIBRARY.filter(({ category }) => names.includes(category));

/** When the cells first have their shape again, and how far they have moved. */
async function firstReturn(start) {
  let scene = start;
  for (let period = 1; period <= 100; period++) {
    scene = await advance(scene, 1);
    const { x, y } = boundsOf(scene.cells) ?? { x: 0n, y: 0n };
    if (sameCells(translate(scene.cells, -x, -y), start.cells)) return { period, dx: Number(x), dy: Number(y) };
  }
  throw new Error('It never came back.');
}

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

test.each(inCategory('Still lifes', 'Oscillators'))('$name stays put with its period', async (entry) => {
  expect(await firstReturn(sceneFor(entry))).toEqual({ period: entry.period ?? 1, dx: 0, dy: 0 });
});

test.each(inCategory('Spaceships'))('$name has period $period and speed $speed', async (entry) => {
  const motion = await firstReturn(sceneFor(entry));
  expect([motion.period, speedOf(motion)]).toEqual([entry.period, entry.speed]);
});

test.each(inCategory('Guns'))(
  '$name is whole again, with gliders to spare, every $period generations',
  async (entry) => {
    const start = sceneFor(entry);
    let scene = start;
    do scene = await advance(scene, 1);
    while (subtract(start.cells, scene.cells).root && scene.generation < 200n);
    expect(scene.generation).toBe(BigInt(entry.period ?? 0));
    const later = await advance(start, scene.generation * 10n);
    const glidersEachPeriod = /Bi-gun|B-52/.test(entry.name) ? 2 : 1;
    expect(await census({ ...later, cells: subtract(later.cells, start.cells) })).toEqual([
      { apgcode: 'xq4_153', name: 'glider', count: 10 * glidersEachPeriod },
    ]);
  },
);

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
