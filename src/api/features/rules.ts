import { rules as manifest } from '../../features/rules/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** The gallery of rules and the rule editor. */
export const rules = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  modules: import.meta.glob<TaskSet>('../../features/rules/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/rules/tasks.ts', { import: 'default', query: '?scripts' }),
});
