// Files that say what they are go whole to their readers, and packed files are checked for damage.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { cells, census, PatternError, readPattern } from '../../src/core.ts';
import { findPatterns } from '../../src/formats/read.ts';
import { GLIDER, sceneOf, soupOf } from '../support/life.ts';
import { BODY, describeScene, expectRefusal, HEADER } from '../support/reading.ts';
import { ruleFilesRunAlike } from '../support/rule-file-properties.ts';

const shapeOf = (scene) => describeScene(scene).cells;
const GLIDER_SHAPE = shapeOf(sceneOf(GLIDER));
const allIn = async (input) => (await findPatterns(input)).map(({ read }) => read());

test('a rule file runs the same from findRule, alone, after an RLE, in a post, and saved in every format', () =>
  fc.assert(ruleFilesRunAlike, { numRuns: 100 }));

describe('a picture of any size', () => {
  const anyPicture = fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 12 }))
    .map(([seed, width, height]) => {
      const points = [{ x: 0, y: 0 }, ...soupOf(seed, width, height, 0.2)];
      const isAlive = (x, y) => points.some((point) => point.x === x && point.y === y);
      const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (__, x) => isAlive(x, y)));
      return { points, rows };
    });
  const anyPlace = fc.constantFrom(
    (text) => text,
    (text) => `${text.replaceAll('\n', '\r\n')}\r\n`,
    (text) => `Look at this:\n[code]${text}[/code]\nNice?`,
  );
  const expectWhole = async (text, points) => {
    const scene = await readPattern(text);
    expect([shapeOf(scene), scene.notices], text).toEqual([shapeOf(sceneOf(points)), []]);
  };

  test('opens whole from a PBM, however it is wrapped', () =>
    fc.assert(
      fc.asyncProperty(
        anyPicture,
        fc.integer({ min: 1, max: 70 }),
        fc.constantFrom('', ' '),
        anyPlace,
        ({ points, rows }, length, gap, place) => {
          const pixels = rows.flat().map((isAlive, i) => Number(isAlive) + (i % length === length - 1 ? '\n' : gap));
          return expectWhole(place(`P1\n# made up\n${rows[0].length} ${rows.length}\n${pixels.join('')}`), points);
        },
      ),
    ));

  test('opens whole from dblife, with or without the line that places it', () =>
    fc.assert(
      fc.asyncProperty(anyPicture, fc.constantFrom('', '4k12h@!\n'), anyPlace, ({ points, rows }, placement, place) => {
        const counted = rows.map((row) =>
          row
            .map((isAlive) => (isAlive ? 'O' : '.'))
            .join('')
            .replace(/(.)\1{2,}/g, (run) => run.length + run[0]),
        );
        return expectWhole(place(`! "main"\n${placement}${counted.join('\n')}`), points);
      }),
    ));
});

test.each([
  ['markup in a comment', '#Life 1.06\n1 0\n2 1\n#c see `this` [/code]\n0 2\n1 2\n2 2'],
  ['the end of a code block', '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2[/code] Thanks'],
  ['a rule file below its last row of #', '.#.\n..#\n###\n@RULE Colours\n@COLORS\n1 9 9 9'],
  ['numbers in the sentence before it', `It has 5 cells 1 1 4 ${BODY}`],
  ['a number after its block', `[code]${HEADER}${BODY}[/code]\n100`],
  ['a full stop after its rule', '!Rule: B3/S23.\n.O\n..O\nOOO'],
  [
    'a zip that Info-ZIP made of its standard input',
    Buffer.from(
      'UEsDBC0AAAAAAGi6n13CYK0O//////////8BABQALQEAEAAKAAAAAAAAAAoAAAAAAAAAYm8kMmJvJDNvIVBLAQIeAy0AAAAAAGi6n13CYK0OCgAAAAoAAAABAAAAAAAAAAEAAACAEQAAAAAtUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAC8AAAAAAAAAPQAAAAAAAABQSwYHAAAAAGwAAAAAAAAAAQAAAFBLBQYAAAAAAQABAC8AAAA9AAAAAAA=',
      'base64',
    ),
  ],
  ['a PBM on one line', 'P1 3 3 010001111'],
  ['the title P1', 'P1\n.O.\n..O\nOOO'],
  ['offsets before the rule', `x = 3, y = 3, h = 5, v = -7, rule = B3/S23\n${BODY}`],
  ['offsets after the rule', `x = 3, y = 3, rule = B3/S23, h = 5, v = -7\n${BODY}`],
  ['a comment that starts as an XLife include does', `#I 3\n${HEADER}${BODY}`],
])('a glider with %s opens as it is', async (_, input) => {
  const scene = await readPattern(input);
  expect([shapeOf(scene), scene.rule.text, scene.notices]).toEqual([GLIDER_SHAPE, 'B3/S23', []]);
});

test.each([
  ['#Life 1.06\n1 0\n\nsome words\nand more\n\n2 1', /^Line 4: /],
  ['#Life 1.06\n1 0\n2 1 and so on', /^Line 3: /],
  ['[M2]\n*$\n\nPage 2\n\n4 1 0 0 0', /^Line 4: /],
  ['#MCell\n#L A$\n\nPage 2\n\n#L A', /^Line 4: /],
  ['! a\n3O\n\nPage 2\n\n2.O', /^Line 4: .*dblife/],
  ['P1\n2 2\n1 0 2 1', /^Line 3: .*0 and 1/],
  ['P1\n2 2\n1 0 1 1 1', /too long.*5 pixels/],
  ['P2\n2 1\n255\n0 255', /image/],
  ['#Life 1.05\n#P 0 0\n**\n#I block.life 5 5', /XLife/],
  ['#MCell\n#GAME Rules table\n#RULE 1,0,1,0,2\n#L A', /Rules table.*WireWorld and LifeHistory/],
  ['@TREE\nnum_states=2', /rule table with no name/],
  [`!Rule: B36/S239\n.O`, /^Line 1: .*not 9/],
  [`5, B9/S, 1, 1, 4, ${BODY}`, /^Line 1: .*not 9/],
])('%j is refused, and does not open in part', (input, cause) => expectRefusal(input, cause));

test.each([
  ['P1\n3 4\n010001111', /cut off.*9 pixels/],
  ['!Rule: the usual one\n.O\n..O\nOOO', /"the usual one" is not a rule.*B3\/S23/],
  ['!Rule: standard\n.O\n..O\nOOO', /"standard" is not a rule/],
  ['5, B3/S23, 1, 1, 4, bo$2bo$3o', /cut off/],
])('%j opens with a notice', async (input, notice) => {
  const scene = await readPattern(input);
  expect([shapeOf(scene), scene.notices]).toEqual([GLIDER_SHAPE, [expect.stringMatching(notice)]]);
});

test('each line of a list of ships is a pattern in its own rule', async () => {
  const lines = [
    '# Orthogonal',
    'population, rule, dx, dy, period, cells',
    `5, B3/S23, 1, 1, 4, ${BODY}`,
    `5,B2-a3/S12-k,1,-1,4,${BODY}`,
    `5;b36s23;1;1;4;${BODY}`,
    `5\tR2,C2,S6-9,B7-8\t1\t1\t4\t${BODY}`,
    `"5","B38/S23","1","1","4","${BODY}"`,
    `5 B35/S23 1 1 4 ${BODY}`,
    `5, B34/S23, 1, 1, 4,\n${BODY} 5, B345/S23, 1, 1, 4, bo$2b\no$3o!`,
    `A record: 5, B37/S23, 1, 1, 4, ${BODY} (new)`,
    `Walker:Model, 2001:B3/S238:B3678/S0235678:4/2:1:1:3:3:${BODY}`,
    `::B368/S23:B3678/S0235678:4:-1:1:3:3:${BODY}`,
  ];
  const scenes = await allIn(lines.join('\n'));
  expect(scenes.map(({ rule }) => rule.text).join(' ')).toBe(
    'B3/S23 B2-a3/S12-k B36/S23 R2,C2,S6-9,B7-8 B38/S23 B35/S23 B34/S23 B345/S23 B37/S23 B3/S238 B368/S23',
  );
  expect(scenes.map((scene) => [shapeOf(scene), scene.notices])).toEqual(scenes.map(() => [GLIDER_SHAPE, []]));
  expect([scenes[0].name, scenes[9].name, scenes[9].comments]).toEqual(['(1, 1)c/4', 'Walker', ['Model, 2001']]);
});

test.each([
  `"5"," 23/36"," 1"," -1"," 4"," ${BODY}"`,
  `5.0, B36/S23, 1.0, -1.0, 4.0, ${BODY}`,
  `5E+00,B36/S23,1E+00,-1E+00,4E+00,${BODY}`,
  `n/a, B36/S23, 1, -1, 4, ${BODY}`,
  `, B36/S23, 1, -1, 4, ${BODY}`,
  `Look, 5,B36/S23,1,-1,4,${BODY}`,
])('the ship in %s keeps its rule', async (line) => {
  const scene = await readPattern(line);
  expect([scene.rule.text, scene.name, shapeOf(scene), scene.notices]).toEqual([
    'B36/S23',
    '(1, -1)c/4',
    GLIDER_SHAPE,
    [],
  ]);
});

test("an apgsearch log gives each object of its census once, in the log's rule, also within a post", async () => {
  const log =
    '@VERSION v5\n@RULE b38s23\n@SYMMETRY C1\n\n@CENSUS TABLE\nxs4_33 4\nov_s99 1\nxq4_153 2\n\n@SAMPLE_SOUPIDS\nxs4_33 0 1';
  for (const text of [log, `Mine:\n[code]${log}[/code]`])
    expect((await allIn(text)).map(({ name, rule }) => `${name} ${rule.text}`)).toEqual([
      'xs4_33 B38/S23',
      'xq4_153 B38/S23',
    ]);
});

test.each([
  ['/2/3', '2A$2B!'],
  ['345/2/4', '2A$2B$2C!'],
  ['/2/7', '2A$2B$2C$2D$2E$2F!'],
])('the census code of a ship under %s opens as that ship', async (rule, body) => {
  const ship = await readPattern(`x = 0, y = 0, rule = ${rule}\n${body}`);
  const [{ apgcode }] = await census(ship);
  const statesOf = (scene) => Array.from(cells(scene), ({ state }) => state).sort((a, b) => a - b);
  const opened = await readPattern(apgcode);
  expect([statesOf(opened), opened.notices]).toEqual([statesOf(ship), [expect.stringContaining('names no rule')]]);
  expect((await census({ ...opened, rule: ship.rule }))[0].apgcode).toBe(apgcode);
});

describe('one changed bit', () => {
  const [glider, other] = [HEADER + BODY, `${HEADER}b2o$2o$bo!`].map((text) => Buffer.from(text));
  test.each([
    ['a gzip', gzipSync(glider)],
    [
      'a gzip of two members and a line break',
      Buffer.concat([gzipSync(`${HEADER}bo$2bo$`), gzipSync('3o!'), Buffer.from('\n')]),
    ],
    ['a zip that is not compressed', zipSync({ 'g.rle': glider }, { level: 0, mtime: '2020-01-01' })],
    ['a zip of two patterns', zipSync({ 'no.lu!': glider, r: other }, { mtime: '2020-01-01' })],
  ])('in %s never opens as other cells', async (_, packed) => {
    const outcomeOf = (bytes) =>
      readPattern(bytes).then(
        (scene) => `${scene.rule.text} ${shapeOf(scene).join(' ')}`,
        (error) => (error instanceof PatternError ? 'refused' : String(error)),
      );
    const outcomes = new Set([await outcomeOf(packed)]);
    for (let bit = 0; bit < packed.length * 8; bit++)
      outcomes.add(await outcomeOf(packed.with(bit >> 3, packed[bit >> 3] ^ (1 << (bit & 7)))));
    expect([...outcomes]).toEqual([`B3/S23 ${GLIDER_SHAPE.join(' ')}`, 'refused']);
  });
});
