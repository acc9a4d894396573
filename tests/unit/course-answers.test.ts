// Every way to answer a lesson's step or a puzzle: what is accepted, and what is said, against the naive reference.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fateOf } from '../../src/analysis/goals/cell-fate.ts';
import { judge } from '../../src/analysis/goals/judge.ts';
import { LESSONS } from '../../src/features/learn/model/lessons.ts';
import { goalsFor } from '../../src/features/learn/model/lesson-types.ts';
import { PUZZLES } from '../../src/features/learn/model/puzzles.ts';
import { sceneOf } from '../../src/features/learn/model/scenes.ts';
import { describeFate, describeResult, describeTouching } from '../../src/features/learn/model/descriptions.ts';
import { finish, GLIDER, picture, resourcesFor } from '../support/life.ts';
import {
  boardWith,
  historyOf,
  holdsAll,
  inside,
  isGlider,
  naiveMeets,
  neighboursOf,
  posesOf,
  squaresOf,
  textOf,
} from '../support/naive-goals.ts';
import { isTrueOf } from '../support/naive-sentences.ts';
import { reusedKernels } from '../support/reused-kernels.ts';

/** All drawings of a size are tried if there are no more than this. */
const MOST_OF_A_SIZE = 15_000;
const SAMPLE_SIZE = 5000;
/** A try that was turned down must not have become right at these generations, if the question names no time. */
const LATER = [80, 400];

const kernels = reusedKernels();
const resources = resourcesFor(kernels);
const STEPS = LESSONS.flatMap(({ id, steps }) => steps.map((step, place) => ({ ...step, id: `${id} ${place}` })));
const CHALLENGES = [...STEPS, ...PUZZLES].filter(({ kind }) => kind === 'draw' || kind === 'place');
const puzzle = (id) => PUZZLES.find((each) => each.id === id);

function subsetsOf(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsetsOf(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

/** All small drawings, the answer with each cell moved anywhere, and a sample of full ones, half of them close together. */
function drawingsOf({ area, cells, erases = false, budget, answer }) {
  const free = squaresOf(area).filter((cell) => holdsAll(cells, [cell]) === erases);
  const drawings = [];
  let count = 1;
  for (let size = 0; size <= budget && count <= MOST_OF_A_SIZE; size++) {
    drawings.push(subsetsOf(free, size));
    count = (count * (free.length - size)) / (size + 1);
  }
  const unused = free.filter((cell) => !holdsAll(answer, [cell]));
  const nearMisses = answer.flatMap((_, i) => unused.map((cell) => answer.with(i, cell)));
  const close = free.filter((cell) => neighboursOf(answer, cell) > 0 || holdsAll(answer, [cell]));
  const full = (squares) => fc.subarray(squares, { minLength: budget, maxLength: budget });
  const sample = fc.sample(fc.oneof(full(free), full(close)), SAMPLE_SIZE);
  return [answer, ...drawings.flat(), ...nearMisses, ...sample];
}

function triesOf(step) {
  const all = step.kind === 'place' ? posesOf(step) : drawingsOf(step);
  return [...new Map(all.map((own) => [textOf(own), own])).values()];
}

function tryOut(step, own) {
  const cells = boardWith(step, own);
  const verdict = finish(judge(sceneOf(step, cells), goalsFor(step, own), resources));
  kernels.releaseAll();
  const sentence = describeResult(step, verdict);
  const at = historyOf(cells, step.rule);
  return { step, own, at, sentence, isMet: verdict.isMet, time: verdict.at, marked: verdict.finding.fate };
}

function faultsOf(tried) {
  const { step, own, at, sentence, isMet } = tried;
  const faults = [];
  if (isMet !== naiveMeets(at, goalsFor(step, own))) faults.push(isMet ? 'accepted' : 'turned down');
  if (!isTrueOf(sentence, tried)) faults.push(sentence);
  const namesExactCount = step.kind === 'draw' && !step.ask.includes('up to');
  if (isMet && namesExactCount && own.length < step.budget) faults.push('needs fewer cells than are asked for');
  const [goal] = step.goals;
  const namesNoTime = step.kind === 'place' && goal.at && !goal.within;
  if (namesNoTime && !isMet && LATER.some((later) => naiveMeets(at, [{ ...goal, at: later }])))
    faults.push('turned down too soon');
  return faults.map((fault) => `${textOf(own)}: ${fault}`);
}

test.each(CHALLENGES.map((step) => [step.id, step]))(
  'every try at %s is judged rightly, and told the truth',
  (_, step) => {
    const outcomes = new Set();
    const faults = triesOf(step).flatMap((own) => {
      const tried = tryOut(step, own);
      outcomes.add(tried.isMet);
      return faultsOf(tried);
    });
    expect(faults).toEqual([]);
    expect(outcomes.size).toBe(2);
  },
  900_000,
);

test('every square that can be pointed at is told its own neighbours and fate', () => {
  for (const step of STEPS.filter(({ kind }) => kind === 'point')) {
    const at = historyOf(step.cells);
    for (const cell of squaresOf(step.view)) {
      const fate = fateOf(sceneOf(step, step.cells), cell);
      const count = neighboursOf(step.cells, cell);
      const isAliveNext = holdsAll(at(1), [cell]);
      const neighbours = `${count || 'no'} neighbour${count === 1 ? '' : 's'}`;
      const ifAlive = `That cell has ${neighbours}, so it will ${isAliveNext ? 'live' : 'die'}.`;
      const ifEmpty = `That square has ${neighbours}, so ${isAliveNext ? 'a cell' : 'nothing'} will be born.`;
      expect(describeFate(fate)).toBe(holdsAll(step.cells, [cell]) ? ifAlive : ifEmpty);
      expect(describeTouching(fate)).toMatch(new RegExp(`^${count || 'No'} live cell`));
    }
  }
});

test('every still life of five cells is accepted as a boat, and is one', () => {
  const step = puzzle('five-that-stand');
  const survives = (cell, _, own) => [2, 3].includes(neighboursOf(own, cell));
  const tries = subsetsOf(squaresOf(step.area), 5)
    .filter((own) => own.every(survives))
    .map((own) => tryOut(step, own));
  expect(tries.flatMap(faultsOf)).toEqual([]);
  // A boat has four turns, and nine places in the box.
  expect(tries.filter(({ isMet }) => isMet)).toHaveLength(36);
});

test('the mended gun has a glider in the yellow box', () => {
  const step = puzzle('mend-the-gun');
  const [{ at: time, within }] = step.goals;
  const accepted = triesOf(step).filter((own) => tryOut(step, own).isMet);
  expect(accepted.map((own) => isGlider(tryOut(step, own).at(time).filter(inside(within))))).toEqual([true]);
});

test('tracing the yellow squares solves no puzzle', () => {
  const pictured = PUZZLES.filter(({ kind, goals }) => kind === 'draw' && goals.at(-1).kind === 'becomes');
  const isSolved = (step) => tryOut(step, step.goals.at(-1).cells.slice(0, step.budget)).isMet;
  expect(pictured.map(isSolved)).toEqual([false, false, false, false, false]);
});

test('an eater that wrecks the gun, and is destroyed, does not protect the block', () => {
  const step = puzzle('protect-the-block');
  const own = step.piece.map(({ x, y }) => ({ x: x - 4, y: y + 1 }));
  expect(tryOut(step, own)).toMatchObject({ isMet: false, sentence: 'The eater was destroyed.' });
});

test.each([
  ['a glider', GLIDER, 'From the start, it is just a glider. Flying along does not count as busy.'],
  ['a boat', picture('OO.', 'O.O', '.O.'), 'It was settled from the start.'],
  // It has four cells all along.
  ['what becomes a block', picture('OO..', 'O...', '...O'), 'It settled down after 1 step.'],
])('%s does not outlive 100, and is told why', (_, own, sentence) => {
  const tried = tryOut(puzzle('outlive-100'), own);
  expect([tried.sentence, faultsOf(tried)]).toEqual([sentence, []]);
});
