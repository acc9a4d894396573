export { PatternError } from './life/errors.ts';
export type { LifeCanvasHandle, LifeCanvasProps, LifeCanvasState } from './ui/api.ts';
export { LifeCanvas } from './ui/LifeCanvas.tsx';
