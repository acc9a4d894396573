import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mirrorAbout } from '../../src/features/construction/model/mirrors.ts';
import { flood } from '../../src/features/drawing/model/flood.ts';
import { ELLIPSE, LINE, RECTANGLE } from '../../src/features/drawing/model/shapes.ts';
import { patternOfSpans } from '../../src/features/drawing/model/spans.ts';
import { parseGrid } from '../../src/formats/grid.ts';
import { seededRandom } from '../../src/life/bits.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { bounded, listOf, picture } from '../support/life.ts';
import { cellsAround, distanceOnScreen, naiveFill, onScreen } from '../support/naive-drawing.ts';
import { key, onBoard, pointsIn, setOf, sorted } from '../support/naive.ts';

const between = (min, max) => fc.integer({ min, max });
const anyCell = fc.record({ x: between(-12, 12), y: between(-12, 12) });
const anyWidth = fc.constantFrom(1, 1, 3, 5, 9);
const NEAR_THE_ORIGIN = cellsAround({ x: 0, y: 0 }, 30);

const cellsIn = (spans) =>
  spans.flatMap(({ y, left, right }) => Array.from({ length: right - left + 1 }, (_, i) => ({ x: left + i, y })));
const drawn = (shape, from, to, style = {}) =>
  cellsIn(shape.spans(from, to, { width: 1, isFilled: false, hexagonal: false, ...style }));
const listed = (cells) => sorted(setOf(cells));
const rangeOf = (values) => [Math.min(...values), Math.max(...values)];

/** The box on screen between two cells. Among hexagons, one that has no width is given half a cell. */
function boxOnScreen(from, to, hexagonal) {
  const ends = [from, to].map((cell) => onScreen(cell, hexagonal));
  const [left, right] = rangeOf(ends.map(({ x }) => x));
  const [top, bottom] = rangeOf([from.y, to.y]);
  return { left, right: hexagonal && left === right && top < bottom ? left + 0.5 : right, top, bottom };
}

describe('shapes', () => {
  test('a filled rectangle is the cells whose middles are in the upright box on screen, and has the stated size', () => {
    fc.assert(
      fc.property(anyCell, anyCell, fc.boolean(), (from, to, hexagonal) => {
        const { left, right, top, bottom } = boxOnScreen(from, to, hexagonal);
        const expected = NEAR_THE_ORIGIN.filter((cell) => {
          const { x } = onScreen(cell, hexagonal);
          return x >= left && x <= right && cell.y >= top && cell.y <= bottom;
        });
        expect(listed(drawn(RECTANGLE, from, to, { isFilled: true, hexagonal }))).toEqual(listed(expected));
        const longestRow = Math.max(...expected.map(({ y }) => expected.filter((cell) => cell.y === y).length));
        expect(RECTANGLE.size(from, to, hexagonal)).toBe(`${longestRow} × ${bottom - top + 1}`);
      }),
    );
  });

  test('a filled ellipse follows the true one on screen, is in one piece, and touches each side of its box', () => {
    fc.assert(
      fc.property(anyCell, anyCell, fc.boolean(), (from, to, hexagonal) => {
        const { left, right, top, bottom } = boxOnScreen(from, to, hexagonal);
        const cells = drawn(ELLIPSE, from, to, { isFilled: true, hexagonal });
        const taken = setOf(cells);
        const across = (cell) => Math.abs(onScreen(cell, hexagonal).x - (left + right) / 2);
        const down = (cell) => Math.abs(cell.y - (top + bottom) / 2);
        const isWithin = (cell, margin) =>
          Math.hypot(across(cell) / ((right - left) / 2 + margin), down(cell) / ((bottom - top) / 2 + margin)) <= 1;
        expect(NEAR_THE_ORIGIN.filter((cell) => isWithin(cell, 0.3) && !taken.has(key(cell.x, cell.y)))).toEqual([]);
        expect(cells.filter((cell) => !isWithin(cell, 0.5) && across(cell) > 0.5 && down(cell) > 0.5)).toEqual([]);

        expect(rangeOf(cells.map(({ y }) => y))).toEqual([top, bottom]);
        const [leftmost, rightmost] = rangeOf(cells.map((cell) => onScreen(cell, hexagonal).x));
        for (const gap of [leftmost - left, right - rightmost]) expect(hexagonal ? [0, 0.5] : [0]).toContain(gap);
        expect(naiveFill((cell) => Number(taken.has(cell)), cells[0], { hexagonal }).cells.size).toBe(cells.length);
      }),
    );
  });

  test.each([
    ['a tub', ['.O.', 'O.O', '.O.']],
    ['a beehive', ['.OO.', 'O..O', '.OO.']],
    ['a pond', ['.OO.', 'O..O', 'O..O', '.OO.']],
  ])('a small ellipse is %s', (_, rows) => {
    const corner = { x: rows[0].length - 1, y: rows.length - 1 };
    expect(listed(drawn(ELLIPSE, { x: 0, y: 0 }, corner))).toEqual(listed(picture(...rows)));
  });

  test('an outline is the cells within its width of the outside, and it holds a fill', () => {
    const anyShape = fc.constantFrom(RECTANGLE, ELLIPSE);
    fc.assert(
      fc.property(anyShape, anyCell, anyCell, anyWidth, fc.boolean(), (shape, from, to, width, hexagonal) => {
        const solid = drawn(shape, from, to, { isFilled: true, hexagonal });
        const inSolid = setOf(solid);
        const isNearOutside = (cell) =>
          cellsAround(cell, width + 2).some(
            (other) => distanceOnScreen(cell, other, hexagonal) < width + 1e-9 && !inSolid.has(key(other.x, other.y)),
          );
        const outline = setOf(drawn(shape, from, to, { width, hexagonal }));
        expect(sorted(outline)).toEqual(listed(solid.filter(isNearOutside)));
        const inside = solid.find(({ x, y }) => !outline.has(key(x, y)));
        const isAllowed = ({ x, y }) => inSolid.has(key(x, y));
        const filled = inside && naiveFill((cell) => Number(outline.has(cell)), inside, { hexagonal, isAllowed });
        expect(filled?.isEnclosed).not.toBe(false);
      }),
    );
  });

  test('a line joins its ends, keeps to the straight way, has the stated length, and widens as a round brush', () => {
    fc.assert(
      fc.property(anyCell, anyCell, anyWidth, fc.boolean(), (from, to, width, hexagonal) => {
        const thin = drawn(LINE, from, to, { hexagonal });
        const taken = setOf(thin);
        const joined = naiveFill((cell) => Number(taken.has(cell)), from, { hexagonal }).cells;
        expect([joined.size, joined.has(key(to.x, to.y))]).toEqual([thin.length, true]);
        expect(LINE.size(from, to, hexagonal)).toMatch(new RegExp(`^${thin.length} cells? long$`));
        const way = onScreen({ x: to.x - from.x, y: to.y - from.y }, hexagonal);
        for (const cell of thin) {
          const { x, y } = onScreen({ x: cell.x - from.x, y: cell.y - from.y }, hexagonal);
          expect(Math.abs(x * way.y - y * way.x)).toBeLessThanOrEqual(0.5001 * Math.hypot(way.x, way.y));
        }
        const swept = thin.flatMap((cell) =>
          cellsAround(cell, 6).filter((other) => distanceOnScreen(cell, other, hexagonal) < width / 2),
        );
        expect(listed(drawn(LINE, from, to, { width, hexagonal }))).toEqual(listed(swept));
      }),
    );
  });

  test('Shift makes a box square on screen, and turns a line to the nearest 45°, or 30° among hexagons', () => {
    fc.assert(
      fc.property(anyCell, anyCell, fc.boolean(), (from, to, hexagonal) => {
        const wayTo = (end) => onScreen({ x: end.x - from.x, y: end.y - from.y }, hexagonal);
        const wanted = wayTo(to);
        const corner = wayTo(ELLIPSE.constrain(from, to, hexagonal));
        const slack = hexagonal ? 0.5 : 0;
        expect(Math.abs(Math.abs(corner.x) - Math.abs(corner.y))).toBeLessThanOrEqual(slack);
        const longerSide = Math.max(Math.abs(wanted.x), Math.abs(wanted.y));
        expect(Math.abs(Math.abs(corner.y) - longerSide)).toBeLessThanOrEqual(slack);
        expect(Math.min(corner.x * wanted.x, corner.y * wanted.y)).toBeGreaterThanOrEqual(-0);

        const angleStep = Math.PI / (hexagonal ? 6 : 4);
        const isAllowed = (cell) => {
          const steps = Math.atan2(wayTo(cell).y, wayTo(cell).x) / angleStep;
          return Math.abs(steps - Math.round(steps)) < 1e-9;
        };
        const end = LINE.constrain(from, to, hexagonal);
        const distances = NEAR_THE_ORIGIN.filter(isAllowed).map((cell) => distanceOnScreen(cell, to, hexagonal));
        expect(isAllowed(end)).toBe(true);
        expect(distanceOnScreen(end, to, hexagonal)).toBeCloseTo(Math.min(...distances));
      }),
    );
  });

  test("under a symmetry, a shape has the images of its cells that are on the board, in the shape's state", () => {
    const anyKind = fc.constantFrom('across', 'down', 'both', 'half', 'round', 'all');
    const board = bounded(11, 8, true);
    fc.assert(
      fc.property(anyKind, anyCell, anyCell, fc.boolean(), between(1, 255), (kind, from, to, hexagonal, state) => {
        const mirror = mirrorAbout({ x: 0, y: 0, width: 11, height: 8 }, kind, hexagonal);
        const spans = ELLIPSE.spans(from, to, { width: 3, isFilled: false, hexagonal });
        const isOnBoard = (cell) => onBoard(board, cell);
        const pattern = patternOfSpans(spans, state, board, mirror);
        expect(listOf(pattern)).toEqual(
          listed(cellsIn(spans).filter(isOnBoard).flatMap(mirror.images).filter(isOnBoard)),
        );
        expect(cellsOf(pattern).filter((cell) => (cell.state ?? 1) !== state)).toEqual([]);
      }),
    );
  });
});

describe('the flood', () => {
  const anyGrid = fc.tuple(between(1, 9), between(1, 9), between(0, 11)).map(([w, h, kind]) => {
    const grids = `P${w},${h} T${w},${h} T${w}+2,${h} T${w},${h}-3 K${w}*,${h} K${w},${h}* K${w}*+1,${h} C${w},${h} S${w}`;
    return [...grids.split(' '), `T0,${h}`, `P${w},0`, ''][kind];
  });

  test('takes the same cells as the reference, each once, on every grid and within any bounds', () => {
    const anyMargin = fc.constantFrom(0, 0, 0, 1);
    const anyCase = fc.tuple(anyGrid, fc.nat(), between(2, 4), fc.boolean(), anyMargin);
    fc.assert(
      fc.property(anyCase, ([grid, seed, states, hexagonal, margin]) => {
        const board = grid ? parseGrid(grid) : { kind: 'plane' };
        const sideAlong = (axis) => (board.strip?.axis === axis ? board.strip.size : 9);
        const { width = sideAlong('x'), height = sideAlong('y') } = board;
        const random = seededRandom(seed);
        const emptyShare = random();
        const view = { x: -1, y: -1, columns: width + 2, rows: height + 2, shrink: 0 };
        const samples = Uint8Array.from({ length: view.columns * view.rows }, () =>
          random() < emptyShare ? 0 : 1 + Math.floor(random() * (states - 1)),
        );
        const leftOf = (y) => Math.min(width - 1, margin * (y % 3));
        const bounds = Array.from({ length: height }, (_, y) => ({ y, left: leftOf(y), right: width - 1 }));
        const allowed = cellsIn(bounds);
        const start = allowed[Math.floor(random() * allowed.length)];
        const stateAt = (cell) => {
          const [{ x, y }] = pointsIn([cell]);
          return samples[(y + 1) * view.columns + x + 1];
        };
        const isAllowed = ({ x, y }) => y >= 0 && y < height && x >= leftOf(y) && x < width;

        const expected = naiveFill(stateAt, start, { grid, hexagonal, isAllowed });
        const request = { cells: { view, samples }, bounds, start, board, hexagonal };
        const { spans, isEnclosed } = flood(request);
        expect(sorted(cellsIn(spans).map(({ x, y }) => key(x, y)))).toEqual(sorted(expected.cells));
        expect([isEnclosed, flood({ ...request, onlyIfEnclosed: true }).isEnclosed]).toEqual([
          expected.isEnclosed,
          expected.isEnclosed,
        ]);
      }),
      { numRuns: 10 * fc.readConfigureGlobal().numRuns },
    );
  });
});
