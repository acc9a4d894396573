import { share as manifest } from '../../features/share/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** Saving a file, and sharing a link. */
export const share = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  modules: import.meta.glob<TaskSet>('../../features/share/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/share/tasks.ts', { import: 'default', query: '?scripts' }),
});
