export { runStartOf } from './model/run-start.ts';
export { LINE_HEIGHT, showsAt, wrap } from './model/mark-layout.ts';
export { effectiveAnnotations } from './model/effective-annotations.ts';
export { LARGEST_FREE_STEP, poseAt } from './model/waypoints.ts';
export { contentOf, generationsToKeepInView } from './model/framing.ts';
