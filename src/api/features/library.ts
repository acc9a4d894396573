import { library as manifest } from '../../features/library/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { files } from './files.ts';
import { lifeFeature } from './life-feature.ts';

/** The Library, own stamps and collections. */
export const library = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  needs: [files],
  modules: import.meta.glob<TaskSet>('../../features/library/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/library/tasks.ts', { import: 'default', query: '?scripts' }),
});
