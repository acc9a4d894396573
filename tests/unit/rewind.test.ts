import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { advance, cells, combine, construct, createScene, readPattern, rewind, transform } from '../../src/core.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { bounded, GLIDER, named, picture, R_PENTOMINO, sceneOf, soupOf } from '../support/life.ts';
import { naiveFamily, naiveStatesRun } from '../support/naive-families.ts';
import { motionOf, moved, PLANE } from '../support/naive-objects.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

const LIFE = { text: 'B3/S23' };
const pointsOf = (scene) => Array.from(cells(scene), ({ x, y, state }) => ({ x: Number(x), y: Number(y), state }));
const exactly = (scene) => sorted(Array.from(cells(scene), ({ x, y, state }) => `${x},${y}:${state}`));
const listed = (points) => sorted(setOf(points));
const naively = (points, board, generations) => sorted(naiveRun(setOf(points), LIFE, board, generations));
const outcomeOf = (scene, generations) => rewind(scene, generations).catch((error) => error.message);

const SHAPES = {
  glider: GLIDER,
  'lightweight spaceship': picture('.O..O', 'O....', 'O...O', 'OOOO.'),
  'heavyweight spaceship': picture('...OO..', '.O....O', 'O......', 'O.....O', 'OOOOOO.'),
  block: picture('OO', 'OO'),
  blinker: picture('OOO'),
  beacon: picture('OO..', 'OO..', '..OO', '..OO'),
  pulsar: named('Pulsar'),
  pentadecathlon: named('Pentadecathlon'),
  copperhead: named('Copperhead'),
};
const MOTIONS = Object.entries(SHAPES).map(([name, shape]) =>
  ORIENTATIONS.map((orient) => ({ name, ...motionOf(PLANE, shape.map(orient)) })),
);

/** An object with its name, and its cells at any generation if it were alone. */
const objectWithin = (low, high, motions = MOTIONS) =>
  fc
    .tuple(
      fc.constantFrom(...motions.flat()),
      fc.nat(14),
      fc.integer({ min: low, max: high }),
      fc.integer({ min: low, max: high }),
    )
    .map(([{ name, at }, phase, x, y]) => ({ name, at: (generation) => moved(at(generation + phase), x, y) }));

const wrapped = (value, side) => ((value % side) + side) % side;
const onBoard = (board, points) =>
  board.wrap ? points.map(({ x, y }) => ({ x: wrapped(x, board.width), y: wrapped(y, board.height) })) : points;
const cellsAt = (objects, board, generation) =>
  onBoard(
    board,
    objects.flatMap(({ at }) => at(generation)),
  );
const isOff = (board, { x, y }) =>
  board.kind === 'bounded' && (x < 0 || y < 0 || x >= board.width || y >= board.height);

/** Whether the objects are apart and on the board at a generation, and each goes on to the next as if alone. */
function areUndisturbed(objects, board, generation) {
  const before = cellsAt(objects, board, generation);
  const after = cellsAt(objects, board, generation + 1);
  if (setOf(before).size < before.length || setOf(after).size < after.length) return false;
  return !before.some((cell) => isOff(board, cell)) && String(naively(before, board, 1)) === String(listed(after));
}

const WHEN = String.raw`(?<count>one|[\d,]+) generations? earlier, an? (?<first>.+) would have`;
const PLACE = String.raw`near column (?<x>-?\d+), row (?<y>-?\d+)\.$`;
const MEETING = new RegExp(`${WHEN} met (?:an?|another) (?<second>.+) ${PLACE}`);
const EDGE = new RegExp(`${WHEN} (?:come from|reached) beyond the board's edge, ${PLACE}`);

/** Holds a refusal to the objects' naive past. Returns its kind. */
function checkRefusal(sentence, objects, board, present, generations) {
  const kind = MEETING.test(sentence) ? MEETING : EDGE;
  expect(sentence).toMatch(kind);
  const { count, first, second, x, y } = kind.exec(sentence).groups;
  const age = count === 'one' ? 1 : Number(count.replaceAll(',', ''));
  expect(age).toBeLessThanOrEqual(generations);
  expect(areUndisturbed(objects, board, present - age)).toBe(false);
  const gap = (a, b, side) => (board.wrap ? Math.min(wrapped(a - b, side), wrapped(b - a, side)) : Math.abs(a - b));
  const isNear = (cell) => gap(cell.x, Number(x), board.width) <= 2 && gap(cell.y, Number(y), board.height) <= 2;
  const there = objects.filter(({ at }) =>
    at(present - age).some((cell) => isNear(cell) && (kind === MEETING || isOff(board, cell))),
  );
  expect(there.length).toBeGreaterThanOrEqual(kind === MEETING ? 2 : 1);
  // Objects that keep close together without ever meeting are one object with no name.
  const names = [...there.map(({ name }) => name), 'spaceship', 'oscillator', 'still life', 'bi-block'];
  for (const name of [first, second ?? first]) expect(names).toContain(name);
  return kind === MEETING ? 'meeting' : 'edge';
}

describe.each([
  ['the plane', PLANE, ['meeting', 'rewound', 'touching']],
  ['a torus', bounded(46, 38, true), ['meeting', 'rewound', 'touching']],
  ['dead edges', bounded(50, 50, false), ['edge', 'meeting', 'rewound', 'touching']],
])('on %s', (_, board, kinds) => {
  test('objects on the point of meeting go back as far as they were apart, and a refusal is true', async () => {
    const seen = new Set();
    const anyObjects = fc.tuple(
      objectWithin(14, 36, MOTIONS.slice(0, 3)),
      fc.array(objectWithin(12, 38), { minLength: 1, maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(anyObjects, fc.integer({ min: 1, max: 70 }), async ([ship, others], generations) => {
        const objects = [ship, ...others];
        fc.pre(areUndisturbed(objects, board, -1) && !cellsAt(objects, board, 0).some((cell) => isOff(board, cell)));
        let present = 0;
        while (present < 60 && areUndisturbed(objects, board, present)) present++;
        const now = cellsAt(objects, board, present);
        const outcome = await outcomeOf(sceneOf(now, { board }), generations);
        if (typeof outcome === 'string') {
          seen.add(checkRefusal(outcome, objects, board, present, generations));
          return;
        }
        expect(naively(pointsOf(outcome), board, generations)).toEqual(listed(now));
        const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
        const rest = others.flatMap(({ at }) => at(present));
        seen.add(ship.at(present).some((a) => rest.some((b) => touches(a, b))) ? 'touching' : 'rewound');
      }),
      { numRuns: Number(process.env.RUNS ?? 60) },
    );
    expect(sorted(seen)).toEqual(kinds);
  });
});

test.each(['Pulsar', 'Pentadecathlon', 'Queen bee shuttle', 'Copperhead', 'Weekender'])(
  'the %s goes back from any phase, with a glider on its way',
  async (name) => {
    const { period, at } = motionOf(PLANE, named(name));
    for (let phase = 0; phase < period; phase += Math.ceil(period / 15)) {
      const left = Math.min(...Array.from({ length: period }, (_, i) => at(phase - i).map(({ x }) => x)).flat());
      const glider = moved(GLIDER, left - 6, 0);
      const earlier = await rewind(sceneOf([...at(phase), ...glider]), 44);
      expect(listed(pointsOf(earlier))).toEqual(listed([...at(phase - 44), ...moved(glider, -11, -11)]));
    }
  },
);

test('a glider that bounces between two pentadecathlons is one oscillator with them', async () => {
  const relay = await readPattern('x = 35, y = 7\n27bo4bo$25b2ob4ob2o$27bo4bo$18bo$2bo4bo8b2o$2ob4ob2o7b2o$2bo4bo!');
  expect(naively(pointsOf(relay), PLANE, 60)).toEqual(listed(pointsOf(relay)));
  for (const phase of [0, 7, 22]) {
    const now = await advance(relay, phase);
    expect(exactly(await rewind(now, 600_000))).toEqual(exactly(now));
  }
});

test('a still life that leans on a dead edge stays, and a blinker that has no room is refused', async () => {
  const board = bounded(20, 20, false);
  const leaning = moved(picture('OO.OO', 'OO.OO'), 0, 0).concat(moved(picture('O..O', 'OOOO'), 8, 18));
  expect(naively(leaning, board, 1)).toEqual(listed(leaning));
  const now = [...leaning, ...moved(GLIDER, 14, 10)];
  expect(naively(pointsOf(await rewind(sceneOf(now, { board }), 8)), board, 8)).toEqual(listed(now));
  expect(await outcomeOf(sceneOf(moved(SHAPES.blinker, 5, 0), { board }), 1)).toMatch(
    "a blinker would have reached beyond the board's edge, near column 6, row 0",
  );
});

test('huge counts and far places are exact', async () => {
  const glider = await createScene(GLIDER);
  const pair = (far) =>
    combine(transform(glider, { dx: -far, dy: -far }), transform(glider, { flip: true, dx: far + 12n, dy: -far }));
  const start = transform(pair(0n), { dx: 10n ** 40n });
  for (const far of [250_000n, 10n ** 30n])
    expect(exactly(await rewind(start, 4n * far))).toEqual(exactly(transform(pair(far), { dx: 10n ** 40n })));
  expect(exactly(await advance(await rewind(start, 1_000_003), 1_000_003))).toEqual(exactly(start));
});

test('a meeting a long way back is found', async () => {
  const scene = sceneOf([...GLIDER, ...moved(SHAPES.block, -100_000, -100_000)]);
  const near = await outcomeOf(sceneOf([...GLIDER, ...moved(SHAPES.block, -10, -10)]), 100);
  const age = Number(/(\d+) generations/.exec(near)[1]) + 4 * 99_990;
  expect(await outcomeOf(scene, 10n ** 20n)).toMatch(`${age.toLocaleString('en-US')} generations earlier, a glider`);
});

test('ships go round a torus or a tube any number of times, unless that brings them together', async () => {
  const board = bounded(32, 16, true);
  const now = [...GLIDER, ...moved(SHAPES.blinker, 9, 1)];
  const earlier = await rewind(sceneOf(now, { board }), 128n * 10n ** 20n + 37n);
  expect(naively(pointsOf(earlier), board, 37)).toEqual(listed(now));
  expect(await outcomeOf(sceneOf(now, { board: bounded(32, 17, true) }), 10n ** 20n)).toMatch(
    'would have met a blinker',
  );
  const tube = await readPattern('x = 3, y = 3, rule = B3/S23:T0,16\nbo$2bo$3o!');
  expect(exactly(await rewind(tube, 64n * 10n ** 20n))).toEqual(exactly(transform(tube, { dx: -16n * 10n ** 20n })));
});

test('thousands of gliders in close formation go back', async () => {
  const flock = (shift) =>
    Array.from({ length: 1500 }, (_, i) => moved(GLIDER, -5 * (i % 50) - 6 - shift, 5 * Math.floor(i / 50) - shift))
      .flat()
      .flatMap(({ x, y }) => [
        { x, y },
        { x: -x, y },
      ]);
  expect(listed(pointsOf(await rewind(sceneOf(flock(0)), 1e6)))).toEqual(listed(flock(250_000)));
});

test.each(['gliders', 'fleet'])('what is constructed as %s can be run from further away', async (method) => {
  const { scene } = await construct(sceneOf(soupOf(1, 9, 5, 0.6)), { method });
  expect(naively(pointsOf(await rewind(scene, 50)), PLANE, 50)).toEqual(listed(pointsOf(scene)));
});

test.each(['B36/S23', '/2/3', '345/2/4', 'B2/S34H', 'B3/S23-a4i', 'B01245/S0125', 'B0123478/S01234678'])(
  'under %s, whatever goes back runs forward to the same cells',
  async (text) => {
    const rule = parseRule(text);
    const withStates = (points) => sorted(points.map(({ x, y, state = 1 }) => `${x},${y}:${state}`));
    let moving = 0;
    for (let seed = 0; seed < 16; seed++) {
      const now = await advance(sceneOf(seed ? soupOf(seed, 4, 4, 0.5) : GLIDER, { rule }), 11);
      const earlier = await outcomeOf(now, 13);
      if (typeof earlier === 'string') {
        expect(earlier).toMatch(/^This cannot be rewound: /);
        continue;
      }
      const after = naiveStatesRun(pointsOf(earlier), naiveFamily(text), '', Number(earlier.generation), 13);
      expect(withStates(after)).toEqual(exactly(now));
      if (String(exactly(earlier)) !== String(exactly(now))) moving++;
    }
    expect(moving).toBeGreaterThan(0);
  },
);

test('under History it is exact, markers and all', async () => {
  const blinker = await createScene(SHAPES.blinker, { rule: 'LifeHistory' });
  expect(await outcomeOf(blinker, 1)).toMatch('would not give the same states');
  const worn = await advance(blinker, 2);
  expect(exactly(await advance(await rewind(worn, 3), 3))).toEqual(exactly(worn));
});

test('the generation counts down to 0, and the board stays', async () => {
  const scene = sceneOf(GLIDER, { board: bounded(9, 9, true), generation: 10n });
  expect(await rewind(scene, 4)).toMatchObject({ generation: 6n, board: scene.board });
  expect((await rewind(scene, 40)).generation).toBe(0n);
  expect(exactly(await rewind(sceneOf(R_PENTOMINO), 0))).toEqual(exactly(sceneOf(R_PENTOMINO)));
  expect(exactly(await rewind(sceneOf([]), 5))).toEqual([]);
});

test('what does not repeat is pointed out', async () => {
  const bystanders = [...GLIDER, ...moved(SHAPES.pulsar, 10, 0)];
  expect(await outcomeOf(sceneOf([...bystanders, ...moved(R_PENTOMINO, -40, 70)]), 1)).toBe(
    'This cannot be rewound: what is near column -39, row 71 was not recognised as a spaceship, an oscillator or a still life.',
  );
  expect(await outcomeOf(sceneOf(named('Gosper glider gun', 100, 0)), 1)).toMatch('a gun near column 118, row 4.');
  const klein = { ...bounded(20, 20, true), twist: { kind: 'klein', axis: 'x', by: 0 } };
  expect(await outcomeOf(sceneOf(moved(GLIDER, 9, 0), { board: klein }), 9)).toMatch('across a twisted edge');
});

test('bad input, the limits and an abort', async () => {
  const glider = await createScene(GLIDER);
  await expect(rewind(glider, -1)).rejects.toThrow(RangeError);
  await expect(rewind(glider, 1.5)).rejects.toThrow('Generations must be a whole number, not 1.5.');
  await expect(rewind(glider, 2n ** 201n)).rejects.toThrow('from 0 to 2^200');
  await expect(rewind(combine(glider, transform(glider, { dx: 2 ** 51 })), 1)).rejects.toThrow('more than 2^50');
  let crowd = glider;
  for (let i = 0; i < 18; i++) crowd = combine(crowd, transform(crowd, { dx: 64 << i }));
  await expect(rewind(crowd, 1)).rejects.toThrow('more than 1,000,000 cells');
  await expect(rewind(glider, 1, { signal: AbortSignal.abort(new Error('Stop')) })).rejects.toThrow('Stop');
});
