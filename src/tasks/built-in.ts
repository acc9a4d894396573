// The tasks that every instance has, a figure too. Each feature has its own in `src/features/ID/tasks.ts`.
import { ruleReader } from '../life/engines/engine.ts';
import type { RuleSource } from '../life/rules/rule.ts';
import { readInput } from './read.ts';
import { cells, census, write, escapes } from './scene-tasks.ts';
import type { TaskContext, TaskSet } from './task.ts';

const readRule = (source: RuleSource, { resources }: TaskContext) => ruleReader(resources)(source);

export const tasks = { read: readInput, readRule, write, cells, census, escapes } satisfies TaskSet;
