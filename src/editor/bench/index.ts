// What the builder's commands do. It is fetched when one of them is first given.
export { nudgeStamp, stepPhase } from './aiming.ts';
export { tryEveryWay } from './every-way.ts';
export { drawWithMirror } from './mirrors.ts';
export { advancePart, invert, shrink, tellSpacing } from './selected.ts';
