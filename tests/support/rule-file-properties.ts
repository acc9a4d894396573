// A rule file means the same however it arrives. `npm test` tries some hundreds of cases, and `npm run fuzz` many more.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect } from 'vitest';
import { readPattern, writePattern } from '../../src/core.ts';
import { readInput } from '../../src/tasks/read.ts';
import { walkDiagram } from '../../src/life/rules/tables/walk.ts';
import { readRuleFile } from '../../src/life/rules/tables/read-rule-file.ts';
import { anyRuleFile, naiveRuleFile } from './naive-table.ts';

const RLE = 'x = 1, y = 1, rule = Sample\nA!';

const anyComment = fc.constantFrom(
  '# everything else dies',
  '#',
  '#####',
  '# was posted in [code] and [/code]',
  '# ``` </pre> Code: Select all',
  '# x = 3, y = 3, rule = B3/S23',
  '#0,1,0,0,0,1',
  '# see `@RULE Other` and @TREE',
  '#C a note',
  '#Life 1.06 is another format',
);
const anyGap = fc.array(fc.oneof(fc.constantFrom('', '', ' \t'), anyComment), { maxLength: 3 });

/** What stands above a line and beside it, and how its entries are parted. */
const anyDress = fc.record({
  above: anyGap,
  indent: fc.constantFrom('', '', ' ', '\t'),
  separator: fc.constantFrom(',', ',', ', ', ' '),
  beside: fc.option(anyComment, { freq: 2 }),
});

const NOTES = [
  '',
  '@RULE files may have notes.',
  'Some words, with ``` and [/code] in them.\n\nx = 2, y = 1, rule = Sample\n2A!\n',
];
const ENDINGS = [
  '',
  '@COLORS\n1 255 0 0 red\n',
  '@ICONS\nXPM\n"3 3 2 1"\n". c #000000"\n"X c #FFFFFF"\n\n".X."\n"..X"\n"XXX"\n',
  '@NUTSHELL\n.O.\n..O\nOOO\n',
];

function dressed(tidy, dresses, notes, ending, last) {
  const lines = tidy.trim().split('\n');
  const rows = lines.flatMap((line, i) => {
    const { above, indent, separator, beside } = dresses[i % dresses.length];
    const own = indent + line.replaceAll(',', separator) + (beside ? ` ${beside}` : '');
    return [...above, own, ...(i === 0 ? [notes] : [])];
  });
  return [...rows, ending, ...last].join('\n');
}

/** A tidy rule file, and the same with comments, empty lines and other sections anywhere. */
const anyDressedRuleFile = fc
  .tuple(
    anyRuleFile,
    fc.array(anyDress, { minLength: 1, maxLength: 7 }),
    fc.constantFrom(...NOTES),
    fc.constantFrom(...ENDINGS),
    anyGap,
  )
  .map(([tidy, ...rest]) => ({ tidy, text: dressed(tidy, ...rest) }));

async function openedAlone(text) {
  const request = {
    inputs: [{ name: 'any.txt', input: text }],
    cellPx: 12,
    boardRule: { rule: 'B3/S23' },
    wanted: 'list',
  };
  const { found, ruleFiles, notices } = await readInput(request, { progress() {} });
  expect([found, ruleFiles.given.length, notices]).toEqual([null, 1, []]);
  return readRuleFile(ruleFiles.given[0].ruleFile);
}

/** Golly's own spelling of each kind of line. */
const GOLLY_LINES = [
  /^\s*(?:n_states:\d+|neighborhood:\w+|symmetries:\w+|var \w+=\{[\w, ]+\}|\w+(?:, ?\w+)+)\s*(?:#.*)?$/,
  /^(?:num_\w+=\d+|\d+(?: \d+)+|#.*|)$/,
];

export const ruleFilesRunAlike = fc.asyncProperty(
  anyDressedRuleFile,
  fc.array(fc.array(fc.nat(), { minLength: 9, maxLength: 9 }), { minLength: 20, maxLength: 20 }),
  async ({ tidy, text }, patches) => {
    const byFindRule = await readPattern(RLE, { findRule: () => text });
    const appended = await readPattern(`${RLE}\n${text}`);
    const posted = await readPattern(`Try this:\n[code]\n${RLE}\n${text}\n[/code]\nWhat do you think?`);
    const saved = ['rle', 'mc', 'cells', 'life106'].map((format) => writePattern(appended, format));
    const scenes = [byFindRule, appended, posted, ...(await Promise.all(saved.map((each) => readPattern(each))))];
    expect(scenes.flatMap(({ notices }) => notices)).toEqual([]);

    const naive = naiveRuleFile(tidy);
    const stateIn = (patch) => (dx, dy) => patch[4 + 3 * dy + dx] % naive.states;
    expect(patches.map((patch) => walkDiagram(appended.rule.diagram, stateIn(patch)))).toEqual(
      patches.map((patch) => naive.next(stateIn(patch))),
    );
    const { diagram } = readRuleFile(tidy);
    // Vitest's toEqual takes far longer over typed arrays.
    for (const rule of [await openedAlone(text), ...scenes.map((scene) => scene.rule)])
      assert.deepEqual(rule.diagram, diagram);

    const [, heading, definition] = /\n(@RULE.*)\n[^]*?^@(?:TABLE|TREE)\n([^]*?)(?:^\s*@|$(?![^]))/m.exec(saved[0]);
    expect(heading).toBe('@RULE Sample');
    expect(definition.split('\n').filter((line) => !GOLLY_LINES.some((shape) => shape.test(line)))).toEqual([]);
  },
);
