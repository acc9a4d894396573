export { searchInWorkers, type SearchDependencies } from './model/searching.ts';
