// Small parts of the studio that its first screen does not need. They are fetched together.
export { createExports } from './exchange/exports.ts';
export { createIdentify } from './tools/identify.ts';
export { createFitting } from './view/fitting.ts';
