import type { PlayerFeature } from '../../ui/feature.ts';

/** Finds a rule by its name: among the rule files that are kept in this browser, and in the gallery. */
export const ruleLookup = {
  id: 'rules',
  stores: [{ name: 'rules', hasOwnBackup: true }],
  provides: ['ruleLookup'],
  load: () => import('./start-lookup.ts'),
} satisfies PlayerFeature;
