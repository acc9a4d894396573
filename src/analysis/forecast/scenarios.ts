// A forecast compares three runs, to see what some added cells, such as a stamp, do to a board.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells, subtract, union } from '../../life/pattern/combine.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { Universe } from '../../life/universe.ts';
import { liveCellsOnly } from '../environment.ts';

/** Three runs to compare: the board `without` some added cells, the board `with` them, and the cells `alone`. */
export type Scenarios<T = Scene> = Readonly<Record<'without' | 'with' | 'alone', T>>;

/** The three scenes at one age. `live` has their live cells, which leaves out the markers of History and Super. */
export interface ScenarioState extends Scenarios {
  readonly age: number;
  readonly live: Scenarios<Pattern>;
}

const each = <T, U>(scenarios: Scenarios<T>, make: (scenario: T) => U): Scenarios<U> => ({
  without: make(scenarios.without),
  with: make(scenarios.with),
  alone: make(scenarios.alone),
});

export const scenarioStateOf = (scenarios: Scenarios, age: number): ScenarioState => ({
  ...scenarios,
  age,
  live: each(scenarios, (scene) => liveCellsOnly(scene).cells),
});

export const containsAll = (whole: Pattern, part: Pattern): boolean => !subtract(part, whole).root;

/** Whether the added cells and the board have each run as if the other were not there. */
export const areApart = ({ live }: ScenarioState): boolean => sameCells(live.with, union(live.without, live.alone));

/** A universe for a short run. Tiles start soonest, but cannot hold what a long jump has spread over 2^36 cells. */
export const shortRunOf = (scene: Scene, resources: Resources): Universe =>
  new Universe(scene, resources, scene.cells.level > 32 ? 'hashlife' : 'tiles');

/**
 * Runs the three scenarios side by side, on the same engines as the board, so that the forecast is what will happen.
 */
export class ScenarioRunner {
  private readonly universes: Scenarios<Universe>;

  constructor(
    private readonly start: ScenarioState,
    resources: Resources,
  ) {
    this.universes = each<Scene, Universe>(start, (scene) => shortRunOf(scene, resources));
  }

  private *advanceTo(age: number): Job {
    const generation = this.start.with.generation + BigInt(age - this.start.age);
    for (const universe of Object.values(this.universes)) yield* universe.advanceTo(generation);
  }

  /** How many more cells the board and the added cells have apart than together. This costs much less than `at`. */
  *shortfallAt(age: number): Job<bigint> {
    yield* this.advanceTo(age);
    const { without, with: together, alone } = this.universes;
    return without.population() + alone.population() - together.population();
  }

  /** The state at an age, which must not fall from one call to the next. */
  *at(age: number): Job<ScenarioState> {
    yield* this.advanceTo(age);
    return scenarioStateOf(
      each(this.universes, ({ scene }) => scene),
      age,
    );
  }
}

/** The first state, from `from` to `span` generations later, that passes a test. */
export function* firstStateWhere(
  from: ScenarioState,
  span: number,
  resources: Resources,
  test: (state: ScenarioState) => boolean,
): Job<ScenarioState | null> {
  const runner = new ScenarioRunner(from, resources);
  for (let age = from.age; age <= from.age + span; age++) {
    const state = yield* runner.at(age);
    if (test(state)) return state;
    yield;
  }
  return null;
}
