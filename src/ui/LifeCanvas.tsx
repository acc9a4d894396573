import { forwardRef } from 'react';
import { bundledStarter, onThisThread } from '../platform/bundled-starter.ts';
import { firstOf, workerStarter } from '../platform/ports.ts';
import type { LifeCanvasHandle, LifeCanvasProps } from './api.ts';
import { Studio } from './Studio.tsx';

/** A paintable Game of Life that fills its container. */
export const LifeCanvas = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps>(
  function LifeCanvas(props, ref) {
    const starter = props.createWorker ? firstOf(workerStarter(props.createWorker), onThisThread) : bundledStarter;
    return <Studio {...props} starter={starter} handleRef={ref} />;
  },
);
