import type { PlayerFeature } from '../../ui/feature.ts';

/** Explains cells: in words for the keyboard cursor, and with marks and a sentence while the Why lens is on. */
export const cellDescriptions = {
  id: 'why',
  provides: ['describeCell'],
  isNeeded: ({ why }) => why,
  load: () => import('./start.tsx'),
} satisfies PlayerFeature;
