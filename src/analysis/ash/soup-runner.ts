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
const LONGEST_RUN = 60_000;
/**
 * A soup that grows for ever is counted with all that it has left by this age, which agrees with apgsearch's totals.
 */
const GROWING_RUN = 30_000;
/** A soup with more cells than this, and no even growth, has exploded. */
const MAX_CELLS = 20_000;
/** The number of samples at which a trend is first looked for, and the factor by which each further check is later. */
const FIRST_CHECK = 32;
const CHECK_SPACING = 1.25;
/** After this many equal populations in a row, the ash is read. */
const QUIET_SAMPLES = 3;
const SAMPLES_BETWEEN_PAUSES = 16;

/** How a pattern ends. The runner's `engine` is left at the generation where that was seen. */
export type Ending =
  /**
   * By generation `calmBy` the population had begun to repeat every `lag` generations. If the ash was too hard for the
   * `AshReader`, `objects` is a full census and `remnants` is empty.
   */
  | { kind: 'settled'; remnants: readonly Remnant[]; objects?: readonly FoundObject[]; calmBy: number; lag: number }
  | { kind: 'grows'; objects: readonly FoundObject[] }
  | { kind: 'explodes' | 'unsettled' };

/** The objects that a pattern ended as, at their present positions in the runner's `engine`. */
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
    const { engine } = this;
    engine.load(cells);
    const populations = [engine.population];
    let nextCheck = FIRST_CHECK;
    // No check is made before this age, by which groups on course for one another will have met.
    let clearAt = 0;
    let quiet = 0;
    let quietNeeded = QUIET_SAMPLES;
    const calm = (lag: number) => ({
      calmBy: trendAt(populations, lag).since * SAMPLE_GENERATIONS,
      lag: lag * SAMPLE_GENERATIONS,
    });
    while (engine.age < longestRun) {
      engine.advance(SAMPLE_GENERATIONS);
      const { population } = engine;
      quiet = population === populations[populations.length - 1] ? quiet + 1 : 1;
      populations.push(population);
      if (populations.length % SAMPLES_BETWEEN_PAUSES === 0) yield;
      const isCrowded = population > scaledWork(MAX_CELLS, this.rule);
      const isCheckDue = isCrowded || populations.length >= nextCheck;
      if (isCheckDue) nextCheck = populations.length * CHECK_SPACING;
      const trend = isCheckDue ? trendOf(populations) : null;

      if (engine.age >= clearAt && (quiet === quietNeeded || trend?.growth === 0)) {
        const reading = yield* this.ash.read(cellsOf(engine.cells));
        if (reading.kind === 'settled') return { ...reading, ...calm(trend?.lag ?? 1) };
        if (reading.kind === 'closing') {
          clearAt = engine.age + reading.until;
          quiet = 0;
        } else quietNeeded++;
      }
      if (engine.age < clearAt) quiet = Math.min(quiet, quietNeeded - 1);
      else if (trend) {
        const objects = yield* identify(engine.scene, this.resources);
        if (objects.some(grows)) return yield* this.grown(objects, Math.min(longestRun, GROWING_RUN));
        if (trend.growth === 0 && objects.every(({ kind }) => kind !== 'unsettled'))
          return { kind: 'settled', remnants: [], objects, ...calm(trend.lag) };
      }
      if (isCrowded) return { kind: 'explodes' };
    }
    return { kind: 'unsettled' };
  }

  /** Runs cells that settle again, to find the exact generation from which their population repeats. */
  *lifespanOf(cells: Pattern, { calmBy, lag }: { calmBy: number; lag: number }): Job<number> {
    const { engine } = this;
    engine.load(cells);
    // A population can repeat at every sample and not in between, so counting every generation starts well before.
    while (engine.age < calmBy - 4 * lag) yield engine.advance(SAMPLE_GENERATIONS);
    const from = engine.age;
    const populations = [engine.population];
    while (engine.age < calmBy + 4 * lag) {
      yield engine.advance(1);
      populations.push(engine.population);
    }
    return from + trendAt(populations, lag).since;
  }

  /** Runs a growing pattern on to `until` and counts its objects. `early` is the census that showed the growth. */
  private *grown(early: readonly FoundObject[], until: number): Job<Ending> {
    const { engine } = this;
    while (engine.age < until && engine.population < MAX_CELLS) yield engine.advance(SAMPLE_GENERATIONS);
    const late = yield* identify(engine.scene, this.resources);
    // What was seen to grow may have crashed since, and a puffer's wake is never quite settled.
    return { kind: 'grows', objects: (late.some(grows) ? late : early).filter(({ kind }) => kind !== 'unsettled') };
  }
}
