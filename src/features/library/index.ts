export { aged, cellsIn, gliders, gunOf, place, type Cells } from './model/arrange.ts';
export type { Show } from './model/showpieces.ts';
export { showOf } from './model/shows.ts';
