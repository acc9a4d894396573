import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { identify } from '../census/census.ts';
import { grows, type FoundObject } from '../census/describe.ts';
import { scaledWork } from '../environment.ts';
import { AshReader, objectsIn, type Remnant } from './ash.ts';
import { ScratchEngine } from './scratch-engine.ts';
import { SAMPLE_GENERATIONS, trendAt, trendOf } from './trend.ts';

/** The longest-lived soups known in Life settle a little before this. */
export const LONGEST_RUN = 60_000;
/** What grows for ever is counted with all that it has left by now, which agrees with apgsearch's totals. */
const GROWING_RUN = 30_000;
/** With more cells than this and no even growth, it has exploded. */
const MOST_CELLS = 20_000;
/** The samples at which a trend is first looked for, and how much later each further look comes. */
const FIRST_LOOK = 32;
const LOOKS_GROW = 1.25;
/** So many equal populations in a row are worth a closer look. */
const QUIET_SAMPLES = 3;
const SAMPLES_BETWEEN_PAUSES = 16;

/** How some cells end. The dish is left at the generation where that was seen. */
export type Ending =
  /** By `calmBy` the population had begun to repeat every `lag` generations. `objects` takes the place of `remnants` if those were too hard. */
  | { kind: 'settled'; remnants: readonly Remnant[]; objects?: readonly FoundObject[]; calmBy: number; lag: number }
  | { kind: 'grows'; objects: readonly FoundObject[] }
  | { kind: 'explodes' | 'unsettled' };

/** With where each is in the dish just now. */
export const objectsOf = (ending: Ending): readonly FoundObject[] =>
  ('objects' in ending && ending.objects) || (ending.kind === 'settled' ? objectsIn(ending.remnants) : []);

/** Runs small patterns of a two-state rule to their ends, one after another. */
export class SoupRunner {
  readonly engine: ScratchEngine;
  private readonly ash: AshReader;

  constructor(
    readonly rule: Rule,
    private readonly resources: Resources,
  ) {
    this.engine = new ScratchEngine(rule, resources);
    this.ash = new AshReader(rule);
  }

  *endingOf(cells: Pattern, longestRun = LONGEST_RUN): Job<Ending> {
    const { engine: dish } = this;
    dish.load(cells);
    const populations = [dish.population];
    let nextLook = FIRST_LOOK;
    let clearAt = 0;
    let quiet = 0;
    let patience = QUIET_SAMPLES;
    const calm = (lag: number) => ({
      calmBy: trendAt(populations, lag).since * SAMPLE_GENERATIONS,
      lag: lag * SAMPLE_GENERATIONS,
    });
    while (dish.age < longestRun) {
      dish.advance(SAMPLE_GENERATIONS);
      const { population } = dish;
      quiet = population === populations[populations.length - 1] ? quiet + 1 : 1;
      if (populations.push(population) % SAMPLES_BETWEEN_PAUSES === 0) yield;
      const isCrowded = population > scaledWork(MOST_CELLS, this.rule);
      const isLookDue = isCrowded || populations.length >= nextLook;
      if (isLookDue) nextLook = populations.length * LOOKS_GROW;
      const trend = isLookDue ? trendOf(populations) : null;

      if (dish.age >= clearAt && (quiet === patience || trend?.growth === 0)) {
        const reading = yield* this.ash.read(cellsOf(dish.cells));
        if (reading.kind === 'settled') return { ...reading, ...calm(trend?.lag ?? 1) };
        if (reading.kind === 'closing') [clearAt, quiet] = [dish.age + reading.until, 0];
        else patience++;
      }
      if (dish.age < clearAt) quiet = Math.min(quiet, patience - 1);
      else if (trend) {
        const objects = yield* identify(dish.scene, this.resources);
        if (objects.some(grows)) return yield* this.grown(objects, Math.min(longestRun, GROWING_RUN));
        if (trend.growth === 0 && objects.every(({ kind }) => kind !== 'unsettled'))
          return { kind: 'settled', remnants: [], objects, ...calm(trend.lag) };
      }
      if (isCrowded) return { kind: 'explodes' };
    }
    return { kind: 'unsettled' };
  }

  /** The generation from which the population of some cells that settle repeats. */
  *lifespanOf(cells: Pattern, { calmBy, lag }: { calmBy: number; lag: number }): Job<number> {
    const { engine: dish } = this;
    dish.load(cells);
    // A population can look calm at every sample and not in between, so the watch starts well before.
    while (dish.age < calmBy - 4 * lag) yield dish.advance(SAMPLE_GENERATIONS);
    const from = dish.age;
    const populations = [dish.population];
    while (dish.age < calmBy + 4 * lag) {
      yield dish.advance(1);
      populations.push(dish.population);
    }
    return from + trendAt(populations, lag).since;
  }

  /** `early` is a census that has shown growth. */
  private *grown(early: readonly FoundObject[], until: number): Job<Ending> {
    const { engine: dish } = this;
    while (dish.age < until && dish.population < MOST_CELLS) yield dish.advance(SAMPLE_GENERATIONS);
    const late = yield* identify(dish.scene, this.resources);
    // What was seen to grow may have crashed since, and a wake is never quite settled.
    return { kind: 'grows', objects: (late.some(grows) ? late : early).filter(({ kind }) => kind !== 'unsettled') };
  }
}
