import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PatternError } from '../../src/life/errors.ts';
import { HEXAGONAL, MOORE, VON_NEUMANN, type TableRule } from '../../src/life/rules/rule.ts';
import { builtInRule } from '../../src/life/rules/tables/built-in.ts';
import { readRuleFile } from '../../src/life/rules/tables/read-rule-file.ts';
import { walkDiagram } from '../../src/life/rules/tables/walk.ts';
import { anyRuleFile, anyTableFile, anyTreeFile, naiveRuleFile, TABLE_KINDS } from '../support/naive-table.ts';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
/** Nine cells, in rows from the north-west. */
const patch = (cells: number[]) => (dx: number, dy: number) => cells[4 + 3 * dy + dx];
const next = ({ diagram }: TableRule, cells: number[]) => walkDiagram(diagram, patch(cells));
/** Its body starts on line 6. */
const table = (body: string, states = 3, neighbourhood = 'vonNeumann', symmetry = 'none') =>
  `@RULE Sample\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:${symmetry}\n${body}\n`;
const TREE = '@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 0\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n';
const tree = (from: string, to: string) => `@RULE Sample\n${TREE.replace(from, to)}`;

function randomBelow(seed: number) {
  return (bound: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

function expectAsNaive(text: string, patches: (states: number) => number[][]) {
  const [rule, naive] = [readRuleFile(text), naiveRuleFile(text)];
  expect(rule.states).toBe(naive.states);
  expect(patches(rule.states).find((cells) => next(rule, cells) !== naive.next(patch(cells)))).toBeUndefined();
}

function checkAgainstNaive(files: fc.Arbitrary<string>) {
  const property = fc.property(files, fc.nat(), (text, seed) => {
    const below = randomBelow(seed);
    // Each patch draws on a few states, so that bound variables find their equals.
    const anyPatch = (states: number) => {
      const palette = upTo(2 + below(4)).map(() => below(states));
      return upTo(9).map(() => palette[below(palette.length)]);
    };
    expectAsNaive(text, (states) => upTo(100).map(() => anyPatch(states)));
  });
  fc.assert(property, { numRuns: (fc.readConfigureGlobal().numRuns ?? 100) / 4 });
}

function refusal(text: string, lineNumberOf?: (line: number) => number): string {
  try {
    readRuleFile(text, lineNumberOf);
  } catch (error) {
    if (error instanceof PatternError) return error.message;
    throw error;
  }
  return 'accepted';
}

describe('meaning', () => {
  test.each(TABLE_KINDS)('%s tables under %s match the naive reading', (neighbourhood, symmetry) => {
    checkAgainstNaive(anyTableFile(neighbourhood, symmetry));
  });

  test('trees match the naive reading', () => checkAgainstNaive(anyTreeFile));

  test('a diagram has no two nodes of a depth alike, and none out of reach', () => {
    const property = fc.property(anyRuleFile, (text) => {
      const { states, diagram } = readRuleFile(text);
      let places = [diagram.root];
      let count = 0;
      for (const _ of diagram.order) {
        const rows = places.map((place) => [...diagram.nodes.subarray(place, place + states)]);
        expect(new Set(rows.map(String)).size).toBe(rows.length);
        count += rows.length;
        places = [...new Set(rows.flat())];
      }
      expect(count * states).toBe(diagram.nodes.length);
      expect(Math.max(...places)).toBeLessThan(states);
    });
    fc.assert(property);
  });

  test('of overlapping copies, the first wins: the name that sorts first changes fastest, through its states as listed', () => {
    const result = (body: string) =>
      next(readRuleFile(table(body, 3, 'vonNeumann', 'permute')), [0, 1, 0, 2, 0, 1, 0, 2, 0]);
    expect(result('var a={1,2}\nvar b={1,2}\n0,a,a,b,b,a')).toBe(2);
    expect(result('var a={1,2}\nvar b={2,1}\n0,a,a,b,b,a')).toBe(1);
    expect(result('var a={1,2}\nvar B={1,2}\n0,a,a,B,B,a')).toBe(1);
  });

  test('a variable means what it was last defined as', () => {
    const rule = readRuleFile(table('var a={1}\n0,a,0,1\nvar a={a,2}\n0,0,a,a', 3, 'oneDimensional'));
    const row = (west: number, east: number) => next(rule, [0, 0, 0, west, 0, east, 0, 0, 0]);
    expect([row(1, 0), row(2, 0), row(0, 1), row(0, 2)]).toEqual([1, 0, 1, 2]);
  });

  test.each([
    [256, 'vonNeumann', 'rotate4reflect', 4, 1000],
    [100, 'hexagonal', 'rotate6', 6, 300],
    [40, 'Moore', 'permute', 8, 100],
  ])('a large table of %i states, %s and %s, is exact', (states, neighbourhood, symmetry, ring, count) => {
    const below = randomBelow(states);
    const some = () => (below(2) ? 0 : below(states));
    const rows = upTo(count).map(() => [1 + below(states - 1), ...upTo(ring).map(() => (below(5) ? some() : -1))]);
    const lines = rows.map((row) => [...row.map((state) => (state < 0 ? '{any}' : state)), below(states)].join());
    const text = table([`var any={${upTo(states).join()}}`, ...lines].join('\n'), states, neighbourhood, symmetry);
    const { order } = readRuleFile(table('', 2, neighbourhood)).diagram;
    const near = (row: number[]) =>
      upTo(9)
        .map((bit) => row[order.indexOf(bit)] ?? 0)
        .map((state) => (state < 0 || !below(12) ? some() : state));
    expectAsNaive(text, () => rows.map(near));
  });

  test.each([
    ['Moore', MOORE],
    ['vonNeumann', VON_NEUMANN],
    ['hexagonal', HEXAGONAL],
    ['oneDimensional', 0b000_101_000],
  ])('a %s rule knows its neighbours', (name, neighbours) => {
    expect(readRuleFile(table('', 2, name))).toMatchObject({
      text: 'Sample',
      neighbours,
      hexagonal: name === 'hexagonal',
    });
  });
});

describe('text', () => {
  const TIDY = table('0,1,0,2,0,1\n1,0,0,0,0,2', 3, 'vonNeumann', 'rotate4');

  test.each([
    ['a byte order mark and blank lines', `\uFEFF\n \n${TIDY}`],
    ['CRLF', TIDY.replaceAll('\n', '\r\n')],
    ['CR', TIDY.replaceAll('\n', '\r')],
    ['indents and double spacing', TIDY.replaceAll('\n', '\n\n\t\u00A0')],
    ['comments', TIDY.replaceAll('\n', ' # 1,2 @TREE\n')],
    ['small letters', TIDY.toLowerCase()],
    ['capitals', TIDY.toUpperCase()],
    ['other spellings', TIDY.replace('borhood:von', 'bourhood = von ').replaceAll(':', ' : ')],
    ['no commas', TIDY.replaceAll(',', '')],
    ['spaces for commas', TIDY.replaceAll(',', ' ')],
    ['words after a result', `${TIDY.trim()}, grows old`],
    ['a description', TIDY.replace('@TABLE', 'See below.\n@table is what follows\n```\n@TABLE')],
    ['a bracket after a state', TIDY.replace('0,1,0,2,0,1', 'var a={1]\n0,a,0,2,0,1;')],
    ['a later tree and table', `${TIDY}${TREE}@TABLE\nnonsense`],
  ])('reads a file with %s', (_, text) => {
    const rule = readRuleFile(text);
    expect(rule.diagram).toEqual(readRuleFile(TIDY).diagram);
    expect(rule.file).not.toContain('\r');
    expect(readRuleFile(rule.file ?? '')).toEqual(rule);
  });

  test('a tree before a table is the one that counts', () => {
    expect(readRuleFile(TIDY.replace('@TABLE', `${TREE}@TABLE`)).states).toBe(2);
  });

  test('icons are left out of the file', () => {
    const icons = '@ICONS\nXPM\n"A c #FFFFFF"\n';
    expect(readRuleFile(`${TIDY}${icons}@NAMES\n1 one\n${icons}`).file).toBe(`${TIDY}@NAMES\n1 one\n`);
  });

  test('colours and names are read, and bad lines skipped', () => {
    const colours =
      '@COLORS\n2 9 9 9\n0 0 0 90 60 30 dark to light\n0 1 2 3 grey\n4 7 8 9\n5 1 1 1\n1 300 0 0\nred\n3 1 2';
    const names = `@NAMES\n0 empty  space # note\n2 <b>${'x'.repeat(99)}\n5 none\nthree\n3`;
    const rule = readRuleFile(table(`${colours}\n${names}`, 5));
    expect(rule.colours).toEqual([
      [1, 2, 3],
      [0, 0, 0],
      [30, 20, 10],
      [60, 40, 20],
      [7, 8, 9],
    ]);
    expect(rule.names).toEqual(['empty space', undefined, `<b>${'x'.repeat(37)}`, undefined, undefined]);
  });

  test.each(['', 'x = 1', '@RULES A', '@RULE', '@RULE\nA', '@RULE a b', '@RULE a:T9'])('%j names no rule', (text) => {
    expect(refusal(`${text}\n${TREE}`)).toMatch(/^Line \d: .*name/);
  });

  test('a damaged file is read, or refused with a line', () => {
    const piece = fc.constantFrom('', '\n', ',', '{', '}', '=', ':', '@', '#', ' ', '-1', '999', 'var ', 'constructor');
    const property = fc.property(anyRuleFile, fc.nat(), fc.nat(6), piece, (text, where, cut, added) => {
      const at = where % text.length;
      expect(refusal(text.slice(0, at) + added + text.slice(at + cut))).toMatch(/^accepted$|^Line \d+: .{10,200}$/);
    });
    fc.assert(property);
  });
});

describe('refusals', () => {
  const ALL = `var a={${upTo(256).join()}}`;
  /** The first transition hides the others, but that shows only at the last cell, after a great deal of work. */
  const HIDDEN = upTo(250).map((n) => `1,255,${n},${n + 1},${n + 2}${',{a}'.repeat(4)},${n}`);
  const THREE = `${ALL}\nvar b={a}\nvar c={a}`;

  test.each([
    [1, 'starts with @RULE', ''],
    [2, 'name should follow', '\n@RULE\n@TABLE'],
    [1, '"My rule" has a space', '@RULE My rule'],
    [1, '"a?b" has', '@RULE a\u0007b'],
    [1, 'at most 250 characters', `@RULE ${'a'.repeat(251)}`],
    [1, 'neither a @TABLE nor a @TREE', '@RULE A\n@COLORS\n1 2 3 4'],
    [2, 'does not give its symmetries', table('').replace('symmetries:none', '')],
    [3, 'from 2 to 256', table('', 257)],
    [3, 'from 2 to 256', table('', 1)],
    [4, '"Margolus" is not supported', table('', 2, 'Margolus')],
    [5, '"rotate8" is not a symmetry of the vonNeumann', table('', 2, 'vonNeumann', 'rotate8')],
    [6, 'already given on line 3', table('n_states:4')],
    [6, 'no setting called "speed"', table('speed:4')],
    [6, 'should be written like', table('var {1}')],
    [6, 'at least one state', table('var a={}')],
    [6, 'no state "3"', table('var a={1,3}')],
    [6, '"a" is neither', table('0,a,0,0,0,1\nvar a={1}')],
    [6, `"${'q'.repeat(24)}…" is neither`, table(`0,${'q'.repeat(999)},0,0,0,1`)],
    [6, 'too few entries', table('0,1,0,0,1')],
    [6, 'too few entries', table('01001')],
    [6, 'too few entries', table('010001', 11)],
    [6, 'no closing brace', table('0,{1,0,0,0,1')],
    [7, 'The result "a"', table('var a={1,2}\n0,1,0,0,0,a')],
    [6, 'The result "{1,2}"', table('0,{1,2},0,0,0,{1,2}')],
    [2, 'Under Sample empty space turns to state 2', table('0,0,0,0,0,2')],
    [2, 'Under Sample empty space turns to state 1', tree('1 0 0', '1 1 0')],
    [2, 'should give num_states', tree('num_states=2', '')],
    [4, '4 or 8', tree('bors=4', 'bors=6')],
    [5, 'num_nodes is 6, but the tree has 5', tree('nodes=5', 'nodes=6')],
    [6, 'no state 2', tree('1 0 0', '1 0 2')],
    [6, '"-1" where a number', tree('1 0 0', '1 0 -1')],
    [7, 'then 2 numbers', tree('2 0 0', '2 0 0 0')],
    [7, 'Node 1 should come before', tree('2 0 0', '2 0 1')],
    [8, 'cannot use node 0', tree('3 1 1', '3 1 0')],
    [10, 'depth should be 5', tree('5 3 3', '4 2 2')],
    [1, '10,000,000 characters', table('#'.repeat(1e7))],
    [1, '300,000 lines', table('#\n'.repeat(3e5))],
    [7, '2,000,000 states listed', table(`${ALL}\nvar b={${'a,'.repeat(8000)}}`, 256)],
    [9, '500,000 transitions', table(`${THREE}\na,a,b,b,c,c`, 256)],
    [5, '4,000,000 nodes', tree('nodes=5', 'nodes=4000001')],
    [2, '31,250 nodes', table(`${THREE}\n0,a,b,a,b,0\n1,a,b,a,b,0`, 256)],
    [
      2,
      'steps of compiling',
      table([ALL, `1,255${',{a}'.repeat(7)},2`, ...HIDDEN].join('\n'), 256, 'Moore', 'permute'),
    ],
  ])('line %i: %s', (line, cause, text) => {
    const message = refusal(text);
    expect(message).toMatch(new RegExp(`^Line ${line}: `));
    expect(message).toContain(cause);
  });

  test("lines are numbered as in the person's input", () => {
    expect(refusal(`\r\n${table('\n0,7,0,0,0,1')}`, (line) => line + 100)).toMatch(/^Line 107: /);
  });
});

describe('built in', () => {
  const named = (name: string) => builtInRule(name) ?? expect.unreachable();

  test('names are matched loosely', () => {
    for (const name of ['wireworld', 'Wire World'])
      expect(named(name)).toMatchObject({ text: 'WireWorld', file: null });
    for (const name of ["Langton's ant", 'LANGTON’S-ANT'])
      expect(named(name)).toMatchObject({ text: 'Langtons-Ant', file: null });
    expect(builtInRule('Langtons-Loops')).toBeNull();
  });

  test('WireWorld follows its definition everywhere', () => {
    const rule = named('WireWorld');
    const bits = upTo(9);
    const wrong = upTo(4 ** 9).find((code) => {
      const cells = bits.map((bit) => (code >> (2 * bit)) & 3);
      const heads = cells.filter((state) => state === 1).length;
      return next(rule, cells) !== [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][cells[4]];
    });
    expect(wrong).toBeUndefined();
  });

  test("Langton's ant follows its definition everywhere, and ants that meet vanish", () => {
    const rule = named('Langtons-Ant');
    // Headings count clockwise from north. States 2 to 5 turn right, and 6 to 9 left.
    const leaving = (state: number) => (state < 2 ? -1 : (state - 2 + (state < 6 ? 1 : 3)) % 4);
    const wrong = upTo(10 ** 5).find((code) => {
      const [self, north, east, south, west] = [1, 10, 100, 1000, 10000].map((unit) => Math.floor(code / unit) % 10);
      const filled = self >= 1 && self <= 5 ? 1 : 0;
      const coming = [south, west, north, east].filter((state, heading) => leaving(state) === heading);
      const wanted = coming.length === 1 ? 2 + 4 * filled + leaving(coming[0]) : filled;
      return next(rule, [0, north, 0, west, self, east, 0, south, 0]) !== wanted;
    });
    expect(wrong).toBeUndefined();
  });
});
