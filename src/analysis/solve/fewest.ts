// Looks for answers with fewer and fewer cells.
import { modulo, seededRandom } from '../../life/bits.ts';
import { centredOn, intersect, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { areaOf, MAX_BOARD_SIDE } from '../../life/topology/board.ts';
import { withScope, type Attempt, type AttemptContext, type EncodedScope } from './attempt.ts';
import { cellKey, keysOfPhases } from './cell-keys.ts';
import { costOf } from './cost.ts';
import { atLeast, countOfTrue, type UnaryNumber } from './counter.ts';
import type { SearchScope } from './encode.ts';
import { FALSE, type Formula } from './formula.ts';
import type { Question, Solution } from './question.ts';
import type { Literal } from './sat-solver.ts';

/** A count takes about as many clauses as its cells times its bound. Past this, only windows are improved. */
const MOST_COUNTER_CLAUSES = 600_000;
const FIRST_WINDOW_SIDE = 10;
const LEAST_WINDOW_SIDE = 6;
/** A window's side changes by these factors when it proves to have nothing better, and when it takes too long. */
const WINDOW_GROWTH = 1.02;
const WINDOW_SHRINKAGE = 0.93;
/** The time that a window gets grows with every one that runs out of it. */
const FIRST_WINDOW_MS = 20;
const WINDOW_MS_STEP = 2;

/** Whether a count of the whole box, as far as the best answer's cost, is small enough to be worth making. */
export function canCountUpTo(best: Solution | undefined, question: Question): boolean {
  if (!best) return true;
  const { added, removed } = costOf(question, best);
  return (added + removed) * question.box.width * question.box.height <= MOST_COUNTER_CLAUSES;
}

/** Counts true literals, and counts again whenever a higher bound is asked about. */
function growingCounter(formula: Formula, literals: readonly Literal[]) {
  let count: UnaryNumber = [];
  return function* isAtLeast(least: number): Job<Literal> {
    if (least > count.length && count.length < literals.length) count = yield* countOfTrue(formula, literals, least);
    return atLeast(count, least);
  };
}

/** Makes the job that rules out every answer that is no cheaper than a given one, within the encoded cells. */
function costLimiter(question: Question, { formula, cells, literalAt }: EncodedScope, box: Rect) {
  const drawn = keysOfPhases(question.kind === 'still' ? [question.cells] : []);
  const inScope = keysOfPhases([cells]);
  // Cells go along the box's longer side, so that each partial count is of cells that lie together.
  const ordered = box.width > box.height ? cells.toSorted((a, b) => a.x - b.x) : cells;
  const removed = ordered.flatMap((cell) => (drawn.has(cellKey(cell)) ? -literalAt(cell, 0) : []));
  const added = ordered.flatMap((cell) => (drawn.has(cellKey(cell)) ? [] : literalAt(cell, 0)));
  const [removesAtLeast, addsAtLeast] = [removed, added].map((literals) =>
    growingCounter(
      formula,
      literals.filter((literal) => literal !== FALSE),
    ),
  );
  return function* requireCheaperThan(solution: Solution): Job {
    const cost = costOf(question, solution, (cell: Point) => inScope.has(cellKey(cell)));
    formula.add([-(yield* removesAtLeast(cost.removed + 1))]);
    formula.add([-(yield* removesAtLeast(cost.removed)), -(yield* addsAtLeast(cost.added))]);
  };
}

/** Yields ever cheaper answers, and returns once its scope has none that is cheaper than the best known. */
export function findFewest(context: AttemptContext, scope: SearchScope): Attempt {
  const { question, known } = context;
  return withScope(context, scope, function* (encoded) {
    const requireCheaperThan = costLimiter(question, encoded, scope.box);
    let bound: Solution | undefined;
    for (;;) {
      while (!canCountUpTo(known.at(-1), question)) yield;
      const best = known.at(-1);
      if (best && best !== bound) {
        yield* requireCheaperThan(best);
        bound = best;
      }
      const verdict = encoded.formula.solve(context.sliceMs());
      if (verdict === false) return;
      yield verdict ? encoded.solution() : undefined;
    }
  });
}

/** Gives a cheaper answer that differs from `best` only in the box, false if there is none, or undefined in a timeout. */
function improveIn(context: AttemptContext, best: Solution, box: Rect, budgetMs: number) {
  return withScope<void, Solution | false | undefined>(
    context,
    { box, around: best, guessesNoChange: true, strategy: 'stubborn' },
    function* (encoded) {
      const requireCheaperThan = costLimiter(context.question, encoded, box);
      let improved: Solution | undefined;
      for (;;) {
        yield* requireCheaperThan(improved ?? best);
        const verdict = encoded.formula.solve(budgetMs);
        if (!verdict) return improved ?? verdict;
        improved = encoded.solution();
        yield;
      }
    },
  );
}

/** The part of the question's box round a cell. On a torus the box may lie a lap away from the cell's coordinates. */
function windowAround(cell: Point, side: number, { box, board }: Question): Rect {
  const area = areaOf(board);
  const inBox = (axis: 'x' | 'y', size: 'width' | 'height') =>
    area && area[size] <= MAX_BOARD_SIDE ? box[axis] + modulo(cell[axis] - box[axis], area[size]) : cell[axis];
  return intersect(centredOn({ x: inBox('x', 'width'), y: inBox('y', 'height') }, { width: side, height: side }), box);
}

/**
 * Improves the best known answer in one small window after another, and leaves the rest of it as it is. On a large
 * pattern this gains far more than asking about the whole. It needs an answer to start from, and proves nothing.
 */
export function* improveInWindows(context: AttemptContext, seed: number): Attempt {
  const { question, known } = context;
  const random = seededRandom(seed);
  const { box } = question;
  let side = FIRST_WINDOW_SIDE;
  let budgetMs = FIRST_WINDOW_MS;
  for (let best = known.at(-1); best; best = known.at(-1)) {
    const cells = question.kind === 'still' ? [...best.phases[0], ...question.cells] : best.phases[0];
    const centre = cells[Math.floor(random() * cells.length)];
    const window = windowAround(centre, Math.round(side), question);
    const outcome = yield* improveIn(context, best, window, budgetMs);
    if (outcome === false) side = Math.min(side * WINDOW_GROWTH, Math.max(box.width, box.height));
    if (outcome === undefined) {
      side = Math.max(side * WINDOW_SHRINKAGE, LEAST_WINDOW_SIDE);
      budgetMs += WINDOW_MS_STEP;
    }
    yield outcome || undefined;
  }
}
