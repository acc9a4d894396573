// Every lesson and puzzle, played through, and held to the naive reference.
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/features/learn/model/lessons.ts';
import { goalsFor, startOf } from '../../src/features/learn/model/lesson-types.ts';
import { PUZZLES } from '../../src/features/learn/model/puzzles.ts';
import { centreOf, contains, rectAround } from '../../src/life/geometry/geometry.ts';
import {
  boardWith,
  historyOf,
  lifespanOf,
  naiveMeets,
  neighboursOf,
  periodOf,
  posesOf,
  shapeOf,
  squaresOf,
} from '../support/naive-goals.ts';
import { setOf, sorted } from '../support/naive.ts';
import { Pupil } from '../support/pupil.ts';
import { setUpEditors } from '../support/test-editor.ts';

setUpEditors();

const runOf = (step, cells = startOf(step)) => historyOf(cells, step.rule);
const works = (step, own) => naiveMeets(runOf(step, boardWith(step, own)), goalsFor(step, own));

/** One that keeps to the area and spends the budget. */
function wrongAnswerTo(step) {
  if (step.kind === 'place') return posesOf(step).findLast((pose) => !works(step, pose));
  const kept = step.answer.slice(1);
  return squaresOf(step.area)
    .filter(({ x, y }) => !setOf(step.answer).has(`${x},${y}`))
    .filter(({ x, y }) => setOf(step.cells).has(`${x},${y}`) === Boolean(step.erases))
    .map((cell) => [cell, ...kept])
    .find((own) => !works(step, own));
}

/** By finger, and with the card's own buttons. */
async function give(pupil, step, own) {
  if (step.kind === 'draw') {
    // On small cells, the first touch only zooms in.
    if (pupil.lessonPlayer.viewport.camera.scale < 18) await pupil.tap(own[0]);
    await pupil.tap(...own);
  } else {
    const piece = async () => (await pupil.cells()).filter((cell) => !setOf(step.cells).has(cell));
    const points = async () => (await piece()).map((cell) => cell.split(',').map(Number)).map(([x, y]) => ({ x, y }));
    for (let turn = 0; turn < 8 && shapeOf(await points()) !== shapeOf(own); turn++)
      await pupil.tab.do(() => pupil.prompt.movePiece(turn === 3 ? 'flip' : 'rotate'));
    const [from, to] = [await points(), own].map((cells) => centreOf(rectAround(cells)));
    await pupil.tab.drag(
      [from, to].map(({ x, y }) => [x, y]),
      { kind: 'touch' },
    );
  }
  expect(await pupil.cells()).toEqual(sorted(setOf(boardWith(step, own))));
}

async function failThenSolve(pupil, step) {
  expect(works(step, step.kind === 'place' ? step.piece : [])).toBe(false);
  expect(works(step, step.answer)).toBe(true);
  expect([...step.answer, ...(step.piece ?? [])].every((cell) => contains(step.area, cell))).toBe(true);
  if (step.kind === 'place' && !/turn|place/i.test(step.ask)) expect(shapeOf(step.piece)).toBe(shapeOf(step.answer));
  const done = pupil.done;
  expect(await pupil.tryIt()).toMatch(/^Not yet\. .+\.$/);
  await pupil.press('Try again');
  await give(pupil, step, wrongAnswerTo(step));
  expect(await pupil.tryIt()).toMatch(/^Not yet\. .+\.$/);
  expect(pupil.done).toEqual(done);
  await pupil.press('Try again');
  if (step.kind === 'draw') await pupil.press('Reset');
  await give(pupil, step, step.answer);
  expect(await pupil.tryIt()).toMatch(/^You did it! .+\.$/);
}

describe('puzzles', () => {
  test.each(PUZZLES.map((puzzle) => [puzzle.id, puzzle]))(
    '%s fails untouched and with a wrong answer, and is solved by its own',
    async (id, puzzle) => {
      const pupil = await Pupil.at(`learn/${id}`);
      await failThenSolve(pupil, puzzle);
      expect(pupil.done).toEqual([id]);
    },
  );

  test('the gun that is to be mended never fires by itself', () => {
    expect(runOf(PUZZLES.find(({ id }) => id === 'mend-the-gun'))(300).every(({ y }) => y < 20)).toBe(true);
  });

  test('a place for the piece that is picked blindly seldom works', () => {
    for (const puzzle of PUZZLES.filter(({ kind }) => kind === 'place')) {
      const poses = posesOf(puzzle).filter((_, i) => i % 7 === 0);
      expect(poses.filter((pose) => works(puzzle, pose)).length / poses.length, puzzle.id).toBeLessThan(0.3);
    }
  });
});

/** What each reply takes to be the answer. Without this, a broken board could make another choice the true one. */
const ANSWERS = {
  neighbours: ['3'],
  death: ['It dies', 'It dies'],
  birth: ['No'],
  'still-lifes': ['Stay'],
  oscillators: ['Flip', '3'],
  glider: ['Walk away', '4'],
  'long-lives': ['Under 20', 'Over 1,000'],
  collisions: ['Nothing', 'A block'],
  gun: ['Makes gliders', 'It eats them'],
  gate: ['Make a gap'],
  backwards: ['The same'],
  'other-rules': ['Explode', 'Copy itself'],
};

const rightChoiceOf = (step) => {
  const right = step.choices.filter(({ claim }) => naiveMeets(runOf(step), [claim]));
  expect(
    right.map(({ text }) => text),
    step.ask,
  ).toHaveLength(1);
  return right[0];
};

async function finishGuess(pupil, step) {
  if (pupil.prompt.mainAction?.label === 'Watch') {
    expect(pupil.generation).toBe(0);
    expect(pupil.labels.at(-1)).toMatch(/^\d neighbours?: /);
    await pupil.press('Watch');
  }
  await (step.watch > 200 ? pupil.press('Skip to the end') : pupil.watch());
  expect(pupil.generation).toBe(step.watch ?? 0);
  expect(await pupil.cells()).toEqual(sorted(setOf(runOf(step)(step.watch ?? 0))));
}

const WALKS = {
  draw: failThenSolve,
  place: failThenSolve,

  /** Each walk takes another of the choices, and the first is a wrong one. */
  async choose(pupil, step, walk) {
    const choice = step.choices[(step.choices.indexOf(rightChoiceOf(step)) + 1 + walk) % step.choices.length];
    const reply = `${choice === rightChoiceOf(step) ? 'Yes!' : 'Not quite.'} ${choice.reply}`;
    await pupil.press(choice.text);
    // It is answered before the run if it is about one cell, and otherwise only after.
    expect(pupil.reply === reply).toBe(Boolean(step.about));
    await finishGuess(pupil, step);
    expect(pupil.reply).toBe(step.about && step.watch ? step.after : reply);
  },

  async point(pupil, step) {
    const at = runOf(step);
    const fates = squaresOf(step.view).map((cell) => {
      const [was, is] = [0, 1].map((time) => setOf(at(time)).has(`${cell.x},${cell.y}`));
      return { ...cell, was, is, neighbours: neighboursOf(at(0), cell) };
    });
    const isRight = (fate) => Object.entries(step.wanted).every(([name, value]) => fate[name] === value);
    const wrong = fates.find((fate) => fate.was === step.wanted.was && fate.neighbours > 0 && !isRight(fate));
    await pupil.tap(wrong);
    expect(pupil.reply).toMatch(new RegExp(`^Not quite\\. .*\\b${wrong.neighbours} (?:neighbour|live cell)`));
    expect(pupil.prompt.mainAction).toBeUndefined();
    await pupil.tap(fates.find(isRight));
    expect(pupil.reply).toMatch(/^Yes! /);
    await finishGuess(pupil, step);
  },
};

describe('lessons', () => {
  test.each(LESSONS.map((lesson) => [lesson.id, lesson]))('%s is walked to its end', async (id, lesson) => {
    expect(lesson.steps.filter(({ choices }) => choices).map((step) => rightChoiceOf(step).text)).toEqual(ANSWERS[id]);
    const pupil = await Pupil.at('learn');
    for (let walk = 0; walk < 3; walk++) {
      await pupil.goTo(`learn/${id}`);
      for (const step of lesson.steps) {
        expect(pupil.prompt.text).toBe(step.ask);
        // The other kinds have no more to show the second time.
        if (walk === 0 || step.kind === 'choose' || step.kind === 'point') await WALKS[step.kind](pupil, step, walk);
        else await give(pupil, step, step.answer).then(() => pupil.tryIt());
        if (walk === 0) expect(pupil.done).toEqual([]);
        await pupil.press('Next');
      }
      expect(pupil.prompt.heading).toBe(lesson.idea.name);
      expect(pupil.done).toEqual([id]);
      await pupil.goTo('learn');
    }
  });
});

const textsOf = (step) =>
  [step.ask, step.after, step.hint, ...(step.choices ?? []).map(({ reply }) => reply)].filter(Boolean);
const numbersIn = (texts) =>
  [...new Set(texts.join(' ').match(/\d(?:,?\d)*/g))]
    .map((text) => Number(text.replace(',', '')))
    .sort((a, b) => a - b);

const around = (step) => neighboursOf(step.cells, step.about);
const period = (step) => periodOf(runOf(step), 20).period;
const survivors = (step) => step.cells.filter(({ x, y }) => setOf(runOf(step)(1)).has(`${x},${y}`));
const newborn = (step) => runOf(step)(1).filter(({ x, y }) => !setOf(step.cells).has(`${x},${y}`));
const countsAt = (step, cells, board = step.cells) => cells.map((cell) => neighboursOf(board, cell));
const BIRTH = countsAt({ cells: LESSONS[2].steps[0].cells }, newborn(LESSONS[2].steps[0]))[0];

/** For each step whose answers state a number, how a run finds it. */
const MEASURES = {
  'neighbours 0': (step) => [around(step)],
  'death 0': (step) => countsAt(step, step.cells),
  'death 1': (step) => countsAt(step, survivors(step)),
  'death 2': (step) => [around(step), ...countsAt(step, survivors(step))],
  'birth 0': () => [BIRTH],
  'birth 1': (step) => [around(step), BIRTH],
  'birth 2': (step) => [neighboursOf(step.cells, step.goals[1].within), BIRTH],
  'still-lifes 0': (step) => {
    const empty = squaresOf(step.view).filter(({ x, y }) => !setOf(step.cells).has(`${x},${y}`));
    return [...countsAt(step, step.cells), Math.max(...countsAt(step, empty))];
  },
  'still-lifes 1': (step) => countsAt(step, boardWith(step, step.answer), boardWith(step, step.answer)),
  'oscillators 0': (step) => [Math.min(...countsAt(step, step.cells))],
  'oscillators 1': (step) => [period(step)],
  'oscillators 2': (step) => [period(step)],
  'glider 1'(step) {
    const isMirrored = (time) => shapeOf(runOf(step)(time).map(({ x, y }) => ({ x: y, y: x }))) === shapeOf(step.cells);
    return [period(step), [1, 2, 3].find(isMirrored)];
  },
  'long-lives 0': (step) => [lifespanOf(runOf(step), 200)],
  'long-lives 1'(step) {
    const at = runOf(step);
    return [lifespanOf(at, 1300), at(1300).filter(({ x, y }) => Math.abs(x) > 90 && Math.abs(y) > 90).length / 5];
  },
  'gun 0'(step) {
    const at = runOf(step);
    const holdsStart = (time) => step.cells.every(({ x, y }) => setOf(at(time)).has(`${x},${y}`));
    const time = Array.from({ length: 60 }, (_, i) => i + 1).find(holdsStart);
    expect([at(time).length, at(2 * time).length]).toEqual([step.cells.length + 5, step.cells.length + 10]);
    return [time];
  },
  'other-rules 1'(step) {
    const isTwice = (time) =>
      [-2, 2].every((by) => step.cells.every(({ x, y }) => setOf(runOf(step)(time)).has(`${x + by},${y + by}`)));
    return [Array.from({ length: 20 }, (_, i) => i + 1).find(isTwice)];
  },
};

describe('the words', () => {
  test.each(LESSONS.flatMap(({ id, steps }) => steps.map((step, place) => [`${id} ${place}`, step])))(
    'every number in the answers of %s is what a run gives',
    (name, step) => {
      const measured = [...new Set(MEASURES[name]?.(step))].sort((a, b) => a - b);
      expect(numbersIn(textsOf(step).slice(1))).toEqual(measured);
    },
  );

  test('the gate’s gap is the work of the glider that goes in, and the rest of the stream is unharmed', () => {
    const [step] = LESSONS.find(({ id }) => id === 'gate').steps;
    const unsent = step.cells.filter(({ x, y }) => x < 44 || y > 20);
    const [sent, left] = [step.cells, unsent].map((cells) => runOf(step, cells));
    expect([step.cells.length - unsent.length, left(step.watch).length - sent(step.watch).length]).toEqual([5, 5]);
    expect(sorted(setOf(sent(150)))).toEqual(sorted(setOf(left(150))));
  });

  test('a puzzle’s words have the numbers of its goal and its budget', () => {
    const SPELT = ['one', 'two', 'three', 'four', 'five'];
    for (const { id, ask, goals, budget, rule } of PUZZLES) {
      const own = goals.flatMap(({ period: lap, at, until, least, most, kind }) => [
        lap,
        at,
        until,
        most,
        kind === 'lasts' ? least - 1 : least,
      ]);
      expect([...own, ...(rule ? numbersIn([rule.text]) : [])], id).toEqual(expect.arrayContaining(numbersIn([ask])));
      if (budget) expect(ask, id).toMatch(new RegExp(`\\b(?:${SPELT[budget - 1]}|the missing) cell`, 'i'));
    }
  });

  test('they are at most three short sentences at a time, and a lesson opens with a question', () => {
    const steps = [...LESSONS.flatMap((lesson) => lesson.steps), ...PUZZLES];
    for (const text of [...steps.flatMap(textsOf), ...LESSONS.map(({ idea }) => idea.text)]) {
      const sentences = text.split(/(?<=[.?!]) /);
      expect(sentences.length, text).toBeLessThanOrEqual(3);
      expect(Math.max(...sentences.map((sentence) => sentence.split(' ').length)), text).toBeLessThanOrEqual(20);
    }
    for (const { title, steps: own } of LESSONS) expect(`${title} ${own[0].ask}`).toMatch(/\? .*\?/);
  });
});
