// Holds the solver to trying every pattern, on small boxes and random rules. The unit tests and the fuzz both run these.
import fc from 'fast-check';
import { expect } from 'vitest';
import { runLane } from '../../src/analysis/solve/lane.ts';
import { findObstacles } from '../../src/analysis/solve/obstacles.ts';
import { periodicQuestion, stillQuestion, surroundingsQuestion } from '../../src/analysis/solve/question.ts';
import { loadSolvers } from '../../src/analysis/solve/sat-solver.ts';
import { search } from '../../src/analysis/solve/search.ts';
import { solverWasm } from '../../src/analysis/solve/solver-wasm.ts';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { solve } from '../../src/core.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { anyRuleText, bounded, finish, resourcesFor, sceneOf } from './life.ts';
import {
  areSame,
  boxCells,
  cellsAround,
  hasAll,
  haveSameShape,
  isParent,
  isStillWithin,
  NAIVE_SYMMETRIES,
  periodicPhases,
  returningPatterns,
  shifted,
  subsetsOf,
} from './naive-solve.ts';
import { naiveStep, pointsIn, setOf } from './naive.ts';

const MOST_CELLS = 12;

/** Runs a search with its lanes taking turns on this thread, by a clock that is the same on every machine. */
export function searchHere(request, { laneCount = 1, budgetBytes = 2 ** 28, ...listener } = {}) {
  async function startLane(order, onReport) {
    const lane = runLane(order, resourcesFor(undefined, budgetBytes));
    for (let next = await lane.next(); !next.done;) next = await lane.next(onReport(next.value));
  }
  return search(request, { laneCount, solverWasm, startLane }, listener);
}

const upTo = (min, max) => fc.integer({ min, max });
const anyBoard = fc.oneof(
  fc.constant(PLANE),
  fc.tuple(upTo(3, 5), upTo(3, 4), fc.boolean()).map((sides) => bounded(...sides)),
);

/** A few cells with a small box round them. Half of the time they are a later generation, so that they have a parent. */
const anyTarget = fc
  .record({
    rule: anyRuleText.map(parseRule),
    board: anyBoard,
    cells: fc.subarray(boxCells(3, 3), { minLength: 1 }),
    isRun: fc.boolean(),
    margin: upTo(0, 2),
    generations: upTo(1, 3),
  })
  .map(({ isRun, cells, ...rest }) => ({
    ...rest,
    cells: isRun ? pointsIn(naiveStep(setOf(cells), rest.rule, rest.board)) : cells,
  }))
  .filter(({ cells }) => cells.length > 0)
  .map((target) => ({ ...target, box: cellsAround(target.cells, target.margin, target.board) }))
  .filter(({ box }) => box.length <= MOST_CELLS);

const candidatesFor = ({ cells, margin, board }) => [...subsetsOf(cellsAround(cells, margin, board))];
const fewestOf = (patterns) => Math.min(...patterns.map(({ length }) => length));

export const parentsAgree = (seen = new Set()) =>
  fc.asyncProperty(anyTarget, fc.boolean(), async (target, fewest) => {
    const { cells, rule, board, margin, generations } = target;
    const parents = candidatesFor(target).filter((start) => isParent(start, target));
    const scene = sceneOf(cells, { rule, board });
    const answer = await solve({ kind: 'parent', scene, generations, margin, fewest }, { threads: 1 });
    seen.add(`${board.wrap ?? 'plane'} ${answer !== null}`);
    expect(answer !== null).toBe(parents.length > 0);
    if (answer) expect(isParent(cellsOf(answer.cells), target)).toBe(true);
    if (answer && fewest) expect(cellsOf(answer.cells).length).toBe(fewestOf(parents));
  });

export const stillLifesAgree = (seen = new Set()) =>
  fc.asyncProperty(anyTarget, upTo(1, 3), async (target, laneCount) => {
    const { cells, rule, board, margin } = target;
    const stills = candidatesFor(target).filter((start) => isStillWithin(start, target));
    const whole = stills.filter((still) => hasAll(still, cells));
    const scene = sceneOf(cells, { rule, board });
    const answer = await solve({ kind: 'still', scene, margin, fewest: true }, { threads: 1 });
    seen.add(answer !== null);
    expect(answer !== null).toBe(whole.length > 0);
    if (answer) {
      const found = cellsOf(answer.cells);
      expect(whole.filter((still) => areSame(still, found) && found.length === fewestOf(whole))).toHaveLength(1);
      return;
    }

    const question = stillQuestion(target, margin);
    const groups = finish(findObstacles(question, await loadSolvers(solverWasm, resourcesFor().now)));
    const canStay = (group) => stills.some((still) => hasAll(still, group));
    expect(groups.length).toBeGreaterThan(0);
    for (const group of groups) {
      expect(canStay(group)).toBe(false);
      for (const cell of group) expect(canStay(group.filter((other) => other !== cell))).toBe(true);
    }

    const keptIn = (still) => cells.filter((cell) => hasAll(still, [cell])).length;
    const mostKept = Math.max(...stills.map(keptIn));
    const nearest = await searchHere({ question: { ...question, mayRemove: true }, aim: 'fewest' }, { laneCount });
    const [found] = nearest.solutions.at(-1).phases;
    expect([nearest.isProved, isStillWithin(found, target), keptIn(found)]).toEqual([true, true, mostKept]);
    expect(found.length).toBe(fewestOf(stills.filter((still) => keptIn(still) === mostKept)));
  });

/** No cells at all, however far they reach, give the target's box. Only a box of up to 12 cells with its ring is tried. */
export const orphansAgree = (seen = new Set()) =>
  fc.asyncProperty(
    fc.oneof(anyRuleText, fc.constantFrom('B/S', 'B8/S8', 'B/S8', 'B7/S', 'B6/S6H')).map(parseRule),
    fc.constantFrom(boxCells(1, 1), boxCells(2, 1), boxCells(1, 2)),
    async (rule, cells) => {
      const canArise = candidatesFor({ cells, margin: 1, board: PLANE }).some((start) =>
        hasAll(pointsIn(naiveStep(setOf(start), rule, PLANE)), cells),
      );
      const question = surroundingsQuestion('parent', { cells, rule, board: PLANE }, 0);
      const { solutions, isProved } = await searchHere({ question, aim: 'one' });
      seen.add(canArise);
      expect([solutions.length > 0, isProved]).toEqual([canArise, !canArise]);
    },
  );

/** Few random rules have a small oscillator or spaceship, so these are mixed in. */
const RULES_WITH_SMALL_OBJECTS = [
  'B3/S23',
  'B2/S',
  'B2/S0',
  'B34/S34',
  'B2/S34H',
  'B24/S35H',
  'B2-a/S12',
  'B2/S2V',
  'B25/S4',
];

const LONGEST_PERIOD = 6;
const returning = new Map();

function returningIn({ rule, width, height }) {
  const name = `${rule} ${width} ${height}`;
  if (!returning.has(name)) returning.set(name, returningPatterns(rule, width, height, LONGEST_PERIOD));
  return returning.get(name);
}

/** One of the motions that the box's patterns have, so that most questions have an answer. */
function motionIn(setting, choice) {
  const motions = new Map(
    returningIn(setting).map(({ period, dx, dy }) => [[period, dx, dy].join(), { period, dx, dy }]),
  );
  const changing = [...motions.values()].filter(({ period, dx, dy }) => period > 1 || dx !== 0 || dy !== 0);
  return changing[choice % changing.length];
}

const anyPeriodicProblem = fc
  .record({
    rule: fc.oneof(anyRuleText, fc.constantFrom(...RULES_WITH_SMALL_OBJECTS)),
    size: fc.constantFrom([3, 3], [4, 3], [3, 4], [2, 5], [6, 2]),
    anyMotion: fc.record({ period: upTo(1, LONGEST_PERIOD), dx: upTo(-2, 2), dy: upTo(-1, 1) }),
    choice: fc.option(fc.nat(), { freq: 5 }),
    symmetry: fc.oneof(fc.constant('C1'), fc.constantFrom(...Object.keys(NAIVE_SYMMETRIES))),
    marks: fc.option(fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.boolean()), { maxLength: 3 }), { freq: 2 }),
  })
  .map(({ size: [width, height], rule, anyMotion, choice, symmetry, marks }) => {
    const motion = (choice !== null && motionIn({ rule, width, height }, choice)) || anyMotion;
    // A symmetry lies in the middle of the box, which the reference does not ask, and with marks that would matter.
    const constraints = ((symmetry === 'C1' && marks) || []).map(([x, y, generation, alive]) => ({
      x: x % width,
      y: y % height,
      generation: generation % motion.period,
      alive,
    }));
    // Hexagons lack most of a square's symmetries.
    const suitable = rule.endsWith('H') && symmetry !== 'C2' ? 'C1' : symmetry;
    return { kind: 'periodic', width, height, rule, ...motion, symmetry: suitable, constraints };
  });

const answersTo = (problem) =>
  returningIn(problem)
    .map(({ start }) => periodicPhases(start, problem))
    .filter(Boolean);

export async function expectPeriodicToAgree(problem) {
  const answer = await solve(problem, { threads: 1 });
  expect(answer !== null).toBe(answersTo(problem).length > 0);
  if (answer) expect(periodicPhases(cellsOf(answer.cells), problem)).not.toBeNull();
  return answer !== null;
}

export const periodicAgrees = (seen = new Set()) =>
  fc.asyncProperty(anyPeriodicProblem, async (problem) => {
    seen.add(`${problem.dx !== 0 || problem.dy !== 0} ${await expectPeriodicToAgree(problem)}`);
  });

/** Whether some phase holds an object's first, anywhere and any way round, with no other cell touching it. */
function holds(phases, object) {
  return ORIENTATIONS.map((orient) => object.map(orient)).some((turned) => {
    const [anchor] = turned;
    const isApartIn = (cells, placed) => {
      const touches = ({ x, y }) => placed.some((own) => Math.abs(own.x - x) <= 1 && Math.abs(own.y - y) <= 1);
      return areSame(cells.filter(touches), placed);
    };
    return phases.some((cells) =>
      cells.some(({ x, y }) => isApartIn(cells, shifted(turned, x - anchor.x, y - anchor.y))),
    );
  });
}

/** A search for all lists different objects, and every answer holds one of them. */
export const allObjectsAgree = (seen = new Set()) =>
  fc.asyncProperty(
    anyPeriodicProblem.filter(({ rule, period }) => !rule.endsWith('H') && period < 6),
    upTo(1, 3),
    async (problem, laneCount) => {
      const question = periodicQuestion({ ...problem, generations: problem.period, rule: parseRule(problem.rule) });
      const { solutions, isProved } = await searchHere({ question, aim: 'all' }, { laneCount });
      const starts = solutions.map(({ phases }) => phases[0]);
      seen.add(Math.min(2, solutions.length));
      expect(isProved).toBe(true);
      for (const [index, { phases, identity }] of solutions.entries()) {
        expect(periodicPhases(phases[0], problem)).not.toBeNull();
        expect([identity.period, identity.dx, identity.dy]).toEqual([problem.period, problem.dx, problem.dy]);
        const turned = phases.flatMap((cells) => ORIENTATIONS.map((orient) => cells.map(orient)));
        expect(starts.slice(0, index).filter((other) => turned.some((cells) => haveSameShape(cells, other)))).toEqual(
          [],
        );
      }
      expect(answersTo(problem).filter((phases) => !starts.some((start) => holds(phases, start)))).toEqual([]);
    },
  );
