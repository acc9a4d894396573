import { annotationEditing } from '../../features/annotations/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** The Annotate tool, and a board's title, note and playback. */
export const annotations = /* @__PURE__ */ lifeFeature({
  manifests: [annotationEditing],
  modules: import.meta.glob<TaskSet>('../../features/objects/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/objects/tasks.ts', { import: 'default', query: '?scripts' }),
});
