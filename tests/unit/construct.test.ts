import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { construct as build, writingOrder } from '../../src/analysis/construct/construct.ts';
import { generationsToWrite, spacingFor } from '../../src/analysis/construct/glider-schedule.ts';
import { gliderPairAt } from '../../src/analysis/construct/pieces.ts';
import { construct, createScene, PatternError, population, readPattern } from '../../src/core.ts';
import { AutoEngine } from '../../src/life/engines/auto.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { anyDrawing, BLOCK_SHAPE, cornered, dotsShownBy, lettered, objectsIn } from '../support/greetings.ts';
import { finish, listOf, resourcesFor, soupOf } from '../support/life.ts';
import { key, naiveGenerations, naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';

const run = (cells, generations) => naiveRun(cells, LIFE, PLANE, generations);
const moved = (points, dx, dy) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
const keysOf = (points) => sorted(setOf(points));
const built = (request) => finish(build(request, resourcesFor(), () => {}));

/** Whether five cells come back one cell up, and one to either side, after four generations. */
function isRisingGlider(cells) {
  const later = sorted(run(setOf(cells), 4)).join(' ');
  return cells.length === 5 && [-1, 1].some((dx) => keysOf(moved(cells, dx, -1)).join(' ') === later);
}

function expectGlidersToWrite(dots, { scene, generations, grid }) {
  const gliders = objectsIn(listOf(scene.cells));
  expect(gliders.filter(({ cells }) => isRisingGlider(cells))).toHaveLength(gliders.length);
  expect(gliders).toHaveLength(2 * dots.length);
  const left = objectsIn(run(listOf(scene.cells), generations));
  expect([...new Set(left.map(({ shape }) => shape))]).toEqual([BLOCK_SHAPE]);
  expect(dotsShownBy(left, grid)).toEqual(keysOf(dots));
  expect(Math.max(grid.pitchX, grid.pitchY)).toBeLessThanOrEqual(5);
  expect(generations).toBeLessThanOrEqual(20 * dots.length + 400);
}

describe('written by gliders', () => {
  test('any drawing, anywhere, is written by nothing but gliders, which leave a block for each dot', () =>
    fc.assert(
      fc.asyncProperty(anyDrawing(9), fc.bigInt(-(2n ** 70n), 2n ** 70n), async (dots, offset) => {
        const drawing = await createScene(dots.map(({ x, y }) => ({ x: BigInt(x) + offset, y: BigInt(y) - offset })));
        expectGlidersToWrite(dots, await construct(drawing, { method: 'gliders' }));
      }),
    ));

  test('so it is from the right', () =>
    fc.assert(
      fc.property(anyDrawing(7), (dots) =>
        expectGlidersToWrite(dots, built({ dots, method: 'gliders', rightToLeft: true })),
      ),
      { numRuns: 25 },
    ));

  test('larger drawings pass the check that comes before they are shown, within the time', () =>
    fc.assert(
      fc.property(anyDrawing(50), (dots) => {
        expect(built({ dots, method: 'gliders' }).generations).toBeLessThanOrEqual(20 * dots.length + 400);
      }),
      { numRuns: 20 },
    ));

  test.each([
    ['a column', Array.from({ length: 300 }, (_, y) => ({ x: 0, y }))],
    ['a falling diagonal', Array.from({ length: 300 }, (_, y) => ({ x: y, y }))],
    ['a rising diagonal', Array.from({ length: 300 }, (_, y) => ({ x: 299 - y, y }))],
    ['a shallow rising line', Array.from({ length: 300 }, (_, y) => ({ x: 4 * (299 - y), y }))],
    [
      'dots very far apart',
      [
        { x: 0, y: 9e11 },
        { x: 9e11, y: 0 },
        { x: 5, y: 7 },
      ],
    ],
  ])('%s is within the time', (_, dots) => {
    expect(built({ dots, method: 'gliders' }).generations).toBeLessThanOrEqual(20 * dots.length + 400);
  });

  test('two pairs of gliders leave their two blocks at the spacing that the schedule gives, and at any wider one', () => {
    const failures = [];
    for (let dy = -3; dy <= 4; dy++) {
      for (let dx = -7; dx <= 7; dx++) {
        // Every order has the later dot further on along a line that leans by two dots a row, or more.
        const canBeLater = dy >= 0 ? dy > 0 || dx > 0 : dx >= -2 * dy;
        const least = spacingFor(dx, dy);
        for (let spacing = Math.max(least, -12); canBeLater && spacing <= Math.max(least, 2) + 6; spacing++) {
          const distance = 36 + spacing - 5 * dy;
          const start = [...gliderPairAt(36), ...moved(gliderPairAt(distance), 5 * dx, 5 * dy)];
          const left = objectsIn(run(setOf(start), 4 * Math.max(36, distance) + 28));
          const shown = dotsShownBy(left, { x: 0, y: 0, pitchX: 5, pitchY: 5 });
          const isRight = shown.join(' ') === sorted(['0,0', key(dx, dy)]).join(' ');
          if (!isRight || left.some(({ shape }) => shape !== BLOCK_SHAPE)) failures.push([dx, dy, spacing]);
        }
      }
    }
    expect(failures).toEqual([]);
  });

  test.each([false, true])(
    'letters are finished in reading order, line after line (from the right: %s)',
    (rightToLeft) => {
      const dots = lettered('HELLO\nWORLD');
      const { scene, generations } = built({ dots, method: 'gliders', rightToLeft });
      // Each letter is five dots wide and one apart, and the second line starts below row 7.
      const letterOf = ({ x, y }) => (y > 7 ? 5 : 0) + (rightToLeft ? 4 - Math.floor(x / 6) : Math.floor(x / 6));
      const finishedAt = Array(10).fill(0);
      const states = naiveGenerations(cellsOf(scene.cells), LIFE, PLANE);
      for (let generation = 0; generation <= generations; generation++) {
        const points = states.next().value;
        if (generation % 8 !== 0) continue;
        const cells = setOf(points);
        for (const dot of dots) if (!cells.has(key(5 * dot.x, 5 * dot.y))) finishedAt[letterOf(dot)] = generation;
      }
      expect(finishedAt).toEqual([...new Set(finishedAt)].sort((a, b) => a - b));
    },
  );

  test('the stated generation is the first at which only the blocks are left', () => {
    const dots = lettered('Hi');
    const { scene, generations } = built({ dots, method: 'gliders' });
    expect(generations).toBe(generationsToWrite(writingOrder({ dots })));
    const before = run(listOf(scene.cells), generations - 1);
    expect(sorted(before)).not.toEqual(sorted(run(before, 1)));
  });

  test('a swarm that is played in large steps moves to HashLife at once, and a soup does not', () => {
    const algorithmAfterTicks = (cells) => {
      const engine = new AutoEngine({ cells, rule: LIFE, generation: 0n }, resourcesFor(undefined, undefined, 1), 1n);
      for (const tick of [1n, 1n, 1n, 1n, 1n, 1n, 16n])
        for (let left = tick; left > 0n;) left -= engine.advance(left, () => false);
      return engine.algorithm;
    };
    const swarm = built({ dots: cornered(soupOf(1, 20, 20)), method: 'gliders' }).scene.cells;
    const { cells: fleet } = built({ dots: soupOf(1, 60, 60, 1), method: 'fleet' }).scene;
    expect([swarm, fleet].map(algorithmAfterTicks)).toEqual(['hashlife', 'tiles']);
  });
});

test('any drawing is carried by one spaceship for each dot, and all fly on together', () =>
  fc.assert(
    fc.asyncProperty(anyDrawing(9), async (dots) => {
      const { scene, generations, grid } = await construct(await createScene(dots), { method: 'fleet' });
      const cells = run(listOf(scene.cells), generations);
      expect(dotsShownBy(objectsIn(cells), grid)).toEqual(keysOf(dots));
      expect(sorted(run(cells, 8))).toEqual(keysOf(moved(pointsIn(cells), -4, 0)));
    }),
  ));

describe('construct', () => {
  test('takes the live cells of any rule and board, and gives a new Life scene on the plane', async () => {
    const drawing = await readPattern('#N Secret\n#CXRLE Gen=9\nx = 3, y = 1, rule = LifeHistory:T30,30\nABC!');
    const construction = await construct(drawing, { method: 'gliders' });
    expect(construction.scene).toMatchObject({ rule: LIFE, board: PLANE, generation: 0n, name: '' });
    expectGlidersToWrite(
      [
        { x: 0, y: 0 },
        { x: 2, y: 0 },
      ],
      construction,
    );
  });

  test('reports its progress up to 1, and can be aborted on the way', async () => {
    const drawing = await createScene(soupOf(2, 30, 30));
    const shares = [];
    await construct(drawing, { method: 'gliders', onProgress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(5);
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);

    const aborting = new AbortController();
    const reason = new Error('Enough');
    const options = { method: 'gliders', signal: aborting.signal, onProgress: () => aborting.abort(reason) };
    await expect(construct(drawing, options)).rejects.toBe(reason);
  });

  test('takes 20,000 dots, and refuses more with the way to shrink them', async () => {
    const most = soupOf(1, 200, 100, 1);
    const { scene } = await construct(await createScene(most), { method: 'fleet' });
    expect(population(scene)).toBe(9n * 20_000n);
    for (const method of ['gliders', 'fleet']) {
      const refusal = construct(await createScene([...most, { x: -1, y: 0 }]), { method });
      await expect(refusal).rejects.toThrow(PatternError);
      await expect(refusal).rejects.toThrow('20,001 dots, and the limit is 20,000. Make the drawing smaller');
    }
  });

  test('names what else is wrong', async () => {
    const dot = await createScene([{ x: 0, y: 0 }]);
    const wide = await createScene([
      { x: 0, y: 0 },
      { x: 2n ** 80n, y: 0 },
    ]);
    await expect(construct(await createScene([]), { method: 'gliders' })).rejects.toThrow('no live cells');
    await expect(construct(wide, { method: 'gliders' })).rejects.toThrow('dots across');
    await expect(construct(dot, { method: 'toString' })).rejects.toThrow('must be gliders or fleet, not "toString"');
    await expect(construct(dot)).rejects.toThrow('must be gliders or fleet');
    await expect(construct(null, { method: 'fleet' })).rejects.toThrow('A scene was expected');
  });
});
