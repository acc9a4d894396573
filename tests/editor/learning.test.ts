// Learn as a place: the way in and out, what it keeps, and a person's own puzzles.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/features/learn/model/lessons.ts';
import { defaultGoalOf, draftPuzzle } from '../../src/features/learn/model/puzzle-draft.ts';
import { decodePuzzle, encodePuzzle } from '../../src/features/learn/model/puzzle-link.ts';
import { PUZZLES } from '../../src/features/learn/model/puzzles.ts';
import { describeGoal } from '../../src/features/learn/model/descriptions.ts';
import { encodeLink } from '../../src/formats/stored/link.ts';
import { named } from '../support/life.ts';
import { Profile } from '../support/profile.ts';
import { Pupil } from '../support/pupil.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const fixture = (name) => readFileSync(`tests/fixtures/stored/${name}`, 'utf8').trim();
const cell = (x, y) => ({ x, y });
const fragmentOf = (tab) => tab.history.address.fragment();

async function solveFirstPuzzle(pupil) {
  await pupil.goTo('learn/make-it-still');
  await pupil.tap(cell(4, 4));
  expect(await pupil.tryIt()).toBe('You did it! It stands still.');
}

describe('the way in and out', () => {
  test('a board, its history, its settings and what is stored are as they were left', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 5, 7);
    await tab.play(3);
    await tab.wait(3000);
    const stateOf = async () => [
      await tab.cells(),
      tab.generation,
      tab.size,
      tab.view,
      await tab.do(({ stored }) => stored.list()),
    ];
    const [before, settings] = [await stateOf(), tab.profile.local.get('settings.v1')];

    await tab.click('learn');
    const pupil = await Pupil.enter(tab);
    await solveFirstPuzzle(pupil);
    await pupil.goTo('learn/other-rules');
    await pupil.press('Explode');
    await pupil.watch();
    await tab.wait(3000);
    pupil.course.leave();
    await pupil.exit();

    expect(await stateOf()).toEqual(before);
    expect(tab.profile.local.get('settings.v1')).toBe(settings);
    await tab.key('Mod+z');
    expect([tab.generation, await tab.cells()]).toEqual([0, ['3,7', '4,7', '5,7']]);
    expect([...tab.workers].filter(({ role }) => role === 'simulation')).toHaveLength(1);
  });

  test('a running board waits', async () => {
    const tab = await TestEditor.open();
    await tab.key(' ');
    await tab.click('learn');
    await Pupil.enter(tab);
    expect(tab.ui.playing).toBe(false);
  });

  test('it never opens by itself, each page has an address, and Back and a reload follow that', async () => {
    const tab = await TestEditor.open();
    expect(tab.ui.page).toBeNull();
    await tab.click('learn');
    const pupil = await Pupil.enter(tab);
    await pupil.goTo('learn/birth');
    expect(fragmentOf(tab)).toBe('learn/birth');
    await tab.navigate(-1);
    expect([tab.ui.page, pupil.page]).toEqual(['learn', null]);
    await tab.navigate(1);
    await tab.reload();
    expect((await Pupil.enter(tab)).page.title).toBe('Where do new cells come from?');
    await tab.navigate(-2);
    expect(tab.ui.page).toBeNull();
  });

  test.each(['learn/Glider', 'LEARN/glider', 'learn/glider.', 'learn/glider/', 'learn/glider)'])(
    '#%s is a lesson',
    async (link) => expect((await Pupil.at(link)).page.number).toBe('Lesson 6'),
  );

  test('an address that names nothing says so', async () => {
    const { course } = await Pupil.at('learn/gilder');
    expect(course.state.getState()).toMatchObject({ page: null, problem: expect.stringContaining('“gilder”') });
  });

  test('every address of the first release is still there, once', () => {
    const ids = [...LESSONS, ...PUZZLES].map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(JSON.parse(fixture('learn-v1.json')).done));
    expect(new Set(ids).size).toBe(ids.length);
  });
});

describe('a guess comes first', () => {
  test('Play, Step and Why wait for it, and the board cannot be drawn on', async () => {
    const pupil = await Pupil.at('learn/death');
    await pupil.key(' ', 's', 'e');
    await pupil.tap(cell(2, 2));
    await pupil.tab.wait(1000);
    expect([pupil.generation, pupil.lessonPlayer.ui.getState().why, await pupil.cells()]).toEqual([
      0,
      false,
      ['4,4', '5,4'],
    ]);
    await pupil.press('It lives');
    expect(pupil.labels).toEqual(['1', '1 neighbour: dies (too few)']);
    await pupil.key('s');
    expect([pupil.generation, pupil.labels, pupil.prompt.mainAction.label]).toEqual([1, [], 'Next']);
    await pupil.key('b');
    expect(pupil.labels).toHaveLength(2);
  });

  test('the last card leaves the board free to play with', async () => {
    const pupil = await Pupil.at('learn/other-rules');
    for (const guess of ['Explode', 'Copy itself']) {
      await pupil.press(guess);
      await pupil.watch();
      await pupil.press('Next');
    }
    await pupil.tap(cell(0, 9));
    expect(await pupil.cells()).toContain('0,9');
    await pupil.key('s');
    expect(pupil.generation).toBe(37);
    await pupil.tab.do(() => pupil.prompt.mainAction.run());
    expect(pupil.tab.ui).toMatchObject({ page: null, panel: { kind: 'rule' } });
  });

  test('a cell can be pointed at by keyboard', async () => {
    const pupil = await Pupil.at('learn/birth');
    await pupil.tab.do(() => pupil.lessonPlayer.cursor.toggle());
    await pupil.key('ArrowUp', 'Enter');
    expect(pupil.reply).toBe('Not quite. That square has 2 neighbours, so nothing will be born. Try another.');
    await pupil.key('ArrowDown', 'Enter');
    expect(pupil.reply).toMatch(/alive already/);
    await pupil.key('ArrowDown', 'Enter');
    expect(pupil.reply).toBe('Yes! That square has 3 neighbours, so a cell will be born.');
  });
});

describe('a puzzle', () => {
  test('keeps to its area and its budget, and a cell that is taken back is refunded', async () => {
    const pupil = await Pupil.at('learn/make-it-blink');
    await pupil.tap(cell(1, 1));
    expect([await pupil.cells(), pupil.reply]).toEqual([[], 'Only the squares inside the blue box can change.']);
    await pupil.tab.drawRow(2, 7, 3);
    expect([await pupil.cells(), pupil.prompt.budget]).toEqual([['2,3', '3,3', '4,3'], '0 of 3 cells left']);
    await pupil.tap(cell(5, 5));
    expect(pupil.reply).toMatch(/used all 3/);
    await pupil.tap(cell(2, 3), cell(5, 3));
    expect(await pupil.tryIt()).toBe('You did it! It repeats every 2 steps.');
  });

  test('refuses, with a reason, a change of the wrong kind, even straight after a verdict', async () => {
    const pupil = await Pupil.at('learn/one-too-many');
    await pupil.tap(cell(2, 2));
    expect(pupil.reply).toBe('Here you may only take a cell away.');
    await pupil.goTo('learn/make-it-still');
    await pupil.tap(cell(3, 3));
    expect([pupil.reply, pupil.prompt.budget]).toEqual([
      'That cell has to stay. Tap an empty square.',
      '1 of 1 cell left',
    ]);
    await pupil.goTo('learn/make-it-blink');
    await pupil.tryIt();
    await pupil.tap(cell(1, 1));
    expect(pupil.reply).toMatch(/blue box/);
  });

  test('names the cell that went wrong, and a touch on the board is a retry', async () => {
    const pupil = await Pupil.at('learn/make-it-still');
    await pupil.tap(cell(6, 2));
    expect(await pupil.tryIt()).toBe('Not yet. It changed. The cell in the red box had no neighbours, so it died.');
    await pupil.tap(cell(2, 2));
    expect([pupil.generation, await pupil.cells()]).toEqual([0, ['3,3', '3,4', '4,3', '6,2']]);
    await pupil.tap(cell(4, 4));
    expect(await pupil.cells()).toEqual(['3,3', '3,4', '4,3', '4,4']);
  });

  test('is judged by the real Play and Step too, and not before the run gets there', async () => {
    const pupil = await Pupil.at('learn/wipe-it-out');
    await pupil.tap(cell(6, 5));
    await pupil.key('s');
    expect([pupil.generation, pupil.reply, pupil.done]).toEqual([1, '', []]);
    await pupil.key(' ');
    await pupil.watch();
    expect(pupil.reply).toMatch(/^You did it! Every cell had died by step \d\.$/);
  });

  test('takes every Step that is pressed while it is being judged, with one worker', async () => {
    const pupil = await Pupil.at('learn/stop-the-glider');
    await pupil.tab.do(() => Promise.all([1, 2, 3].map(() => pupil.lessonPlayer.playback.stepBy(1n))));
    expect(pupil.generation).toBe(3);
    expect([...pupil.tab.workers].filter(({ role }) => role === 'tasks')).toHaveLength(1);
  });

  test('with nothing to run, does not run', async () => {
    const pupil = await Pupil.at('learn/make-it-blink');
    await pupil.key(' ', ' ');
    await pupil.tab.wait(1000);
    expect([pupil.generation, pupil.reply]).toEqual([0, 'Not yet. There are no live cells.']);
  });

  test('a stroke that a second finger takes back costs nothing', async () => {
    const { tab, prompt } = await Pupil.at('learn/make-it-blink');
    await tab.pointer('down', [3, 3], { kind: 'touch' });
    await tab.pointer('down', [5, 5], { kind: 'touch', id: 2 });
    expect(tab.lessonPlayer.display.getState().prompt.budget).toBe(prompt.budget);
  });

  test('has no forecast until the hint, and a piece stays in its area', async () => {
    const pupil = await Pupil.at('learn/build-a-pond');
    const outcome = async () => (await pupil.tab.wait(600), pupil.lessonPlayer.forecast.getState()?.outcome);
    await pupil.key('x', ...Array(2).fill('ArrowDown'));
    expect(pupil.lessonPlayer.live.getState().announcement).toMatch(/It flies down and to the left\.$/);
    expect(await outcome()).toBeUndefined();
    await pupil.press('Hint');
    expect(await outcome()).toMatchObject({ kind: 'leaves', made: [{ name: 'pond' }] });
    await pupil.key(...Array(9).fill('ArrowLeft'));
    expect(await pupil.cells()).toEqual(expect.arrayContaining(['11,5', '11,6', '12,4', '12,6', '13,6']));
  });

  test('an answer is shown only after a hint and a try, and earns no tick', async () => {
    const pupil = await Pupil.at('learn/find-a-parent');
    const labels = () => pupil.actions.map(({ label }) => label);
    await pupil.press('Hint');
    expect([labels(), pupil.lessonPlayer.ui.getState().why]).toEqual([['Goal', 'Try it'], true]);
    await pupil.tryIt();
    await pupil.press('Show me');
    expect(await pupil.tryIt()).toMatch(/^That works\./);
    expect(pupil.done).toEqual([]);
  });

  test('an answer of one’s own earns its tick, even after another was shown', async () => {
    const pupil = await Pupil.at('learn/make-it-blink');
    await pupil.press('Hint');
    await pupil.tryIt();
    await pupil.press('Show me');
    await pupil.tap(cell(3, 4), cell(3, 4));
    expect([await pupil.tryIt(), pupil.done]).toEqual(['That works. It repeats every 2 steps.', []]);
    await pupil.press('Try another way');
    await pupil.tap(cell(3, 4), cell(6, 4));
    expect([await pupil.tryIt(), pupil.done]).toEqual(['You did it! It repeats every 2 steps.', ['make-it-blink']]);
  });

  test('a piece that was shown earns the tick once it has been moved to another place that works', async () => {
    const pupil = await Pupil.at('learn/bowling');
    await pupil.press('Hint');
    await pupil.tryIt();
    await pupil.press('Show me');
    await pupil.key('ArrowLeft', 'ArrowRight');
    expect(await pupil.tryIt()).toMatch(/^That works\./);
    expect(pupil.done).toEqual([]);
    await pupil.press('Try another way');
    await pupil.key('ArrowLeft', 'ArrowUp');
    expect(await pupil.tryIt()).toMatch(/^You did it!/);
    expect(pupil.done).toEqual(['bowling']);
  });

  test('on a small screen, a touch zooms in on small cells before it draws, and a run shows the whole', async () => {
    const pupil = await Pupil.at('learn/mend-the-gun', { columns: 26, rows: 21 });
    const scale = () => pupil.lessonPlayer.viewport.camera.scale;
    const [whole, start] = [scale(), await pupil.cells()];
    await pupil.tap(cell(16, 8));
    expect(await pupil.cells()).toEqual(start);
    expect(scale()).toBeGreaterThanOrEqual(20);
    await pupil.tap(cell(10, 10));
    await pupil.tryIt();
    expect(scale()).toBe(whole);
    await pupil.press('Try again');
    expect(scale()).toBeGreaterThanOrEqual(20);
  });

  test('outlasts a dead worker', async () => {
    const pupil = await Pupil.at('learn/make-it-still');
    await pupil.tap(cell(4, 4));
    await pupil.tab.killWorker();
    await pupil.tab.wait(500);
    expect(await pupil.cells()).toHaveLength(4);
    expect(await pupil.tryIt()).toMatch(/^You did it!/);
  });
});

describe('progress', () => {
  test('version 1 opens whole', async () => {
    const profile = new Profile();
    profile.local.set('learn.v1', fixture('learn-v1.json'));
    expect((await Pupil.at('learn', { profile })).done).toHaveLength(35);
  });

  test('adds to what another tab or release has done, and can be cleared', async () => {
    const pupil = await Pupil.at('learn');
    const { local } = pupil.tab.profile;
    local.set('learn.v1', '{"version":1,"done":["glider","from-a-later-release"]}');
    await solveFirstPuzzle(pupil);
    expect(JSON.parse(local.get('learn.v1'))).toEqual({
      version: 1,
      done: ['glider', 'from-a-later-release', 'make-it-still'],
    });
    pupil.course.forget();
    expect(pupil.done).toEqual([]);
  });

  test.each(['{', '[]', '{"done":7}', '{"done":[null,3]}'])('%s is no progress, and no error', async (text) => {
    const profile = new Profile();
    profile.local.set('learn.v1', text);
    expect((await Pupil.at('learn', { profile })).done).toEqual([]);
  });
});

describe('a person’s own puzzle', () => {
  const draft = (tab, area, steps = 30) =>
    tab.do((editor) => draftPuzzle(editor, area, steps, new AbortController().signal));
  const box = (x, y, width, height = width) => ({ x, y, width, height });

  test('is the board without the selected cells, and any answer counts', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(10, 12, 10);
    const made = await draft(tab, box(11, 8, 4, 5));
    expect(made.goals.map(describeGoal)).toEqual([
      'Make it repeat every 2 steps',
      'Have 3 live cells or more after 30 steps',
    ]);
    const link = await encodePuzzle({ ...made, goal: made.goals[1], title: '<b>Mine</b>', hint: 'A line' });
    expect(await tab.cells()).toHaveLength(3);

    const friend = await Pupil.at(`${link}).`);
    expect([friend.page.title, await friend.cells()]).toEqual(['<b>Mine</b>', ['10,10']]);
    expect(friend.prompt.text).toBe('Have 3 live cells or more after 30 steps. Add up to 2 cells in the blue box.');
    expect(await friend.tryIt()).toBe('Not yet. Every cell had died by step 1.');
    await friend.press('Try again');
    await friend.tap(cell(11, 10), cell(11, 11));
    expect(await friend.tryIt()).toBe('You did it! After 30 steps, the board has 4 live cells.');
    expect(friend.done).toEqual([]);
  });

  async function boardOf(cells) {
    const tab = await TestEditor.blank();
    for (const { x, y } of cells) await tab.drag([[x, y]]);
    return tab;
  }

  test('yellow squares are not offered where they would show the answer, and are never the default', async () => {
    const tab = await boardOf([...named('Glider', 20, 20), ...named('Block', 5, 5), ...named('Blinker', 12, 5)]);
    const offered = async (area, steps) => {
      const made = await draft(tab, area, steps);
      return [made.goals.map(({ kind }) => kind), defaultGoalOf(made).kind];
    };
    expect(await offered(box(4, 4, 4), 30)).toEqual([['count'], 'count']);
    expect(await offered(box(10, 3, 7), 30)).toEqual([['count'], 'count']);
    expect(await offered(box(10, 3, 7), 31)).toEqual([['becomes', 'count'], 'count']);
    expect(await offered(box(19, 19, 5), 30)).toEqual([['becomes', 'count'], 'count']);
  });

  test('nor are they offered where tracing them is another answer', async () => {
    const tab = await boardOf([cell(5, 5), cell(6, 5), cell(7, 5), cell(8, 5), cell(20, 20), cell(21, 22)]);
    // The row of four becomes a beehive, and the two lone cells make the budget enough to trace it.
    const { goals } = await draft(tab, box(2, 2, 22));
    expect(goals.map(({ kind }) => kind)).toEqual(['count']);
  });

  test('its box is moved by mouse, finger and keys, and the cells stay as they are', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(10, 12, 10);
    const cells = await tab.cells();
    await tab.do(({ ui }) => ui.patch({ panel: { kind: 'puzzle' }, tool: 'select', selection: box(9, 9, 3, 2) }));
    const path = [
      [10, 10],
      [11, 10],
    ];
    await tab.drag(path);
    expect([tab.ui.selection, await tab.cells()]).toEqual([box(10, 9, 3, 2), cells]);
    await tab.drag(path, { kind: 'touch' });
    await tab.key('ArrowDown');
    expect([tab.ui.selection, await tab.cells()]).toEqual([box(11, 10, 3, 2), cells]);
    await tab.drag(path.toReversed(), { button: 'right' });
    for (const key of ['r', 'x', 'y']) {
      await tab.key(key);
      expect(await tab.cells()).toEqual(cells);
    }
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual([]);
  });

  test('version 1 opens whole, with its rule and its edges', async () => {
    const pupil = await Pupil.at(fixture('puzzle-v1.txt'));
    const { rule, board } = pupil.lessonPlayer.ui.getState().info;
    expect([pupil.page.title, rule.text, board]).toMatchObject([
      'Round the edge',
      'B36/S23',
      { width: 12, height: 10, wrap: true },
    ]);
    await pupil.press('Hint');
    expect(pupil.reply).toBe('Hint: It wraps.');
    await pupil.tap(cell(11, 4));
    expect(await pupil.tryIt()).toMatch(/^You did it!/);
  });

  test('what cannot be one is told why', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(0, 59, 3);
    await tab.drag([[30, 30]]);
    await expect(draft(tab, box(0, 10, 5))).rejects.toThrow('no live cells in the box');
    await expect(draft(tab, box(0, 0, 60, 5))).rejects.toThrow('has 60 live cells, and a puzzle may take out 50');
    await expect(draft(tab, box(29, 29, 3), 3)).rejects.toThrow('does as well without those cells');
    for (const steps of [0, 2.5, 2001, NaN])
      await expect(draft(tab, box(0, 0, 5), steps)).rejects.toThrow('from 1 to 2,000');
    const brain = await TestEditor.open({ rule: 'B2/S/C3' });
    await expect(draft(brain, box(0, 0, 5))).rejects.toThrow('two states');
  });

  test('a link that is cut, changed, newer or of something else is told why', async () => {
    const link = fixture('puzzle-v1.txt');
    await expect(decodePuzzle(link.slice(0, -9))).rejects.toThrow('cut off');
    await expect(decodePuzzle(`${link.slice(0, 20)}AAAA${link.slice(24)}`)).rejects.toThrow('damaged');
    await expect(decodePuzzle(link.replace('=1.', '=2.'))).rejects.toThrow('newer');
    const other = await encodeLink(new TextEncoder().encode('{"budget":1e9}'), 'puzzle=');
    const { course } = await Pupil.at(other);
    expect(course.state.getState().problem).toBe('This link is damaged: it does not hold a puzzle.');
  });
});
