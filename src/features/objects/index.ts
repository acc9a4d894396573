export type { tasks } from './tasks.ts';
export { pluralOf } from './model/census-rows.ts';
export { labelOf } from './model/label.ts';
