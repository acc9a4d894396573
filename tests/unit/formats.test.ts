import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, population, readPattern, writePattern } from '../../src/core.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { anyCells, anyRule, bounded, GLIDER, listOf, picture, sceneOf } from '../support/life.ts';
import { onBoard, setOf, sorted } from '../support/naive.ts';
import { mutatedFiles } from '../support/reader-properties.ts';
import { BODY, bytesOf, describeScene, expectRefusal, HEADER, samples } from '../support/reading.ts';

describe('sample files', () => {
  test.each(samples.filter((sample) => sample.expect))(
    '$file opens',
    async ({ file, expect: wanted, notice, after }) => {
      const opened = await readPattern(bytesOf(file));
      const cells = wanted.cells && { cells: sorted(wanted.cells.map(String)) };
      expect(describeScene(await advance(opened, after ?? 0))).toMatchObject({ ...wanted, ...cells });
      expect(opened.notices.length > 0).toBe(Boolean(notice));
    },
  );

  test.each(samples.filter((sample) => !sample.expect))('$file is refused', ({ file, mentions }) =>
    expectRefusal(bytesOf(file), new RegExp(mentions, 'i')),
  );
});

describe('oddities', () => {
  const utf16be = (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16();
  test.each([
    ['no commas', `x=3 y=3\n${BODY}`],
    ['a comma after the rule', `x = 3, y = 3, rule = B3/S23,\n${BODY}`],
    ['a capital X', `X = 3, Y = 3\n${BODY}`],
    ['y before x', `y = 3, x = 3\n${BODY}`],
    ['the body on the header line', `x = 3, y = 3, rule = B3/S23 ${BODY}`],
    ['the body on a header line with no rule', `x = 3, y = 3 ${BODY}`],
    ['a space after a count', `${HEADER}bo$2 bo$3\to!`],
    ['a line break after a count', `${HEADER}bo$2\nbo$3\r\no!`],
    ['a comment between a count and its symbol', `${HEADER}bo$2\n#C hi\nbo$3o!`],
    ['a row on the line of a fence', '```bo\n$2bo$3o!\n```'],
    ['a header rule over #r in the body', `${HEADER}bo$2bo$\n#r 23/36\n3o!`],
    ['evenly indented rows', '\n  .O\n  ..O\n  OOO'],
    ['quoted rows', '> .O\n> ..O\n> OOO'],
    ['leading zeros', `${HEADER}0bo$02bo$003o!`],
    ['x and y as live cells', `${HEADER}bx$2by$3x!`],
    ['letters that mean nothing', `${HEADER}b4zo$2b*o$3o!`],
    ['dots and capitals', `${HEADER}.A$2.A$3A!`],
    ['a #P line first', `#P 10 10\n${HEADER}${BODY}`],
    ['a #R offset', `#R -1 -1\n${HEADER}${BODY}`],
    ['a header rule over #r', `#r 23/36\n${HEADER}${BODY}`],
    ['bare CR line ends', `#C a\r${HEADER.trim()}\r${BODY}`],
    ['no-break spaces', `x\xa0=\xa03,\xa0y\xa0=\xa03\n${BODY}`],
    ['prose before the header', `Look at this, Bob!\n${HEADER}${BODY}`],
    ['a quoted mail', `You wrote:\n> ${HEADER}> bo$2bo$\n> 3o!\nNice one`],
    ['a quoted fence', `> \`\`\`\n> ${HEADER}> ${BODY}\n> \`\`\``],
    ['quotes after the pattern', `${HEADER}${BODY}\n> an old mail`],
    ['a tag in a comment', `#C use [code] tags\n${HEADER}${BODY}`],
    ['two code blocks', `[CODE]${HEADER}${BODY}[/CODE] and [code]o![/code]`],
    ['a fence on one line', `\`\`\`${BODY}\`\`\``],
    ['a comment as the last line, with no end', `${HEADER}bo$2bo$3o\n#C bye`],
    ['accents before the body', `#C é€😀\n${HEADER}${BODY}`],
    ['headerless rows with no end', 'bo$2bo$3o'],
    ['big-endian UTF-16', utf16be(HEADER + BODY)],
    ['two gzip members', Buffer.concat([gzipSync(`${HEADER}bo$2b`), gzipSync('o$3o!')])],
    ['gzip in gzip', gzipSync(gzipSync(HEADER + BODY))],
    ['a grid of no size', `x = 3, y = 3, rule = B3/S23:T0,0\n${BODY}`],
    ['plaintext with no comment', '.o\n..*\nOOO'],
    ['indented plaintext', '  !Name: G\n  .O\n  ..O\n  OOO'],
    ['Life 1.05 with no signature', '#P 0 0\n.*\n..*\n***'],
    ['Life 1.05 going on after a bare #P', '#Life 1.05\n#R 23/36\n#N\n.*\n\n#P\n..*\n***'],
    ['Life 1.06 with repeats and indents', '#Life 1.06\n 1 0\n2\t1\n0 2\n1 2\n2 2\n1 0'],
    ['MCell with #GOLLY second', '#MCell 4\n#RULE 23/3\n#GOLLY B2/S\n#L .A$2.\n#L aB$3A'],
    ['macrocell with frames', '[M2]\n#FRAMES 1 0 2^0\n\n$.*$..*$***$\n4 0 0 0 1'],
    ['two-state macrocell in level-1 nodes', '[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4'],
  ])('a glider with %s', async (_, input) => {
    expect(describeScene(await readPattern(input))).toMatchObject({ rule: 'B3/S23', cells: sorted(setOf(GLIDER)) });
  });

  test.each([
    [`x = 3, y = 3, Rule = B36/S23\n${BODY}`, { rule: 'B36/S23' }],
    [`x = 3, y = 3, rule = B36 / S23\n${BODY}`, { rule: 'B36/S23' }],
    [`#r 23/36\nx = 3, y = 3\n${BODY}`, { rule: 'B36/S23' }],
    [`#r23/36\nx = 3, y = 3\n${BODY}`, { rule: 'B36/S23' }],
    ['x = 3, y = 3\nbo$2bo$\n#r 23/36\n3o!', { rule: 'B36/S23', population: 5 }],
    ['[M2]\n#RB36/S23\n#G5\n.*$\n4 1 0 0 0', { rule: 'B36/S23', generation: 5 }],
    ['```OOO\n.O.\n```', { population: 4 }],
    [`#CXRLE Pos=-${'9'.repeat(76)},0\n${HEADER}${BODY}`, { population: 5 }],
    [`x = 3, y = 3, rule = Day & Night\n${BODY}`, { rule: 'B3678/S34678' }],
    [`x = 3, y = 3, rule = B36/S23History\n${BODY}`, { rule: 'B36/S23History' }],
    [`x = 3, y = 3, rule = b3/s23:t30\n${BODY}`, { rule: 'B3/S23:T30,30', position: [-1, -1] }],
    [`x = 99, y = 3, rule = B3/S23:P9,9\n${BODY}`, { position: [-4, -4] }],
    [`#CXRLE Pos=1,-3\nx = 3, y = 3, rule = B3/S23:P9,9\n${BODY}`, { position: [1, -3] }],
    [`#CXRLE Gen=7\n${HEADER}${BODY}`, { generation: 7, position: [0, 0] }],
    [`${HEADER}1\n2o!`, { population: 12 }],
    ['[M2]\n.*$..*$***$\n4 0 0 0 1', { position: [0, 1] }],
    ['[M2]\n#R LifeHistory\n1 1 2 3 4', { population: 2 }],
    ['[M2]\n#R B2/S', { population: 0, rule: 'B2/S' }],
    ['#MCell\n#BOARD 9x9\n#WRAP 0\n#L 2A', { rule: 'B3/S23:P9,9', position: [0, 0] }],
  ])('%j', async (input, expected) => {
    expect(describeScene(await readPattern(input))).toMatchObject(expected);
  });

  test.each([
    ['x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM:T4,40\no!', /enlarged.*10 cells/],
    ['x = 5, y = 1, rule = B3/S23:P3,3\n5o!', /dropped: 2/],
    [`#CXRLE Pos=1,0\nx = 3, y = 1, rule = B3/S23:T3,3\n3o!`, /dropped: 2/],
    [`${HEADER}oz!`, /skipped/],
  ])('%j opens with a notice', async (input, notice) => {
    expect((await readPattern(input)).notices.join(' ')).toMatch(notice);
  });

  test.each([
    [`${HEADER}bo$\n2bB!`, /^Line 3: .*state 2/],
    [`Hi\n[code]\n#C a\nx = 1, y = 1, rule = B9\no![/code]`, /^Line 4: /],
    [`${HEADER}BO$2BO$3O!`, /capitals are states/],
    [`${HEADER}pA!`, /state 25/],
    [`x = 3, y = 3, rlue = B36/S23\n${BODY}`, /rlue/],
    [`#CXRLE Pos=a,b\n${HEADER}${BODY}`, /position/],
    ...[
      ['K20*,20*', /cross-surface/],
      ['K20*,20+1', /twisted edges/],
      ['C20+1,20', /can be shifted/],
      ['S20,30', /one size/],
      ['T20+3,20+1', /one pair/],
      ['T20+3,0', /cannot be shifted/],
      ['K20,0', /endless/],
      ['T20*,20', /Klein/],
      ['T20000,20', /16,384/],
      ['Q1', /not valid/],
    ].map(([grid, cause]) => [`x = 3, y = 3, rule = B3/S23:${String(grid)}\n${BODY}`, cause]),
    ['!Name: a\n.O\n.X.', /^Line 3: .*"X"/],
    [' O\n  O\nOOO', /^Line 2: .*indented/],
    ['>  O\n> OOO', /^Line 2: .*indented/],
    ['#Life 1.05\n***\n *', /^Line 3: .*indented/],
    [`x = 3, y = 3, rule = B2-c2-e/S\n${BODY}`, /ambiguous/],
    ['#Life 1.06\n1 2\n3', /^Line 3: /],
    ['#MCell\n#GAME Margolus\n#L A', /Margolus/],
    ['[M2]\n.........*$', /8 × 8/],
    ['[M2]\n*$\n5 1 0 0 0', /level/],
    ['[M2]\n1 0 2 0 0', /state 2/],
    ['xs7_25', /promises 7/],
    ['stop!', /not look like/],
    [' \n\t', /empty/],
    [gzipSync(HEADER + BODY).subarray(0, 30), /truncated/],
    [Uint8Array.of(1, 0, 2, 0), /binary/],
  ])('%j is refused', (input, cause) => expectRefusal(input, cause));
});

test('RLE runs of any length read the same wherever the reader has to start on more of the text', async () => {
  const run = fc.record({
    length: fc.oneof(fc.integer({ min: 1, max: 18 }), fc.integer({ min: 19, max: 300 })),
    isAlive: fc.boolean(),
    afterCount: fc.constantFrom('', '', '\n'),
    afterSymbol: fc.constantFrom('', '', '', '\n', '\n#C é 🙂\n'),
  });
  const property = fc.asyncProperty(fc.array(run, { minLength: 8 }), fc.nat(50), async (runs, overlap) => {
    const expected = [{ x: 0, y: 0 }];
    // The reader takes 65,536 characters at a time.
    let body = `o${'\n'.repeat(65_535 - overlap)}`;
    let x = 1;
    for (const { length, isAlive, afterCount, afterSymbol } of runs) {
      body += `${length > 1 ? length : ''}${afterCount}${isAlive ? 'o' : 'b'}${afterSymbol}`;
      for (const end = x + length; x < end; x++) if (isAlive) expected.push({ x, y: 0 });
    }
    const { cells } = await readPattern(`#CXRLE Pos=0,0\nx = ${x}, y = 1\n${body}!`);
    expect(listOf(cells)).toEqual(sorted(setOf(expected)));
  });
  await fc.assert(property, { numRuns: 60 });
});

test.each([
  ['RLE', '#r 23/3/4\nx = 3, y = 1\nABC\n#r 23/3\n$A!'],
  ['macrocell', '[M2]\n#R 23/3/4\n1 3 0 0 0\n#R B3/S23\n'],
  ['a Catagolue address', 'https://catagolue.hatsya.com/object/xq1_3_3_3/b3s23'],
])('%s is refused if its last rule lacks a state of its cells', (_, text) => expectRefusal(text, /no cell state/));

describe('limits', () => {
  test.each([
    ['a gzip bomb', () => gzipSync(Buffer.alloc(129 * 2 ** 20, 'b'), { level: 1 }), /128 MiB/],
    ['a long run', () => `${HEADER}900000000o!`, /too large/],
    ['a long gap', () => `${HEADER}o1000000000000000$o!`, /too large/],
    ['scattered cells', () => `${HEADER}${'o64b'.repeat(400_001)}!`, /300,000 tiles/],
    ['far-flung cells', () => `${HEADER}${'o1000000000b'.repeat(60_000)}!`, /750,000 tree nodes/],
    ['a macrocell file of many nodes', () => `[M2]\n${'$\n'.repeat(4_000_001)}`, /4,000,000 nodes/],
    ['a macrocell file of many branches', () => `[M2]\n${'7 0 0 0 0\n'.repeat(750_001)}`, /750,000 tree nodes/],
    ['a text of many patterns', () => `${BODY}\n`.repeat(20_001), /20,000/],
    ['a line of many patterns', () => `${BODY} `.repeat(1001), /at most 1,000/],
    ['a deep tree', () => '[M2]\n300 0 0 0 0', /too deep/],
    ['an endless generation', () => `#CXRLE Gen=${'9'.repeat(500)}\n${HEADER}o!`, /too large/],
  ])('%s is refused', (_, make, cause) => expectRefusal(make(), cause));

  test.each(['rle', 'cells', 'life106'] as const)(
    'a huge pattern is not written as %s, and macrocell is suggested',
    async (format) => {
      const levels = Array.from({ length: 20 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`);
      const scene = await readPattern(['[M2]', '*$', ...levels].join('\n'));
      expect(() => writePattern(scene, format)).toThrow(/macrocell/);
      expect(population(await readPattern(writePattern(scene, 'mc')))).toBe(4n ** 20n);
    },
  );
});

describe('writing', () => {
  const anyBoard = fc.oneof(
    fc.constant(PLANE),
    fc
      .tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }), fc.boolean())
      .map((args) => bounded(...args)),
  );
  const anyScene = fc
    .tuple(
      anyCells,
      anyRule,
      anyBoard,
      fc.bigInt({ min: 0n, max: 10n ** 30n }),
      fc.string().map((name) => name.trim()),
    )
    .map(([points, rule, board, generation, name]) =>
      sceneOf(
        points.filter((point) => onBoard(board, point)),
        { rule, board, generation, name },
      ),
    );

  test.each([
    ['rle', ['rule', 'board', 'generation', 'name']],
    ['mc', ['rule', 'board', 'generation', 'name']],
    ['life106', ['rule', 'board', 'name']],
  ] as const)('%s reads back with the same cells and %o', (format, kept) =>
    fc.assert(
      fc.asyncProperty(anyScene, async (scene) => {
        const reread = await readPattern(writePattern(scene, format));
        expect(listOf(reread.cells)).toEqual(listOf(scene.cells));
        for (const field of kept) expect(reread[field]).toEqual(scene[field]);
      }),
    ),
  );

  test('plaintext reads back with the same shape and name', () =>
    fc.assert(
      fc.asyncProperty(anyScene, async (scene) => {
        const { cells, name } = describeScene(scene);
        expect(describeScene(await readPattern(writePattern(scene, 'cells')))).toMatchObject({ cells, name });
      }),
    ));

  test('plaintext reads back with its rule and its grid, and all of its cells', () =>
    fc.assert(
      fc.asyncProperty(anyScene, async (scene) => {
        const { rule, board, notices } = await readPattern(writePattern(scene, 'cells'));
        expect([rule, board, notices]).toEqual([scene.rule, scene.board, []]);
      }),
    ));

  test.each(['rle', 'mc', 'cells', 'life106'] as const)(
    'comments that read like fields stay comments in %s',
    async (format) => {
      const comments = ['Name: other', 'rule: B36/S23', 'Rule and grid: B2/S', '@ @RULE Life', '4k12h@!', 'I a 1 2'];
      const reread = await readPattern(writePattern(sceneOf(GLIDER, { comments }), format));
      expect([reread.name, reread.rule.text, reread.comments]).toEqual(['', 'B3/S23', comments]);
    },
  );

  test('Life 1.06 has no digits but those of its cells, which LifeViewer would take for more', async () => {
    const scene = await readPattern(readFileSync('tests/fixtures/stored/comments-v1.lif'));
    expect(describeScene(scene)).toMatchObject({ name: 'Glider 2', rule: 'B3/S23:T78,55', position: [-29, -20] });
    expect(scene.comments).toEqual(['Period 4']);
    const saved = writePattern({ ...scene, annotations: { loop: 12 } }, 'life106');
    expect(saved.replace('#Life 1.06', '').match(/\d+/g)).toHaveLength(10);
    expect((await readPattern(saved)).annotations).toEqual({ loop: 12 });
  });

  test('RLE is canonical', () => {
    const scene = sceneOf(
      picture('OO.O', '', '', '.OOO').map(({ x, y }) => ({ x: x - 5, y: y + 7 })),
      { generation: 12n, name: 'N', comments: ['C'] },
    );
    expect(writePattern(scene, 'rle')).toBe(
      '#CXRLE Pos=-5,7 Gen=12\n#N N\n#C C\nx = 4, y = 4, rule = B3/S23\n2obo3$b3o!\n',
    );
    const wide = writePattern(sceneOf(picture('OO.'.repeat(200))), 'rle').split('\n');
    expect(wide.filter((line) => line.length > 70 || /\d$/.test(line) !== /^[#x]/.test(line))).toEqual([]);
  });

  test.each(['rle', 'mc'] as const)('%s keeps a position beyond 2^53', async (format) => {
    const scene = sceneOf(GLIDER);
    const cells = translate(scene.cells, 2n ** 90n + 1n, -(2n ** 70n));
    expect(sameCells((await readPattern(writePattern({ ...scene, cells }, format))).cells, cells)).toBe(true);
  });

  test.each(['rle', 'mc', 'cells', 'life106'] as const)("a user's text stays text in %s", async (format) => {
    const name = 'a\nx = 1, y = 1\n9o!\r[code]o![/code]';
    const reread = await readPattern(
      writePattern(sceneOf(GLIDER, { name, comments: [name, 'XRLE Pos=9,9', '> quoted'] }), format),
    );
    expect(listOf(reread.cells)).toEqual(sorted(setOf(GLIDER)));
  });
});

test('a mutated file gives a scene that can be saved, or a PatternError', () =>
  fc.assert(mutatedFiles, { numRuns: 4000 }));
