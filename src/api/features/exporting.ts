import { exporting as manifest } from '../../features/export/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** Videos, GIFs, pictures, printing and the population chart. */
export const exporting = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  modules: import.meta.glob<TaskSet>('../../features/export/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/export/tasks.ts', { import: 'default', query: '?scripts' }),
});
