import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { warningsAbout } from '../../src/features/library/model/collections/descriptions.ts';
import { foldersOf } from '../../src/features/library/model/items.ts';
import {
  cardsIn,
  collectionsIn,
  fourFormats,
  libraryOf,
  namesIn,
  openFiles,
  rowFiles,
  shownIn,
  untilMeasured,
  zipOf,
} from '../support/collections.ts';
import { cornered } from '../support/greetings.ts';
import { GLIDER, picture } from '../support/life.ts';
import { pointsIn, setOf, sorted } from '../support/naive.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const ruleFile = (next) =>
  `@RULE Turn\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n`;
const DOT = 'x = 1, y = 1, rule = Turn\nA!\n';
const SMALL = {
  ...fourFormats('ships/little', GLIDER, 'Little one', 'A finder', 'It flies away. www.example.org/little'),
  'still/tub.cells': '.O.\nO.O\n.O.\n',
  'still/deep/pair.rle.gz': gzipSync('#N Pair\nx = 5, y = 2, rule = B36/S23\n2ob2o$2ob2o!'),
  'README.txt': 'These are my patterns.\n\n***\n\nSee xq4_153 in ships.\n',
  'logo.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]),
  'index.html': '<html><body>bo$2bo$3o!</body></html>',
  'empty.rle': 'x = 0, y = 0\n!',
};

const stored = (tab) => tab.profile.recordsOf('collections').all();
const shapeOf = (cells) => sorted(setOf(cornered(pointsIn(cells))));

async function watch(tab, name) {
  const { actions, contents } = await libraryOf(tab);
  const shown = await shownIn(tab);
  const list = namesIn(shown).includes(name) ? shown : contents.items.getState();
  const item = list.findLast((each) => each.name === name);
  await tab.do(() => actions.watch(item, list));
}

async function tabWith(files = SMALL, options) {
  const tab = await TestEditor.blank(options);
  await tab.drawRow(3, 5, 3);
  await openFiles(tab, zipOf(files));
  return tab;
}

describe('adding', () => {
  test('a zip is shown in the Library, with a card for each pattern and none for anything else', async () => {
    const tab = await tabWith();
    expect([tab.ui.dialog.kind, tab.toast]).toEqual(['library', 'Kept in the Library: all.zip, with 3 patterns']);
    expect(namesIn(await shownIn(tab))).toEqual(['Little one', 'Pair', 'tub']);
    const [little, pair] = await cardsIn(tab);
    expect(little).toMatchObject({ finder: 'A finder', notes: 'It flies away.', population: 5, width: 3, height: 3 });
    expect([little.paths.length, pair.rule]).toEqual([4, 'B36/S23']);
    expect(await tab.cells()).toEqual(row(3, 5, 3));
  });

  test('folders are kept, and each holds all that is below it', async () => {
    const tab = await tabWith(Object.fromEntries(Object.entries(SMALL).map(([path, text]) => [`top\\${path}`, text])));
    expect(foldersOf(await shownIn(tab))).toEqual([
      ['ships/', 1],
      ['still/', 2],
      ['still/deep/', 1],
    ]);
    const { browsing } = await libraryOf(tab);
    browsing.showTab({ ...browsing.state.getState().tab, folder: 'still/' });
    expect(namesIn(await shownIn(tab))).toEqual(['Pair', 'tub']);
  });

  test('files of one name are one card only if they hold the same pattern', async () => {
    const tab = await tabWith({
      'a.rle': 'x = 3, y = 1, rule = B36/S23\n3o!',
      'cells/A.cells': '!Name: Three\nOOO',
      'a.lif': '#Life 1.06\n0 0\n0 1\n0 2',
      'other/a.rle': 'x = 3, y = 1, rule = B3/S23\n3o!',
    });
    expect((await cardsIn(tab)).map(({ name, rule, paths }) => [name, rule, paths.length])).toEqual([
      ['Three', 'B36/S23', 2],
      ['a', 'B3/S23', 1],
      ['a', 'B3/S23', 1],
    ]);
  });

  test('a zip of one pattern opens as the board, and a few pasted patterns are offered to choose from', async () => {
    const tab = await tabWith({ 'one.rle': '4o!', 'README.txt': 'Only one.' });
    expect([tab.population, await collectionsIn(tab)]).toEqual([4, []]);
    await tab.withFiles((files) => files.pasteText('x = 2, y = 1\n2o!\n\nx = 3, y = 1\n3o!'));
    expect(tab.ui.dialog.kind).toBe('choose');
    await tab.withFiles((files) => files.keepAsCollection(tab.ui.dialog.inputs));
    expect([tab.toast, namesIn(await shownIn(tab))]).toEqual([
      'Kept in the Library: Pasted patterns, with 2 patterns',
      ['Pattern 1', 'Pattern 2'],
    ]);
  });

  test('each line of a ship list is a card in its own rule', async () => {
    const tab = await TestEditor.blank();
    await openFiles(tab, new File(['5, B3/S23, 1, 1, 4, bo$2bo$3o!\r\n4, B2/S, 1, 0, 1, b2o$o2bo!\r\n'], 'ships.sss'));
    await untilMeasured(tab);
    expect((await shownIn(tab)).map(({ ruleText, speed }) => [ruleText, speed])).toEqual([
      ['B3/S23', 'c/4'],
      ['B2/S', 'c'],
    ]);
    await watch(tab, '(1, 0)c/1');
    expect([tab.ui.info.rule.text, tab.population]).toEqual(['B2/S', 4]);
  });

  test.each(['\n', '\r\n'])(
    "a lexicon's entries give their names, words and aliases to their pictures",
    async (end) => {
      const lexicon = [
        'A SMALL LEXICON',
        ':bath: = {tub}',
        ':flipper: (p2) Three in a row, found',
        '   in 1970. Compare {tub}.',
        '\t***',
        '   It also stands up:',
        '\t*.',
        '\t*.',
        '\t*.',
        ':soup: Random cells, with no picture.',
        ':tub: (p1) Four cells.',
        '\t.*.',
        '\t*.*',
        '\t.*.',
      ];
      const tab = await TestEditor.blank();
      await openFiles(tab, new File([lexicon.join(end)], 'lexicon.txt'));
      expect((await cardsIn(tab)).map(({ name, aliases, width, notes }) => [name, aliases, width, notes])).toEqual([
        ['flipper', [], 3, '(p2) Three in a row, found in 1970. Compare tub. It also stands up:'],
        ['flipper, picture 2', [], 1, expect.stringContaining('Three in a row')],
        ['tub', ['bath'], 3, '(p1) Four cells.'],
      ]);
    },
  );

  test('adding the same patterns again keeps one collection, under the name that it was given', async () => {
    const tab = await tabWith();
    const { collections } = await libraryOf(tab);
    await tab.do(() => collections.rename(collections.state.getState().all[0].id, 'Mine'));
    const count = (await stored(tab)).length;
    await openFiles(tab, zipOf(SMALL, 'copy.zip'));
    await openFiles(tab, zipOf(rowFiles(2), 'Mine'));
    await tab.reload();
    expect(namesIn(await collectionsIn(tab)).toSorted()).toEqual(['Mine', 'Mine 2']);
    expect(await stored(tab)).toHaveLength(2 * count);
  });

  test('a collection is not renamed to the name of another', async () => {
    const tab = await tabWith();
    await openFiles(tab, zipOf(rowFiles(2), 'Mine'));
    const { collections } = await libraryOf(tab);
    const [first, second] = collections.state.getState().all;
    await tab.do(() => collections.rename(first.id, 'Mine'));
    await tab.do(() => collections.rename(second.id, 'Mine'));
    expect(namesIn(await collectionsIn(tab))).toEqual(['Mine 2', 'Mine']);
  });

  test("a collection's rule file is used for its patterns, whatever else has that name", async () => {
    const tab = await TestEditor.blank();
    await tab.withRules(({ ruleFiles }) => ruleFiles.keep([{ rule: 'Turn', ruleFile: ruleFile(3) }]));
    await openFiles(tab, zipOf({ 'dot.rle': DOT, 'two.rle': '2o!', 'rules/Turn.rule': ruleFile(2) }));
    await tab.reload();
    await watch(tab, 'dot');
    expect(tab.ui.info.rule.file).toBe(ruleFile(2));
  });

  test('a pattern whose rule file is missing keeps its card, and is read when the file comes', async () => {
    const tab = await tabWith({ 'dot.rle': DOT, 'two.rle': '2o!' });
    expect((await shownIn(tab))[0].details).toBe('Needs the file Turn.rule');
    await watch(tab, 'dot');
    expect(tab.ui.notice.action.label).toBe('Choose the rule file');
    const { adding } = await libraryOf(tab);
    await tab.do(() => adding.add([{ path: 'Rules/Turn.rule', file: new Blob([ruleFile(2)]) }]));
    expect(tab.toast).toBe('Kept: 1 rule file');
    while ((await cardsIn(tab))[0].lacksRuleFile) await tab.settle();
    expect((await cardsIn(tab))[0]).toMatchObject({ population: 1, picture: '1' });
    await watch(tab, 'dot');
    expect(tab.ui.info.rule.text).toBe('Turn');
  });
});

describe('keeping', () => {
  test('after a reload the cards and their facts are there, and no task reads or measures anything', async () => {
    const tab = await tabWith();
    await untilMeasured(tab);
    const cards = await cardsIn(tab);
    await tab.reload();
    expect(await cardsIn(tab)).toEqual(cards);
    await tab.wait(1000);
    expect([...tab.workers].map(({ role }) => role)).toEqual(['simulation']);
    await watch(tab, 'Little one');
    await tab.key(' ', 'Home');
    expect(shapeOf(await tab.cells())).toEqual(sorted(setOf(GLIDER)));
  });

  test('removing leaves nothing in storage, and another tab follows when its Library opens', async () => {
    const tab = await tabWith(rowFiles(120));
    const other = await tab.secondTab();
    expect(await cardsIn(other)).toHaveLength(120);
    const { collections } = await libraryOf(tab);
    await tab.do(() => collections.remove(collections.state.getState().all[0].id));
    await expect(watch(other, 'Row 5')).rejects.toThrow('removed in another tab');
    await other.key('l');
    await untilMeasured(other);
    expect([await collectionsIn(other), await stored(tab)]).toEqual([[], []]);
  });

  test('a backup carries a collection to another browser, and restoring twice adds it once', async () => {
    const from = await tabWith({ ...SMALL, 'dot.rle': DOT, 'Turn.rule': ruleFile(2) });
    await untilMeasured(from);
    await from.backUp();
    const to = await TestEditor.open();
    for (const tab of [to, to, from]) {
      await openFiles(tab, from.downloads[0]);
      expect(tab.ui.dialog.news.text).toContain('1 collection');
      await tab.reload();
      expect(await cardsIn(tab)).toEqual(await cardsIn(from));
      expect(await collectionsIn(tab)).toHaveLength(1);
    }
    await watch(to, 'dot');
    expect(to.ui.info.rule.file).toBe(ruleFile(2));
  });

  test('version 1 opens from storage and from a backup', async () => {
    const fixture = (name) => readFileSync(`tests/fixtures/stored/${name}`);
    const fromStorage = await TestEditor.open();
    for (const [key, record] of Object.entries(JSON.parse(String(fixture('collection-v1.json')))))
      await fromStorage.profile
        .recordsOf('collections')
        .put(key, key.startsWith('texts') ? new Uint8Array(record) : record);
    const fromBackup = await TestEditor.open();
    await openFiles(fromBackup, new File([fixture('backup-v2-collection.lifecanvas')], 'old.lifecanvas'));
    for (const tab of [fromStorage, fromBackup]) {
      const { contents } = await libraryOf(tab);
      expect(namesIn(contents.search('c/4 finder').items)).toEqual(['Little one']);
      expect(await collectionsIn(tab)).toMatchObject([{ name: 'all.zip', problemCount: 1 }]);
      await watch(tab, 'dot');
      expect(tab.ui.info.rule.file).toBe(ruleFile(2));
      await watch(tab, 'tub');
      expect(shapeOf(await tab.cells())).toEqual(sorted(setOf(picture('.O.', 'O.O', '.O.'))));
    }
  });
});

describe('trouble', () => {
  /** Calls `act` once, when the newest collection has so many batches. */
  async function atBatch(tab, count, act) {
    const { collections } = await libraryOf(tab);
    const stop = collections.state.subscribe(({ all }) => {
      if (all.at(-1)?.batchCount !== count) return;
      stop();
      act();
    });
  }

  test('a broken file is named, and costs no other', async () => {
    const zip = new Uint8Array(await zipOf({ ...rowFiles(3), 'bad.rle': 'x = 1, y = 1, rule = B9\no!' }).arrayBuffer());
    // This byte is in the data of the first file.
    zip[30 + 'row2.rle'.length + 4] ^= 0x55;
    const tab = await TestEditor.blank();
    await openFiles(tab, new File([zip], 'all.zip'));
    expect(tab.toast).toBe('Kept in the Library: all.zip, with 2 patterns. 2 more could not be read.');
    await tab.reload();
    const [{ problems }] = await collectionsIn(tab);
    expect(problems).toEqual([
      expect.stringMatching(/^bad\.rle: .*not 9/),
      expect.stringMatching(/^row2\.rle: .*damaged/),
    ]);
    expect(namesIn(await cardsIn(tab))).toEqual(['Row 3', 'Row 4']);
  });

  test("a list's broken line is named, and a ship that is cut off says so on its card", async () => {
    const lines = [
      '5, B3/S23, 1, 1, 4, bo$2bo$3o!',
      '#VALUE!, B3/S23, 2, 0, 4, bo2bo$o$o3bo$4o!',
      '4, B2/S, 1, 0, 1, b2o$o2b',
    ];
    const tab = await TestEditor.blank();
    await openFiles(tab, new File([lines.join('\n')], 'ships.sss'));
    expect(tab.toast).toBe('Kept in the Library: ships.sss, with 2 patterns. 1 more could not be read.');
    expect((await collectionsIn(tab))[0].problems).toEqual([expect.stringMatching(/^ships\.sss: Line 2, .* left out/)]);
    expect((await cardsIn(tab)).map(({ notes }) => notes)).toEqual(['', expect.stringContaining('may be cut off')]);
  });

  test('a zip that is cut off, or a folder with no pattern, is refused by name', async () => {
    const tab = await TestEditor.blank();
    await expect(openFiles(tab, new File([zipOf(SMALL).slice(0, 300)], 'all.zip'))).rejects.toThrow(
      /^all\.zip was not opened\. .*cut off/,
    );
    const { adding } = await libraryOf(tab);
    const notes = ['a', 'b'].map((name) => ({ path: `Notes/${name}.txt`, file: new Blob(['Buy milk.']) }));
    await expect(tab.do(() => adding.add(notes))).rejects.toThrow('Notes was not opened. There is no pattern in it.');
    expect(await stored(tab)).toEqual([]);
  });

  test('when storage fills, the collection gives its space back and stays whole until the page closes', async () => {
    const tab = await tabWith();
    await untilMeasured(tab);
    const before = await stored(tab);
    await atBatch(tab, 2, () => (tab.profile.trouble = 'full'));
    await openFiles(tab, zipOf(rowFiles(250), 'rows.zip'));
    expect(tab.notice).toBe("This browser's storage is full. rows.zip is kept only until you leave.");
    expect(await stored(tab)).toEqual(before);
    tab.profile.trouble = null;
    for (const size of [2, 251]) {
      await watch(tab, `Row ${size}`);
      await tab.key(' ', 'Home');
      expect(tab.population).toBe(size);
    }
    await tab.click('leavePreview');
    await tab.reload();
    expect([namesIn(await collectionsIn(tab)), await tab.cells()]).toEqual([['all.zip'], row(3, 5, 3)]);
  });

  test('a tab that closes midway leaves what it had read, says so, and a second try completes it', async () => {
    const tab = await tabWith();
    await untilMeasured(tab);
    const { adding } = await libraryOf(tab);
    let isClosed = false;
    await atBatch(tab, 2, () => {
      tab.close();
      isClosed = true;
    });
    void adding.add([{ path: 'rows.zip', file: zipOf(rowFiles(350)) }]);
    while (!isClosed) await tab.settle();
    await tab.reload();
    const [whole, part] = await collectionsIn(tab);
    expect([warningsAbout(whole), part.batches.flat().length]).toEqual([[], 200]);
    expect(warningsAbout(part)).toEqual([
      'Only part of rows.zip is here: adding it has not finished. Add rows.zip again to get the rest.',
    ]);
    await openFiles(tab, zipOf(rowFiles(350), 'rows.zip'));
    expect(
      (await collectionsIn(tab)).map((each) => [each.name, each.batches.flat().length, ...warningsAbout(each)]),
    ).toEqual([
      ['all.zip', 3],
      ['rows.zip', 350],
    ]);
    expect(await tab.cells()).toEqual(row(3, 5, 3));
  });

  test('Cancel leaves nothing behind', async () => {
    const tab = await TestEditor.blank();
    await atBatch(tab, 2, () => tab.editor.tasks.cancelAll());
    await expect(openFiles(tab, zipOf(rowFiles(350)))).rejects.toThrow();
    await tab.settle();
    expect([await collectionsIn(tab), await stored(tab)]).toEqual([[], []]);
  });

  test('a damaged batch costs only its own cards', async () => {
    const tab = await tabWith(rowFiles(150));
    const [{ id }] = await collectionsIn(tab);
    tab.close();
    await tab.profile.recordsOf('collections').put(`cards ${id} 0`, [{ name: 7 }]);
    await tab.reload();
    const [collection] = await collectionsIn(tab);
    expect([collection.batches.flat().length, warningsAbout(collection)[0]]).toEqual([
      50,
      expect.stringContaining('is damaged'),
    ]);
    await watch(tab, 'Row 151');
    expect(tab.ui.info.name).toBe('Row 151');
  });
});

describe('watching', () => {
  test('Previous and Next go through the list, and the Library opens again at the pattern', async () => {
    const tab = await tabWith(rowFiles(12));
    const { browsing } = await libraryOf(tab);
    browsing.showSearch('row 1');
    await watch(tab, 'Row 10');
    const names = [];
    for (const key of ['PageUp', 'PageDown', 'PageDown', 'PageUp', 'PageDown']) {
      await tab.key(key);
      while (
        browsing.state.getState().watched.itemId !==
        (await shownIn(tab)).find(({ name }) => name === tab.ui.info.name).id
      )
        await tab.settle();
      names.push(tab.ui.info.name);
    }
    expect(names).toEqual(['Row 10', 'Row 11', 'Row 12', 'Row 11', 'Row 12']);
    await tab.key('l');
    expect(browsing.state.getState().search).toBe('row 1');
    tab.editor.ui.patch({ dialog: null });
    expect(browsing.state.getState()).toMatchObject({ search: '', watched: null });
    await tab.key('Mod+z');
    expect([await tab.cells(), await tab.key('PageDown')]).toEqual([row(3, 5, 3), false]);
  });

  test('more patterns than Undo has steps can be watched, and the way back is still there', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 5, 3);
    const { actions, contents } = await libraryOf(tab);
    const [block] = contents.search('block').items;
    const list = Array.from({ length: 1010 }, () => block);
    await tab.do(() => actions.watch(block, list));
    for (let i = 1; i < list.length; i++) await tab.do(() => actions.step(1));
    await tab.click('leavePreview');
    expect(await tab.cells()).toEqual(row(3, 5, 3));
  });

  test('a pattern is stamped under its name, or offered as a board if its rule is another', async () => {
    const tab = await tabWith();
    const { actions } = await libraryOf(tab);
    const [little, pair] = await shownIn(tab);
    await tab.do(() => actions.stamp(pair));
    expect(tab.ui.dialog.reason).toBe('This pattern is for the rule B36/S23, and the board runs B3/S23.');
    await tab.do(() => actions.stamp(little));
    expect([tab.ui.stamp.name, tab.ui.dialog]).toEqual(['Little one', null]);
  });
});
