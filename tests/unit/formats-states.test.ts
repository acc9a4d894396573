import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { advance, cells, PatternError, readPattern, writePattern } from '../../src/core.ts';
import { formatGrid, parseGrid } from '../../src/formats/grid.ts';
import { findPatterns } from '../../src/formats/read.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { crop, sameCells, subtract, union } from '../../src/life/pattern/combine.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { convertCells, highestState } from '../../src/life/pattern/states.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { clipToBoard, PLANE } from '../../src/life/topology/board.ts';
import { ANY_OF_FAMILY, anyGrid, soupOfStates, wordsOf } from '../support/family-properties.ts';
import { decodeBoard, sceneOf } from '../support/life.ts';
import { describeScene, expectRefusal } from '../support/reading.ts';

const near = fc.integer({ min: -70, max: 70 });
const anyScene = fc
  .tuple(fc.oneof(...Object.values(ANY_OF_FAMILY)), fc.option(anyGrid), fc.nat(), near, near, fc.nat(3))
  .map(([{ rule }, grid, seed, x, y, generation]) => {
    const board = grid ? parseGrid(grid) : PLANE;
    const soup = patternOf(soupOfStates(seed, rule.states, 70, 6, grid ? 0 : x, grid ? 0 : y));
    return sceneOf([], { cells: clipToBoard(soup, board), rule, board, generation: BigInt(generation) });
  });
const factsOf = (scene) => [
  scene.rule.text,
  scene.rule.diagram,
  scene.board,
  scene.generation,
  wordsOf(cellsOf(scene.cells)),
];

test('any family on any grid comes back exactly through RLE, macrocell and storage', async () => {
  await fc.assert(
    fc.asyncProperty(anyScene, async (scene) => {
      expect(factsOf(await readPattern(writePattern(scene, 'rle')))).toEqual(factsOf(scene));
      const layout = { kind: scene.board.kind === 'plane' ? 'infinite' : 'custom', cellPx: 12 } as const;
      expect(factsOf(decodeBoard(encodeBoard({ scene, layout, viewpoint: null })).scene)).toEqual(factsOf(scene));
      const isRefused = scene.rule.background === 'alternating' || scene.rule.family === 'larger';
      if (isRefused) expect(() => writePattern(scene, 'mc')).toThrow(/Golly opens no macrocell.*RLE/);
      else expect(factsOf(await readPattern(writePattern(scene, 'mc')))).toEqual(factsOf(scene));
    }),
    { numRuns: 60 },
  );
});

test('patterns with states combine as maps from places to states do', () => {
  const anySoup = fc.tuple(fc.nat(), fc.constantFrom(2, 3, 9, 256), near, near);
  fc.assert(
    fc.property(anySoup, anySoup, near, (a, b, shift) => {
      const [under, over] = [a, b].map(([seed, states, x, y]) => soupOfStates(seed, states, 40, 40, x >> 1, y >> 1));
      const [first, moved] = [patternOf(under), patternOf(over.map((cell) => ({ ...cell, x: cell.x - shift })))];
      const second = translate(moved, shift, 0);
      const covered = new Set(over.map(({ x, y }) => `${x},${y}`));
      const left = under.filter(({ x, y }) => !covered.has(`${x},${y}`));
      expect(wordsOf(cellsOf(subtract(first, second)))).toEqual(wordsOf(left));
      expect(sameCells(union(first, second), patternOf([...left, ...over]))).toBe(true);
      expect(sameCells(second, patternOf(over.map(({ x, y }) => ({ x, y }))))).toBe(b[1] === 2);
      const part = crop(first, { x: 0, y: 0, width: 9, height: 9 });
      const inPart = under.filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < 9);
      expect(highestState(part)).toBe(Math.max(0, ...inPart.map(({ state }) => state)));
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['LifeHistory', 'Life', [1, 0, 1, 0, 1, 0]],
  ['LifeHistory', '345/2/4', [1, 0, 1, 0, 1, 0]],
  ['LifeHistory', 'B36/S23Super', [1, 2, 3, 4, 5, 6]],
  ['LifeSuper', 'LifeHistory', [1, 2, 3, 4, 5, 6, 1, 2, 1]],
  ['345/2/6', '/2/3', [1, 2, 2, 2, 2]],
  ['345/2/4', 'Life', [1, 0, 0]],
  ['345/2/4', 'LifeHistory', [1, 2, 2]],
  ['WireWorld', 'Life', [1, 1, 1]],
  ['WireWorld', 'LifeHistory', [1, 1, 1]],
])('from %s to %s, states 1 and up become %j', (from, to, states) => {
  const row = patternOf(states.map((_, x) => ({ x, y: 0, state: x + 1 })));
  const kept = states.flatMap((state, x) => (state ? { x, y: 0, state } : []));
  expect(wordsOf(cellsOf(convertCells(row, parseRule(from), parseRule(to))))).toEqual(wordsOf(kept));
});

test.each([
  ['t18-15,14', ':T18+3,14'],
  ['T18+18,14', ':T18,14'],
  ['K16,14', ':K16,14*'],
  ['K16*+5,14', ':K16*+1,14'],
  ['K15*+1,14', ':K15*,14'],
  ['C9', ':C9,9'],
  ['S9,9', ':S9'],
  ['T0,0', ''],
  ['P0,7', ':P0,7'],
])('the grid %s is written %j', (typed, canonical) => expect(formatGrid(parseGrid(typed))).toBe(canonical));

test('cells gives every state, exactly and at any distance, and as often as it is asked', async () => {
  const far = 10n ** 30n;
  const all = cells(await readPattern(`#CXRLE Pos=${far},-1\nx = 3, y = 2, rule = LifeSuper\nAB$2.pA!`));
  const expected = [
    { x: far, y: -1n, state: 1 },
    { x: far + 1n, y: -1n, state: 2 },
    { x: far + 2n, y: 0n, state: 25 },
  ];
  expect([[...all], [...all]]).toEqual([expected, expected]);
});

describe('a format of two states', () => {
  test.each(['cells', 'life106'] as const)('%s says that it cannot hold more', async (format) => {
    const scene = await readPattern('x = 2, y = 1, rule = /2/3\nAB!');
    expect(() => writePattern(scene, format)).toThrow(/cannot hold more than two states/);
    const flickering = await readPattern('#CXRLE Gen=1\nx = 1, y = 1, rule = B03/S23\no!');
    expect(() => writePattern(flickering, format)).toThrow(/cannot hold the generation/);
  });

  test('takes the live cells of History and Super', async () => {
    const scene = await readPattern('x = 5, y = 1, rule = B36/S23Super\nBABCF!');
    expect(writePattern(scene, 'cells')).toBe('!Rule: B36/S23\nO.O\n');
    expect(writePattern(scene, 'life106')).toBe('#Life 1.06\n#R B36/S23\n1 0\n3 0\n');
  });
});

test.each([
  [
    '#MCell\n#GAME Generations\n#RULE 345/2/60\n#L A2bB\n#L a\n#L CjO',
    '345/2/60',
    ['0,0', '1,0,50', '2,0,50', '3,0,27', '4,0'],
  ],
  ['#MCell\n#GAME Rules table\n#RULE 1,0,1,0,2\n#GOLLY WireWorld\n#L ABC', 'WireWorld', ['0,0', '1,0,2', '2,0,3']],
  ['#MCell\n#GAME Larger than Life\n#RULE R2,C3,M1,S2..3,B3..3,NM\n#L B', 'R2,C3,M1,S2..3,B3..3,NM', ['0,0,2']],
])('MCell keeps its states: %j', async (text, rule, states) => {
  expect(describeScene(await readPattern(text))).toMatchObject({ rule, cells: states });
});

describe('a rule file', () => {
  /** State 1 turns into `next`. */
  const fileFor = (next, name = 'Turn') =>
    `@RULE ${name}\nNotes with \`marks\`, and a sample:\nx = 2, y = 1, rule = ${name}\n2A!\n\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n0,1,1,1,1,1\n0,1,0,1,0,0`;
  const RLE = 'x = 1, y = 1, rule = Turn\nA!';
  const nextStateIn = async (scene) => [...cells(await advance(scene, 1))][0].state;

  test.each([
    ['after the "!"', `${RLE}\n${fileFor(2)}`],
    ['on the line of the "!"', `${RLE}${fileFor(2)}`],
    ['before the pattern', `${fileFor(2)}\n\n#N Dot\n${RLE}`],
    ['with Windows line ends', `${RLE}\n\n${fileFor(2)}\n`.replaceAll('\n', '\r\n')],
    ['in a block of its own', `Try:\n[code]${fileFor(2)}[/code]\nwith\n[code]${RLE}[/code]`],
    ['in a fence', `\`\`\`\n${RLE}\n\`\`\`\n\`\`\`\n${fileFor(2)}\n\`\`\`\nEnjoy`],
    ['in a block that closes after a comment', `Try:\n[code]${fileFor(2)} # last[/code]\nwith\n[code]${RLE}[/code]`],
    ['above a Life 1.06 file', `${fileFor(2)}\n\n#Life 1.06\n#R Turn\n0 0`],
    ['above an MCell file', `${fileFor(2)}\n\n#MCell 4\n#GOLLY Turn\n#L A`],
    ['above a macrocell file', `${fileFor(2)}\n[M2]\n#R Turn\n1 1 0 0 0`],
    ['with icons in a post', `Hi\n[code]${fileFor(2)}\n@ICONS\nXPM\n"2 2 1 1"\n"X."\n".X"\n"XX"[/code]\n${RLE}`],
    [
      'as a .table in a zip',
      zipSync({ 'dot.rle': strToU8(RLE), 'Turn.table': strToU8(fileFor(2).split('@TABLE')[1]) }),
    ],
    [
      "in the pattern's own folder of a zip",
      zipSync({ 'a/dot.rle': strToU8(RLE), 'a/Turn.rule': strToU8(fileFor(2)), 'b/Turn.rule': strToU8(fileFor(3)) }),
    ],
    ['in a quotation', `${fileFor(2).replace(/^/gm, '> ')}\n\n${RLE}`],
    ['in a zip', zipSync({ 'a/dot.rle': strToU8(RLE), 'rules/other name.rule': strToU8(fileFor(2)) })],
  ])('is found %s, and is not taken for a pattern', async (_, input) => {
    const scene = await readPattern(input);
    expect([await nextStateIn(scene), scene.notices]).toEqual([2, []]);
  });

  test.each([
    [
      `Code: Select all\n${fileFor(2)}\n\nAnd here is a dot, for you:\nCode: Select all\n${RLE}\nTop`,
      15,
      'And here is',
    ],
    [`${RLE}\n${fileFor(2)}\n\nI hope, of course, that you like it.\nBye`, 16, 'I hope'],
    [`Hi\n${fileFor(2)}\n2 more would help, say\n1,0,0,0,0,3\n${RLE}`, 14, '2 more'],
    [`Hi\n${fileFor(2)}\n@ann what do you think?\n${RLE}`, 14, '@ann'],
  ])('ends at the first words after it, with a notice of that line: %#', async (input, line, words) => {
    const scene = await readPattern(input);
    expect(await nextStateIn(scene)).toBe(2);
    expect(scene.notices).toEqual([expect.stringContaining(`The rule file Turn ends before line ${line}, "${words}`)]);
  });

  test.each([
    ['words among its transitions', 'and so on\n1,1,1,1,1,3'],
    ['a short last transition', '\n1,1,1,3'],
    ['an unknown variable in its last transition', '\nq,r,s,t,u,0'],
  ])('that is the whole file is refused for %s', (_, more) =>
    expectRefusal(`${RLE}\n${fileFor(2)}\n${more}`, /^The rule file Turn: Line 1[56]: /),
  );

  test.each(['mc', 'cells', 'life106'] as const)(
    'is carried in %s, and comes before another of its name',
    async (format) => {
      const saved = writePattern(await readPattern(`${RLE}\n${fileFor(2)}`), format);
      for (const text of [saved, `Look:\n[code]${saved}[/code]`]) {
        const scene = await readPattern(text, { findRule: () => fileFor(3) });
        expect([await nextStateIn(scene), scene.comments, scene.notices]).toEqual([2, [], []]);
      }
    },
  );

  test('that a macrocell file carries in version 1 still serves', async () => {
    expect(await nextStateIn(await readPattern(readFileSync('tests/fixtures/stored/carried-rule-v1.mc')))).toBe(2);
  });

  test.each(['[M2]\n#R Turn\n1 1 0 0 0', '#MCell\n#GOLLY Turn\n#L A', '#Life 1.06\n#R Turn\n0 0', '!Rule: Turn\nO'])(
    'from findRule serves all of %j',
    async (text) => expect(await nextStateIn(await readPattern(text, { findRule: () => fileFor(3) }))).toBe(3),
  );

  test('is looked up by a name of 160 characters', async () => {
    const name = 'Long_'.repeat(32);
    const findRule = (asked) => fileFor(3, asked);
    const scene = await readPattern(RLE.replace('Turn', name), { findRule });
    expect([scene.rule.text, await nextStateIn(await readPattern(writePattern(scene, 'rle')))]).toEqual([name, 3]);
  });

  test("comes before MCell's name for a rule", async () => {
    const faders = RLE.replace('Turn', 'Faders');
    expect((await readPattern(faders, { findRule: () => undefined })).rule.text).toBe('2/2/25');
    expect(await nextStateIn(await readPattern(faders, { findRule: () => fileFor(3, 'Faders') }))).toBe(3);
  });

  test('says which one served, when a text has several of one name', async () => {
    const { notices } = await readPattern(
      `[code]${fileFor(2)}[/code]\n[code]${RLE}[/code]\n[code]${fileFor(3)}[/code]`,
    );
    expect(notices).toEqual([expect.stringMatching(/^Of the 2 rule files .* line 15 was used/)]);
  });

  test('serves the pattern that it follows, when several have one name', async () => {
    const [one, two] = [2, 3].map((next) => `${RLE}\n${fileFor(next)}\n`);
    for (const input of [one + two, zipSync({ 'a.rle': strToU8(one), 'b.rle': strToU8(two) })]) {
      const found = await findPatterns(input);
      expect(await Promise.all(found.map(({ read }) => nextStateIn(read())))).toEqual([2, 3]);
    }
  });

  test('is asked of findRule only when nothing else has it, and is saved with the pattern', async () => {
    const findRule = vi.fn(async () => fileFor(3));
    for (const text of [`${RLE}\n${fileFor(2)}`, RLE.replace('Turn', 'WireWorld')])
      await readPattern(text, { findRule });
    expect(findRule).not.toHaveBeenCalled();
    const saved = writePattern(await readPattern(RLE, { findRule }), 'rle');
    expect(findRule).toHaveBeenCalledExactlyOnceWith('Turn');
    expect(saved.endsWith(`A!\n${fileFor(3)}\n`)).toBe(true);
  });

  test('takes the place of a built-in rule of its name, but one of colours alone does not', async () => {
    const wires = RLE.replace('Turn', 'WireWorld');
    expect(await nextStateIn(await readPattern(`${wires}\n${fileFor(3, 'WireWorld')}`))).toBe(3);
    expect(await nextStateIn(await readPattern(`${wires}\n@RULE WireWorld\n@COLORS\n1 9 9 9`))).toBe(2);
  });

  test('is named when it is missing or wrong, with the line', async () => {
    await expectRefusal(RLE, /^Line 1: .*Turn\.rule/);
    await expectRefusal(`${RLE}\n${fileFor(9)}`, /^The rule file Turn: Line 12: /);
    await expectRefusal(fileFor(2), /rule file, but no pattern/);
    await expectRefusal('@RULE A\n'.repeat(1001), /too many rule files/);
    await expect(readPattern(RLE, { findRule: () => fileFor(9) })).rejects.toThrow(/^Turn\.rule: Line 10: /);
    await expect(readPattern(RLE, { findRule: () => undefined })).rejects.toThrow(PatternError);
  });
});

test('Larger than Life is refused on twisted and endless grids', async () => {
  for (const grid of ['K40*,40', 'T40,0']) await expectRefusal(`x = 1, y = 1, rule = Bugs:${grid}\no!`, /plain torus/);
});
