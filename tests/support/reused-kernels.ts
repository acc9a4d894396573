import { KERNELS } from './life.ts';

/**
 * The fastest kernels, for a test that makes many thousands of short-lived engines. A new Wasm memory costs more than
 * a short run, and brings on full garbage collections, so `releaseAll` offers the old ones for use again, zeroed.
 * No engine that was made before that call may be used after it.
 */
export function reusedKernels() {
  const [fastest] = KERNELS;
  const byProgram = new Map();
  return {
    name: fastest.name,
    create(program) {
      if (!byProgram.has(program)) byProgram.set(program, { kernels: [], inUse: 0 });
      const pool = byProgram.get(program);
      const kernel = (pool.kernels[pool.inUse++] ??= fastest.create(program));
      kernel.words.fill(0);
      return kernel;
    },
    releaseAll() {
      for (const pool of byProgram.values()) pool.inUse = 0;
    },
  };
}
