// The parts of exported files that need no canvas: the outlines of an SVG, the encoding of a GIF, and going back.
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { HEXAGON, outlinesOf, SQUARE } from '../../src/canvas/svg/outlines.ts';
import { encodeGif } from '../../src/features/export/worker/encode-gif.ts';
import { RunReader } from '../../src/features/export/worker/run-reader.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { finish, listOf, R_PENTOMINO, resourcesFor, sceneOf } from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

/** The closed polygons of a path, as lists of corners. */
function polygonsOf(path) {
  return path
    .split('z')
    .filter(Boolean)
    .map((text) => {
      const corners = [];
      for (const [, command, numbers] of text.matchAll(/([Mhvl])([^Mhvl]+)/g)) {
        const [a, b] = numbers.split(' ').map(Number);
        const [x, y] = corners.at(-1) ?? [];
        corners.push({ M: [a, b], h: [x + a, y], v: [x, y + a], l: [x + a, y + b] }[command]);
      }
      return corners;
    });
}

const edgesOf = (path) =>
  polygonsOf(path).flatMap((corners) => corners.map((from, i) => [from, corners[(i + 1) % corners.length]]));

function windingAt([x, y], edges) {
  const crossed = edges.filter(
    ([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x1 + ((y - y1) * (x2 - x1)) / (y2 - y1) > x,
  );
  return crossed.reduce((sum, [[, y1], [, y2]]) => sum + Math.sign(y2 - y1), 0);
}

const SIDE = 7;
const anyValues = fc.array(fc.constantFrom(0, 255, 255, 9), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });

test.each([
  [
    'squares',
    SQUARE,
    [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ],
  ],
  [
    'hexagons',
    HEXAGON,
    [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
      [1, 1],
      [-1, -1],
    ],
  ],
])('the outlines of %s enclose just their cells, once, and never run between two of them', (_, shape, neighbours) => {
  fc.assert(
    fc.property(anyValues, (values) => {
      const paths = outlinesOf({ columns: SIDE, rows: SIDE }, Uint8Array.from(values), shape);
      const valueAt = (x, y) => (x >= 0 && y >= 0 && x < SIDE && y < SIDE ? values[y * SIDE + x] : 0);
      expect(new Set(paths.keys())).toEqual(new Set(values.filter(Boolean)));
      for (const [value, path] of paths) {
        const edges = edgesOf(path);
        let exposedSides = 0;
        for (const [i, own] of values.entries()) {
          const x = i % SIDE;
          const y = Math.floor(i / SIDE);
          expect(windingAt([(x + 0.5) * shape.unitsPerCell, (y + 0.5) * shape.unitsPerCell], edges)).toBe(
            Number(own === value),
          );
          if (own === value) exposedSides += neighbours.filter(([dx, dy]) => valueAt(x + dx, y + dy) !== value).length;
        }
        const sidesIn = ([[x1, y1], [x2, y2]]) => (shape === SQUARE ? Math.abs(x2 - x1) + Math.abs(y2 - y1) : 1);
        expect(edges.reduce((sum, edge) => sum + sidesIn(edge), 0)).toBe(exposedSides);
      }
    }),
  );
});

test('a block of cells is four lines', () => {
  expect([...outlinesOf({ columns: 3, rows: 2 }, new Uint8Array(6).fill(1), SQUARE).values()]).toEqual([
    'M0 0h3v2h-3z',
  ]);
});

test('a GIF decodes to its frames, with their delays, though later ones bring new colours', () => {
  const COLOURS = [
    [10, 12, 16],
    [52, 230, 176],
    [255, 128, 0],
    [104, 96, 235],
    [255, 255, 255],
  ];
  const anyFrame = fc.nat(COLOURS.length - 1).chain((last) => fc.array(fc.nat(last), { minLength: 24, maxLength: 24 }));
  fc.assert(
    fc.property(fc.array(anyFrame, { minLength: 1, maxLength: 6 }), fc.boolean(), (frames, repeats) => {
      const rgbaOf = (frame) => Uint8Array.from(frame.flatMap((colour) => [...COLOURS[colour], 255]));
      const encoding = encodeGif({ size: { width: 6, height: 4 }, repeats });
      encoding.next();
      frames.forEach((frame, i) => encoding.next({ pixels: rgbaOf(frame).buffer, delayMs: 20 + 10 * i }));
      const gif = new GifReader(encoding.next(null).value);
      const pixels = new Uint8Array(6 * 4 * 4);
      expect([gif.numFrames(), gif.loopCount()]).toEqual([frames.length, repeats ? 0 : null]);
      for (const [i, frame] of frames.entries()) {
        gif.decodeAndBlitFrameRGBA(i, pixels);
        expect([pixels, gif.frameInfo(i).delay]).toEqual([rgbaOf(frame), 2 + i]);
      }
    }),
  );
});

const readerOf = (points) =>
  new RunReader(
    encodeBoard({ scene: sceneOf(points), layout: { kind: 'infinite', cellPx: 12 }, viewpoint: null }),
    resourcesFor(),
  );

test('a run is read in any order', () => {
  const reference = [setOf(R_PENTOMINO)];
  while (reference.length <= 80) reference.push(naiveRun(reference.at(-1), LIFE, PLANE, 1));
  fc.assert(
    fc.property(fc.array(fc.nat(80), { minLength: 1, maxLength: 12 }), (generations) => {
      const reader = readerOf(R_PENTOMINO);
      for (const generation of generations) {
        finish(reader.seek(BigInt(generation)));
        expect(listOf(reader.universe.scene.cells)).toEqual(sorted(reference[generation]));
      }
    }),
    { numRuns: 40 },
  );
});

test('going back through 512 generations keeps a few scenes, and runs each generation a few times', () => {
  const reader = readerOf(R_PENTOMINO);
  const { universe } = reader;
  const advanceTo = universe.advanceTo.bind(universe);
  let generationsRun = 0;
  let mostKept = 0;
  universe.advanceTo = (target) => {
    generationsRun += Number(target - universe.generation);
    return advanceTo(target);
  };
  for (let generation = 512n; generation >= 0n; generation--) {
    finish(reader.seek(generation));
    mostKept = Math.max(mostKept, reader.checkpoints.length);
  }
  expect(mostKept).toBeLessThanOrEqual(10);
  expect(generationsRun).toBeLessThanOrEqual(512 * 10);
});
