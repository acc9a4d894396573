import { create } from '../../features/create/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** Words and photos, written by gliders. */
export const greetings = /* @__PURE__ */ lifeFeature({
  manifests: [create],
  modules: import.meta.glob<TaskSet>('../../features/{create,solve}/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/{create,solve}/tasks.ts', {
    import: 'default',
    query: '?scripts',
  }),
});
