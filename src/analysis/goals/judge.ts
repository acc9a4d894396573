// Runs a scene to see whether it meets some goals.
import type { Resources } from '../../life/engines/engine.ts';
import { rectAround, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop, difference, sameCells, subtract } from '../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { Universe } from '../../life/universe.ts';
import { identify } from '../census/census.ts';
import { shiftBetween, unwrapped } from '../measures/recurrence.ts';
import { ORIENTATIONS } from '../symmetries.ts';
import { fateOf } from './cell-fate.ts';
import type { Finding, DerivedGoal, Goal, GoalVerdict } from './goal.ts';
import { lifespanOf } from './lifespan.ts';

/** A pattern that stays in place is played for at least this many generations, so that this can be seen. */
const SHORTEST_SHOW = 8;
/** A pattern that misses its period is run this far, to tell what it does instead. */
const LONGEST_OTHER_PERIOD = 16;

/** Runs a scene a generation at a time, and keeps the scene from `before` the last step. */
class GoalRun {
  age = 0;
  before: Scene;
  private readonly universe: Universe;

  constructor(
    readonly start: Scene,
    readonly resources: Resources,
  ) {
    this.before = start;
    this.universe = new Universe(start, resources);
  }

  get cells(): Pattern {
    return this.universe.scene.cells;
  }

  get scene(): Scene {
    return this.universe.scene;
  }

  *step(): Job {
    this.before = this.scene;
    yield* this.advance();
  }

  private *advance(): Job {
    this.age++;
    yield* this.universe.advanceTo(this.start.generation + BigInt(this.age));
    yield;
  }

  /** Runs to an age, or stops early if every cell has died. */
  *to(age: number): Job {
    const isAlive = () => this.universe.population() > 0n;
    // Only the last step needs `before`, so the others need not copy their cells out of the engine.
    while (this.age < age - 1 && isAlive()) yield* this.advance();
    if (this.age < age && isAlive()) yield* this.step();
  }

  /** What the last step did to a cell. */
  about(cell: Point): Finding {
    return { kind: 'cell', fate: fateOf(this.before, cell) };
  }
}

type CheckResult = Omit<GoalVerdict, 'goal'>;
type Checks = { [Kind in Goal['kind']]: (goal: Extract<Goal, { kind: Kind }>, run: GoalRun) => Job<CheckResult> };

const ended = ({ age }: GoalRun, isMet: boolean, finding: Finding): CheckResult => ({ isMet, at: age, finding });
const isWithin = (value: number, { least = 0, most = Infinity }) => value >= least && value <= most;

function atOrigin(cells: readonly Point[]): Pattern {
  const { x, y } = rectAround(cells);
  return translate(patternOf(cells), -x, -y);
}

function hasShape({ cells, board }: Scene, shape: readonly Point[]): boolean {
  if (roughPopulationOf(cells) !== shape.length) return false;
  const own = atOrigin(cellsOf(unwrapped(cells, board)));
  return ORIENTATIONS.some((orient) => sameCells(own, atOrigin(shape.map(orient))));
}

/** Runs until the pattern first comes back, or gives null if it does not by the age `longest`. */
function* returnOf(run: GoalRun, longest: number): Job<Extract<Finding, { kind: 'repeats' }> | null> {
  const { cells, board } = run.start;
  while (run.age < longest && run.cells.root) {
    yield* run.step();
    const shift = roughPopulationOf(run.cells) === roughPopulationOf(cells) && shiftBetween(cells, run.cells, board);
    if (shift) return { kind: 'repeats', period: run.age, moves: shift.dx !== 0 || shift.dy !== 0 };
  }
  return null;
}

const CHECKS: Checks = {
  *repeats({ period, moves = false }, run) {
    const found = yield* returnOf(run, period === 1 && !moves ? 1 : Math.max(period, LONGEST_OTHER_PERIOD));
    if (found) {
      const cycles = found.moves ? 6 : Math.max(2, Math.ceil(SHORTEST_SHOW / found.period));
      return { isMet: found.period === period && found.moves === moves, at: cycles * found.period, finding: found };
    }
    if (!run.cells.root) return ended(run, false, { kind: 'empty' });
    if (run.age > 1) return ended(run, false, { kind: 'goes-on' });
    return ended(run, false, run.about(cellsOf(difference(run.start.cells, run.cells))[0]));
  },

  *count(goal, run) {
    const { at, within } = goal;
    const isOneCell = at > 0 && within?.width === 1 && within.height === 1;
    yield* run.to(at);
    const count = roughPopulationOf(within ? crop(run.cells, within) : run.cells);
    const whole: Finding = run.cells.root || at === 0 ? { kind: 'count', count } : { kind: 'empty' };
    return ended(run, isWithin(count, goal), isOneCell && run.age === at ? run.about(within) : whole);
  },

  *neighbours({ cell, count }, run) {
    const fate = fateOf(run.start, cell);
    yield;
    return ended(run, fate.neighbours === count, { kind: 'cell', fate });
  },

  *becomes({ at, cells, among, name }, run) {
    yield* run.to(at);
    if (name && run.cells.root)
      return ended(run, hasShape(run.scene, cells), {
        kind: 'leaves',
        objects: yield* identify(run.scene, run.resources),
      });
    if (!run.cells.root) return ended(run, false, { kind: 'empty' });
    const wanted = patternOf(cells);
    const missing = cellsOf(subtract(wanted, run.cells));
    const extra = among ? [] : cellsOf(subtract(run.cells, wanted));
    const wrong = missing.at(0) ?? extra.at(0);
    return ended(run, !wrong, wrong ? run.about(wrong) : { kind: 'count', count: roughPopulationOf(run.cells) });
  },

  *guards({ until, shown = until, box }, run) {
    const guarded = crop(run.cells, box);
    while (run.age < until) {
      const twoStepsBack = run.before.cells;
      yield* run.step();
      const inBox = crop(run.cells, box);
      if (!sameCells(guarded, inBox)) return ended(run, false, run.about(cellsOf(difference(guarded, inBox))[0]));
      // If the board is as it was two steps ago, it has no new generation to show.
      if (sameCells(twoStepsBack, run.cells)) break;
    }
    return { isMet: true, at: shown, finding: { kind: 'goes-on' } };
  },

  *survives({ at, cells, name }, run) {
    yield* run.to(at);
    const missing = subtract(patternOf(cells), run.cells);
    return ended(run, !missing.root, { kind: 'piece', name });
  },

  *lasts(goal, run) {
    const horizon = goal.most ?? goal.least ?? 0;
    const { lifespan, finding } = yield* lifespanOf(run.start, horizon, run.resources);
    return { isMet: isWithin(lifespan, goal), at: Math.min(lifespan, horizon), finding };
  },
};

/** Checks goals in order, up to the first that is missed. There must be at least one. */
export function* judge(scene: Scene, [goal, ...rest]: readonly Goal[], resources: Resources): Job<GoalVerdict> {
  const check = CHECKS[goal.kind] as (goal: Goal, run: GoalRun) => Job<CheckResult>;
  const outcome = yield* check(goal, new GoalRun(scene, resources));
  return outcome.isMet && rest.length > 0 ? yield* judge(scene, rest, resources) : { ...outcome, goal };
}

/** Goals that a scene meets within `at` generations, and that `lacking`, the same scene without some cells, misses. */
export function* deriveGoals(
  scene: Scene,
  lacking: Scene,
  at: number,
  maxCells: number,
  resources: Resources,
): Job<DerivedGoal[]> {
  const repeat = yield* returnOf(new GoalRun(scene, resources), at);
  const run = new GoalRun(scene, resources);
  const without = new GoalRun(lacking, resources);
  yield* run.to(at);
  yield* without.to(at);
  const count = roughPopulationOf(run.cells);
  const gained = subtract(run.cells, without.cells);
  const isDrawable = gained.root !== null && roughPopulationOf(gained) <= maxCells;
  const candidates: (DerivedGoal | false | null)[] = [
    repeat,
    isDrawable && { kind: 'becomes', at, cells: cellsOf(gained), among: !sameCells(gained, run.cells) },
    { kind: 'count', at, most: count },
    { kind: 'count', at, least: count },
    { kind: 'lasts', least: at },
  ];
  const goals: DerivedGoal[] = [];
  for (const goal of candidates) {
    if (!goal || !(yield* judge(scene, [goal], resources)).isMet) continue;
    if (!(yield* judge(lacking, [goal], resources)).isMet) goals.push(goal);
  }
  return goals;
}
