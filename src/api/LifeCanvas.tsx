import { forwardRef } from 'react';
import { STUDIO_FEATURES } from '../features/studio.ts';
import type { TaskSet } from '../tasks/task.ts';
import { lifeFeature } from './features/life-feature.ts';
import { LifeStudio } from './LifeStudio.tsx';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';

const everything = /* @__PURE__ */ lifeFeature({
  manifests: STUDIO_FEATURES,
  modules: import.meta.glob<TaskSet>('../features/*/tasks.ts', { import: 'tasks' }),
  scripts: import.meta.glob<string[]>('../features/*/tasks.ts', { import: 'default', query: '?scripts' }),
});

/** A paintable Game of Life that fills its container. */
export const LifeCanvas = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps>(
  function LifeCanvas(props, ref) {
    return <LifeStudio {...props} ref={ref} features={[everything]} />;
  },
);
