import { forwardRef } from 'react';
import { bundledStarter, onThisThread } from '../platform/bundled-starter.ts';
import { firstOf, workerStarter } from '../platform/workers/ports.ts';
import type { LifeCanvasHandle, LifeCanvasProps } from './api.ts';
import { Studio } from './Studio.tsx';

const loadPlot = async () => (await import('uplot')).default;

/** A paintable Game of Life that fills its container. */
export const LifeCanvas = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps>(
  function LifeCanvas(props, ref) {
    const { createWorker } = props;
    const starter = createWorker
      ? firstOf(
          workerStarter(() => createWorker()),
          onThisThread,
        )
      : bundledStarter;
    return <Studio {...props} starter={starter} loadPlot={loadPlot} handleRef={ref} />;
  },
);
