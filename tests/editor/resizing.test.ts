// Cells that leave a board: when they come back, and what is said when they do not.
import { describe, expect, test } from 'vitest';
import { applyRuleText } from '../../src/features/rules/model/change-rule.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const BLOCK = [...row(58, 59, 38), ...row(58, 59, 39)];
const DRAWING = cellsAre(row(10, 12, 10), BLOCK);
const DROPPED = '4 cells did not fit and were dropped';

async function drawn() {
  const tab = await TestEditor.blank();
  await tab.drawRow(10, 12, 10);
  await tab.drawRow(58, 59, 38);
  await tab.drawRow(58, 59, 39);
  return tab;
}
const waitLong = (tab) => tab.wait(120_000, 5000);
const slideTo = (tab, px) =>
  tab.do(({ sizing }) => {
    sizing.holdSlider(true);
    sizing.setCellSize(px);
    sizing.holdSlider(false);
  });

describe('cells that leave a paused Fit board', () => {
  test.each([
    ['+ and -', (tab) => tab.key('+'), (tab) => tab.key('-')],
    ['+ and Undo', (tab) => tab.key('+'), (tab) => tab.key('Mod+z')],
    ['+, Undo and Redo', (tab) => tab.key('+'), (tab) => tab.key('Mod+z', 'Mod+y')],
    ['+, Redo and -', (tab) => tab.key('+'), (tab) => tab.key('Mod+y', '-')],
    ['+ and Step back', (tab) => tab.key('+'), (tab) => tab.key('b')],
    ['+ and Save', (tab) => tab.key('+'), (tab) => tab.key('Mod+s')],
    ['+ and a name', (tab) => tab.key('+'), (tab) => tab.do(({ stored }) => stored.keep('Mine'))],
    ['+ and a visit', (tab) => tab.key('+'), (tab) => tab.watch('Block').then(() => tab.click('leavePreview'))],
    ['+, Clear and Undo', (tab) => tab.key('+'), (tab) => tab.key('c', 'Mod+z')],
    ['+ and a reload', (tab) => tab.key('+'), (tab) => tab.reload()],
    ['+ and a dead worker', (tab) => tab.key('+'), (tab) => tab.killWorker()],
    ['the slider', (tab) => slideTo(tab, 30), (tab) => slideTo(tab, 12)],
    ['the window', (tab) => tab.resize(30, 20), (tab) => tab.resize(60, 40)],
  ])('come back minutes later, with %s', async (_, shrink, grow) => {
    const tab = await drawn();
    await shrink(tab);
    expect([tab.population, tab.toast]).toEqual([3, '4 cells set aside until you play or edit']);
    await waitLong(tab);
    await grow(tab);
    expect([tab.size, await tab.cells(), tab.toast, tab.loss]).toEqual(['60 × 40', DRAWING, undefined, undefined]);
  });

  test('come back on a board that was larger than its window', async () => {
    const tab = await (await drawn()).secondTab({ columns: 30, rows: 20 });
    await tab.key('+', '-');
    expect([tab.size, await tab.cells()]).toEqual(['60 × 40', DRAWING]);
  });

  test('come along to the Infinite board', async () => {
    const tab = await drawn();
    await tab.key('+');
    await tab.chooseBoard('infinite');
    expect([await tab.cells(), tab.loss]).toEqual([DRAWING, undefined]);
  });

  test.each(['c', 'r'])('do not hold "%s" to the cell size that they need', async (name) => {
    const tab = await drawn();
    await tab.key('+', name);
    expect([tab.size, tab.ui.info.layout.cellPx, tab.loss]).toEqual(['55 × 36', 13, undefined]);
    expect(tab.profile.populations).toEqual([tab.population, 7]);
  });

  test.each([
    ['Clear', (tab) => tab.key('c')],
    ['a stroke on another board', (tab) => tab.openText('3o!').then(() => tab.drag([[1, 1]]))],
  ])('the message that they have gone does not outlast %s', async (_, moveOn) => {
    const tab = await drawn();
    await tab.key('+', 's');
    expect(tab.loss).toBe(DROPPED);
    await moveOn(tab);
    expect(tab.loss).toBeUndefined();
  });

  test('come back if the run is paused while it waits for them', async () => {
    const tab = await drawn();
    await tab.key(' ', '+', ' ');
    await waitLong(tab);
    await tab.key('-');
    expect([tab.population, tab.loss]).toEqual([7, undefined]);
  });

  test('can be undone with the button, even as the first change since a reload', async () => {
    const tab = await drawn();
    await tab.reload();
    await tab.key('+');
    expect(tab.ui.canUndo).toBe(true);
  });

  test.each([
    ['Step', (tab) => tab.key('s')],
    ['Play', (tab) => tab.play(3)],
    ['a stroke', (tab) => tab.drawRow(1, 5, 1)],
    ['Wrap', (tab) => tab.key('w')],
    [
      'Step, and then a visit',
      (tab) =>
        tab
          .key('s')
          .then(() => tab.watch('Block'))
          .then(() => tab.key(' ')),
    ],
  ])('go with %s, and a message stays that brings them back', async (_, change) => {
    const tab = await drawn();
    await tab.key('+');
    await change(tab);
    await waitLong(tab);
    expect(tab.loss).toBe(DROPPED);
    await tab.takeOffer('loss');
    expect([tab.size, await tab.cells(), tab.loss]).toEqual(['60 × 40', DRAWING, undefined]);
  });

  test('the message outlasts quick strokes, errors and their Undo, but not work long after it', async () => {
    const tab = await drawn();
    await tab.key('+');
    await tab.drawRow(1, 5, 1);
    await tab.drawRow(1, 5, 3);
    await tab.key('Mod+z');
    await tab.do(({ messages }) => messages.notify('Another matter'));
    expect(tab.loss).toBe(DROPPED);
    await tab.wait(10_000);
    await tab.drawRow(1, 5, 5);
    expect(tab.loss).toBeUndefined();
  });

  test('a stroke that ends their wait is kept, though the worker has died unnoticed', async () => {
    const tab = await drawn();
    await tab.key('+', '+');
    await tab.killWorker({ silent: true });
    await tab.drawRow(1, 2, 1);
    await tab.reload();
    expect([tab.size, await tab.cells(), tab.loss]).toEqual([
      '51 × 34',
      cellsAre(row(1, 2, 1), row(10, 12, 10)),
      DROPPED,
    ]);
    expect(tab.profile.populations).toEqual([5, 7]);
  });
});

test('zooming in and out at an earlier moment keeps what came after', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(10, 12, 10);
  await tab.play(4);
  await tab.drawRow(1, 2, 1);
  await tab.do(({ playback }) => playback.goTo('1'));
  await tab.key('+');
  await waitLong(tab);
  await tab.key('-');
  await tab.do(({ playback }) => playback.goTo('4'));
  expect([await tab.cells(), tab.toast]).toEqual([cellsAre(row(1, 2, 1), row(10, 12, 10)), 'Cleared']);
});

test('what came after a lasting zoom at an earlier moment stays under Boards', async () => {
  const tab = await TestEditor.blank();
  await tab.key('s');
  await tab.drawRow(1, 2, 1);
  await tab.key('b', '+');
  await waitLong(tab);
  await tab.drawRow(1, 5, 5);
  expect(tab.profile.populations).toEqual([5, 0]);
});

describe.each(['Bugs:T20,20', 'B36/S23:T20,20', 'Life:T20,20'])('the rule %s', (text) => {
  const settingOf = (tab) => [tab.ui.info.rule.text, tab.size, tab.ui.info.layout.kind];

  test('is taken back from the welcome by one Undo, even if it has started by itself', async () => {
    const tab = await TestEditor.open();
    const before = await tab.cells();
    await tab.withRules((editor) => applyRuleText(editor, text));
    await tab.tick(5);
    await tab.key('Mod+z');
    expect([settingOf(tab), await tab.cells(), tab.loss]).toEqual([['B3/S23', '60 × 40', 'fit'], before, undefined]);
  });

  test('counts the cells that a drawing loses, and one Undo takes back the rule and the grid', async () => {
    const tab = await drawn();
    const before = await tab.cells();
    await tab.withRules((editor) => applyRuleText(editor, text));
    expect(tab.loss).toBe(`${before.length - tab.population} cells did not fit and were dropped`);
    await tab.key('Mod+z');
    expect([settingOf(tab), await tab.cells(), tab.loss]).toEqual([['B3/S23', '60 × 40', 'fit'], before, undefined]);
  });

  test('is one Undo while it runs, too', async () => {
    const tab = await drawn();
    await tab.key(' ');
    await tab.withRules((editor) => applyRuleText(editor, text));
    await tab.tick(5);
    await tab.key('Mod+z');
    expect([settingOf(tab), tab.population]).toEqual([['B3/S23', '60 × 40', 'fit'], 7]);
  });
});

test.each(['clear', 'randomize'])('%s ends a selection, and Undo brings it back', async (command) => {
  const tab = await drawn();
  await tab.select(9, 9, 13, 11);
  const { selection } = tab.ui;
  await tab.click(command);
  expect(tab.ui.selection).toBeNull();
  await tab.key('Mod+z');
  expect(tab.ui.selection).toEqual(selection);
});
