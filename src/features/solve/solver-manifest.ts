import type { AnyFeature } from '../../editor/host/feature-host.ts';

/** The solver's Wasm. It is in no list of features, so only a search fetches it. */
export const solver = { id: 'solve', load: () => import('./solver-wasm.ts') } satisfies AnyFeature;
