import { annotationViewer } from '../../features/annotations/viewer-manifest.ts';
import { boards } from '../../features/boards/manifest.ts';
import { copyByHand } from '../../features/copy/manifest.ts';
import { drawing } from '../../features/drawing/manifest.ts';
import { look } from '../../features/look/manifest.ts';
import { pace } from '../../features/pace/manifest.ts';
import { present } from '../../features/present/manifest.ts';
import { rewind } from '../../features/rewind/manifest.ts';
import { ruleLookup } from '../../features/rules/lookup-manifest.ts';
import { why } from '../../features/why/manifest.ts';
import type { TaskSet } from '../../tasks/task.ts';
import { lifeFeature } from './life-feature.ts';

/** What every studio has. */
export const base = /* @__PURE__ */ lifeFeature({
  manifests: [look, present, copyByHand, boards, drawing, rewind, pace, ruleLookup, why, annotationViewer],
  modules: import.meta.glob<TaskSet>('../../features/rewind/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../../features/rewind/tasks.ts', {
    import: 'default',
    query: '?scripts',
  }),
});
