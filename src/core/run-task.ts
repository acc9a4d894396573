// Runs the tasks of the core on the caller's thread.
import { DEFAULT_BUDGET_BYTES, type Resources } from '../life/engines/engine.ts';
import { Scheduler } from '../life/jobs.ts';
import { fastestKernels } from '../life/kernel/wasm-kernel.ts';
import { createResources, type LoadableResources } from '../life/resources.ts';
import { LIFE, sameRule, type Rule } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { createDeferrer, type Deferrer } from '../rpc/defer.ts';
import { runTask, type AnyTask, type BoardCopy, type InputOf, type RunOptions } from '../tasks/task.ts';

/** How long a call keeps the thread before it lets timers, input and an abort signal through. */
const SLICE_MS = 30;

/** Holds compiled code and no state, so it serves every caller and stays warm between calls. */
let sharedResources: LoadableResources | undefined;

async function resourcesFor(rule: Rule): Promise<Resources> {
  sharedResources ??= createResources(fastestKernels(), DEFAULT_BUDGET_BYTES);
  if (!sameRule(rule, LIFE)) await sharedResources.loadFamilies();
  return sharedResources;
}

/** The core's tasks are only ever given scenes, so it loads no code for saved boards. */
export const sceneOf = (board: BoardCopy) => board as Scene;

/** Runs a task on the caller's thread, in slices. */
export async function run<T extends AnyTask>(task: T, input: InputOf<T>, rule: Rule, options: RunOptions<T>) {
  const context = { resources: await resourcesFor(rule), sceneOf, progress() {} };
  // Node has `setImmediate`, and would take longer to load `MessageChannel` than many runs take in all.
  const { setImmediate } = globalThis as { setImmediate?: Deferrer['defer'] };
  const { defer, close } = setImmediate ? { defer: setImmediate, close() {} } : createDeferrer();
  const scheduler = new Scheduler((slice) => defer(slice));
  return runTask({ context, scheduler, sliceMs: SLICE_MS }, task, input, options).finally(close);
}
