// The files in fixtures/stored were written by released versions. They are never regenerated.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PatternError, writePattern } from '../../src/core.ts';
import { stampOf } from '../../src/editor/patterns/catalogue.ts';
import { ownStampsOf } from '../../src/features/library/model/own-stamps.ts';
import { parseGeneration } from '../../src/editor/text/parse-generation.ts';
import { Journal } from '../../src/editor/persistence/journal.ts';
import { chosenSettings, loadSettings } from '../../src/editor/state/settings.ts';
import { decodeBackup } from '../../src/formats/stored/backup.ts';
import { decodeLink, encodeLink } from '../../src/formats/stored/link.ts';
import { encodeBoard, fingerprintOf } from '../../src/formats/stored/saved-board.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { anyCells, anyRule, decodeBoard, listOf, sceneOf } from '../support/life.ts';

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
    fineGrid: false,
    forecast: true,
    theme: 'dark',
  });
  const [stamp] = ownStampsOf({ services: { local: storeOf('stamps-v1.json') } }).list();
  expect([stamp.name, listOf(stampOf(stamp).cells)]).toEqual(['Corner', ['0,0', '0,1', '1,0']]);
  expect(new Journal(storeOf('tab-v1.json'), '').read()).toMatchObject({
    copies: [{ id: 'old' }],
    steps: [{ kind: 'paint', number: 3, alive: true, cells: [{ x: 1, y: 2 }] }],
  });
});

test('settings say which were set by a person: version 2 by a list, and version 1 by not being the default', () => {
  expect(chosenSettings(storeOf('settings-v2.json'))).toEqual({ speed: 30, theme: 'dark' });
  expect(Object.keys(chosenSettings(storeOf('settings-v1.json')))).toHaveLength(9);
});

const BLINKER = '#CXRLE Pos=-19,-11 Gen=19\n#N Café\nx = 1, y = 3, rule = B3/S23:P60,40\no$o$o!\n';

test.each([
  ['alone', async () => new Uint8Array(fixture('board-v2.bin'))],
  [
    'in a backup',
    async () => (await decodeBackup(new Blob([fixture('backup-v1.lifecanvas')]))).boards[0].board.bytes(),
  ],
  ['in the tab journal', async () => new Journal(storeOf('tab-v2.json'), '').read().copies[0].bytes],
])('a board of version 2 opens whole %s, timeline and all', async (_, read) => {
  const bytes = await read();
  const { scene, layout, ownSize, timeline } = decodeBoard(bytes);
  expect([writePattern(scene, 'rle'), layout, ownSize]).toEqual([BLINKER, { kind: 'fit', cellPx: 12 }, true]);
  expect(
    timeline.edits.map(({ scene: { generation, board, cells }, startsRun }) => [
      generation,
      board.wrap,
      listOf(cells).length,
      startsRun,
    ]),
  ).toEqual([
    [0n, true, 3, true],
    [3n, false, 3, false],
    [5n, false, 9, true],
  ]);
  expect([timeline.last, fingerprintOf(bytes)]).toEqual([19n, '40e75af519f745b8']);
});

test('a link to a board of version 2 opens whole', async () => {
  const { scene } = decodeBoard(await decodeLink(String(fixture('link-v1-board-v2.txt')).trim()));
  expect(writePattern(scene, 'rle')).toBe(BLINKER);
});

test('a backup of version 1 has its stamps, and says which boards were kept', async () => {
  expect(await decodeBackup(new Blob([fixture('backup-v1.lifecanvas')]))).toMatchObject({
    stores: { stamps: [{ name: 'Three', strips: '111' }] },
    boards: [{ summary: { name: 'Café', kept: true, origin: 'drawn' } }],
  });
});

/** The board fixture as a later release might write it: its header changed, and its checksum made again. */
function rewritten(version, change) {
  const bytes = fixture('board-v2.bin');
  const length = bytes.readInt32LE(12);
  const json = Buffer.from(JSON.stringify({ ...JSON.parse(String(bytes.subarray(16, 16 + length))), ...change }));
  const tree = bytes.subarray(16 + Math.ceil(length / 4) * 4);
  const whole = new Uint8Array(Buffer.concat([bytes.subarray(0, 16), json, Buffer.alloc(-json.length & 3), tree]));
  const words = new Int32Array(whole.buffer);
  words[3] = json.length;
  words.set(
    [version, words.slice(3).reduce((sum, word) => Math.imul((sum << 5) | (sum >>> 27), 0x01000193) ^ word, 0)],
    1,
  );
  return whole;
}

test('a gap in a stored timeline is read, and one that overlaps an edit is damage', () => {
  const bytes = fixture('board-v2.bin');
  const { edits } = JSON.parse(String(bytes.subarray(16, 16 + bytes.readInt32LE(12))));
  const withGap = (gapFrom) => decodeBoard(rewritten(2, { edits: edits.with(1, { ...edits[1], gapFrom }) }));
  expect(withGap('1').timeline.edits.map(({ gapFrom }) => gapFrom)).toEqual([undefined, 1n, undefined]);
  for (const gapFrom of ['0', '4']) expect(() => withGap(gapFrom)).toThrow('damaged');
});

test('a board from a later release opens if it can be shown truly, and is otherwise not called damaged', () => {
  expect(writePattern(decodeBoard(rewritten(2, { author: 'unknown here' })).scene, 'rle')).toBe(BLINKER);
  for (const bytes of [rewritten(3, {}), rewritten(2, { needs: ['something'], now: 'of a new shape' })])
    expect(() => decodeBoard(bytes)).toThrow('newer LifeCanvas');
});

test('a board of version 2 that needs rules and edges opens whole, with its states and its rule file', () => {
  const { scene, timeline } = decodeBoard(new Uint8Array(fixture('board-v2-rules-edges.bin')));
  expect([timeline.edits[0].scene, scene].map((each) => writePattern(each, 'rle'))).toEqual([
    '#CXRLE Pos=-3,-2\n#N Many\nx = 3, y = 2, rule = 345/2/200:K16*+1,14\nAB$2.wG!\n',
    `#CXRLE Pos=70,-2 Gen=5\n#N Many\nx = 3, y = 1, rule = Turn:T0,9\nABC!\n${JSON.parse(String(fixture('rule-file-v1.json'))).ruleFile}`,
  ]);
});

test('a board with a state that its rule lacks is damaged', () => {
  const scene = sceneOf([{ x: 0, y: 0, state: 3 }], { rule: parseRule('/2/3') });
  const bytes = encodeBoard({ scene, layout: { kind: 'infinite', cellPx: 12 }, viewpoint: null });
  expect(() => decodeBoard(bytes)).toThrow('damaged');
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
          ownSize: false,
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

test.each(['board-v1.bin', 'board-v2.bin'])('any changed byte of %s is noticed', (name) => {
  const bytes = new Uint8Array(fixture(name));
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
