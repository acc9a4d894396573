import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NAMED_RULES } from '../../src/features/rules/model/named-rules.ts';
import { applyRuleText, applyRuleToOwnBoard } from '../../src/features/rules/model/change-rule.ts';
import {
  countsOf,
  ruleOfCounts,
  stateOfCount,
  toggleCount,
  toggleShape,
  withGrid,
} from '../../src/features/rules/model/counts.ts';
import {
  toggleClause,
  toggleHistory,
  withBound,
  withNeighbourhood,
  withRange,
  withStates,
} from '../../src/features/rules/model/rule-edits.ts';
import { surprise, watchCard } from '../../src/features/rules/model/watch-rule.ts';
import { populationOf } from '../../src/life/pattern/measure.ts';
import { patchySoup } from '../../src/life/pattern/soups.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { sceneAfter } from '../../src/life/universe.ts';
import { anyRule, bounded, finish, resourcesFor, sceneOf } from '../support/life.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const DRAWING = row(3, 9, 3);
const counted = (text) => countsOf(parseRule(text));
const watch = (tab, name) =>
  tab.do((editor) =>
    watchCard(
      editor,
      NAMED_RULES.find((card) => card.name === name),
    ),
  );
const type = (tab, text) => tab.withRules((editor) => applyRuleText(editor, text));

async function withDrawing() {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 9, 3);
  return tab;
}

describe('tuning', () => {
  test('a rule that is taken apart and put together is the same', () => {
    fc.assert(fc.property(anyRule, (rule) => ruleOfCounts(countsOf(rule)).text === rule.text));
    for (const text of ['345/2/4', '2-a/2/5', '12/2/3H', 'B36/S23Super', 'B2/S34HHistory', 'B03/S23', 'B/S'])
      expect(ruleOfCounts(counted(text)).text).toBe(text);
  });

  test('counts and shapes toggle, and a count that is partly on is mixed', () => {
    expect(toggleCount(counted('B3/S23'), 'birth', 6).text).toBe('B36/S23');
    expect(toggleCount(counted('LifeHistory'), 'survival', 2).text).toBe('B3/S3History');
    const mixed = countsOf(toggleShape(counted('B3/S23'), 'survival', 2, 'i'));
    expect(ruleOfCounts(mixed).text).toBe('B3/S2-i3');
    expect([1, 2, 3].map((count) => stateOfCount(mixed, 'survival', count))).toEqual([false, 'mixed', true]);
    expect(toggleCount(mixed, 'survival', 2).text).toBe('B3/S23');
    expect(withGrid(counted('B2a37/S2-i6'), 'H').text).toBe('B3/S26H');
  });

  test.each([
    ['B3/S23', (rule) => withStates(rule, 5), '23/3/5'],
    ['/2/3', (rule) => withStates(rule, 2), 'B2/S'],
    ['Bugs', (rule) => withStates(rule, 4), 'R5,C4,M1,S34..58,B34..45,NM'],
    ['B3/S23', (rule) => withRange(rule, 5), 'R5,C0,M0,S33..59,B34..47,NM'],
    ['Bugs', (rule) => withRange(rule, 1), 'B3/S23'],
    ['Bugs', (rule) => withNeighbourhood(rule, 'N'), 'R5,C0,M1,S17..29,B17..22,NN'],
    ['Bugs', (rule) => withBound(rule, 'birth', 0, 0, 50), 'R5,C0,M1,S34..58,B50..50,NM'],
    ['R2,C2,S2-4,9,B7', (rule) => withBound(rule, 'survival', 0, 1, 20), 'R2,C2,S2-7,9,B7'],
    ['Bugs', (rule) => toggleClause(rule, 'survival'), 'R5,C2,S,B34-45'],
    ['B3/S23', toggleHistory, 'LifeHistory'],
    ['B36/S23Super', toggleHistory, 'B36/S23'],
  ])('%s becomes what is asked (%#)', (from, tune, to) => expect(tune(parseRule(from)).text).toBe(to));

  test('a range that goes up and comes back gives the same rule', () => {
    const plain = anyRule.filter((rule) => rule.totalistic);
    fc.assert(
      fc.property(plain, fc.integer({ min: 2, max: 50 }), (rule, range) => {
        expect(withRange(withRange(rule, range), 1).text).toBe(rule.text);
      }),
    );
  });

  test.each([2, 3, 5, 8])('Life at range %i still does something', (range) => {
    const rule = withRange(parseRule('B3/S23'), range);
    const board = bounded(128, 128, true);
    const { cells } = finish(sceneAfter(sceneOf(patchySoup(board, range, 1), { rule, board }), 60n, resourcesFor()));
    expect(Number(populationOf(cells)) / 128 ** 2).toSatisfy((share) => share > 0.01 && share < 0.4);
  });

  test.each([
    [() => toggleCount(counted('/2/3'), 'birth', 0), 'more than two states'],
    [() => toggleCount(counted('LifeHistory'), 'birth', 0), 'with History'],
    [() => toggleHistory(parseRule('B03/S23')), '0 neighbours'],
    [() => toggleHistory(parseRule('Bugs')), 'only with rules like Life'],
    [() => withStates(parseRule('LifeHistory'), 3), 'Turn History off'],
    [() => withRange(parseRule('LifeHistory'), 2), 'only at range 1'],
    [() => withRange(parseRule('R1,C2,S2,B3,N@ff'), 2), 'custom neighbourhood'],
  ])('what does not exist is refused with the reason (%#)', (tune, reason) => expect(tune).toThrow(reason));
});

describe('another rule for the board', () => {
  test('the run carries on, and one Undo brings back the old rule', async () => {
    const tab = await withDrawing();
    await tab.key(' ');
    await tab.tick(3);
    const { generation } = tab;
    await type(tab, 'life without death');
    await tab.tick(3);
    expect([tab.ui.playing, tab.generation, tab.toast]).toEqual([true, generation + 3, 'Rule: Life without Death']);
    await tab.key('Mod+z');
    expect([tab.ui.info.rule.text, tab.generation]).toEqual(['B3/S23', generation]);
  });

  test('a drag is one Undo, while it runs too', async () => {
    const tab = await withDrawing();
    await tab.key(' ');
    const gesture = tab.editor.board.beginGesture();
    for (const states of [3, 4, 5]) {
      await tab.do(({ changes }) => changes.setRule(withStates(tab.ui.info.rule, states), gesture));
      await tab.tick();
    }
    gesture.commit();
    await tab.tick();
    expect([tab.ui.info.rule.text, tab.ui.playing]).toEqual(['23/3/5', true]);
    await tab.key('Mod+z');
    expect(tab.ui.info.rule.text).toBe('B3/S23');
  });

  test('only a change that costs states says so, and its Undo gives them back', async () => {
    const tab = await withDrawing();
    await type(tab, 'LifeHistory');
    await type(tab, 'Life');
    expect([tab.toast, await tab.cells()]).toEqual(["Rule: Conway's Life", DRAWING]);
    await type(tab, 'LifeHistory');
    await tab.play(3);
    const [marked, { population }] = [await tab.cells(), tab];
    await type(tab, 'Life');
    expect(tab.toast).toContain('merged or dropped');
    expect([(await tab.cells()).length, marked.length > population]).toEqual([population, true]);
    await tab.takeOffer();
    expect([tab.ui.info.rule.text, await tab.cells()]).toEqual(['LifeHistory', marked]);
  });

  test('a circuit that loses its states stays whole among the stored boards', async () => {
    const tab = await TestEditor.blank();
    await tab.openText('x = 5, y = 1, rule = WireWorld\nBA3C!');
    await tab.wait(2000);
    await type(tab, 'Life');
    await tab.wait(2000);
    const rules = [];
    for (const summary of await tab.do(({ stored }) => stored.list())) {
      await tab.do(({ stored }) => stored.open(summary, true));
      rules.push(tab.ui.info.rule.text);
    }
    expect(rules).toEqual(expect.arrayContaining(['WireWorld', 'B3/S23']));
  });

  test('a twisted board refuses a wide range, and stays as it was when a visit to one ends', async () => {
    const tab = await withDrawing();
    await tab.do(({ changes }) => changes.moveTo('custom', { ...bounded(30, 30, true), twist: { kind: 'cross' } }));
    await expect(type(tab, 'Bugs')).rejects.toThrow('runs only on the plane');
    await watch(tab, 'Bugs');
    await tab.key('c');
    expect([tab.ui.info.rule.family, tab.ui.info.board.twist]).toEqual(['larger', undefined]);
  });
});

describe('watching a rule', () => {
  test('one Undo comes back from several, to the drawing and its rule', async () => {
    const tab = await withDrawing();
    await watch(tab, 'WireWorld');
    await tab.tick(3);
    await watch(tab, "Langton's ant");
    await tab.wait(1000, 50);
    expect(tab.generation).toBeGreaterThan(400);
    await tab.key('Mod+z');
    expect([await tab.cells(), tab.size, tab.ui.info.rule.text]).toEqual([DRAWING, '60 × 40', 'B3/S23']);
    expect(tab.ui).toMatchObject({ speedOverride: null, stepPower: 0, follow: false });
  });

  test('after a reload, the drawing is offered', async () => {
    const tab = await withDrawing();
    await tab.wait(2000);
    await watch(tab, 'Lace');
    await tab.wait(2000, 1000);
    await tab.reload();
    await tab.takeOffer();
    expect(await tab.cells()).toEqual(DRAWING);
  });

  test('Randomize keeps the rule, and so can the way home', async () => {
    const tab = await withDrawing();
    await watch(tab, "Brian's Brain");
    await tab.withRules(applyRuleToOwnBoard);
    expect([await tab.cells(), tab.ui.info.rule.text]).toEqual([DRAWING, '/2/3']);
    await watch(tab, 'Maze');
    await tab.key('r');
    expect([tab.size, tab.ui.info.rule.text]).toEqual(['60 × 40', 'B3/S12345']);
  });

  test('a surprise plays at once and costs no drawing, and one that is cancelled changes nothing', async () => {
    const tab = await withDrawing();
    const cancelled = surprise(tab.editor);
    tab.editor.tasks.cancelAll();
    await expect(tab.do(() => cancelled)).rejects.toThrow();
    expect([await tab.cells(), tab.ui.previewing]).toEqual([DRAWING, false]);
    // A search that ends soon, since the test editor has the slow kernel.
    tab.editor.services.random = () => (3 * 7919) / 2 ** 32;
    await tab.do(surprise);
    await tab.tick(3);
    expect([tab.ui.playing, tab.population > 100, tab.ui.toast.action.label]).toEqual([true, true, 'Another']);
    await tab.key('Mod+z');
    expect([await tab.cells(), tab.ui.info.rule.text]).toEqual([DRAWING, 'B3/S23']);
  });
});
