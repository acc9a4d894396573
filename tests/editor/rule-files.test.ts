import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { textOf } from '../../src/editor/exchange/writing.ts';
import { applyRuleText } from '../../src/features/rules/model/change-rule.ts';
import { formatGrid } from '../../src/formats/grid.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { decodeBoard } from '../support/life.ts';
import { Profile } from '../support/profile.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** A lone cell in state 1 turns into `next`. */
const ruleFile = (next, name = 'Turn') =>
  `@RULE ${name}\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n`;
const DOT = '#N Dot\nx = 1, y = 1, rule = Turn\nA!\n';

const drop = (tab, ...files) =>
  tab.withFiles(({ openFiles }) => {
    const opening = openFiles(files.map(([name, content]) => new File([content], name)));
    tab.editor.perform(() => opening);
    return opening.catch(() => {});
  });
const paste = (tab, text) => tab.withFiles((files) => files.pasteText(text));
const keptNames = async (tab) => (await tab.withRules(({ ruleFiles }) => ruleFiles.list())).map(({ rule }) => rule);

async function statesAfterAStep(tab) {
  await tab.key('s');
  return cellsOf(decodeBoard(await tab.do(({ board }) => board.ask('read'))).scene.cells).map(({ state = 1 }) => state);
}

test('a pattern says which rule file it needs, and opens when that comes, with the drawing one Undo back', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(1, 3, 1);
  await drop(tab, ['dot.rle', DOT]);
  expect([tab.notice, tab.population]).toEqual([expect.stringMatching(/dot\.rle.*Turn\.rule.*drop/), 3]);
  await drop(tab, ['anything.rule', ruleFile(2)]);
  expect([tab.notice, tab.toast, tab.ui.info.rule.text]).toEqual([undefined, 'Opened: Dot', 'Turn']);
  await tab.key('Mod+z');
  expect([tab.population, tab.ui.info.rule.text]).toEqual([3, 'B3/S23']);

  const later = await tab.secondTab();
  await later.openText(DOT);
  expect(await statesAfterAStep(later)).toEqual([2]);
});

test('a pattern and its rule file can be dropped together, in either order, or in a zip', async () => {
  const both = { 'dot.rle': DOT, 'Turn.rule': ruleFile(3) };
  const zip = zipSync(Object.fromEntries(Object.entries(both).map(([name, text]) => [name, strToU8(text)])));
  for (const files of [Object.entries(both), Object.entries(both).reverse(), [['both.zip', zip]]]) {
    const tab = await TestEditor.blank();
    await drop(tab, ...files);
    expect([await statesAfterAStep(tab), await keptNames(tab)]).toEqual([[3], ['Turn']]);
  }
});

test("the message's button asks for the file, and another rule's file is only kept", async () => {
  const tab = await TestEditor.blank();
  await drop(tab, ['dot.rle', DOT]);
  const chooseFile = vi.spyOn(tab.editor.screenHooks, 'chooseFile');
  const { action } = tab.ui.notice;
  await tab.do(({ messages }) => {
    messages.dropNotice();
    action.run();
  });
  expect([action.label, chooseFile.mock.calls.length]).toEqual(['Choose the rule file', 1]);
  await drop(tab, ['Other.rule', ruleFile(3, 'Other')]);
  expect([tab.ui.info.rule.text, tab.notice]).toEqual(['B3/S23', expect.stringContaining('Turn.rule')]);
  await drop(tab, ['Turn.table', ruleFile(2).split('@TABLE')[1]]);
  expect([await statesAfterAStep(tab), await keptNames(tab)]).toEqual([[2], ['Other', 'Turn']]);
});

test('no file is asked for that Golly does not ship', async () => {
  const tab = await TestEditor.blank();
  await paste(tab, DOT.replace('Turn', 'JvN29'));
  expect(tab.ui.notice).toEqual({ text: expect.stringMatching(/von Neumann's.*does not run\.$/) });
});

test.each([
  ['drawing', (tab) => tab.drawRow(4, 4, 9)],
  ['dismissing the message', (tab) => tab.do(({ messages }) => messages.dropNotice())],
])('a pattern that was given up by %s does not come back with its rule file', async (_, giveUp) => {
  const tab = await TestEditor.blank();
  await tab.drawRow(1, 3, 1);
  await drop(tab, ['dot.rle', DOT]);
  await giveUp(tab);
  const cells = await tab.cells();
  await drop(tab, ['Turn.rule', ruleFile(2)]);
  expect([await tab.cells(), tab.toast]).toEqual([cells, 'Rule: Turn']);
});

describe('of several files', () => {
  const RULES = [
    ['Turn.rule', ruleFile(2)],
    ['other.txt', ruleFile(3, 'Other')],
  ];

  test("every rule file is kept, and the board's rule stays", async () => {
    const tab = await TestEditor.blank();
    await drop(tab, ...RULES, ['Bad.rule', ruleFile(7, 'Bad')]);
    expect([await keptNames(tab), tab.ui.info.rule.text, tab.toast]).toEqual([
      ['Other', 'Turn'],
      'B3/S23',
      'Kept: 2 rule files',
    ]);
    expect(tab.notice).toMatch(/not kept\. Bad\.rule: Line 6/);
  });

  test('every pattern is offered, and each file that is none is named', async () => {
    const tab = await TestEditor.blank();
    const zip = zipSync({ 'in/b.rle': strToU8('3o!'), 'in/c.rle': strToU8(DOT.replace('Turn', 'Other')) });
    await drop(tab, ['a.rle', DOT], ...RULES, ['more.zip', zip], ['list.txt', 'Eggs and milk']);
    const { inputs, choices, notices } = tab.ui.dialog;
    expect(choices.map(({ path, preview }) => `${path} ${preview.rule}`)).toEqual([
      'a.rle Turn',
      'more.zip/in/b.rle B3/S23',
      'more.zip/in/c.rle Other',
    ]);
    expect([await keptNames(tab), tab.ui.info.rule.text]).toEqual([['Other', 'Turn'], 'B3/S23']);
    expect(notices).toEqual([expect.stringMatching(/^list\.txt was not opened/)]);
    await tab.withFiles(async (files) => files.openPattern(await tab.editor.loader.parseOne(inputs, choices[2].where)));
    expect(await statesAfterAStep(tab)).toEqual([3]);
  });

  test('a pattern that lacks its rule is offered once that comes, but not after the choice is closed', async () => {
    const tab = await TestEditor.blank();
    const patterns = [
      ['a.rle', DOT],
      ['b.rle', '3o!'],
      ['c.rle', DOT.replace('Turn', 'Other')],
    ];
    await drop(tab, ...patterns);
    await drop(tab, RULES[0]);
    expect(tab.ui.dialog.choices.map(({ preview }) => preview?.rule)).toEqual(['Turn', 'B3/S23', undefined]);
    expect(tab.ui.dialog.action.label).toBe('Choose the missing rule files');
    await tab.do(({ ui }) => ui.patch({ dialog: null }));
    await drop(tab, RULES[1]);
    expect([tab.ui.dialog, tab.toast]).toEqual([null, 'Rule: Other']);
  });
});

test('a macrocell file reopens under its own rule file, whatever is kept under that name', async () => {
  const tab = await TestEditor.blank();
  await tab.openText(DOT + ruleFile(2));
  const saved = await tab.do((editor) => textOf(editor, 'mc'));
  await paste(tab, ruleFile(3));
  await paste(tab, saved);
  expect(tab.ui.dialog.reason).toContain('though both are called Turn');
  await tab.openText(saved);
  expect(await statesAfterAStep(tab)).toEqual([2]);
});

test('a copy pastes back as a stamp, though its rule file was spelt anew for Golly', async () => {
  const tab = await TestEditor.blank();
  await tab.openText(DOT + ruleFile(2).replace('1,0,', '1,{0,3},'));
  await tab.do(({ clipboard }) => clipboard.copy('rle'));
  await paste(tab, tab.clipboard);
  expect([tab.clipboard.includes('{0,3},'), tab.ui.dialog, tab.toast]).toEqual([false, null, 'Pasted as a stamp']);
});

test("a census code with further states is stamped under the board's rule", async () => {
  const tab = await TestEditor.blank({ rule: '345/2/4' });
  await paste(tab, 'xq1_03_3');
  await tab.key('Enter');
  expect([tab.ui.dialog, tab.notice, tab.population]).toEqual([null, undefined, 4]);
});

test("MCell's name for a rule is taken when no file of that name is kept", async () => {
  const tab = await TestEditor.blank({ rule: 'Swirl' });
  expect(tab.ui.info.rule.text).toBe('23/34/8');
  await tab.openText(DOT.replace('Turn', 'Faders'));
  expect(tab.ui.info.rule.text).toBe('2/2/25');
  await paste(tab, ruleFile(3, 'Faders'));
  await tab.openText(DOT.replace('Turn', 'Faders'));
  expect(await statesAfterAStep(tab)).toEqual([3]);
});

test('a rule file alone becomes the rule of the drawing, and a newer one of its name takes its place', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(5, 5, 5);
  for (const next of [2, 3]) {
    await paste(tab, ruleFile(next));
    expect(await statesAfterAStep(tab)).toEqual([next]);
    await tab.key('Mod+z');
  }
  // One that only comes along with a pattern serves that pattern, and replaces nothing.
  await tab.openText(DOT + ruleFile(2));
  expect(await statesAfterAStep(tab)).toEqual([2]);
  await tab.openText(DOT);
  expect(await statesAfterAStep(tab)).toEqual([3]);
});

test('a faulty rule file names its line, and changes nothing', async () => {
  const tab = await TestEditor.blank();
  await drop(tab, ['Turn.rule', ruleFile(7)]);
  expect([tab.notice, tab.ui.info.rule.text]).toEqual([expect.stringContaining('Line 6'), 'B3/S23']);
  expect(await keptNames(tab)).toEqual([]);
});

test('the rule travels inside a reload, a link, a saved RLE and a backup', async () => {
  const tab = await TestEditor.blank();
  await tab.openText(DOT + ruleFile(2));
  const link = await tab.link();
  const saved = await tab.do((editor) => textOf(editor, 'rle'));
  await tab.backUp();
  tab.profile.ruleFiles.clear();
  await tab.reload();

  const [byLink, byFile, byBackup] = [
    await TestEditor.open({ link }),
    await TestEditor.open(),
    await TestEditor.open(),
  ];
  await byFile.openText(saved);
  await drop(byBackup, ['all.lifecanvas', tab.downloads[0]]);
  await byBackup.openText(DOT);
  for (const each of [tab, byLink, byFile, byBackup])
    expect([await statesAfterAStep(each), await keptNames(each)]).toEqual([[2], ['Turn']]);
});

test('when storage is blocked, a rule file lasts for the visit and the person is told', async () => {
  const tab = await TestEditor.blank();
  tab.profile.trouble = 'blocked';
  await paste(tab, ruleFile(2));
  expect(tab.told).toContainEqual(expect.stringContaining('Turn.rule is kept only until you leave'));
  await tab.openText(DOT);
  expect(await statesAfterAStep(tab)).toEqual([2]);
});

test('a rule file kept in version 1 still serves', async () => {
  const profile = new Profile();
  profile.ruleFiles.set('turn', JSON.parse(readFileSync('tests/fixtures/stored/rule-file-v1.json', 'utf8')));
  const tab = await TestEditor.open({ profile });
  await tab.openText(DOT);
  expect(await statesAfterAStep(tab)).toEqual([3]);
});

test("Life's patterns are stamped straight onto a History board, and History's lose only their marks on Life", async () => {
  const tab = await TestEditor.blank({ rule: 'LifeHistory' });
  await paste(tab, 'bo$2bo$3o!');
  expect([tab.ui.dialog, tab.ui.stamp.size]).toEqual([null, { width: 3, height: 3 }]);

  const plain = await TestEditor.blank();
  await paste(plain, 'x = 4, y = 1, rule = LifeHistory\nABCF!');
  expect(plain.ui.dialog.reason).toContain('LifeHistory');
  await plain.withFiles((files) => files.arm(plain.ui.dialog.pattern));
  await plain.key('Enter');
  expect(plain.population).toBe(2);
});

test("the Rule string field takes a kept file's name before the gallery's, and a grid as one Undo", async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(5, 5, 5);
  await tab.withRules(({ ruleFiles }) => ruleFiles.keep([{ rule: 'Waffle', ruleFile: ruleFile(3, 'Waffle') }]));
  const type = (text) => tab.withRules((editor) => applyRuleText(editor, text));
  const setting = () => tab.ui.info.rule.text + formatGrid(tab.ui.info.board);
  await type('waffle:K20*,10');
  expect([setting(), await statesAfterAStep(tab)]).toEqual(['Waffle:K20*,10', [3]]);
  await expect(type('Bugs')).rejects.toThrow('plain torus');
  await type('Bugs:T30');
  expect(setting()).toBe('R5,C0,M1,S34..58,B34..45,NM:T30,30');
  await tab.key('Mod+z');
  expect([setting(), tab.population]).toEqual(['Waffle:K20*,10', 1]);
  await expect(type('Life:T30*')).rejects.toThrow('Klein');
});
