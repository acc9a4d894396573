import type { TaskSetLoaders } from '../tasks/task-server.ts';
import type { TaskSet } from '../tasks/task.ts';

const loadersByPath = import.meta.glob<TaskSet>('../features/*/tasks.ts', { import: 'tasks' });

/**
 * The bundler finds every feature's `tasks.ts`, so a new feature is added to no list here. Its folder's name is its id.
 */
export const FEATURE_TASKS: TaskSetLoaders = Object.fromEntries(
  Object.entries(loadersByPath).map(([path, load]) => [path.split('/')[2], load]),
);
