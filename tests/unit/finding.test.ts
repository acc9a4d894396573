// Patterns as people really bring them: in posts, drawn by hand, from spreadsheets, packed, or cut short.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readPattern, writePattern } from '../../src/core.ts';
import { findPatterns } from '../../src/formats/read.ts';
import { GLIDER, picture, R_PENTOMINO, sceneOf, soupOf } from '../support/life.ts';
import { setOf, sorted } from '../support/naive.ts';
import { posts } from '../support/reader-properties.ts';
import { BODY, describeScene, expectRefusal, HEADER } from '../support/reading.ts';

const RLE = HEADER + BODY;
const OTHER = `${HEADER}b2o$2o$bo!`;
const zipOf = (files, options = {}) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data as string)])),
    options,
  );
const cellsOf = (points) => sorted(setOf(points));
const opened = async (input) => {
  const scene = await readPattern(input);
  return { ...describeScene(scene), notice: scene.notices.join(' ') };
};
const allIn = async (input) => (await findPatterns(input)).map(({ read }) => describeScene(read()).cells);

test.each([
  ['words before the header on its line', `Here it is: ${RLE}`],
  ['the forum label before its comments', `CODE: SELECT ALL#N G\n${RLE}`],
  ['prose that starts as a header does', `x = 3 is where it starts\nx = 3, y = 3 is its size\n\nSee:\n${RLE}`],
  ['a program in an earlier block', `\`\`\`py\nx = 3\ny = 4\ngrid = [[0] * x]\n\`\`\`\n${RLE}`],
  ['a chat name before it', `<Ann> look\n${RLE}`],
  ['HTML code tags', `<pre><code>${RLE}</code></pre>`],
  ['a sentence around it', `Wow! Try ${BODY} and see.`],
  ['rulers and votes around it', `+1\n***\n-----\n${RLE}\n* * *`],
  ['a banner of # in its comments', `#####\n#####\n#C hi\n#----\n#----\n${RLE}`],
  ['a picture in its comments', `#C .O.\n#C ..O\n# .O.\n# ..O\n${RLE}`],
  ...['wow', 'wow!', 'Bob', 'OK!', 'box', 'It costs $5!', '[[ ZOOM 3 ]]', 'See http://a.example/2b'].map((word) => [
    `no "!" and then ${word}`,
    `${HEADER}bo$2bo$3o\n${word}`,
  ]),
  ['empty lines in its body', `${HEADER}\nbo$\n\n2bo$\n\n3o!`],
  ['prose after a macrocell file', '[M2]\n.*$..*$***$\n4 0 0 0 1\nThanks!'],
  ['prose around Life 1.05 with no signature', 'Hi\n#D G\n#P 0 0\n.*\n..*\n***\n\nBye'],
  ['prose after plaintext', '!Name: G\n.O\n..O\nOOO\n\nOh, nice.'],
  ['a title', 'Box\n.O.\n..O\nOOO'],
  ['a title that is a comment', '# Glider\n#\n.#.\n..#\n###'],
  ['rulers above and below', 'Glider\n------\n.O.\n..O\nOOO\n------'],
  ['a size above digits', '3 3\n0 1 0\n0 0 1\n1 1 1'],
  ['a size that is all 0 and 1', `10 10\n0100000000\n0010000000\n1110000000${'\n0000000000'.repeat(7)}`],
  ['a size, and a number of steps after it', '3x3\n010\n001\n111\n5'],
  ['a date above it', '2026-01-01\n0,1,0\n0,0,1\n1,1,1'],
  ['column names', 'A;B;C\n0;1;0\n0;0;1\n1;1;1'],
  ['a padded title and empty rows above it', 'Glider,,\n,,\n0,1,0\n0,0,1\n1,1,1\n,,'],
  ['empty fields', ',x,\n,,x\nx,x,x'],
  ['empty fields and tabs', '\t1\t\n\t\t1\n1\t1\t1'],
  ['quoted truth values', '"FALSE","TRUE","FALSE"\n"FALSE","FALSE","TRUE"\n"TRUE","TRUE","TRUE"'],
  ['decimals', '0.0,1.0,0.0\n0.0,0.0,1.0\n1.0,1.0,1.0'],
  ['decimal commas', '0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0'],
  ['an array as NumPy prints it', '[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]'],
  ['an array in a program', 'int g[3][3] = {\n  {0, 1, 0},\n  {0, 0, 1},\n  {1, 1, 1},\n};'],
  ['an array of strings', '[".O.", "..O", "OOO"]'],
  ['a JSON row on each line', '[0,1,0]\n[0,0,1]\n[1,1,1]'],
  ['double spacing', '.O.\n\n..O\n\nOOO'],
  ['both cases of X', '.x.\n..X\nXxX'],
  ['ragged rows of digits', '01\n001\n111'],
  ['coordinates under names', 'x,y\n1,0\n2,1\n0,2\n1,2\n2,2'],
  ['coordinates with the row first', 'Row;Column;\n0;1;\n1;2;\n2;0;\n2;1;\n2;2;'],
  ['coordinates under a numbered title', 'Pattern 1\n1.0 0\n2 1\n0 2\n1 2\n２ 2'],
  ['numbers as NumPy saves them', '0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00'],
  ['coordinates under a count', '5\n-1 0\n0 1\n\n-2 2\n-1 2\n0 2'],
  ['coordinates in JSON', '[[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]]'],
  ['coordinates in round brackets', '(1, 0)\n(2, 1)\n(0, 2)\n(1, 2)\n(2, 2)'],
  ['zero padding after gzip', Buffer.concat([gzipSync(RLE), Buffer.alloc(500)])],
  ['gzip in a zip', zipOf({ 'g.rle.gz': gzipSync(RLE) })],
  [
    'what else a zip holds',
    zipOf({ 'a.rule': '0,1,1\n1,0,0', 'a.png': '\0', 'a.html': '<html>', '__MACOSX/g.rle': OTHER, 'g.rle': RLE }),
  ],
])('a glider with %s opens as it is', async (_, input) => {
  expect(await opened(input)).toMatchObject({ rule: 'B3/S23', cells: cellsOf(GLIDER), notice: '' });
});

test.each([
  [':blinker: (p2) Three in a row.\n\t***', { name: 'blinker', population: 3 }],
  ['See https://catagolue.hatsya.com/object/xs4_33/b2n3s23-q.', { rule: 'B2n3/S23-q', population: 4 }],
  [`x = 3,\nrule = B36/S23\n${BODY}`, { rule: 'B36/S23', population: 5 }],
  [`rule = B36/S23\n${BODY}`, { rule: 'B36/S23', population: 5 }],
  ['1,1\n1,1', { cells: cellsOf(picture('OO', 'OO')) }],
  ['1,,1\n,,\n,1,', { cells: cellsOf(picture('O.O', '', '.O')) }],
  ['1\t\t\n\t\t\n\t\t1\n\t1', { cells: cellsOf(picture('O', '', '..O', '.O')) }],
  ['OO\n\nOO', { cells: cellsOf(picture('OO', '', 'OO')) }],
  ['###\n...\n###', { cells: cellsOf(picture('OOO', '', 'OOO')) }],
  ['XXX\n---\nXXX', { cells: cellsOf(picture('OOO', '', 'OOO')) }],
  ['1\n011', { cells: cellsOf(picture('O', '.OO')) }],
])('%j opens with no notice', async (input, expected) => {
  expect(await opened(input)).toMatchObject({ ...expected, notice: '' });
});

test.each([
  [`${HEADER}3?o$?2o!`, picture('..O', 'OO'), /"\?"/],
  [`${HEADER}bo$2bo$\nThanks!`, picture('O', '.O'), /cut off.*2 of its 3 rows/],
  ['x = 9, y = 1\n2o3', picture('OO'), /cut off/],
  [HEADER, [], /cut off/],
  [`Counts:\n10 5\n20 7\n\n${RLE}`, GLIDER, /^Line 2, "10 5", looks like cells but was left out/],
  [`${HEADER}bo$2bo$3o\nboo`, GLIDER, /^Line 3, "boo", .*left out/],
  ['.O.\n..O\nOOO\nand the last row\nis this:\nO.O\nBye', GLIDER, /^Line 6, "O.O", .*left out/],
  ['Hi\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n\nand so on\n\n7 7', GLIDER, /^Line 11, "7 7", .*left out/],
  ['Hi\n[M2]\n.*$..*$***$\n4 0 0 0 1\n\nPage 2\n\n5 2 0 0 2', GLIDER, /^Line 8, .*left out/],
  ['Hi\n#MCell\n#L .A$..A$3A\n\nPage 2\n\n#L $3A', GLIDER, /^Line 7, .*left out/],
  [`Try ${BODY} in B36/S23.`, GLIDER, /run under B3\/S23, though their line mentions B36\/S23/],
  ['0,1,0\n\n0,0,1\n1,1,1', GLIDER, /Empty lines.*skipped/],
  [',x,\n \n,,x\nx,x,x', GLIDER, /Empty lines.*skipped/],
  ['O O\nO O', picture('OO', 'OO'), /Spaces/],
  [`> ${HEADER}> b2o$2o$bo!\n${RLE}`, GLIDER, /number 2 of the 2/],
  [`[quote]${OTHER}[/quote]${RLE}`, GLIDER, /number 2 of the 2/],
  [`It makes xs4_33 in the end.\n${RLE}`, GLIDER, /number 2 of the 2/],
  [`xox\noxo\n\n${RLE}`, GLIDER, /could not be read.*Line 1/],
  [`${HEADER}bo$2bo$3o\n${OTHER}`, GLIDER, /number 1 of the 2/],
  [zipOf({ 'g.rle': RLE, 'r.rle': OTHER }), GLIDER, /number 1 of the 2/],
])('%j opens with a notice', async (input, points, notice) => {
  expect(await opened(input)).toMatchObject({ cells: cellsOf(points), notice: expect.stringMatching(notice) });
});

test.each([
  ['0,1,0\n0,2,1\n1,1,1', /^Line 2: .*"2"/],
  ['0,1,0\n0,0,1\n1,1,yes', /^Line 3: .*"yes"/],
  ['.Q.\n..O\nOOO', /^Line 1: .*"Q"/],
  ['.O.\n..O\nOOO <- here', /^Line 3: /],
  ['xox\noxo', /Both "x" and "o"/],
  ['#  #\n## #\n #', /space/],
  ['5 2\n7 3\n4', /^Line 3: .*two whole numbers/],
  ['5 2\n7 3.5\n4 4', /^Line 2: .*two whole numbers/],
  ['[[0, 1, 0], [0, 0, 1], [1, 1', /cut off/],
  ['x,y\nNaN,2\n7,3\n4,4', /^Line 2: .*NaN/],
  ['\t2\n7\t3\n4\t4', /^Line 1: /],
  ['5 2\n7 3\nn/a 4', /^Line 3: /],
  ['[[null, 1, 0], [0, 0, 1]]', /null/],
  ['[[0, 1, 0], [0, 7, 1]]', /"7"/],
  ['[M2]\n*$\n4 1 0', /cut off/],
  ['[M2]\n*$\noops\n4 1 0 0 0', /^Line 3: /],
  [`x = 3, y = 3, B36/S23\n${BODY}`, /B36/],
  [`> ${RLE.replace('\n', '\n> ')}\nx = 1, y = 1, rule = B9\no!`, /^Line 3: /],
  ['Use `x` or `1` here.\n+1\n...', /not look like/],
  [zipOf({ 'notes.txt': 'Nothing here.' }), /zip archive holds no pattern/],
  [zipOf({ 'a/b.rle': `${HEADER}B!` }), /^a\/b.rle: Line 2/],
  [zipOf({ '[Content_Types].xml': '<a/>' }), /CSV/],
  [zipOf({ 'g.rle': RLE }).subarray(0, 60), /cut off/],
  [gzipSync(gzipSync(gzipSync(gzipSync(RLE)))), /3 layers/],
])('%j is refused', (input, cause) => expectRefusal(input, cause));

describe('several patterns', () => {
  test.each([
    ['in backticks', `\`${BODY}\` or \`b2o$2o$bo!\``],
    ['on one line', `${BODY} or b2o$2o$bo!`],
    ['in joined plaintext files', '!Name: a\n.O\n..O\nOOO\n!Name: b\n.OO\nOO\n.O'],
    ['in joined lists', '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n#Life 1.05\n.**\n**\n.*'],
    ['in a list and then plaintext', '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n!Name: b\n.OO\nOO\n.O'],
    ['in joined dblife files', '! a\n!Name: a\n.O\n2.O\n3O\n!Name: b\n.2O\n2O\n.O'],
    ['as frames', 'Gen 0:\n.O.\n..O\nOOO\nGen 1:\n.OO\nOO.\n.O.'],
    ['with an empty line between', '010\n001\n111\n\n011\n110\n010'],
    ['in a lexicon', ':a: One.\n\t.*.\n\t..*\n\t***\n\n:b: Two.\n\t.**\n\t**.\n\t.*.'],
    ['in an array of arrays', '[[[0,1,0],[0,0,1],[1,1,1]],[[0,1,1],[1,1,0],[0,1,0]]]'],
  ])('%s are both found', async (_, input) => {
    expect(await allIn(input)).toEqual([cellsOf(GLIDER), cellsOf(R_PENTOMINO)]);
  });

  test('in a post are all found, whatever their forms', () => fc.assert(posts, { numRuns: 1000 }));
});

describe('a file that is cut short', () => {
  const scene = sceneOf(soupOf(1, 40, 40));

  test('at any line of an RLE says so', async () => {
    const lines = writePattern(scene, 'rle').trim().split('\n');
    for (let kept = 2; kept < lines.length - 1; kept++)
      expect((await opened(lines.slice(0, kept).join('\n'))).notice).toMatch(/cut off/);
  });

  test('says so if its macrocell nodes are not all reached', async () => {
    const lines = writePattern(scene, 'mc').trim().split('\n');
    expect((await opened(lines.slice(0, -4).join('\n'))).notice).toMatch(/cut off/);
    expect((await opened(lines.join('\n'))).notice).toBe('');
  });

  test('or damaged, at any byte of gzip, is refused', async () => {
    const packed = gzipSync(RLE, { level: 0 });
    for (let at = 15; at < packed.length; at++) {
      await expectRefusal(packed.subarray(0, at), /truncated/);
      await expectRefusal(packed.with(at, packed[at] ^ 4), /damaged/);
    }
  });
});

test('a zip is refused once its files together pass the limit on text', () => {
  const half = Buffer.alloc(65 * 2 ** 20, 'b');
  return expectRefusal(zipSync({ a: gzipSync(half, { level: 1 }), b: gzipSync(half, { level: 1 }) }), /128 MiB/);
});

test('one accent in a long English file that we saved is still itself', async () => {
  const comments = Array(20).fill('This is the thing that the other one of the patterns in the world did in the end.');
  const saved = writePattern(sceneOf(GLIDER, { name: 'Café', comments }), 'rle');
  expect((await readPattern(Buffer.from(saved))).name).toBe('Café');
});

test.each(['utf8', 'latin1'])('an accent in %s is kept after 40 KB of plain notes', async (encoding) => {
  const notes = '#C The glider moves one cell in four generations.\n'.repeat(800);
  const file = Buffer.from(`${notes}#N Le planeur qui a été trouvé\nx = 3, y = 3\nbo$2bo$3o!`, encoding);
  expect((await readPattern(file)).name).toBe('Le planeur qui a été trouvé');
});
