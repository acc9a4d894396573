import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, formOf, DEFAULT_BOARD_FORM } from '../../src/editor/board/custom-board-form.ts';
import { modulo } from '../../src/life/bits.ts';
import { cellAt, cameraFollowing, toStage, visibleRect } from '../../src/life/geometry/camera.ts';
import { contains } from '../../src/life/geometry/geometry.ts';
import { Raster } from '../../src/life/geometry/raster.ts';
import { patternOf, randomPattern } from '../../src/life/pattern/builder.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { turnHexagons } from '../../src/life/pattern/turn-hexagons.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { edgesOf } from '../../src/life/topology/gluing.ts';
import { resolveCell } from '../../src/life/topology/resolve.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { drawUniverse, thumbnailOf } from '../../src/simulation/run/pictures.ts';
import { soupOf } from '../support/life.ts';

const SEEDED = { seed: 6, numRuns: 150 };
const RISE = Math.sqrt(3) / 2;
const between = (min, max) => fc.integer({ min: min * 997, max: max * 997 }).map((n) => n / 997);
const cameras = fc.record({
  x: between(-500, 500),
  y: between(-500, 500),
  scale: between(1, 32),
  hexagonal: fc.constant(true),
});
const STAGE = { width: 400, height: 300 };

test('a pointer is on the hexagon whose middle is nearest, and that is in view', () => {
  const positions = fc.record({ x: between(0, 400), y: between(0, 300) });
  const check = (camera, position) => {
    const away = (x, y) =>
      Math.hypot(
        x + 0.5 - (y + 0.5) / 2 - camera.x - position.x / camera.scale,
        (y + 0.5) * RISE - camera.y - position.y / camera.scale,
      );
    const { x, y } = cellAt(camera, position);
    for (let i = 0; i < 9; i++)
      expect(away(x + (i % 3) - 1, y + Math.floor(i / 3) - 1)).toBeGreaterThan(away(x, y) - 1e-9);
    expect(contains(visibleRect(camera, STAGE, PLANE), { x, y })).toBe(true);
  };
  fc.assert(fc.property(cameras, positions, check), SEEDED);
});

test('Follow keeps a leaning pattern on the stage', () => {
  const rects = fc.record({
    x: fc.nat(900),
    y: fc.nat(900),
    width: fc.integer({ min: 1, max: 90 }),
    height: fc.integer({ min: 1, max: 90 }),
  });
  const check = (camera, rect) => {
    const moved = cameraFollowing(camera, rect, STAGE);
    const { x, y, width, height } = toStage(moved, rect);
    expect([moved.hexagonal, Math.min(x, y, 400 - x - width, 300 - y - height) >= 0]).toEqual([true, true]);
  };
  fc.assert(fc.property(cameras, rects, check), SEEDED);
});

test.each([
  ['rotate', (x, y) => [x / 2 - y * RISE, x * RISE + y / 2]],
  ['flipX', (x, y) => [-x, y]],
  ['flipY', (x, y) => [x, -y]],
])('%s moves the picture of hexagons rigidly, with their states', (how, move) => {
  const cell = fc.record({
    x: fc.integer({ min: -99, max: 99 }),
    y: fc.integer({ min: -99, max: 99 }),
    state: fc.integer({ min: 1, max: 255 }),
  });
  const picture = (cells, moved = (x, y) => [x, y]) =>
    new Set(
      cells.map(({ x, y, state = 1 }) => [state, ...moved(x - y / 2, y * RISE).map((n) => Math.round(n * 100))].join()),
    );
  const check = (cells) => {
    expect(picture(cellsOf(turnHexagons(patternOf(cells), how)))).toEqual(picture(cells, move));
  };
  fc.assert(fc.property(fc.uniqueArray(cell, { selector: ({ x, y }) => `${x},${y}` }), check), {
    ...SEEDED,
    numRuns: 30,
  });
});

test('too many hexagons to turn are refused', () => {
  expect(() => turnHexagons(randomPattern({ x: 0, y: 0, width: 1100, height: 1000 }, 1, 1), 'rotate')).toThrow(
    'million',
  );
});

test('a thumbnail of a column of hexagons leans', () => {
  const column = patternOf(soupOf(1, 1, 9, 1));
  const lean = (pixels) => (pixels.indexOf(255) % 96) - (pixels.lastIndexOf(255) % 96);
  expect([
    lean(thumbnailOf(column, parseRule('B2/S34H'))) > 15,
    lean(thumbnailOf(column, parseRule('Life'))) > 0,
  ]).toEqual([true, false]);
});

const FORM = { ...DEFAULT_BOARD_FORM, width: '8', height: '6', shift: '3', offset: true };
const FORMS = ['torus', 'shift', 'klein', 'cross', 'sphere', 'tube'].flatMap((edges) =>
  ['x', 'y'].map((along) => ({ ...FORM, edges, along })),
);

test.each(FORMS)('the ring round a $edges along $along shows what its edge cells see', (form) => {
  const board = boardOf(form);
  const cells = soupOf(3, 8, 8, 0.5).filter(
    (cell) => resolveCell(cell, board).x === cell.x && resolveCell(cell, board).y === cell.y,
  );
  const universe = { setting: { board }, draw: (raster) => raster.addPattern(patternOf(cells)) };
  const view = { x: -1, y: -1, columns: 10, rows: form.edges === 'sphere' ? 10 : 8, shrink: 0 };
  const expected = Array.from({ length: 10 * view.rows }, (_, i) => {
    const seen = resolveCell({ x: (i % 10) - 1, y: Math.floor(i / 10) - 1 }, board);
    return cells.some(({ x, y }) => x === seen.x && y === seen.y) ? 255 : 0;
  });
  expect([...drawUniverse(universe, new Raster(), view, null)]).toEqual(expected);
});

test.each(FORMS.filter(({ edges }) => edges !== 'tube'))(
  'the marks of a $edges along $along meet where its cells do',
  (form) => {
    const board = boardOf(form);
    const cellOn = ({ along, far, glue }, t, beyond) => {
      const [length, depth] = along === 'x' ? [board.width, board.height] : [board.height, board.width];
      const [place, across] = [
        Math.floor(modulo(glue.start + glue.direction * t, length)),
        far ? depth - 1 + beyond : 0 - beyond,
      ];
      return along === 'x' ? { x: place, y: across } : { x: across, y: place };
    };
    for (const seam of [0, 1]) {
      const [one, other] = edgesOf(board).filter(({ glue }) => glue.seam === seam);
      for (let t = 0.5; t < 6; t++) expect(resolveCell(cellOn(one, t, 1), board)).toEqual(cellOn(other, t, 0));
    }
  },
);

test('the dialog makes only canonical boards, and reads them back', () => {
  const twistOf = (change) => boardOf({ ...FORM, ...change }).twist;
  expect(twistOf({ edges: 'shift', shift: '-11' })).toEqual({ kind: 'shift', axis: 'x', by: 5 });
  expect(twistOf({ edges: 'shift', along: 'y', shift: '12' })).toBeUndefined();
  expect(['7', '8'].map((width) => twistOf({ edges: 'klein', width }).by)).toEqual([0, 1]);
  expect(() => twistOf({ edges: 'shift', shift: '1.5' })).toThrow('whole number');
  for (const form of FORMS) expect(boardOf(formOf(boardOf(form)))).toEqual(boardOf(form));
});
