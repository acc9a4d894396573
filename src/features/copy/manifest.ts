import type { StudioFeature } from '../../ui/feature.ts';

/** The dialog with text to copy by hand, for when the browser denies the clipboard. */
export const copyByHand = {
  id: 'copy',
  dialogs: { copy: {} },
  provides: ['showTextToCopy'],
  load: () => import('./start.ts'),
} satisfies StudioFeature;
