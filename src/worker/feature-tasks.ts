import { byFeatureId } from '../tasks/task-loaders.ts';
import type { TaskSet } from '../tasks/task.ts';

/** The bundler finds every feature's `tasks.ts`, so a new feature is added to no list here. */
export const FEATURE_TASKS = byFeatureId(import.meta.glob<TaskSet>('../features/*/tasks.ts', { import: 'tasks' }));
