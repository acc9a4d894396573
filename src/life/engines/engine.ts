import type { Raster } from '../geometry/raster.ts';
import type { Job } from '../jobs.ts';
import { compiled } from '../kernel/circuits/emit-wasm.ts';
import { lifeCircuit } from '../kernel/circuits/life-circuit.ts';
import { stepLife } from '../kernel/fallback/step-life.ts';
import type { Kernel, Kernels, Program } from '../kernel/kernel.ts';
import { PARITY, PLANES } from '../kernel/layout.ts';
import type { Threads } from '../kernel/threads.ts';
import type { Pattern } from '../pattern/pattern.ts';
import { LIFE, sameRule, type Rule, type RuleSource, type TableRule } from '../rules/rule.ts';
import type { Scene } from '../scene.ts';
import type { LeafShape } from './hashlife/leaf-shape.ts';

/** Runs one set of cells under one rule. Between calls, readers always see a whole generation. */
export interface Engine {
  /**
   * Advances by at most `limit` generations, and returns how many passed. It stops early when `timeUp` says so,
   * perhaps with none done, and carries on from there when called again. Throws `RunLimitError`.
   */
  advance(limit: bigint, timeUp: () => boolean): bigint;
  /** Counts the live cells, which leaves out the marker states of History and Super. */
  population(): bigint;
  draw(raster: Raster): void;
  snapshot(): Pattern;
  /** Like `snapshot`, but leaves most of the work to a job. The engine may go on meanwhile. The job must be run to its end. */
  copy?(): Job<Pattern>;
  /** Returns to the latest generation in a range whose cells the engine has kept, and gives that generation. */
  goBack?(latest: bigint, earliest: bigint): bigint | undefined;
  /** Whether the engine has a cache that may serve other cells under the same rule, on the plane. */
  readonly isWorthKeeping?: boolean;
  /** Replaces the cells, or returns false if a new engine would be as good. */
  reload?(start: Start): boolean;
  /** Gives back any helper threads, and the memory that they share. The engine must not be used afterwards. */
  release?(): void;
}

export type Algorithm = 'auto' | 'tiles' | 'hashlife';

/** What an engine for the plane starts from. */
export type Start = Pick<Scene, 'cells' | 'rule' | 'generation'>;

/** The code for every rule but Life. It is handed in, so that it can be loaded when first needed. */
export interface Families {
  /** Parses a rule's string or file. Throws a `PatternError`. */
  readonly readRule: (source: RuleSource) => Rule;
  /** Compiles a rule of range 1 for the kernel. */
  readonly programOf: (rule: Rule) => Program;
  readonly tableLeaves: (kernel: Kernel, rule: TableRule) => LeafShape;
  readonly largerEngine: (scene: Scene, resources: Resources) => Engine;
}

/** What engines, and all work that runs them, need from their surroundings. */
export interface Resources {
  readonly kernels: Kernels;
  /** Life does not need this. For any other rule, the code must have been loaded: see `resources.ts`. */
  readonly families: () => Families;
  readonly budgetBytes: number;
  /** Gives milliseconds on any steady clock. */
  readonly now: () => number;
  /** Without this, engines work on the caller's thread alone. */
  readonly threads?: Threads;
}

export const DEFAULT_BUDGET_BYTES = 2 ** 30;

const LIFE_PROGRAM: Program = { planes: 1, inWasm: compiled([lifeCircuit()]), inTypeScript: stepLife };

export function kernelFor({ rule, generation }: Start, { kernels, families }: Resources): Kernel {
  const program = sameRule(rule, LIFE) ? LIFE_PROGRAM : families().programOf(rule);
  const kernel = kernels.create(program);
  kernel.words[PLANES >> 2] = program.planes;
  kernel.words[PARITY >> 2] = Number(generation & 1n);
  return kernel;
}

export const isLifeSource = ({ rule, ruleFile }: RuleSource): boolean => rule === LIFE.text && ruleFile === undefined;

/** The reader asks for the families only for a rule other than Life. */
export function ruleReader({ families }: Pick<Resources, 'families'>): Families['readRule'] {
  return (source) => (isLifeSource(source) ? LIFE : families().readRule(source));
}
