// The headless entry: no DOM and no React.
import type { CensusEntry } from './analysis/census/tally.ts';
import { commonestFirst, mergeFinds, type Find, type HuntResults } from './analysis/hunt/results.ts';
import { symmetryCalled } from './analysis/hunt/symmetries.ts';
import type { Measures } from './analysis/measures/measures.ts';
import type { OpenedScene } from './formats/draft.ts';
import { findPatterns, readFirst, supplyRule } from './formats/read.ts';
import { RuleBook } from './formats/rule-book.ts';
import type { Format } from './formats/write.ts';
import type { Annotations, Mark } from './life/annotations.ts';
import { DEFAULT_BUDGET_BYTES, type Algorithm, type Resources } from './life/engines/engine.ts';
import { Scheduler } from './life/jobs.ts';
import { fastestKernels } from './life/kernel/wasm-kernel.ts';
import { eachCell, livePopulation } from './life/pattern/states.ts';
import { createResources, type LoadableResources } from './life/resources.ts';
import { MissingRule, parseRuleWithoutFiles } from './life/rules/parse-rule.ts';
import { LIFE, sameRule, sourceOf, type Rule } from './life/rules/rule.ts';
import type { Scene } from './life/scene.ts';
import { sceneAfter } from './life/universe.ts';
import { createDeferrer, type Deferrer } from './rpc/defer.ts';
import { census as censusTask, write } from './tasks/scene-tasks.ts';
import {
  runTask,
  type AnyTask,
  type BoardCopy,
  type InputOf,
  type RunOptions,
  type TaskContext,
} from './tasks/task.ts';

export { PatternError, RunLimitError } from './life/errors.ts';
export type { Algorithm, Annotations, CensusEntry, Format, Mark, Measures, OpenedScene, Scene };

export interface ReadOptions {
  /** Gives the text of the `.rule` file for a name. A file's own `@RULE`, and built-in rules, need none. */
  findRule?: (name: string) => string | undefined | Promise<string | undefined>;
}

export interface AdvanceOptions {
  /** The engine for the plane. Ignored on a bounded board. */
  algorithm?: Algorithm;
  signal?: AbortSignal;
}

/** How long a call keeps the thread before it lets timers, input and an abort signal through. */
const SLICE_MS = 30;
const PROGRESS_MS = 200;

/** Holds compiled code and no state, so it serves every caller and stays warm between calls. */
let sharedResources: LoadableResources | undefined;

async function resourcesFor(rule: Rule): Promise<Resources> {
  sharedResources ??= createResources(fastestKernels(), DEFAULT_BUDGET_BYTES);
  if (!sameRule(rule, LIFE)) await sharedResources.loadFamilies();
  return sharedResources;
}

/** The core's tasks are only ever given scenes, so it loads no code for saved boards. */
const sceneOf = (board: BoardCopy) => board as Scene;

/** Runs a task on the caller's thread, in slices. */
async function run<T extends AnyTask>(task: T, input: InputOf<T>, rule: Rule, options: RunOptions<T>) {
  const context = { resources: await resourcesFor(rule), sceneOf, progress() {} };
  // Node has `setImmediate`, and would take longer to load `MessageChannel` than many runs take in all.
  const { setImmediate } = globalThis as { setImmediate?: Deferrer['defer'] };
  const { defer, close } = setImmediate ? { defer: setImmediate, close() {} } : createDeferrer();
  const scheduler = new Scheduler((slice) => defer(slice));
  return runTask({ context, scheduler, sliceMs: SLICE_MS }, task, input, options).finally(close);
}

/**
 * Reads any supported format, told apart by content. Of several patterns it takes the first that is not quoted, with
 * a notice. Rejects with a `PatternError` that names the cause.
 */
export async function readPattern(input: string | Uint8Array, options?: ReadOptions): Promise<OpenedScene> {
  const rules = new RuleBook();
  const candidates = await findPatterns(input, rules);
  for (;;) {
    try {
      return readFirst(candidates).scene;
    } catch (error) {
      if (!(error instanceof MissingRule) || rules.supplied.has(error.ruleName)) throw error;
      const text = await options?.findRule?.(error.ruleName);
      supplyRule(rules, error.ruleName, typeof text === 'string' ? text : undefined);
    }
  }
}

/** Throws a `PatternError` when the format cannot hold the pattern, for its size or its states. */
export const writePattern = (scene: Scene, format: Format): string =>
  write({ board: scene, format, withGrid: true }, { sceneOf });

/** The scene some generations later. Rejects with the signal's reason, or a `RunLimitError` when memory runs out. */
export async function advance(
  scene: Scene,
  generations: number | bigint,
  options: AdvanceOptions = {},
): Promise<Scene> {
  const { algorithm = 'auto', signal } = options;
  if ((typeof generations !== 'bigint' && !Number.isInteger(generations)) || generations < 0) {
    throw new RangeError(`Generations must be a whole number, 0 or more, not ${generations}.`);
  }
  if (!['auto', 'tiles', 'hashlife'].includes(algorithm)) {
    throw new RangeError(`The algorithm must be auto, tiles or hashlife, not ${algorithm}.`);
  }
  const task = (count: bigint, { resources }: TaskContext) => sceneAfter(scene, count, resources, algorithm);
  return run(task, BigInt(generations), scene.rule, { signal });
}

/** Counts the live cells: those in odd states under History and Super, and otherwise all that are not in state 0. */
export const population = (scene: Scene): bigint => livePopulation(scene.cells, scene.rule);

/** Every cell that is not in state 0, in no particular order. They are found as they are asked for. */
export const cells = (scene: Scene): Iterable<{ x: bigint; y: bigint; state: number }> => ({
  [Symbol.iterator]: () => eachCell(scene.cells),
});

/** The objects in a scene as it stands, commonest first. */
export async function census(scene: Scene, options: Pick<AdvanceOptions, 'signal'> = {}): Promise<CensusEntry[]> {
  return run(censusTask, { board: scene }, scene.rule, { signal: options.signal });
}

/** Measures a scene that repeats as a whole within 20,000 generations. Gives null for any other. */
export async function analyse(scene: Scene, options: Pick<AdvanceOptions, 'signal'> = {}): Promise<Measures | null> {
  const { analyse: task } = await import('./features/objects/worker/analyse.ts');
  const measured = await run(task, { board: scene }, scene.rule, { signal: options.signal });
  return measured && measured.measures;
}

export interface SoupOptions {
  /** A symmetry as apgsearch names it, from `C1`, the default, to `D8_4`. */
  symmetry?: string;
  /** A rule with two states. The default is Life. */
  rule?: string;
}

async function parseSoupOptions({ symmetry = 'C1', rule = LIFE.text }: SoupOptions) {
  const { huntedRule } = await import('./analysis/hunt/soups.ts');
  return { symmetry: symmetryCalled(symmetry), rule: huntedRule(parseRuleWithoutFiles(rule)) };
}

/** The soup that apgsearch makes of a seed, on the plane. Rejects with a `PatternError` for a bad option. */
export async function soup(seed: string, options: SoupOptions = {}): Promise<Scene> {
  const { symmetry, rule } = await parseSoupOptions(options);
  const { soupScene } = await import('./analysis/hunt/soups.ts');
  return soupScene(seed, symmetry, rule);
}

export interface HuntOptions extends SoupOptions {
  /** The seeds are this followed by 0, 1, 2 and so on. */
  root: string;
  count: number;
  signal?: AbortSignal;
  /** Called with the number of soups searched so far, a few times a second and at the end. */
  onProgress?: (soups: number) => void;
}

export interface HuntEntry extends CensusEntry {
  /** The seeds of the first few soups that left this object. */
  seeds: string[];
}

/**
 * Runs soups until they settle, and counts what they leave, commonest first. A soup that grows for ever is counted at
 * generation 30,000, one that explodes as `zz_EXPLOSIVE`, and one that is still active after 60,000 generations as
 * `zz_UNSETTLED`.
 */
export async function hunt({ root, count, signal, onProgress, ...options }: HuntOptions): Promise<HuntEntry[]> {
  if (!Number.isSafeInteger(count) || count < 0)
    throw new RangeError(`The count must be a whole number, 0 or more, not ${count}.`);
  const { symmetry, rule } = await parseSoupOptions(options);
  const { hunt: task } = await import('./features/hunt/worker/hunt.ts');
  const finds = new Map<string, Find>();
  let searched = 0;
  const remainingSoups = () => ({ root, first: searched, count: count - searched, symmetry, lifespanToBeat: Infinity });
  const onUpdate = (results: HuntResults) => {
    mergeFinds(finds, results.finds);
    searched += results.soups;
    if (results.soups > 0) onProgress?.(searched);
    return searched < count ? remainingSoups() : null;
  };
  const input = { rule: sourceOf(rule), firstSearch: remainingSoups(), reportMs: PROGRESS_MS };
  await run(task, input, rule, { signal, onUpdate });
  return commonestFirst(finds.values()).map((find) => ({
    apgcode: find.apgcode,
    ...(find.name && { name: find.name }),
    count: find.count,
    seeds: [...find.seeds],
  }));
}
