export type { Mark } from './life/annotations.ts';
export { PatternError } from './life/errors.ts';
export { LifeFigure, LifeRoot, LifeStage, LifeStats, LifeTimeline, LifeTransport, useLife } from './api/figures.tsx';
export { LifeCanvas } from './api/LifeCanvas.tsx';
export { LifeStudio } from './api/LifeStudio.tsx';
export type { LifeLocation } from './route/types.ts';
export { useBrowserLocation } from './route/use-browser-location.ts';
export type {
  LifeCanvasHandle,
  LifeCanvasProps,
  LifeCanvasState,
  LifeCell,
  LifeFeature,
  LifeFigureProps,
  LifeRootProps,
  LifeStudioProps,
} from './api/types.ts';
