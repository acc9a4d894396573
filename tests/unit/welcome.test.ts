import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance } from '../../src/core.ts';
import { welcomePattern } from '../../src/editor/patterns/welcome.ts';
import { centredOn, intersect, type Size } from '../../src/life/geometry/geometry.ts';
import { crop, erase, sameCells, subtract, union } from '../../src/life/pattern/combine.ts';
import { populationOf } from '../../src/life/pattern/measure.ts';
import { EMPTY, translate, type Pattern } from '../../src/life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { boardRect, placeOnBoard, PLANE, type Board, type BoundedBoard } from '../../src/life/topology/board.ts';
import { bounded, listOf, named, sceneOf } from '../support/life.ts';

/** A multiple of every part's period: 2, 3, 4, 8, 10, 14, 30 and 60. */
const CYCLE = 840;
/** Where a cell may be after one cycle: in place, or flown at c/2, at c/10 or as a glider. */
const FLIGHTS = [
  [0, 0],
  [CYCLE / 4, CYCLE / 4],
  ...[2, -2, 10, -10].flatMap((pace) => [
    [CYCLE / pace, 0],
    [0, CYCLE / pace],
  ]),
];
const SCREENS = [
  [32, 56],
  [31, 55],
  [25, 32],
  [63, 24],
  [62, 25],
  [62, 70],
  [78, 55],
  [128, 77],
];

const after = async (generations: number, cells: Pattern, board: Board) =>
  (await advance({ ...BLANK_SCENE, cells, board }, generations)).cells;
const fitting = (board: BoundedBoard) => welcomePattern('fit', board, board).cells;

async function expectToLast(kind: 'fit' | 'custom' | 'infinite', board: Board, view: Size) {
  const { cells, middle } = welcomePattern(kind, board, view);
  const seen = centredOn(middle, view);
  const area = board.kind === 'plane' ? seen : intersect(boardRect(board), seen);
  expect(cells.root !== null).toBe(Math.min(area.width, area.height) >= 3);
  expect(listOf(erase(cells, area))).toEqual([]);

  // By the end of the first cycle the streams have filled up, and after that nothing is gained or lost.
  const once = await after(CYCLE, cells, board);
  const later = await after(2 * CYCLE, once, board);
  expect(populationOf(later)).toBe(populationOf(once));
  expect(listOf(erase(later, area))).toEqual([]);

  const flights = board.kind === 'bounded' && board.wrap ? FLIGHTS : [[0, 0]];
  const flownBack = flights.map(([dx, dy]) =>
    placeOnBoard(translate(once, -dx, -dy), { ...area, x: area.x - dx, y: area.y - dy }, board),
  );
  expect(listOf(subtract(cells, flownBack.reduce(union, EMPTY)))).toEqual([]);
}

test('the welcome fits whole and never wrecks itself, on any board and in any view', async () => {
  const sizeUpTo = (width: number, height: number) =>
    fc.record({ width: fc.integer({ min: 1, max: width }), height: fc.integer({ min: 1, max: height }) });
  const anySize = fc.oneof(sizeUpTo(50, 50), sizeUpTo(140, 90), sizeUpTo(480, 270));
  const anyKind = fc.constantFrom('fit', 'fit', 'custom', 'infinite');
  await fc.assert(
    fc.asyncProperty(anyKind, anySize, anySize, fc.boolean(), (kind, size, view, wrap) =>
      expectToLast(
        kind,
        kind === 'infinite' ? PLANE : bounded(size.width, size.height, wrap),
        kind === 'fit' ? size : view,
      ),
    ),
  );
});

describe.each(SCREENS)('on a screen of %i × %i cells', (width, height) => {
  const torus = bounded(width, height, true);

  test('it lasts, with wrapped edges, with dead ones and on the plane', async () => {
    await expectToLast('fit', torus, torus);
    await expectToLast('fit', bounded(width, height, false), torus);
    await expectToLast('infinite', PLANE, torus);
  });

  test('ships travel, and come home with everything else after whole laps', async () => {
    const start = await after(CYCLE, fitting(torus), torus);
    // Whatever stays put is the same after a cycle.
    expect(sameCells(await after(CYCLE, start, torus), start)).toBe(false);
    const lap = height < 30 ? height : width;
    expect(sameCells(await after(lap * CYCLE, start, torus), start)).toBe(true);
  });

  // The smallest has room for only a pulsar and two lanes.
  const seconds = width * height > 1000 ? 120 : 20;
  test(`the picture does not repeat within ${seconds} seconds`, async () => {
    const start = await after(CYCLE, fitting(torus), torus);
    // Each has a pulsar or a gun, and ships of even period, so it can repeat only at a multiple of 6.
    for (let cells = start, generation = 0; generation < 12 * seconds; generation += 6) {
      cells = await after(6, cells, torus);
      expect(sameCells(cells, start)).toBe(false);
    }
  });
});

test('a laptop has a gun in the upper left', () => {
  const corner = crop(fitting(bounded(78, 55, true)), { x: 0, y: 0, width: 38, height: 11 });
  expect(listOf(corner)).toEqual(listOf(sceneOf(named('Gosper glider gun', 2, 2)).cells));
});

test('Classic has one blinker in the middle', () => {
  const board = bounded(10, 10, false);
  const { cells, middle } = welcomePattern('classic', board, { width: 78, height: 55 });
  expect(middle).toEqual({ x: 5, y: 5 });
  expect(listOf(cells)).toEqual(listOf(sceneOf(named('Blinker', 4, 5)).cells));
});
