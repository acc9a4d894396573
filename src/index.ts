export type { Mark } from './life/annotations.ts';
export { PatternError } from './life/errors.ts';
export { LifeFigure, LifeRoot, LifeStage, LifeStats, LifeTimeline, LifeTransport, useLife } from './api/figures.tsx';
export { LifeCanvas } from './api/LifeCanvas.tsx';
export type {
  LifeCanvasHandle,
  LifeCanvasProps,
  LifeCanvasState,
  LifeCell,
  LifeFigureProps,
  LifeRootProps,
} from './api/types.ts';
