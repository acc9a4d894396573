import { learn as manifest } from '../../features/learn/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';
import { rules } from './rules.ts';

/** Lessons and puzzles, and making a puzzle. */
export const learn = /* @__PURE__ */ lifeFeature({
  manifests: [manifest],
  needs: [rules],
  modules: import.meta.glob<TaskSet>('../../features/{construction,learn}/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/{construction,learn}/tasks.ts', {
    import: 'default',
    query: '?scripts',
  }),
});
