import { Puzzle } from 'lucide-react';
import type { StudioFeature } from '../../ui/feature.ts';
import { LEARN_FRAGMENT, isLearnFragment } from './model/addresses.ts';

/** Lessons and puzzles on a page of their own, and a panel that makes a puzzle from the studio's board. */
export const learn = {
  id: 'learn',
  commands: {
    learn: {
      label: 'Learn',
      keywords: 'lessons puzzles tutorial course',
      buttons: {
        headerEnd: { className: 'lc-quiet lc-accented-button lc-learn-button' },
        helpDialog: { label: 'Learn by playing' },
      },
      run: ({ ui }) => ui.patch({ page: LEARN_FRAGMENT, panel: null, dialog: null, presenting: false }),
    },
    makePuzzle: {
      label: 'Make a puzzle',
      icon: Puzzle,
      buttons: { shareDialog: {} },
      requires: 'address',
      panel: 'puzzle',
      run: ({ ui }) => ui.patch({ panel: { kind: 'puzzle' }, dialog: null }),
    },
  },
  panels: { puzzle: { title: 'Make a puzzle', selectsArea: true } },
  hasPage: isLearnFragment,
  stores: [{ name: 'learn', hasOwnBackup: true }],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
