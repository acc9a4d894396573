// Randomize under each rule of the gallery, and what happens when a rule would wipe the board.
import { describe, expect, test } from 'vitest';
import { NAMED_RULES } from '../../src/features/rules/model/named-rules.ts';
import { applyRuleText, applyRuleToOwnBoard } from '../../src/features/rules/model/change-rule.ts';
import { watchCard } from '../../src/features/rules/model/watch-rule.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { populationOf } from '../../src/life/pattern/measure.ts';
import { sceneAfter } from '../../src/life/universe.ts';
import { decodeBoard, finish, resourcesFor } from '../support/life.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** The Fit boards at 1280 by 800, 390 by 844 and 320 by 568. */
const SCREENS = [
  { columns: 78, rows: 55 },
  { columns: 32, rows: 55 },
  { columns: 26, rows: 32 },
];
/** These fill a board with edges, or smooth it, and then have nothing left to do. */
const FINISHING = ['Life without Death', 'Maze', 'Majority', 'Snowflake', 'Lace', 'Rule 30', 'Rule 90', 'Sail'];

const after = (scene, generations) => finish(sceneAfter(scene, BigInt(generations), resourcesFor()));
const sceneOn = async (tab) => decodeBoard(await tab.do(({ board }) => board.ask('read'))).scene;
const changes = (scene) => !sameCells(scene.cells, after(scene, 1).cells);
const choose = (tab, text) => tab.withRules((editor) => applyRuleText(editor, text));
const watch = (tab, wanted) =>
  tab.do((editor) =>
    watchCard(
      editor,
      NAMED_RULES.find(({ name }) => name === wanted),
    ),
  );
const randomize = (tab) => tab.do((editor) => editor.changes.randomize());
const share = (tab) => tab.population / (tab.ui.info.board.width * tab.ui.info.board.height);

async function takeOffer(tab) {
  const { epoch } = tab.editor.board;
  tab.ui.notice.action.run();
  while (tab.editor.board.epoch === epoch || !tab.ui.playing) await tab.settle();
}

async function withDrawing() {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 9, 3);
  return tab;
}

test.each(NAMED_RULES.filter(({ start }) => start).map(({ name }) => name))(
  'after Randomize, %s lives on every screen',
  async (name) => {
    for (const screen of SCREENS) {
      const tab = await TestEditor.blank(screen);
      await choose(tab, name);
      await randomize(tab);
      const start = await sceneOn(tab);
      const later = after(start, 300);
      const isChanging = changes(FINISHING.includes(name) ? after(start, 15) : later);
      const alive = Number(populationOf(later.cells));
      const isMixed = alive > 0 && alive < start.board.width * start.board.height;
      expect([screen, isMixed, isChanging]).toEqual([screen, true, true]);
      expect([tab.ui.info.layout.kind, tab.generation]).toEqual(['fit', 0]);
      tab.close();
    }
  },
);

describe('Density', () => {
  test.each(['Life', 'LifeHistory', 'B34/S34'])('is what Randomize gives under %s', async (rule) => {
    const tab = await TestEditor.blank();
    await choose(tab, rule);
    await randomize(tab);
    expect(share(tab)).toBeCloseTo(0.22, 1);
  });

  test("takes the place of a rule's own start once it is moved, and the toast leads back", async () => {
    const tab = await TestEditor.blank();
    await choose(tab, 'Spirals');
    await randomize(tab);
    expect(share(tab)).toBeLessThan(0.08);
    tab.editor.changes.setDensity(60);
    await randomize(tab);
    expect(share(tab)).toBeCloseTo(0.6, 1);
    await tab.takeOffer();
    while (share(tab) > 0.08) await tab.settle();
    await randomize(tab);
    expect(share(tab)).toBeLessThan(0.08);
  });
});

describe('room for a rule', () => {
  test('a small Fit board gets smaller cells and says so, and Life gets the old ones back', async () => {
    const tab = await TestEditor.blank(SCREENS[1]);
    await choose(tab, 'Bugs');
    await randomize(tab);
    expect([tab.size, tab.toast]).toEqual(['76 × 132', 'Randomized for Bugs, with smaller cells to give it room']);
    await choose(tab, 'Life');
    await randomize(tab);
    expect([tab.size, tab.toast]).toEqual(['32 × 55', 'Randomized']);
  });

  test('on the Infinite board, the view widens to the room that the rule needs, and Undo brings it back', async () => {
    const tab = await TestEditor.blank({ ...SCREENS[1], board: 'infinite' });
    await tab.setCellSize(24);
    await choose(tab, 'Bugs');
    await randomize(tab);
    const { width, height } = tab.editor.viewport.visible;
    expect(width * height).toBeGreaterThanOrEqual(10_000);
    await tab.key('Mod+z');
    expect(tab.editor.viewport.camera.scale).toBe(24);
  });

  test.each(['classic', 'infinite'])('a %s board stays as it is, with the start in view', async (board) => {
    const tab = await TestEditor.blank({ board });
    const { size } = tab;
    await choose(tab, 'Rule 30');
    await randomize(tab);
    const [x, y] = (await tab.cells())[0].split(',').map(Number);
    expect([tab.size, tab.editor.viewport.shows({ x, y })]).toEqual([size, true]);
  });

  test('a start that is found after the board has been cleared is not put on it', async () => {
    const tab = await TestEditor.blank();
    await choose(tab, 'Bugs');
    await tab.do(({ changes: edits }) => Promise.all([edits.randomize(), edits.clear()]));
    expect(tab.population).toBe(0);
  });
});

describe('a rule that would wipe the board', () => {
  test.each(['Bugs', 'Rule 30', 'WireWorld', 'Bugs:T200,200'])(
    '%s from Find starts by itself on the welcome',
    async (name) => {
      const tab = await TestEditor.open(SCREENS[0]);
      const welcome = await tab.cells();
      await tab.do((await tab.finder())(name)[0].run);
      expect([tab.ui.playing, tab.notice]).toEqual([true, undefined]);
      expect(await tab.cells()).not.toEqual(welcome);
      expect(changes(after(await sceneOn(tab), 30))).toBe(true);
    },
  );

  test('a rule that the welcome can bear leaves it alone', async () => {
    const tab = await TestEditor.open(SCREENS[0]);
    const welcome = await tab.cells();
    await choose(tab, 'HighLife');
    expect([await tab.cells(), tab.ui.playing, tab.notice]).toEqual([welcome, false, undefined]);
  });

  test.each([
    ['Bugs', 'die out', (scene) => !scene.cells.root],
    ['Rule 30', 'multiply and spread', (scene) => populationOf(scene.cells) > 150n],
    ['WireWorld', 'come to a stop', (scene) => scene.cells.root && !changes(scene)],
    ['B8/S', 'die out', (scene) => !scene.cells.root],
  ])('on a drawing, %s says that the cells %s, and only offers a start', async (name, words, isTrueOf) => {
    const tab = await withDrawing();
    await choose(tab, name);
    expect([await tab.cells(), tab.notice]).toEqual([row(3, 9, 3), expect.stringContaining(words)]);
    expect(Boolean(isTrueOf(after(await sceneOn(tab), 64)))).toBe(true);
    await takeOffer(tab);
    expect([tab.notice, tab.population > 0]).toEqual([undefined, true]);
    await tab.key('Mod+z', 'Mod+z');
    expect(await tab.cells()).toEqual(row(3, 9, 3));
  });

  test('the offer goes with the rule, and an empty board gets none', async () => {
    const tab = await withDrawing();
    await choose(tab, 'Bugs');
    await tab.key('Mod+z');
    expect(tab.notice).toBeUndefined();
    await tab.key('c');
    await choose(tab, 'Bugs');
    expect(tab.notice).toBeUndefined();
  });

  test('it is offered while watching something else, and when a rule is brought home', async () => {
    const tab = await withDrawing();
    await tab.watch('Pulsar');
    await choose(tab, 'Bugs');
    await takeOffer(tab);
    expect([tab.ui.info.name, tab.ui.previewing]).toEqual(['Bugs', true]);
    await watch(tab, 'Microbes');
    await tab.withRules(applyRuleToOwnBoard);
    expect(tab.notice).toContain('Under Microbes');
  });
});
