export type { Mark } from './life/annotations.ts';
export { PatternError } from './life/errors.ts';
export { LifeFigure, LifeRoot, LifeStage, LifeStats, LifeTimeline, LifeTransport, useLife } from './ui/api/figures.tsx';
export { LifeCanvas } from './ui/api/LifeCanvas.tsx';
export type {
  LifeCanvasHandle,
  LifeCanvasProps,
  LifeCanvasState,
  LifeCell,
  LifeFigureProps,
  LifeRootProps,
} from './ui/api/types.ts';
