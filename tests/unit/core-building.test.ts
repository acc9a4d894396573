import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  advance,
  cells,
  combine,
  createScene,
  PatternError,
  readPattern,
  transform,
  writePattern,
} from '../../src/core.ts';

const listed = (all) => Array.from(all, ({ x, y, state = 1 }) => `${x},${y}:${state}`).sort();
const byPlace = (all) => new Map(all.map((cell) => [`${cell.x},${cell.y}`, cell]));
/** What a list means: the last entry for each cell, unless that is in state 0. */
const meaning = (all) => [...byPlace(all).values()].filter(({ state }) => state !== 0);

const small = fc.integer({ min: -4, max: 4 });
const anyCoordinate = fc.oneof(
  { weight: 4, arbitrary: small },
  fc.integer({ min: -200, max: 200 }),
  fc
    .tuple(fc.constantFrom(0n, 2n ** 31n, 2n ** 52n, -(2n ** 52n), 2n ** 53n, -(10n ** 70n)), small)
    .map(([far, near]) => far + BigInt(near)),
);
const cellList = (place, highest) =>
  fc.array(fc.record({ x: place, y: place, state: fc.integer({ min: 0, max: highest }) }), {
    maxLength: 30,
    size: 'max',
  });
const SIX_STATES = { rule: '345/2/6' };
const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
].map(([x, y]) => ({ x, y }));

test('createScene holds just the cells that it is given, near or far', () =>
  fc.assert(
    fc.asyncProperty(cellList(anyCoordinate, 5), async (list) => {
      expect(listed(cells(await createScene(list.values(), SIX_STATES)))).toEqual(listed(meaning(list)));
    }),
  ));

test('a new scene runs and is written like one that was read', async () => {
  const far = 10n ** 30n;
  const scene = await createScene(GLIDER.map(({ x, y }) => ({ x: BigInt(x) + far, y })));
  expect(scene).toMatchObject({ generation: 0n, board: { kind: 'plane' }, rule: { text: 'B3/S23' } });
  expect(listed(cells(await advance(scene, 4)))).toEqual(listed(cells(transform(scene, { dx: 1, dy: 1 }))));
  expect(writePattern(await createScene(GLIDER), 'rle')).toContain('bo$2bo$3o!');
  expect(listed(cells(await advance(await createScene([{ x: 1, y: 1, state: 0 }]), 1)))).toEqual([]);
});

test.each(['HighLife', 'WireWorld', 'LifeHistory', 'B2/S34H', 'R2,C0,M1,S5..9,B6..7,NM', 'W110', 'B0/S8'])(
  'createScene knows %s as readPattern does',
  async (rule) => {
    expect((await createScene([], { rule })).rule).toEqual(
      (await readPattern(`x = 1, y = 1, rule = ${rule}\no!`)).rule,
    );
  },
);

test('transform flips, then turns clockwise about the origin, then moves', () =>
  fc.assert(
    fc.asyncProperty(
      cellList(anyCoordinate, 5),
      fc.record({ flip: fc.boolean(), turns: fc.integer({ min: -9, max: 9 }), dx: anyCoordinate, dy: anyCoordinate }),
      async (list, options) => {
        const expected = meaning(list).map((cell) => {
          let place = { x: BigInt(cell.x) * (options.flip ? -1n : 1n), y: BigInt(cell.y) };
          for (let i = 0; i < options.turns + 12; i++) place = { x: -place.y, y: place.x };
          return { x: place.x + BigInt(options.dx), y: place.y + BigInt(options.dy), state: cell.state };
        });
        expect(listed(cells(transform(await createScene(list, SIX_STATES), options)))).toEqual(listed(expected));
      },
    ),
  ));

test('hexagons turn by sixths, so a transformed pattern runs as it did', () =>
  fc.assert(
    fc.asyncProperty(cellList(small, 1), fc.boolean(), fc.nat(6), async (list, flip, turns) => {
      const scene = await createScene(list, { rule: 'B2/S34H' });
      const runFirst = transform(await advance(scene, 3), { flip, turns });
      expect(listed(cells(await advance(transform(scene, { flip, turns }), 3)))).toEqual(listed(cells(runFirst)));
    }),
  ));

test('a far hexagon turns exactly', async () => {
  const far = 10n ** 30n + 1n;
  const scene = await createScene([{ x: far, y: 0 }], { rule: 'B2/S34H' });
  expect(listed(cells(transform(scene, { turns: 1 })))).toEqual([`${far},${far}:1`]);
  expect(listed(cells(transform(scene, { flip: true })))).toEqual([`${-far},0:1`]);
});

test('combine gives the cells of either, of one, or of both', () =>
  fc.assert(
    fc.asyncProperty(cellList(anyCoordinate, 5), cellList(anyCoordinate, 5), async (listA, listB) => {
      const a = await createScene(listA, SIX_STATES);
      const b = await createScene(listB, SIX_STATES);
      const ofA = meaning(listA);
      const ofB = meaning(listB);
      const isShared = ({ x, y }) => byPlace(ofA).has(`${x},${y}`) && byPlace(ofB).has(`${x},${y}`);
      expect(listed(cells(combine(a, b)))).toEqual(listed(meaning([...ofA, ...ofB])));
      expect(listed(cells(combine(a, b, 'xor')))).toEqual(listed([...ofA, ...ofB].filter((cell) => !isShared(cell))));
      expect(listed(cells(combine(a, b, 'and')))).toEqual(listed(ofA.filter(isShared)));
    }),
  ));

test('a built scene leaves the board, generation and script of its source behind', async () => {
  const source = await advance(await readPattern('#C [[ STOP 9 ]]\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!'), 4);
  for (const built of [transform(source), combine(source, source)]) {
    expect(built).toEqual({ ...(await createScene([])), cells: expect.anything() });
    expect(listed(cells(built))).toEqual(listed(cells(source)));
  }
});

test('where empty space blinks, an odd generation stays odd', async () => {
  const even = await createScene(GLIDER, { rule: 'B013/S2' });
  const odd = await advance(even, 3);
  expect(listed(cells(await advance(transform(odd), 2)))).toEqual(listed(cells(await advance(odd, 2))));
  expect(() => combine(even, odd)).toThrow(/odd generation/);
});

test.each([
  [[{ x: 0.5, y: 0 }], {}, "A cell's x must be a whole number, not 0.5."],
  [[{ x: 0, y: NaN }], {}, "A cell's y must be a whole number, not NaN."],
  [[{ x: '1', y: 0 }], {}, 'not "1"'],
  [[{ x: 2n ** 251n, y: 0 }], {}, 'the limit is 2^250'],
  [[{ x: 0, y: 0, state: 2 }], {}, 'The rule B3/S23 has no cell state 2.'],
  [[{ x: 0, y: 0, state: -1 }], {}, 'no cell state -1'],
  [[null], {}, 'A cell must be { x, y }, not null.'],
  [undefined, {}, 'must be an iterable'],
  [[], { rule: 'Nonesuch' }, 'needs the file Nonesuch.rule'],
  [[], { rule: 'B3/S23:T8,8' }, 'cannot end in a grid'],
  [Array.from({ length: 3001 }, (_, i) => ({ x: BigInt(i) << 60n, y: 0 })), {}, 'too scattered'],
])('createScene rejects bad input %#', (list, options, message) =>
  expect(createScene(list, options)).rejects.toThrow(message),
);

test('transform and combine name what is wrong', async () => {
  const scene = await createScene(GLIDER);
  expect(() => transform(scene, { turns: 0.5 })).toThrow('turns must be a whole number, not 0.5.');
  expect(() => transform(scene, { dy: Infinity })).toThrow('dy must be a whole number, not Infinity.');
  expect(() => transform(scene, { flip: 'x' })).toThrow('flip must be true or false');
  expect(() => transform(createScene(GLIDER))).toThrow('Await it first.');
  expect(() => combine(scene)).toThrow('A scene was expected, not undefined.');
  expect(() => combine(scene, scene, 'toString')).toThrow('The mode must be or, xor or and');
  const other = await createScene(GLIDER, { rule: 'HighLife' });
  expect(() => combine(scene, other)).toThrow(
    new PatternError('Scenes with different rules cannot be combined: B3/S23 and B36/S23.'),
  );
});
