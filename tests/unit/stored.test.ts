// The files in fixtures/stored were written by released versions. They are never regenerated.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PatternError, writePattern } from '../../src/core.ts';
import { stampOf } from '../../src/editor/library/catalogue.ts';
import { ownStamps } from '../../src/editor/library/own-stamps.ts';
import { parseGeneration } from '../../src/editor/numbers.ts';
import { Journal } from '../../src/editor/persistence/journal.ts';
import { loadSettings } from '../../src/editor/settings.ts';
import { decodeLink, encodeLink } from '../../src/formats/stored/link.ts';
import { decodeBoard, encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { anyCells, anyRule, listOf, sceneOf } from '../support/life.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url));
const storeOf = (name) => ({ get: () => String(fixture(name)), set: () => true });
const LINK = String(fixture('link-v1.txt')).trim();

test.each([
  ['board', async () => new Uint8Array(fixture('board-v1.bin'))],
  ['link', () => decodeLink(LINK)],
])('a %s of version 1 opens whole', async (_, bytes) => {
  const { scene, layout, viewpoint } = decodeBoard(await bytes());
  expect(writePattern(scene, 'rle')).toBe(
    '#CXRLE Pos=-90,-40 Gen=5000000000\n#N Café\n#C Two far apart\nx = 152, y = 75, rule = B36/S23:T200,100\nbo$2bo$3o71$150b2o$150b2o!\n',
  );
  expect([layout, viewpoint]).toEqual([
    { kind: 'custom', cellPx: 9 },
    { x: 80.5, y: 44, scale: 4.5 },
  ]);
});

test('settings, stamps and the tab journal of version 1 open whole', () => {
  expect(loadSettings(storeOf('settings-v1.json'))).toEqual({
    speed: 61,
    cellSize: 7,
    density: 40,
    accent: 'magenta',
    wrap: false,
    grid: false,
    glow: false,
    colourMode: 'trails',
    calm: true,
  });
  const [stamp] = ownStamps({ services: { local: storeOf('stamps-v1.json') } } as never);
  expect([stamp.name, listOf(stampOf(stamp).cells)]).toEqual(['Corner', ['0,0', '0,1', '1,0']]);
  expect(new Journal(storeOf('tab-v1.json'), '').read()).toMatchObject({
    boardId: 'old',
    strokes: [{ number: 3, alive: true, cells: [{ x: 1, y: 2 }] }],
  });
});

test('a board comes back exactly through a link', () =>
  fc.assert(
    fc.asyncProperty(
      anyCells,
      anyRule,
      fc.bigInt({ min: 0n }),
      fc.string({ unit: 'grapheme' }),
      async (points, rule, generation, name) => {
        const saved = {
          scene: sceneOf(points, { rule, generation, name }),
          layout: { kind: 'infinite', cellPx: 12 } as const,
          viewpoint: { x: 0.1, y: -2e12, scale: 1e-9 },
        };
        expect(decodeBoard(await decodeLink((await encodeLink(encodeBoard(saved))) ?? ''))).toEqual(saved);
      },
    ),
  ));

test('a link cut off anywhere says so, and one with punctuation after it opens', async () => {
  for (let length = 'life='.length; length < LINK.length; length++)
    await expect(decodeLink(LINK.slice(0, length))).rejects.toThrow('cut off');
  expect(await decodeLink(`${LINK}).`)).toEqual(await decodeLink(LINK));
});

test('any changed byte of a board is noticed', () => {
  const bytes = new Uint8Array(fixture('board-v1.bin'));
  bytes.forEach((byte, at) => expect(() => decodeBoard(bytes.with(at, byte ^ 4))).toThrow(PatternError));
  for (const junk of [undefined, 'text', bytes.slice(0, 40)]) expect(() => decodeBoard(junk)).toThrow('damaged');
});

test('the input limit holds for links', async () => {
  const data = deflateSync(Buffer.alloc(129 * 2 ** 20), { level: 1 }).toString('base64url');
  await expect(decodeLink(`life=1.${data.length}.${data}`)).rejects.toThrow('128 MiB');
});

test.each([
  ['5000', 5000n, false],
  [' 1,000,000 ', 1_000_000n, false],
  ['1e9', 10n ** 9n, false],
  ['2.5E6', 2_500_000n, false],
  ['2^40', 2n ** 40n, false],
  ['+100', 100n, true],
  ['-2^3', -8n, true],
])('"Go to generation" reads %s', (text, value, relative) => {
  expect(parseGeneration(text)).toEqual({ value, relative });
});

test.each(['', 'soon', '1.5', '1,00', '1.25e1', '9^999999999', '2^201'])('"Go to generation" refuses %j', (text) => {
  expect(() => parseGeneration(text)).toThrow(PatternError);
});
