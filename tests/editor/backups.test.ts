import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Collection } from '../../src/features/hunt/model/collection.ts';
import { markDone, progressIn } from '../../src/features/learn/model/progress.ts';
import { ownStampsOf } from '../../src/features/library/model/own-stamps.ts';
import { applyRuleFile } from '../../src/features/rules/model/change-rule.ts';
import { decodeBackup, encodeBackup } from '../../src/formats/stored/backup.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { decodeBoard } from '../support/life.ts';
import { files as filesFeature } from '../../src/features/files/manifest.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const fixture = (name) => readFileSync(`tests/fixtures/stored/${name}`);
/** A lone cell in state 1 turns into `next`. */
const ruleFile = (next) =>
  `@RULE Turn\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n`;
const DOT = 'x = 1, y = 1, rule = Turn\nA!\n';
const EVERYTHING = "1 board, 1 stamp, 1 rule file, 2 ticks in Learn, the hunt's collection and 2 settings";

async function backUp(tab) {
  await tab.backUp();
  return tab.downloads.at(-1);
}

/** Resolves with what the person is told. */
async function restore(tab, file) {
  await tab.withFiles((files) => files.openFiles([file]));
  return tab.ui.dialog.news.text;
}

const fileOf = (stores, boards = []) => new File([encodeBackup({ stores, boards })], 'made.lifecanvas');
const keptRules = (tab) => tab.withRules(({ ruleFiles }) => ruleFiles.list());
const stampsOf = (tab) =>
  ownStampsOf(tab.editor)
    .list()
    .map(({ name, strips }) => `${name}: ${strips}`);
const storageOf = ({ profile: { local, records, ruleFiles, finds } }) =>
  structuredClone({ local: local.items, records, ruleFiles, finds });

async function withEverything() {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 5, 3);
  const part = { x: 3, y: 3, width: 3, height: 1 };
  await tab.do((editor) => ownStampsOf(editor).keep({ read: () => editor.board.ask('read', { part }) }, 'Three'));
  await tab.withRules(({ ruleFiles }) => ruleFiles.keep([{ rule: 'Turn', ruleFile: ruleFile(2) }]));
  for (const id of ['glider', 'bowling']) markDone(tab.profile.local, id);
  const collection = new Collection(tab.profile.recordsOf('finds'));
  collection.add(JSON.parse(String(fixture('finds-v3.json'))));
  await collection.save();
  tab.editor.settings.setState({ speed: 30, theme: 'light' });
  return tab;
}

async function expectEverything(tab) {
  expect(tab.editor.settings.getState()).toMatchObject({ speed: 30, theme: 'light' });
  expect([stampsOf(tab), progressIn(tab.profile.local)]).toEqual([['Three: 111'], ['glider', 'bowling']]);
  expect(await keptRules(tab)).toEqual([{ version: 1, rule: 'Turn', ruleFile: ruleFile(2) }]);
  expect([...tab.profile.finds.values()]).toEqual([JSON.parse(String(fixture('finds-v3.json')))]);
  await tab.do(({ stored }) => stored.open(tab.profile.boards[0], true));
  expect(await tab.cells()).toEqual(row(3, 5, 3));
}

test('all that one browser stores arrives in another, and restoring again changes nothing', async () => {
  const from = await withEverything();
  const file = await backUp(from);
  expect(from.toast).toBe(`Backed up ${EVERYTHING}.`);
  const to = await TestEditor.open();
  for (const tab of [to, to, from]) {
    expect(await restore(tab, file)).toBe(`This browser now has the backup's ${EVERYTHING}.`);
    expect(storageOf(tab).local).toEqual(storageOf(from).local);
    expect(storageOf(tab).ruleFiles).toEqual(storageOf(from).ruleFiles);
  }
  const once = storageOf(to);
  await restore(to, file);
  expect(storageOf(to)).toEqual(once);
  await expectEverything(to);
});

test('a backup of version 2 opens whole', async () => {
  const tab = await TestEditor.open();
  expect(await restore(tab, new File([fixture('backup-v2.lifecanvas')], 'a'))).toBe(
    `This browser now has the backup's ${EVERYTHING}.`,
  );
  await expectEverything(tab);
});

test('a backup of version 1 opens whole', async () => {
  const tab = await TestEditor.open();
  expect(await restore(tab, new File([fixture('backup-v1.lifecanvas')], 'a'))).toBe(
    "This browser now has the backup's 1 board and 1 stamp.",
  );
  expect([tab.profile.boards[0].name, stampsOf(tab)]).toEqual(['Café', ['Three: 111']]);
});

test('ticks are added, and a setting that was changed here stays, even if it was changed back', async () => {
  const tab = await TestEditor.open();
  markDone(tab.profile.local, 'death');
  for (const change of [{ speed: 5 }, { theme: 'light' }, { theme: 'dark' }]) tab.editor.settings.setState(change);
  const settings = Object.entries({ speed: 30, theme: 'light', accent: 'amber' });
  expect(await restore(tab, fileOf({ settings, learn: ['glider'] }))).toBe(
    "This browser now has the backup's 1 tick in Learn and 1 setting. Kept 2 settings that you had changed here.",
  );
  const expected = { speed: 5, theme: 'dark', accent: 'amber' };
  expect(tab.editor.settings.getState()).toMatchObject(expected);
  await tab.reload();
  expect(tab.editor.settings.getState()).toMatchObject(expected);
  expect(progressIn(tab.profile.local)).toEqual(['death', 'glider']);
});

test("a restored cell size lays the welcome out anew, and leaves a person's board alone", async () => {
  const file = fileOf({ settings: [['cellSize', 24]] });
  const fresh = await TestEditor.open();
  const drawn = await TestEditor.blank();
  await drawn.drawRow(0, 2, 0);
  for (const tab of [fresh, drawn]) await restore(tab, file);
  expect([fresh.size, drawn.size, await drawn.cells()]).toEqual(['30 × 20', '60 × 40', row(0, 2, 0)]);
});

async function statesAfterAStep(tab) {
  await tab.do(({ ui }) => ui.patch({ dialog: null }));
  await tab.key('s');
  return cellsOf(decodeBoard(await tab.do(({ board }) => board.ask('read'))).scene.cells).map(({ state }) => state);
}

test('two rule files of one name are both kept, can both be chosen, and each runs its own boards', async () => {
  const home = await TestEditor.open();
  const school = await TestEditor.open();
  await home.openText(`#N Home\n${DOT}${ruleFile(2)}`);
  await school.openText(`#N School\n${DOT}${ruleFile(3)}`);
  const file = await backUp(school);
  for (let i = 0; i < 2; i++)
    expect(await restore(home, file)).toBe(
      "This browser now has the backup's 1 board and 1 rule file. The backup's rule file Turn is listed here as Turn (2).",
    );
  await restore(school, await backUp(home));
  for (const tab of [home, school])
    expect((await keptRules(tab)).map(({ rule }) => rule)).toEqual(['Turn', 'Turn (2)']);

  for (const [name, state] of Object.entries({ School: 3, Home: 2 })) {
    await home.do(({ stored }) =>
      stored.open(
        home.profile.boards.find((board) => board.name === name),
        true,
      ),
    );
    expect(await statesAfterAStep(home)).toEqual([state]);
  }
  for (const [place, kept] of (await keptRules(home)).entries()) {
    await home.openText(DOT);
    await home.withRules((editor) => applyRuleFile(editor, kept));
    expect(await statesAfterAStep(home)).toEqual([2 + place]);
  }
  await home.withFiles((files) => files.pasteText(ruleFile(3)));
  expect(await keptRules(home)).toEqual([{ version: 1, rule: 'Turn', ruleFile: ruleFile(3) }]);
});

test('stamps whose names clash or begin alike are all kept, and do not multiply on the way back', async () => {
  const stampsIn = (shapes) => fileOf({ stamps: Object.entries(shapes).map(([name, strips]) => ({ name, strips })) });
  const home = await TestEditor.open();
  const school = await TestEditor.open();
  await restore(home, stampsIn({ Mine: '1', 'Dot in a gun': '3' }));
  await restore(school, stampsIn({ Mine: '11', 'Mine 2': '111', Dot: '3' }));
  await restore(home, await backUp(school));
  await restore(school, await backUp(home));
  await restore(home, await backUp(school));
  expect(stampsOf(home)).toEqual(['Mine 3: 11', 'Mine 2: 111', 'Dot: 3', 'Mine: 1', 'Dot in a gun: 3']);
  expect(stampsOf(school)).toHaveLength(5);
});

async function drawnBoard(length) {
  const tab = await TestEditor.blank();
  await tab.drawRow(1, length, 3);
  return (await decodeBackup(await backUp(tab))).boards.find(({ summary }) => summary.origin === 'drawn');
}
const altered = ({ summary, board }, change) => fileOf({}, [{ summary: { ...summary, ...change }, board }]);

test('two boards with one id of version 1 are both kept, once', async () => {
  const tab = await TestEditor.open();
  for (const length of [2, 3, 3, 2]) await restore(tab, altered(await drawnBoard(length), { id: 'k3x-old' }));
  expect(tab.profile.populations.toSorted()).toEqual([2, 3]);
});

test('a board that is here already gains what keeps it, and a damaged one is mended and keeps its name', async () => {
  const board = await drawnBoard(3);
  const tab = await TestEditor.open();
  await restore(tab, altered(board, { origin: 'opened' }));
  await restore(tab, altered(board, { kept: true, name: 'Mine' }));
  const expected = [{ origin: 'drawn', kept: true, name: 'Mine', damaged: false }];
  expect(tab.profile.boards).toMatchObject(expected);

  const record = tab.profile.records.get(board.summary.id);
  record.summary.damaged = true;
  record.bytes.fill(0);
  await restore(tab, altered(board, { origin: 'opened' }));
  expect(tab.profile.boards).toMatchObject(expected);
  expect(tab.profile.records.get(board.summary.id).bytes).toEqual(await board.board.bytes());
});

test('when storage is full, restoring says what is stored and what is not, and a second try completes it', async () => {
  const file = await backUp(await withEverything());
  const tab = await TestEditor.open();
  tab.profile.trouble = 'full';
  for (let i = 0; i < 2; i++)
    expect(await restore(tab, file)).toBe(
      "This browser's storage is full. It could not store 1 board, 1 rule file and the hunt's collection, so keep the backup and open it again later. This browser now has the backup's 1 stamp, 2 ticks in Learn and 2 settings.",
    );
  tab.profile.trouble = null;
  expect(await restore(tab, file)).toBe(`This browser now has the backup's ${EVERYTHING}.`);
  await tab.reload();
  await expectEverything(tab);
});

test('when local storage refuses, or one board of two fails, restoring says just that', async () => {
  const tab = await TestEditor.open();
  const stores = { stamps: [{ name: 'Dot', strips: '1' }], learn: ['glider'], settings: [['speed', 30]] };
  tab.profile.local.set = () => false;
  expect(await restore(tab, fileOf(stores))).toBe(
    "This browser's storage is full or blocked. It could not store 1 stamp, 1 tick in Learn and 1 setting, so keep the backup and open it again later. Nothing was restored.",
  );
  const file = fileOf({}, [await drawnBoard(2), await drawnBoard(3)]);
  tab.profile.hiccups = 1;
  expect(await restore(tab, file)).toMatch(
    /blocked\. It could not store 1 board, .* This browser now has the backup's 1 board\.$/,
  );
  expect(tab.profile.populations).toEqual([3]);
});

test.each(['blocked', 'hung'])('when storage is %s, a backup has what can be read, and says so', async (trouble) => {
  const tab = await withEverything();
  tab.profile.trouble = trouble;
  await tab.drawRow(3, 5, 9);
  const { handlers } = await tab.with(filesFeature, (started) => started);
  const saving = handlers.backUp();
  while (tab.downloads.length === 0) await tab.wait(1000, 1000);
  await saving;
  expect(tab.notice).toContain(
    "Could not be read in full: boards, collections, rule files and the hunt's collection. The backup has only 1 board, 1 stamp, 2 ticks in Learn and 2 settings.",
  );
  const other = await TestEditor.open();
  await restore(other, tab.downloads[0]);
  expect(other.profile.populations).toEqual([6]);
});

test('items that are damaged or from a later release are left out, and counted', async () => {
  const tab = await TestEditor.open();
  const settings = [
    ['speed', 999],
    ['toString', true],
    ['glow', false],
  ];
  const file = fileOf({ stamps: [null], rules: [{}], finds: [{ version: 4 }], learn: [7], settings, later: [1] });
  expect(await restore(tab, file)).toBe(
    "This browser now has the backup's 1 setting. Left out 7 items: damaged, or made by a newer LifeCanvas.",
  );
});
