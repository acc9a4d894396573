import { outlookOf, type Outlook } from '../../analysis/outlook.ts';
import type { Size } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';
import { findLivelyRule } from './worker/lively-rule.ts';

/** Tells what has become of a board after at most `horizon` generations. */
function outlook({ board, horizon }: BoardInput & { horizon: number }, context: TaskContext): Job<Outlook> {
  return outlookOf(context.sceneOf(board), horizon, context.resources);
}

/** Gives the string of a random rule that neither dies nor boils. */
function surprise({ seed, stage }: { seed: number; stage: Size }, { resources }: TaskContext): Job<string> {
  return findLivelyRule(seed, stage, resources);
}

export const tasks = { outlook, surprise } satisfies TaskSet;
