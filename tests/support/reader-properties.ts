// Input for the readers. `npm test` tries some thousands of cases, and `npm run fuzz` many more.
import fc from 'fast-check';
import { expect } from 'vitest';
import { PatternError, readPattern, writePattern } from '../../src/core.ts';
import { findPatterns } from '../../src/formats/read.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { sceneOf, soupOf } from './life.ts';
import { bytesOf, describeScene, samples } from './reading.ts';

const MARKS = [...'0123456789bo$!#\n -.*,;\t=:xTO?>`[]"'.split(''), '[code]', '```', '[quote]', 'x = 1, y = 1', '#P'];
const junk = fc.oneof(
  fc.nat(255).map((byte) => [byte]),
  fc.constantFrom(...MARKS).map((text) => [...Buffer.from(text)]),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(3), fc.nat(200)), fc.array(junk, { maxLength: 5 })), {
  minLength: 1,
  maxLength: 4,
});
const files = fc.array(fc.constantFrom(...samples.map(({ file }) => [...bytesOf(file)])), {
  minLength: 1,
  maxLength: 2,
});

export const mutatedFiles = fc.asyncProperty(files, edits, async (joined, changes) => {
  const bytes = joined.flat();
  for (const [at, removed, added] of changes) bytes.splice(at % (bytes.length + 1), removed, ...added.flat());
  const outcome = await readPattern(Uint8Array.from(bytes)).catch((error) => error);
  if (outcome instanceof PatternError) return;
  if (outcome instanceof Error) throw outcome;
  const needsRle = outcome.rule.background === 'alternating' || outcome.rule.family === 'larger';
  const reread = await readPattern(writePattern(outcome, needsRle ? 'rle' : 'mc'));
  expect([sameCells(reread.cells, outcome.cells), reread.notices]).toEqual([true, []]);
});

const SIDE = 6;
/** It has a live cell in its first and last rows, and a dead one at the end of each. */
const anyShape = fc.nat().map((seed) => [{ x: 0, y: 0 }, { x: 2, y: SIDE - 1 }, ...soupOf(seed, SIDE - 1, SIDE, 0.4)]);
const gridOf = (points) =>
  Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (__, x) => Number(points.some((point) => point.x === x && point.y === y))),
  );

const drawn = fc
  .tuple(
    fc.constantFrom('.', '-', '_', '0'),
    fc.constantFrom('O', 'o', '*', '#', 'X', 'x', '+', '1'),
    fc.constantFrom('', '', ' ', ',', ', ', ';', '\t'),
  )
  .map(
    ([dead, alive, separator]) =>
      (points) =>
        gridOf(points)
          .map((row) => row.map((cell) => (cell ? alive : dead)).join(separator))
          .join('\n'),
  );
const written = fc.constantFrom(
  ...(['rle', 'mc', 'cells', 'life106'] as const).map(
    (format) => (points) => writePattern(sceneOf(points), format).trim(),
  ),
  (points) => writePattern(sceneOf(points), 'rle').trim().split('\n').at(-1),
  (points) => JSON.stringify(gridOf(points)),
  (points) => JSON.stringify({ rows: gridOf(points).map((row) => row.map(Boolean)) }, null, 2),
);
const wrapping = fc.constantFrom(
  (text) => text,
  (text) => `[code]${text}[/code]`,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `Code: Select all${text}`,
  (text) => text.replace(/^/gm, '    '),
  (text) => text.replace(/^/gm, '> '),
  (text) => `[quote="A"][code]\n${text}\n[/code][/quote]`,
);
const prose = fc.constantFrom(
  'Look what turned up today!',
  '<3 this one, it costs $5',
  'x = the column, as you would expect',
  '> Is it known?\n\nI think so.',
  'Try `npm start` and then this:',
  'Oh, 2 more:',
);

/** Whatever forms they take and whatever stands around them, the patterns of a post are found, and nothing else. */
export const posts = fc.asyncProperty(
  fc.array(fc.tuple(prose, anyShape, fc.oneof(drawn, written), wrapping), { minLength: 1, maxLength: 3 }),
  prose,
  fc.constantFrom('\n', '\r\n'),
  async (parts, last, lineEnd) => {
    const text = [...parts.flatMap(([words, points, write, wrap]) => [words, wrap(write(points))]), last].join('\n\n');
    const found = await findPatterns(text.replaceAll('\n', lineEnd));
    expect(
      found.map(({ read }) => [describeScene(read()).cells, read().notices]),
      text,
    ).toEqual(parts.map(([, points]) => [describeScene(sceneOf(points)).cells, []]));
  },
);
