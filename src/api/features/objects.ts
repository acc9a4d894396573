import { objects as manifest } from '../../features/objects/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** Identify, and an object's measures. */
export const objects = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  modules: import.meta.glob<TaskSet>('../../features/objects/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/objects/tasks.ts', { import: 'default', query: '?scripts' }),
});
