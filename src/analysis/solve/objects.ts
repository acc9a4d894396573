// Looks for oscillators and spaceships, one different object after another.
import { grow, oneCell, rectAround, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { PLANE } from '../../life/topology/board.ts';
import { decide, withScope, type Attempt, type AttemptContext, type EncodedScope } from './attempt.ts';
import { cellKey, cellsInRect, keysOfPhases } from './cell-keys.ts';
import type { SearchScope } from './encode.ts';
import type { PeriodicQuestion, Solution } from './question.ts';
import { orientationsFor } from './search-symmetries.ts';

/** A known object is ruled out in at most this many places each way. In any other, it is ruled out when it is met. */
const MOST_PLACES = 12;

type Phases = Solution['phases'];

/**
 * How an answer is taken to repeat a known object. One that `contains` it has all of its cells, as a boat has a tub's.
 * One that has it `apart` has them with nothing touching.
 */
export type RepeatTest = 'contains' | 'apart';

/** The literals that say that each live cell of some phases is dead. */
const deathsIn = (phases: Phases, { literalAt }: EncodedScope) =>
  phases.flatMap((cells, generation) => cells.map((cell) => -literalAt(cell, generation)));

const blockAround = (cell: Point) => cellsInRect(grow(oneCell(cell), 1), PLANE);

/** In each phase, the dead cells that touch a live one. */
function bordersOf(phases: Phases): Phases {
  return phases.map((cells) => {
    const border = new Map(cells.flatMap(blockAround).map((cell) => [cellKey(cell), cell]));
    for (const cell of cells) border.delete(cellKey(cell));
    return [...border.values()];
  });
}

/** Requires live cells that touch to stay or go together. */
function keepTouchingTogether(phases: Phases, { formula, literalAt }: EncodedScope): void {
  const live = keysOfPhases(phases);
  for (const [generation, cells] of phases.entries()) {
    for (const cell of cells) {
      for (const other of blockAround(cell).filter((each) => live.has(cellKey(each, generation))))
        formula.add([-literalAt(cell, generation), literalAt(other, generation)]);
    }
  }
}

/** Strips an answer of all that it can do without, such as a block that stands beside it. */
function smallestPartOf(
  context: AttemptContext,
  found: Solution,
  scope: SearchScope,
  repeatTest: RepeatTest,
): Job<Solution> {
  const { question } = context;
  const keepsTies = question.kind === 'periodic' && question.symmetry !== 'C1';
  const within = { box: scope.box, ties: keepsTies ? scope.ties : [], onlyKeys: keysOfPhases(found.phases) };
  return withScope<void, Solution>(context, within, function* (encoded) {
    if (repeatTest === 'apart') keepTouchingTogether(found.phases, encoded);
    const all = deathsIn(found.phases, encoded);
    let smallest = found;
    for (;;) {
      const deaths = new Set(deathsIn(smallest.phases, encoded));
      encoded.formula.add([...deaths]);
      for (const death of all) if (!deaths.has(death)) encoded.formula.add([death]);
      if (!(yield* decide(context, encoded.formula))) return smallest;
      smallest = encoded.solution();
    }
  });
}

const moved = (cells: readonly Point[], dx: number, dy: number) => cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

/** An object in each orientation, and starting from each phase. */
function copiesOf({ phases }: Solution, question: PeriodicQuestion): Phases[] {
  const nextPeriod = phases.map((cells) => moved(cells, question.dx, question.dy));
  const starts = phases.map((_, start) => [...phases.slice(start), ...nextPeriod.slice(0, start)]);
  return orientationsFor(question).flatMap((orient) => starts.map((copy) => copy.map((cells) => cells.map(orient))));
}

/** Yields answers that repeat no known one, and returns once its scope has no more. */
export function findObjects(
  context: AttemptContext,
  question: PeriodicQuestion,
  scope: SearchScope,
  repeatTest: RepeatTest,
): Attempt {
  const { known } = context;
  const { box } = scope;
  return withScope(context, scope, function* (encoded) {
    function ruleOutAt(phases: Phases, borders: Phases, dx: number, dy: number): void {
      const deathsAt = (cells: Phases) =>
        deathsIn(
          cells.map((phase) => moved(phase, dx, dy)),
          encoded,
        );
      encoded.formula.add([...deathsAt(phases), ...deathsAt(borders).map((death) => -death)]);
    }

    function* ruleOut(object: Solution): Job {
      const bordersFor = (phases: Phases) => (repeatTest === 'apart' ? bordersOf(phases) : []);
      ruleOutAt(object.phases, bordersFor(object.phases), 0, 0);
      for (const copy of copiesOf(object, question)) {
        const own = rectAround(copy.flat());
        const borders = bordersFor(copy);
        for (let down = 0; down <= Math.min(box.height - own.height, MOST_PLACES); down++) {
          for (let across = 0; across <= Math.min(box.width - own.width, MOST_PLACES); across++)
            ruleOutAt(copy, borders, box.x - own.x + across, box.y - own.y + down);
        }
        yield;
      }
    }

    let ruledOut = 0;
    for (;;) {
      for (; ruledOut < known.length; ruledOut++) yield* ruleOut(known[ruledOut]);
      const verdict = encoded.formula.solve(context.sliceMs());
      if (verdict === false) return;
      yield verdict ? yield* smallestPartOf(context, encoded.solution(), scope, repeatTest) : undefined;
    }
  });
}
