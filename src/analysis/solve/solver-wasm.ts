// The solver's code as a data URL. It is a megabyte, so import this file only on demand, and never in a worker: whoever
// starts a search sends it along. As a script it loads on `file://`, and under a CSP that forbids `fetch`.
export { default as solverWasm } from 'cadical-wasm/cadical.wasm?url&inline';
