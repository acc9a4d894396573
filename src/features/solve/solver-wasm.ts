// The site's build and its service worker know this file's chunk by its name.
import { solverWasm } from '../../analysis/solve/solver-wasm.ts';
import type { Contributions } from '../../editor/host/contributions.ts';

export const start = (): Contributions & { solverWasm: string } => ({ solverWasm });
