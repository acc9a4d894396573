// Writes a question, or a narrower version of it, as clauses.
import { greatestCommonDivisor } from '../../life/bits.ts';
import { contains, grow, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { resolveCell } from '../../life/topology/resolve.ts';
import { cellKey, cellsInRect, keysOfPhases } from './cell-keys.ts';
import { FALSE, isConstant, TRUE, type Formula } from './formula.ts';
import type { PeriodicQuestion, Question, Solution } from './question.ts';
import type { Literal, SolverStrategy } from './sat-solver.ts';
import type { CellTie } from './search-symmetries.ts';
import { tabulated } from './solvable.ts';
import { transitionsOf } from './transitions.ts';

const CELLS_BETWEEN_YIELDS = 64;

/** The part of a question's answers that one solver looks at. */
export interface SearchScope {
  /** The cells to decide. They lie within the question's box. */
  readonly box: Rect;
  readonly ties?: readonly CellTie[];
  /** If this is given, only the cells with these keys may be alive. */
  readonly onlyKeys?: ReadonlySet<number>;
  /** The answer whose cells stay as they are outside `box`. Without one, they are dead. */
  readonly around?: Solution;
  /** Whether the solver's first guess is that every generation is like the question's cells, and not that it is empty. */
  readonly guessesNoChange?: boolean;
  /** The strategy that suits this scope, in place of the lane's. */
  readonly strategy?: SolverStrategy;
}

/** The literals of an encoded question. */
export interface CellLiterals {
  /** The cells of the scope's box. */
  readonly cells: readonly Point[];
  /** Whether a cell is alive in a generation, from 0 up to and including the question's `generations`. */
  readonly literalAt: (cell: Point, generation: number) => Literal;
  /** Reads the answer, once the solver has found one. */
  readonly solution: () => Solution;
}

const shiftOf = (question: Question): Point =>
  question.kind === 'periodic' ? { x: question.dx, y: question.dy } : { x: 0, y: 0 };

interface TimedCell extends Point {
  readonly generation: number;
}

/** A cell and all that are tied to it. */
function tiedCells(first: TimedCell, question: Question, ties: readonly CellTie[]): TimedCell[] {
  if (ties.length === 0) return [first];
  const shift = shiftOf(question);
  const found = new Map([[cellKey(first, first.generation), first]]);
  for (const cell of found.values()) {
    for (const { map, later } of ties) {
      const { x, y } = map(cell);
      const periods = Math.floor((cell.generation + later) / question.generations);
      const generation = (cell.generation + later) % question.generations;
      const image = { x: x - periods * shift.x, y: y - periods * shift.y, generation };
      if (!found.has(cellKey(image, generation))) found.set(cellKey(image, generation), image);
    }
  }
  return [...found.values()];
}

function createLiterals(formula: Formula, question: Question, scope: SearchScope): CellLiterals {
  const { board, generations } = question;
  const { box, ties = [], onlyKeys, around } = scope;
  const cells = cellsInRect(box, board);
  const drawn = keysOfPhases(question.kind === 'periodic' ? [] : [question.cells]);
  const keepsDrawing = question.kind === 'still' && !question.mayRemove;
  const literals = new Map(Array.from(keysOfPhases(around?.phases ?? []), (key) => [key, TRUE]));
  const isAllowed = (cell: TimedCell) =>
    (ties.length === 0 || contains(box, cell)) && (!onlyKeys || onlyKeys.has(cellKey(cell, cell.generation)));

  const assigned = new Set<number>();
  for (let generation = 0; generation < generations; generation++) {
    for (const cell of cells) {
      if (assigned.has(cellKey(cell, generation))) continue;
      const tied = tiedCells({ ...cell, generation }, question, ties);
      let literal = FALSE;
      if (keepsDrawing && drawn.has(cellKey(cell))) literal = TRUE;
      else if (tied.every(isAllowed)) literal = formula.newVariable();
      // The solver guesses false first, so a negated variable starts alive.
      if (scope.guessesNoChange && drawn.has(cellKey(cell)) && !isConstant(literal)) literal = -literal;
      for (const each of tied) {
        assigned.add(cellKey(each, each.generation));
        literals.set(cellKey(each, each.generation), literal);
      }
    }
  }

  const shift = shiftOf(question);
  function literalAt(position: Point, generation: number): Literal {
    const cell = resolveCell(position, board);
    if (!cell) return FALSE;
    if (generation < generations) return literals.get(cellKey(cell, generation)) ?? FALSE;
    if (question.kind === 'parent') return drawn.has(cellKey(cell)) ? TRUE : FALSE;
    return literalAt({ x: cell.x - shift.x, y: cell.y - shift.y }, 0);
  }

  function solution(): Solution {
    const phases = Array.from({ length: generations }, (_, generation) => [
      ...(around?.phases[generation].filter((cell) => !assigned.has(cellKey(cell, generation))) ?? []),
      ...cells.filter((cell) => formula.solver.isTrue(literalAt(cell, generation))),
    ]);
    return { phases };
  }

  return { cells, literalAt, solution };
}

function* addTransitions(formula: Formula, question: Question, scope: SearchScope, { literalAt }: CellLiterals): Job {
  const addTransition = transitionsOf(formula, tabulated(question.rule));
  const shift = shiftOf(question);
  const reach = grow(scope.box, Math.max(1, Math.abs(shift.x), Math.abs(shift.y)));
  const cells = cellsInRect(question.window ?? reach, question.board);
  // The rule treats tied cells alike, so the clauses of one stand for all.
  const done = new Set<number>();
  for (let generation = 0; generation < question.generations; generation++) {
    for (const [index, cell] of cells.entries()) {
      if (index % CELLS_BETWEEN_YIELDS === 0) yield;
      if (done.has(cellKey(cell, generation))) continue;
      for (const tied of tiedCells({ ...cell, generation }, question, scope.ties ?? []))
        done.add(cellKey(tied, tied.generation));
      const block: Literal[] = [];
      for (let y = cell.y - 1; y <= cell.y + 1; y++)
        for (let x = cell.x - 1; x <= cell.x + 1; x++) block.push(literalAt({ x, y }, generation));
      addTransition(cell, block, literalAt(cell, generation + 1));
    }
  }
}

function primeFactorsOf(number: number): number[] {
  const primes: number[] = [];
  for (let factor = 2; factor <= number; factor++)
    if (number % factor === 0 && primes.every((prime) => factor % prime !== 0)) primes.push(factor);
  return primes;
}

/** A pattern that comes back sooner does so after the period divided by some prime, and a like part of its way. */
function requireTruePeriod(formula: Formula, question: PeriodicQuestion, box: Rect, literals: CellLiterals): void {
  const { generations: period, dx, dy, board } = question;
  const { cells, literalAt } = literals;
  formula.add(cells.map((cell) => literalAt(cell, 0)));
  const primes = primeFactorsOf(greatestCommonDivisor(period, greatestCommonDivisor(Math.abs(dx), Math.abs(dy))));
  for (const prime of primes) {
    const shift = { x: dx / prime, y: dy / prime };
    const compared = cellsInRect(grow(box, Math.max(Math.abs(shift.x), Math.abs(shift.y))), board);
    const laterAt = ({ x, y }: Point) => literalAt({ x: x + shift.x, y: y + shift.y }, period / prime);
    formula.add(compared.map((cell) => formula.differs(literalAt(cell, 0), laterAt(cell))));
  }

  if (!question.needsCellOfFullPeriod || primes.length < 2 || dx !== 0 || dy !== 0) return;
  const changesWithin = (cell: Point, span: number) =>
    Array.from({ length: period - span }, (_, from) =>
      formula.differs(literalAt(cell, from), literalAt(cell, from + span)),
    );
  const hasFullPeriod = cells.map((cell) => {
    const literal = formula.newVariable();
    for (const prime of primes) formula.add([-literal, ...changesWithin(cell, period / prime)]);
    return literal;
  });
  formula.add(hasFullPeriod);
}

/** Adds the clauses whose solutions are the question's answers within a scope. */
export function* encode(formula: Formula, question: Question, scope: SearchScope): Job<CellLiterals> {
  const literals = createLiterals(formula, question, scope);
  yield* addTransitions(formula, question, scope, literals);
  if (question.kind === 'periodic') {
    requireTruePeriod(formula, question, scope.box, literals);
    for (const { generation, alive, ...cell } of question.constraints)
      formula.add([alive ? literals.literalAt(cell, generation) : -literals.literalAt(cell, generation)]);
  }
  return literals;
}
