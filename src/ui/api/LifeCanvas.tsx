import { forwardRef } from 'react';
import { inlineWorker } from '../platform/workers/inline-worker.ts';
import type { LifeCanvasHandle, LifeCanvasProps } from './api.ts';
import { Root } from './Root.tsx';
import { Studio } from './Studio.tsx';

/** A paintable Game of Life that fills its container. */
export const LifeCanvas = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps>(
  function LifeCanvas(props, ref) {
    return (
      <Root {...props} createWorker={props.createWorker ?? inlineWorker} handleRef={ref}>
        <Studio controls={props.controls ?? 'full'} />
      </Root>
    );
  },
);
