import type { StudioFeature } from '../../ui/feature.ts';

/** Chooses the step size for a pattern that is watched from far out. */
export const pace = {
  id: 'pace',
  isNeeded: ({ stepChoice }) => stepChoice === 'auto',
  load: () => import('./start.ts'),
} satisfies StudioFeature;
