export { runStartOf } from './model/run-start.ts';
export { LINE_HEIGHT, wrap } from './model/mark-layout.ts';
export { marksShown, effectiveAnnotations } from './model/effective-annotations.ts';
export { LARGEST_FREE_STEP, poseAt } from './model/waypoints.ts';
