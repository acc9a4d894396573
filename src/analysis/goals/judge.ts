// Runs a scene on its own engines, to see whether it meets some goals.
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
import { ORIENTATIONS } from '../symmetries.ts';
import { shiftBetween, unwrapped } from '../measures/recurrence.ts';
import { fateOf } from './cell-fate.ts';
import type { Finding, DerivedGoal, Goal, GoalVerdict } from './goal.ts';
import { lifespanOf } from './lifespan.ts';

/** Something that stands still is watched this long, so that it is seen to. */
const SHORTEST_SHOW = 8;
/** A pattern that misses its period is run this far, to tell what it does instead. */
const LONGEST_OTHER_PERIOD = 16;

/** A scene that goes on a generation at a time. */
class Run {
  age = 0;
  before: Scene;
  private readonly universe: Universe;

  constructor(
    readonly start: Scene,
    readonly resources: Resources,
  ) {
    this.universe = new Universe((this.before = start), resources);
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
    yield* this.universe.advanceTo(this.start.generation + BigInt(++this.age));
    yield;
  }

  /** It stops early if every cell has died. */
  *to(age: number): Job {
    const isAlive = () => this.universe.population() > 0n;
    // Only the last step is asked about, so the others need not copy their cells out of the engine.
    while (this.age < age - 1 && isAlive()) yield* this.advance();
    if (this.age < age && isAlive()) yield* this.step();
  }

  /** What the last step did to a cell. */
  about(cell: Point): Finding {
    return { kind: 'cell', fate: fateOf(this.before, cell) };
  }
}

type Outcome = Omit<GoalVerdict, 'goal'>;
type Checks = { [Kind in Goal['kind']]: (goal: Extract<Goal, { kind: Kind }>, run: Run) => Job<Outcome> };

const ended = ({ age }: Run, isMet: boolean, finding: Finding): Outcome => ({ isMet, at: age, finding });
const isWithin = (value: number, { least = 0, most = Infinity }) => value >= least && value <= most;

function cornered(cells: readonly Point[]): Pattern {
  const { x, y } = rectAround(cells);
  return translate(patternOf(cells), -x, -y);
}

function hasShape({ cells, board }: Scene, shape: readonly Point[]): boolean {
  if (roughPopulationOf(cells) !== shape.length) return false;
  const own = cornered(cellsOf(unwrapped(cells, board)));
  return ORIENTATIONS.some((orient) => sameCells(own, cornered(shape.map(orient))));
}

/** When a run first comes back, if it does by an age. */
function* returnOf(run: Run, longest: number): Job<Extract<Finding, { kind: 'repeats' }> | null> {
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
      const laps = found.moves ? 6 : Math.max(2, Math.ceil(SHORTEST_SHOW / found.period));
      return { isMet: found.period === period && found.moves === moves, at: laps * found.period, finding: found };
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
    const [wrong] = [...cellsOf(subtract(wanted, run.cells)), ...(among ? [] : cellsOf(subtract(run.cells, wanted)))];
    return ended(run, !wrong, wrong ? run.about(wrong) : { kind: 'count', count: roughPopulationOf(run.cells) });
  },

  *guards({ until, shown = until, box }, run) {
    const guarded = crop(run.cells, box);
    while (run.age < until) {
      const twoStepsBack = run.before.cells;
      yield* run.step();
      const inBox = crop(run.cells, box);
      if (!sameCells(guarded, inBox)) return ended(run, false, run.about(cellsOf(difference(guarded, inBox))[0]));
      // Still lifes and blinkers have no new generation to show.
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

/** There must be at least one goal. */
export function* judge(scene: Scene, [goal, ...rest]: readonly Goal[], resources: Resources): Job<GoalVerdict> {
  const check = CHECKS[goal.kind] as (goal: Goal, run: Run) => Job<Outcome>;
  const outcome = yield* check(goal, new Run(scene, resources));
  return outcome.isMet && rest.length > 0 ? yield* judge(scene, rest, resources) : { ...outcome, goal };
}

/** Goals that a scene meets within so many generations, and that it would miss if it were `lacking` some cells. */
export function* deriveGoals(
  scene: Scene,
  lacking: Scene,
  at: number,
  mostCells: number,
  resources: Resources,
): Job<DerivedGoal[]> {
  const repeat = yield* returnOf(new Run(scene, resources), at);
  const run = new Run(scene, resources);
  const without = new Run(lacking, resources);
  yield* run.to(at);
  yield* without.to(at);
  const count = roughPopulationOf(run.cells);
  const gained = subtract(run.cells, without.cells);
  const isDrawable = gained.root !== null && roughPopulationOf(gained) <= mostCells;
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
