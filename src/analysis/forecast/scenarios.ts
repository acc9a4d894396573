import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells, subtract, union } from '../../life/pattern/combine.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { Universe } from '../../life/universe.ts';
import { liveCellsOnly } from '../environment.ts';

/** The board `without` some cells, the board `with` them, and the cells `alone` on an empty one. */
export type Scenarios<T = Scene> = Readonly<Record<'without' | 'with' | 'alone', T>>;

/** The three at one age. `live` has only the cells that count, which leaves out the marks of History and Super. */
export interface Moment extends Scenarios {
  readonly age: number;
  readonly live: Scenarios<Pattern>;
}

const each = <T, U>(worlds: Scenarios<T>, make: (world: T) => U): Scenarios<U> => ({
  without: make(worlds.without),
  with: make(worlds.with),
  alone: make(worlds.alone),
});

export const momentOf = (worlds: Scenarios, age: number): Moment => ({
  ...worlds,
  age,
  live: each(worlds, (scene) => liveCellsOnly(scene).cells),
});

export const holds = (whole: Pattern, part: Pattern): boolean => !subtract(part, whole).root;

/** Whether the cells and the board have each run as if the other were not there. */
export const areApart = ({ live }: Moment): boolean => sameCells(live.with, union(live.without, live.alone));

/** Tiles start soonest, but cannot hold what a long jump has spread over 2^36 cells. */
export const shortRunOf = (scene: Scene, resources: Resources): Universe =>
  new Universe(scene, resources, scene.cells.level > 32 ? 'hashlife' : 'tiles');

/** Runs the three side by side, on the board's own engines, so that what it shows is what will happen. */
export class Futures {
  private readonly universes: Scenarios<Universe>;

  constructor(
    private readonly start: Moment,
    resources: Resources,
  ) {
    this.universes = each<Scene, Universe>(start, (scene) => shortRunOf(scene, resources));
  }

  private *advanceTo(age: number): Job {
    const generation = this.start.with.generation + BigInt(age - this.start.age);
    for (const universe of Object.values(this.universes)) yield* universe.advanceTo(generation);
  }

  /** How many more cells the two have apart than together. It costs much less than a moment. */
  *shortfallAt(age: number): Job<bigint> {
    yield* this.advanceTo(age);
    const { without, with: together, alone } = this.universes;
    return without.population() + alone.population() - together.population();
  }

  /** Ages must not fall from one call to the next. */
  *at(age: number): Job<Moment> {
    yield* this.advanceTo(age);
    return momentOf(
      each(this.universes, ({ scene }) => scene),
      age,
    );
  }
}

/** The first of the moments from `from` to `span` generations later of which something is true. */
export function* firstMoment(
  from: Moment,
  span: number,
  resources: Resources,
  isSo: (moment: Moment) => boolean,
): Job<Moment | null> {
  const futures = new Futures(from, resources);
  for (let age = from.age; age <= from.age + span; age++) {
    const moment = yield* futures.at(age);
    if (isSo(moment)) return moment;
    yield;
  }
  return null;
}
