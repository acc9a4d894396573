// What the Boards dialog promises.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const BLINKER = row(10, 12, 10);
const list = (tab) => tab.do(({ stored }) => stored.list());
const namesIn = async (tab) => (await list(tab)).map(({ name, generation }) => `${name} at ${generation}`);
const keep = (tab, name) => tab.do(({ stored }) => stored.keep(name));
const open = (tab, board) => tab.do(({ stored }) => stored.open(board, true));

async function named() {
  const tab = await TestEditor.blank();
  await tab.drawRow(10, 12, 10);
  await keep(tab, 'Mine');
  return tab;
}

describe('the last 20 boards that were run', () => {
  test.each([
    [3, ['r']],
    [25, ['r']],
    [25, ['c', 'r']],
  ])('are kept as they were left, after %i runs that each start with %j', async (runs, keys) => {
    const tab = await TestEditor.blank();
    const left = [];
    for (let run = 1; run <= runs; run++) {
      await tab.key(...keys);
      await tab.play(3);
      left.unshift(`${tab.population} at ${tab.generation}`);
    }
    const boards = (await list(tab)).map(({ population, generation }) => `${population} at ${generation}`);
    expect(boards.slice(0, 20)).toEqual(left.slice(0, 20));
    // The open board may be one more.
    expect(boards.length).toBeLessThanOrEqual(Math.min(runs, 21));
  });

  test('give no place to blank boards', async () => {
    const tab = await TestEditor.blank();
    for (let length = 1; length <= 20; length++) {
      await tab.openText(`x = ${length}, y = 1, rule = B3/S23:T${length + 30},30\n${length}o!`);
      await tab.key('c');
    }
    expect((await list(tab)).filter(({ population }) => population !== '0')).toHaveLength(20);
  });
});

test('a board that another tab has changed since it was listed is not called damaged', async () => {
  const other = await TestEditor.blank();
  await other.drawRow(10, 12, 10);
  const tab = await other.secondTab();
  await tab.openText('4o!');
  const listed = (await list(tab)).find(({ openIn }) => openIn === 'another tab');
  await other.drawRow(1, 2, 1);
  expect(await open(tab, listed)).toBe(false);
  expect([tab.notice, tab.ui.dialog.news.text]).toEqual([undefined, expect.stringMatching(/^Another tab has changed/)]);
  expect(await list(tab)).toMatchObject([
    { population: '5', damaged: false },
    { population: '4', damaged: false },
  ]);
});

describe('a named board', () => {
  test.each([
    ['opened again', async (tab) => open(tab, (await list(tab))[0])],
    ['reloaded', (tab) => tab.reload()],
    ['rewound', (tab) => tab.key('Home', 's', 's', 'Mod+z')],
    ['left without its worker', (tab) => tab.killWorker()],
  ])('stays one board when it is only played and %s', async (_, then) => {
    const tab = await named();
    for (const generations of [3, 4, 5]) {
      await tab.play(generations);
      await tab.wait(3000);
      await then(tab);
    }
    expect(await namesIn(tab)).toEqual(['Mine at 0']);
    expect(await namesIn(await tab.secondTab())).toEqual(['Mine at 0']);
  });

  test('stays one board when its run is left for a visit, and taken up again', async () => {
    const tab = await named();
    await tab.play(3);
    await tab.watch('Block');
    await tab.click('leavePreview');
    await tab.play(3);
    expect((await namesIn(tab)).filter((name) => name.startsWith('Mine'))).toEqual(['Mine at 0']);
  });

  test('is reloaded as far as it was played, and what is drawn on it then is stored', async () => {
    const tab = await named();
    await tab.play(3);
    await tab.reload();
    expect(tab.generation).toBe(3);
    await tab.drawRow(1, 2, 1);
    await tab.play(1);
    expect(await namesIn(tab)).toEqual(['Mine at 4', 'Mine at 0']);
  });

  test.each([
    ['its card', async (tab) => tab.do(({ stored }) => stored.rename(tab.profile.boards[0].id, 'Ours'))],
    ['the form', (tab) => keep(tab, 'Ours')],
  ])('is renamed from %s, and stays one board', async (_, rename) => {
    const tab = await named();
    await rename(tab);
    await tab.play(3);
    await tab.reload();
    expect([tab.ui.info.name, await namesIn(tab)]).toEqual(['Ours', ['Ours at 0']]);
    const later = await tab.secondTab();
    expect([later.ui.info.name, await later.cells()]).toEqual(['Ours', BLINKER]);
  });

  test('keeps a name that was given while another tab had it open', async () => {
    const first = await named();
    const second = await first.secondTab();
    await second.do(({ stored }) => stored.rename(second.profile.boards[0].id, 'Ours'));
    await first.key('s', 'Home');
    expect(await namesIn(first)).toEqual(['Ours at 0']);
  });

  test('that is named at a later generation is a second board', async () => {
    const tab = await named();
    await tab.play(3);
    await keep(tab, 'Later');
    expect(await namesIn(tab)).toEqual(['Later at 3', 'Mine at 0']);
  });
});

test('a reload in the middle of a stroke keeps it', async () => {
  const tab = await TestEditor.blank();
  await tab.pointer('down', [3, 3]);
  await tab.pointer('move', [9, 3]);
  await tab.reload();
  expect(await tab.cells()).toEqual(row(3, 9, 3));
});

test('a journal of version 3 opens a played named board, with its resize and its stroke', async () => {
  const journal = readFileSync(new URL('../fixtures/stored/tab-v3.json', import.meta.url), 'utf8');
  const tab = await TestEditor.open({ session: { 'tab.v3': journal } });
  expect([tab.ui.info.name, tab.generation, tab.size]).toEqual(['Mine', 2, '55 × 36']);
  expect(await tab.cells()).toEqual(cellsAre(BLINKER, row(1, 2, 1)));
});
