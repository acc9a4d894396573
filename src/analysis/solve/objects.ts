// Looks for oscillators and spaceships, one different object after another.
import { rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { decide, withScope, type Attempt, type AttemptContext, type EncodedScope } from './attempt.ts';
import { keysOfPhases } from './cell-keys.ts';
import type { SearchScope } from './encode.ts';
import type { PeriodicQuestion, Solution } from './question.ts';
import { orientationsFor } from './search-symmetries.ts';

/** A known object is ruled out in at most this many places each way. In any other, it is ruled out when it is met. */
const MOST_PLACES = 12;

type Phases = Solution['phases'];

/** The literals that say that each live cell of some phases is dead. */
const deathsIn = (phases: Phases, { literalAt }: EncodedScope) =>
  phases.flatMap((cells, generation) => cells.map((cell) => -literalAt(cell, generation)));

/** Strips an answer of all that it can do without, such as a block that stands beside it. */
function smallestPartOf(context: AttemptContext, found: Solution, scope: SearchScope): Job<Solution> {
  const { question } = context;
  const keepsTies = question.kind === 'periodic' && question.symmetry !== 'C1';
  const within = { box: scope.box, ties: keepsTies ? scope.ties : [], onlyKeys: keysOfPhases(found.phases) };
  return withScope<void, Solution>(context, within, function* (encoded) {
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

/** Rules out every answer that contains a known object. */
function* ruleOut(object: Solution, question: PeriodicQuestion, encoded: EncodedScope, box: Rect): Job {
  encoded.formula.add(deathsIn(object.phases, encoded));
  for (const copy of copiesOf(object, question)) {
    const own = rectAround(copy.flat());
    for (let down = 0; down <= Math.min(box.height - own.height, MOST_PLACES); down++) {
      for (let across = 0; across <= Math.min(box.width - own.width, MOST_PLACES); across++) {
        const placed = copy.map((cells) => moved(cells, box.x - own.x + across, box.y - own.y + down));
        encoded.formula.add(deathsIn(placed, encoded));
      }
    }
    yield;
  }
}

/** Yields answers that contain no known one, and returns once its scope has no more. */
export function findObjects(context: AttemptContext, question: PeriodicQuestion, scope: SearchScope): Attempt {
  const { known } = context;
  return withScope(context, scope, function* (encoded) {
    let ruledOut = 0;
    for (;;) {
      for (; ruledOut < known.length; ruledOut++) yield* ruleOut(known[ruledOut], question, encoded, scope.box);
      const verdict = encoded.formula.solve(context.sliceMs());
      if (verdict === false) return;
      yield verdict ? yield* smallestPartOf(context, encoded.solution(), scope) : undefined;
    }
  });
}
