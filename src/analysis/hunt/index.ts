// What the core loads when soups are first asked for.
export { SoupRunner } from '../ash/soup-runner.ts';
export { search } from './search.ts';
export { huntedRule, soupScene } from './soups.ts';
export { symmetryCalled } from './symmetries.ts';
