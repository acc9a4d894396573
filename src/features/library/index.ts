export { aged, cellsIn, gliders, gunOf, place, type Cells } from './model/place-cells.ts';
export type { PatternAnimation } from './model/built-in/showpieces.ts';
export { cardAnimationOf } from './model/animations.ts';
export { ownStampsOf } from './model/own-stamps.ts';
