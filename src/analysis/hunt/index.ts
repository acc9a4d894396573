// What the core loads when soups are first asked for.
export { Lab } from '../lab/lab.ts';
export { search } from './search.ts';
export { huntedRule, soupScene } from './soups.ts';
export { symmetryCalled } from './symmetries.ts';
