import type { TaskSet } from './task.ts';

/** Loads each feature's tasks, by the feature's id. */
export type TaskSetLoaders = Readonly<Record<string, () => Promise<TaskSet>>>;

/** Takes loaders that are keyed by the path of a `tasks.ts`. The name of its folder is the feature's id. */
export const byFeatureId = (loadersByPath: TaskSetLoaders): TaskSetLoaders =>
  Object.fromEntries(Object.entries(loadersByPath).map(([path, load]) => [path.split('/').at(-2) ?? '', load]));
