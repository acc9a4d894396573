import { construction } from '../../features/construction/manifest.ts';
import { picking } from '../../features/picking/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** The forecast, snapping, Try every way, symmetry, and picking whole objects. */
export const building = /* @__PURE__ */ lifeFeature({
  manifests: [construction, picking],
  modules: import.meta.glob<TaskSet>('../../features/{construction,picking}/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/{construction,picking}/tasks.ts', {
    import: 'default',
    query: '?scripts',
  }),
});
