import { hunt as manifest } from '../../features/hunt/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** The soup hunt. */
export const hunt = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  modules: import.meta.glob<TaskSet>('../../features/hunt/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/hunt/tasks.ts', { import: 'default', query: '?scripts' }),
});
