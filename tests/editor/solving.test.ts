// Solve on the board: going back, standing still, finding objects and marking cells, and all that it says of them.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openNoise } from '../../src/features/create/model/open-noise.ts';
import { ownStampsOf } from '../../src/features/library/index.ts';
import { solve } from '../../src/features/solve/manifest.ts';
import { copyBoardCells, keepRotor } from '../../src/features/solve/model/marks-from-cells.ts';
import { PRESETS } from '../../src/features/solve/model/presets.ts';
import { marksInUse, rectOfBox } from '../../src/features/solve/model/search-box.ts';
import { findingWords, goingBackWords, standingStillWords } from '../../src/features/solve/model/sentences.ts';
import { isOutOfDate } from '../../src/features/solve/model/subject.ts';
import { decodeStrips } from '../../src/formats/text/strips.ts';
import { writePattern } from '../../src/formats/write.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { lettered } from '../support/greetings.ts';
import { anyRuleText, bounded, GLIDER, named, picture, sceneOf } from '../support/life.ts';
import {
  boxCells,
  hasAll,
  isParent,
  isStillWithin,
  periodicPhases,
  shifted,
  subsetsOf,
} from '../support/naive-solve.ts';
import { naiveRun, pointsIn, setOf, sorted } from '../support/naive.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const solvingOf = (tab) => tab.editor.features.contributionsOf(solve).solving;
const isRunning = (tab) => solvingOf(tab).activity.state.getState().running !== null;
const failureOf = (tab) => solvingOf(tab).activity.state.getState().failure?.text;
const back = (tab) => solvingOf(tab).goingBack.state.getState();
const still = (tab) => solvingOf(tab).standingStill.state.getState();
const found = (tab) => solvingOf(tab).finding.state.getState();
const boxOf = (tab) => solvingOf(tab).box.state.getState();
const sentencesOf = ({ result, notes, status }) => [result, ...notes, status].filter(Boolean);
const backWords = (tab) => sentencesOf(goingBackWords(back(tab), isRunning(tab)));
const stillWords = (tab) => sentencesOf(standingStillWords(still(tab), isRunning(tab)));
const findWords = (tab) => sentencesOf(findingWords(found(tab), isRunning(tab)));
const act = (tab, work) => tab.with(solve, ({ solving }) => work(solving));

/** Lets the search run until something is so, or until it rests. */
async function until(tab, isDone = () => false) {
  while (isRunning(tab) && !isDone()) await tab.settle();
}

async function boardWith(cells, setting = {}) {
  const tab = await TestEditor.blank();
  await tab.openText(writePattern(sceneOf(cells, setting), 'rle'));
  return tab;
}

async function fitBoardWith(cells) {
  const tab = await TestEditor.blank();
  await tab.do(({ board }) => board.edit({ kind: 'paint', cells, alive: true }));
  return tab;
}

const after = async (tab, generations) =>
  sorted(naiveRun(new Set(await tab.cells()), tab.ui.info.rule, tab.ui.info.board, generations));

describe('what came before?', () => {
  test('goes further back and then to fewer cells, and taking the answer is one undo step', async () => {
    const tab = await fitBoardWith(shifted(lettered('HI'), 20, 20));
    const word = await tab.cells();
    await tab.click('goBack');
    await until(tab, () => back(tab).step === 'fewer');
    const first = back(tab).ancestors[3].solution.phases[0].length;
    await until(tab, () => back(tab).ancestors[3].solution.phases[0].length < first);
    const count = back(tab).ancestors[3].solution.phases[0].length;
    expect(backWords(tab)).toEqual([
      `${count} cells turn into this pattern in 4 generations.`,
      'Looking for fewer cells…',
    ]);
    expect(await tab.cells()).toEqual(word);

    const shown = back(tab).ancestors[3].solution.phases[0];
    await act(tab, ({ goingBack }) => goingBack.take());
    expect([tab.toast, tab.ui.panel, isRunning(tab)]).toEqual(['Went back 4 generations', null, false]);
    expect([await tab.cells(), await after(tab, 4)]).toEqual([sorted(setOf(shown)), word]);
    await tab.takeOffer();
    expect([tab.generation, await tab.cells()]).toEqual([4, word]);
    await tab.key('Mod+z');
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual(word);
  });

  test('a selection goes back alone, and it says when its neighbours could interfere', async () => {
    const tab = await fitBoardWith([...shifted(GLIDER, 10, 10), ...named('Block', 20, 10)]);
    await tab.select(9, 9, 13, 13);
    await tab.click('goBack');
    await until(tab, () => back(tab).step === 'fewer');
    expect(backWords(tab)).toContain('Other cells nearby were left out of the search, and may change what happens.');
    await act(tab, ({ goingBack }) => goingBack.show(1));
    await until(tab);
    expect(backWords(tab)).toEqual([
      '5 cells turn into the selection in 1 generation.',
      'No fewer will do within 3 cells of its box.',
    ]);
    const before = await tab.cells();
    await act(tab, ({ goingBack }) => goingBack.take());
    expect(await after(tab, 1)).toEqual(before);
  });

  test('painting goes on during a search, whose answer then becomes a stamp', async () => {
    const tab = await fitBoardWith(shifted(lettered('HI'), 20, 20));
    await tab.click('goBack');
    await until(tab, () => back(tab).shown > 0);
    await tab.drawRow(2, 6, 2);
    const painted = await tab.cells();
    expect(painted).toEqual(expect.arrayContaining(row(2, 6, 2)));
    await act(tab, ({ goingBack }) => goingBack.take());
    expect([await tab.cells(), tab.ui.stamp.name]).toEqual([painted, expect.stringMatching(/^\d generations? back$/)]);
  });

  test('an answer holds again once the cells are back, and a new selection is a new question', async () => {
    const tab = await fitBoardWith(shifted(GLIDER, 20, 20));
    const glider = await tab.cells();
    await tab.click('goBack');
    await until(tab, () => back(tab).step === 'fewer');
    await act(tab, ({ activity }) => activity.stop());
    const isStale = () => isOutOfDate(back(tab).subject, tab.editor);
    await tab.drawRow(2, 6, 2);
    await tab.wait(500);
    expect(isStale()).toBe(true);
    await tab.key('Mod+z');
    await tab.resize(50, 35);
    await tab.wait(2000);
    expect(isStale()).toBe(false);
    await act(tab, ({ goingBack }) => goingBack.take());
    expect(await after(tab, 4)).toEqual(glider);

    await tab.click('goBack');
    await until(tab, () => back(tab).shown > 0);
    await tab.key('Escape');
    await tab.select(15, 15, 21, 21);
    await tab.click('solve');
    expect(backWords(tab)).toEqual([]);
  });

  test('closing the panel ends its workers, and the best so far is kept', async () => {
    const tab = await fitBoardWith(shifted(lettered('HI'), 10, 20));
    await tab.click('goBack');
    await until(tab, () => back(tab).shown > 0);
    await tab.key('Escape');
    expect([isRunning(tab), [...tab.workers].filter(({ unanswered }) => unanswered > 0)]).toEqual([false, []]);
    await tab.click('solve');
    expect(backWords(tab)).toEqual([expect.stringMatching(/cells turn into this pattern in \d generations?\.$/)]);
  });

  test('unmounting the component ends its workers', async () => {
    const tab = await fitBoardWith(shifted(lettered('HI'), 10, 20));
    await tab.click('goBack');
    await until(tab, () => back(tab).shown > 0);
    expect(isRunning(tab)).toBe(true);
    tab.editor.stop();
    await tab.settle();
    expect(isRunning(tab)).toBe(false);
    // A worker whose own search was over by then stays warm for half a minute.
    await tab.wait(31_000, 15_500);
    expect(tab.workers.size).toBe(0);
  });

  test('a Garden of Eden is called one only if no surroundings give it', async () => {
    const garden = await boardWith(named('Garden of Eden'));
    await garden.click('goBack');
    await until(garden);
    expect(backWords(garden)).toEqual([
      'Nothing turns into this pattern, whatever lies around it. It is a Garden of Eden.',
    ]);

    // Under this rule a cell is born beside any live one, and none dies, so a lone cell always has company.
    const lone = await boardWith(picture('O'), { rule: parseRule('B12345678/S012345678') });
    await lone.click('goBack');
    await until(lone);
    expect(backWords(lone)).toEqual(['No pattern of any size turns into just this pattern, with nothing around it.']);
  });

  test('a pattern that lacks a parent only because of a dead edge is no Garden of Eden', async () => {
    // Under this rule a birth needs five neighbours, and a corner has three.
    const tab = await boardWith(picture('O'), { rule: parseRule('B5/S'), board: bounded(12, 12, false) });
    expect(await tab.cells()).toEqual(['0,0']);
    await tab.click('goBack');
    await until(tab);
    expect(backWords(tab)).toEqual(['No pattern of any size turns into just this pattern, with nothing around it.']);
  });

  test('more room finds what the first margin ruled out', async () => {
    // Under this rule everything falls one cell in each generation.
    const table =
      '@RULE Fall\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1}\nvar b={0,1}\nvar c={0,1}\n0,1,a,b,c,1\n1,0,a,b,c,0\n';
    const tab = await TestEditor.blank();
    await tab.openText(`x = 1, y = 1, rule = Fall\no!\n${table}`);
    await tab.click('goBack');
    await until(tab);
    expect(backWords(tab)).toEqual([
      '1 cell turns into this pattern in 3 generations.',
      'No fewer will do within 3 cells of its box.',
      'No pattern that stays within 3 cells of its box turns into this pattern in 4 generations.',
    ]);
    await act(tab, ({ goingBack }) => goingBack.widen());
    await until(tab);
    expect(backWords(tab)).toEqual([
      '1 cell turns into this pattern in 4 generations.',
      'No fewer will do within 5 cells of its box.',
    ]);
  });

  test.each([
    ['x = 0, y = 0, rule = B3/S23\n!', 'Draw something first.'],
    [
      'x = 3, y = 1, rule = B3/S23:K20*,20\n3o!',
      'Solving works on the plane, a torus and dead edges, and this board is a Klein bottle.',
    ],
    ['x = 3, y = 1, rule = /2/3\n3A!', 'Solving needs a rule with two states, and /2/3 has 3.'],
    ['x = 300, y = 300\no299$299bo!', 'A box of 300 × 300 has 90,000 cells to decide, and the limit is 20,000.'],
  ])('refuses %j', async (text, message) => {
    const tab = await TestEditor.blank();
    await tab.openText(text);
    await tab.click('goBack');
    await until(tab);
    expect(failureOf(tab)).toBe(message);
  });
});

describe('make it stand still', () => {
  test('adds the fewest cells to a half-built object', async () => {
    const tab = await fitBoardWith(shifted(picture('.OO.', 'O..O', '.O..'), 20, 20));
    await tab.click('standStill');
    await until(tab);
    expect(stillWords(tab)).toEqual([
      'Adding 1 cell makes it a still life.',
      'No fewer will do within 3 cells of its box.',
    ]);
    await act(tab, ({ standingStill }) => standingStill.take());
    expect([tab.toast, tab.population, await after(tab, 1)]).toEqual([
      'The board now stands still',
      6,
      await tab.cells(),
    ]);
    await tab.click('standStill');
    await until(tab);
    expect(stillWords(tab)).toEqual(['It is a still life already.']);
  });

  test('promises no stillness to a selection that has other cells beside it', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(20, 23, 20);
    await tab.select(19, 19, 22, 21);
    await tab.click('standStill');
    await until(tab);
    await act(tab, ({ standingStill }) => standingStill.take());
    expect(tab.toast).toBe('These would stand still alone, but other cells nearby may disturb them');
  });

  test('says when only room is lacking, and takes more', async () => {
    const setting = { rule: parseRule('B3/S2'), board: PLANE };
    const tab = await boardWith(picture('OOO'), setting);
    const cells = pointsIn(await tab.cells());
    await tab.click('standStill');
    await until(tab, () => still(tab).best !== null);
    expect(stillWords(tab)[0]).toMatch(/^No still life within 3 cells of its box has all of its cells\./);
    await act(tab, ({ standingStill }) => standingStill.widen());
    await until(tab, () => still(tab).margin === 5 && still(tab).best !== null);
    const [answer] = still(tab).best.solution.phases;
    expect(stillWords(tab)[0]).toBe(`Adding ${answer.length - 3} cells makes it a still life.`);
    expect([hasAll(answer, cells), isStillWithin(answer, { ...setting, cells, margin: 5 })]).toEqual([true, true]);
  });

  test('marks only the cells in the way, and offers the nearest drawing', async () => {
    const plus = shifted(picture('.O.', 'OOO', '.O.'), 20, 20);
    const tab = await fitBoardWith([...plus, ...named('Block', 28, 20)]);
    await tab.click('standStill');
    await until(tab);
    expect(stillWords(tab)).toEqual([
      'No still life of any size has all of its cells. The crossed ones stand in the way.',
      'The nearest within 3 cells of its box takes away 1 cell.',
    ]);
    expect(hasAll(plus, still(tab).obstacles)).toBe(true);
    await act(tab, ({ standingStill }) => standingStill.take());
    expect([tab.population, await after(tab, 1)]).toEqual([8, await tab.cells()]);
  });
});

/** A board so small that the margin covers all of it, so that every pattern on it can be tried. */
const anyTinyBoard = fc.record({
  rule: anyRuleText.map(parseRule),
  board: fc.boolean().map((wrap) => bounded(4, 3, wrap)),
  cells: fc.subarray(boxCells(4, 3), { minLength: 1, maxLength: 6 }),
});
const PATTERNS = [...subsetsOf(boxCells(4, 3))];
const fewestOf = (patterns) => Math.min(...patterns.map(({ length }) => length));

/** Checks each sentence by the first entry that matches it. Numbers in the sentence are passed to the check. */
function expectTrue(sentences, meanings, seen) {
  for (const sentence of sentences) {
    const meaning = meanings.find(([pattern]) => pattern.test(sentence));
    expect(meaning, sentence).toBeDefined();
    const [pattern, isTrue] = meaning;
    expect(
      isTrue(
        ...pattern
          .exec(sentence)
          .slice(1)
          .map((text) => Number(text ?? 0)),
      ),
      sentence,
    ).toBe(true);
    seen.add(pattern.source);
  }
}

test('every sentence about going back is true', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(anyTinyBoard, async ({ cells, ...setting }) => {
    const tab = await boardWith(cells, setting);
    await tab.click('goBack');
    await until(tab);
    const target = { ...setting, cells, box: boxCells(4, 3) };
    const ancestors = (generations) => PATTERNS.filter((start) => isParent(start, { ...target, generations }));
    const { shown } = back(tab);
    const answer = back(tab).ancestors.at(-1)?.solution.phases[0];
    const inBox = (pattern) => {
      const [left, right] = [Math.min, Math.max].map((end) => end(...cells.map(({ x }) => x)));
      const [top, bottom] = [Math.min, Math.max].map((end) => end(...cells.map(({ y }) => y)));
      return pointsIn(pattern).filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
    };
    const givesBox = (start) => {
      const next = inBox(naiveRun(setOf(start), setting.rule, setting.board, 1));
      return next.length === cells.length && hasAll(next, cells);
    };
    expectTrue(
      backWords(tab),
      [
        [
          /^(\d+) cells? turns? into this pattern in (\d+) gen/,
          (count, generations) => answer.length === count && isParent(answer, { ...target, generations }),
        ],
        [/^No fewer will do/, () => fewestOf(ancestors(shown)) === answer.length],
        [/^No pattern that stays .* in (\d+) gen/, (generations) => ancestors(generations).length === 0],
        [/^No pattern of any size/, () => ancestors(1).length === 0],
        [/Garden of Eden/, () => !PATTERNS.some(givesBox)],
      ],
      seen,
    );
    tab.close();
  });
  await fc.assert(property, { numRuns: 40 });
  expect(seen.size).toBe(5);
});

test('every sentence about standing still is true', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(anyTinyBoard, async ({ cells, ...setting }) => {
    const tab = await boardWith(cells, setting);
    await tab.click('standStill');
    await until(tab);
    const stills = PATTERNS.filter((start) => isStillWithin(start, { ...setting, box: boxCells(4, 3) }));
    const removedBy = (pattern) => cells.filter((cell) => !hasAll(pattern, [cell])).length;
    const addedBy = (pattern) => pattern.length - cells.length + removedBy(pattern);
    const leastRemoved = Math.min(...stills.map(removedBy));
    const leastAdded = Math.min(...stills.filter((pattern) => removedBy(pattern) === leastRemoved).map(addedBy));
    const answer = still(tab).best.solution.phases[0];
    const isAnswer = (removed, added) =>
      isStillWithin(answer, { ...setting, box: boxCells(4, 3) }) &&
      removedBy(answer) === removed &&
      addedBy(answer) === added;
    expectTrue(
      stillWords(tab),
      [
        [/^It is a still life already/, () => isAnswer(0, 0)],
        [/^Adding (\d+) cell/, (added) => isAnswer(0, added)],
        [/^No fewer will do/, () => addedBy(answer) === leastAdded],
        [
          /^No still life of any size/,
          () => leastRemoved > 0 && !stills.some((pattern) => hasAll(pattern, still(tab).obstacles)),
        ],
        [
          /^The nearest within .* takes away (\d+) cells?(?: and adds (\d+))?/,
          (removed, added) => isAnswer(removed, added) && removed === leastRemoved && added === leastAdded,
        ],
        [/^None within .* has any of them/, () => leastRemoved === cells.length],
      ],
      seen,
    );
    tab.close();
  });
  await fc.assert(property, { numRuns: 50 });
  expect(seen.size).toBe(6);
});

describe('finding oscillators and spaceships', () => {
  const namesFound = (tab) => found(tab).finds.map(({ name }) => name);

  test.each(Object.keys(PRESETS))('the preset “%s” finds what it asks for', async (name) => {
    const tab = await TestEditor.blank();
    await tab.click('findObjects');
    await act(tab, ({ finding }) => finding.startPreset(PRESETS[name]));
    await until(tab, () => found(tab).finds.length > 0);
    const [{ phases }] = found(tab).solutions;
    expect(periodicPhases(phases[0], { ...PRESETS[name], rule: LIFE.text })).not.toBeNull();
    expect(cellsOf(decodeStrips(found(tab).finds[0].strips))).toHaveLength(phases[0].length);
  });

  test('says that none fits, finds a ship in a wider box, and keeps it across a reload', async () => {
    const tab = await TestEditor.blank();
    await tab.click('findObjects');
    await act(tab, ({ finding }) => finding.startPreset({ ...PRESETS['Fast ship'], width: 5, height: 4 }));
    await until(tab);
    expect(findWords(tab)).toEqual(['No period-4 c/2 spaceship flying east fits in 5 × 4.']);
    await act(tab, ({ finding }) => finding.widen());
    await until(tab);
    expect(findWords(tab)).toEqual([
      'Found 1 period-4 c/2 spaceship in 7 × 6.',
      'That is all, apart from this with something else alongside.',
    ]);
    await tab.reload();
    await tab.click('findObjects');
    expect([namesFound(tab), boxOf(tab).form.width]).toEqual([['lightweight spaceship'], 7]);

    const [{ name, strips }] = found(tab).finds;
    for (let i = 0; i < 2; i++) ownStampsOf(tab.editor).keepStrips(name, strips);
    expect(ownStampsOf(tab.editor).list()).toEqual([{ name, strips }]);
  });

  test("searches under the board's rule, and stops when that changes", async () => {
    const tab = await boardWith(GLIDER, { rule: parseRule('B2/S34H') });
    await tab.click('findObjects');
    await act(tab, ({ finding }) => finding.startPreset(PRESETS['Period 3']));
    await until(tab, () => found(tab).solutions.length >= 2);
    for (const { phases } of found(tab).solutions)
      expect(periodicPhases(phases[0], { ...PRESETS['Period 3'], rule: 'B2/S34H' })).not.toBeNull();
    await tab.do(({ board }) => board.edit({ kind: 'rule', rule: LIFE }));
    expect([isRunning(tab), findWords(tab), found(tab).finds[0].rule]).toEqual([false, [], 'B2/S34H']);
  });

  test('the frozen box and finds of version 1 open, and the finds go through a backup and can be forgotten', async () => {
    const [box, solved] = ['solve-box', 'solved'].map((name) =>
      readFileSync(`tests/fixtures/stored/${name}-v1.json`, 'utf8'),
    );
    const { finds } = JSON.parse(solved);
    const tab = await TestEditor.open({ session: { 'solve-box.v1': box } });
    tab.profile.local.set('solved.v1', solved);
    await tab.click('findObjects');
    expect([boxOf(tab).form, found(tab).finds]).toEqual([JSON.parse(box).form, finds]);

    await tab.backUp();
    const other = await TestEditor.open();
    for (let i = 0; i < 2; i++) await other.withFiles((files) => files.openFiles(tab.downloads));
    expect(found(other).finds).toEqual(finds);
    await act(other, ({ finding }) => finding.forget([finds[1]]));
    expect([other.toast, found(other).finds]).toEqual(['Forgot 1 find', [finds[0]]]);
    await other.takeOffer();
    expect(found(other).finds).toEqual(finds);
  });
});

describe('marking cells', () => {
  const marksOf = (tab) =>
    sorted(
      marksInUse(boxOf(tab).form).map(
        ({ x, y, generation, alive }) => `${x},${y} in ${generation} ${alive ? 'alive' : 'dead'}`,
      ),
    );

  test('the pointer and the keyboard mark cells of any generation, Undo takes marks back, and the board is untouched', async () => {
    const tab = await fitBoardWith(named('Block', 2, 2));
    await tab.select(10, 10, 14, 14);
    await tab.click('markCells');
    expect(rectOfBox(boxOf(tab))).toEqual({ x: 10, y: 10, width: 5, height: 5 });
    await tab.drawRow(13, 20, 11);
    await act(tab, ({ box }) => box.state.setState({ generation: 2, brush: 'dead' }));
    await tab.key('k');
    await tab.do(({ focus }) => void (focus.cursor = { x: 10, y: 12 }));
    await tab.key('Enter');
    expect(marksOf(tab)).toEqual(['0,2 in 2 dead', '3,1 in 0 alive', '4,1 in 0 alive']);
    expect(tab.editor.live.getState().announcement).toBe('Column 1, row 3 of the box: dead in generation 2');
    await tab.key('Mod+z');
    expect([marksOf(tab).length, tab.population]).toEqual([2, 4]);

    // A larger box keeps the marks on their cells.
    await tab.drag([
      [8, 9],
      [16, 16],
    ]);
    expect(marksOf(tab)).toEqual(['5,2 in 0 alive', '6,2 in 0 alive']);
    await tab.key('Escape', 'Escape');
    expect([tab.ui.panel, tab.ui.drawingTool]).toEqual([null, null]);
    await tab.key('Mod+z');
    expect(tab.population).toBe(0);
  });

  test('a preset clears the marks, and offers them back', async () => {
    const tab = await TestEditor.blank();
    await tab.select(10, 10, 14, 14);
    await tab.click('markCells');
    await tab.drawRow(11, 12, 11);
    await act(tab, ({ finding }) => finding.startPreset(PRESETS['Period 2']));
    expect([tab.toast, marksOf(tab)]).toEqual(['Your marks were cleared', []]);
    await tab.takeOffer();
    expect(marksOf(tab)).toEqual(['1,1 in 0 alive', '2,1 in 0 alive']);
  });

  test('a kept rotor gets new stators', async () => {
    const tab = await fitBoardWith(named('Beacon', 20, 20));
    await tab.select(18, 18, 25, 25);
    await tab.click('markCells');
    await act(tab, ({ box }) => keepRotor(box, tab.editor));
    expect([boxOf(tab).form.period, marksOf(tab).length]).toEqual([2, 4]);
    await act(tab, ({ finding }) => finding.start());
    await until(tab, () => found(tab).solutions.length >= 3);
    const problem = { ...boxOf(tab).form, rule: LIFE.text, constraints: marksInUse(boxOf(tab).form) };
    for (const { phases } of found(tab).solutions) expect(periodicPhases(phases[0], problem)).not.toBeNull();
    expect(new Set(found(tab).finds.map(({ apgcode }) => apgcode)).size).toBeGreaterThanOrEqual(3);
  });

  test('the board’s cells can be copied, and what is no oscillator has no rotor', async () => {
    const tab = await fitBoardWith(shifted(picture('O.', '.O'), 20, 20));
    await tab.select(19, 19, 23, 23);
    await tab.click('markCells');
    await act(tab, ({ box }) => copyBoardCells(box, tab.editor));
    expect(marksOf(tab)).toEqual(['1,1 in 0 alive', '1,2 in 0 dead', '2,1 in 0 dead', '2,2 in 0 alive']);
    await expect(act(tab, ({ box }) => keepRotor(box, tab.editor))).rejects.toThrow('were not seen to oscillate');
  });

  test.each([true, false])('the “?” cells of a pasted RLE arrive as free, with the panel open: %s', async (isOpen) => {
    const tab = await TestEditor.blank();
    if (isOpen) await tab.click('solve');
    await tab.withFiles((files) => files.pasteText('x = 3, y = 3\nbo?$2b?$o2?!'));
    if (!isOpen) await tab.takeOffer('notice');
    const free = boxCells(5, 5).filter((cell) => !hasAll(boxOf(tab).form.marks, [cell]));
    expect([sorted(setOf(free)), tab.ui.stamp, tab.population]).toEqual([['2,3', '3,1', '3,2', '3,3'], null, 0]);
    await act(tab, ({ box }) => box.change({ period: 4, dx: 1, dy: 1 }));
    await act(tab, ({ finding }) => finding.start());
    await until(tab);
    expect(findWords(tab)[0]).toBe('Found 1 period-4 c/4 diagonal spaceship in 5 × 5 with these marks.');
    expect(sorted(setOf(found(tab).solutions[0].phases[0]))).toEqual(sorted(setOf(shifted(GLIDER, 1, 1))));
  });
});

describe('out of noise', () => {
  test('static turns into the word and stops there, and one Undo brings back the drawing', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 9, 4);
    const dots = lettered('HI');
    await tab.do((editor) => openNoise(editor, dots));
    expect(tab.population).toBeGreaterThan(1.5 * dots.length);
    await tab.wait(1500);
    expect(tab.generation).toBe(0);
    await tab.wait(6000);
    expect([tab.ui.playing, tab.generation, await tab.cells()]).toEqual([false, 3, sorted(setOf(dots))]);
    expect(tab.ui.info.board).toEqual(PLANE);
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual(sorted(row(3, 9, 4)));
  });

  test('a drawing that nothing turns into leaves the board alone', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(3, 9, 4);
    await expect(tab.do((editor) => openNoise(editor, named('Garden of Eden')))).rejects.toThrow(
      'Nothing within 4 cells of this drawing turns into it.',
    );
    expect(tab.population).toBe(7);
  });
});
