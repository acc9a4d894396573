import { solve as manifest } from '../../features/solve/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** Going back, standing still, and finding oscillators and spaceships. */
export const solve = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  modules: import.meta.glob<TaskSet>('../../features/solve/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/solve/tasks.ts', { import: 'default', query: '?scripts' }),
});
