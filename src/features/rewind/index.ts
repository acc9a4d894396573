export { batching } from './model/batching.ts';
