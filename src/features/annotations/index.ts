export { outsetOf } from './model/from-start.ts';
export { LINE_HEIGHT, wrap } from './model/mark-layout.ts';
export { marksShown, planOf } from './model/plan.ts';
