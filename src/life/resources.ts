import type { Families, Resources } from './engines/engine.ts';
import type { Kernels } from './kernel/kernel.ts';

export interface LoadableResources extends Resources {
  /** Await this before any work under a rule other than Life. Life alone starts sooner without that code. */
  readonly loadFamilies: () => Promise<void>;
}

export function createResources(kernels: Kernels, budgetBytes: number): LoadableResources {
  let families: Families | undefined;
  return {
    kernels,
    budgetBytes,
    now: () => performance.now(),
    families() {
      if (!families) throw new Error('The code for rules other than Life has not been loaded.');
      return families;
    },
    async loadFamilies() {
      const { createFamilies } = await import('./families.ts');
      families ??= createFamilies();
    },
  };
}
