import { Highlighter, Puzzle } from 'lucide-react';
import { togglesPanel } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Finds what came before a pattern, what makes it stand still, and new oscillators and spaceships. */
export const solve = {
  id: 'solve',
  commands: {
    solve: {
      label: 'Solve',
      icon: Puzzle,
      keywords: 'sat search',
      buttons: { railTools: { order: 4 } },
      ...togglesPanel('solve'),
    },
    goBack: { label: 'What came before?', keywords: 'parent predecessor backwards reverse eden', isSuggested: true },
    standStill: { label: 'Make it stand still', keywords: 'stabilise stabilize freeze complete', isSuggested: true },
    findObjects: { label: 'Find an oscillator or a spaceship', keywords: 'search new period' },
    markCells: { label: 'Mark cells', icon: Highlighter, keywords: 'search constraints rotor stator partial' },
  },
  panels: { solve: { title: 'Solve', mayHideBoard: true, takesPartialPatterns: true } },
  stores: [{ name: 'solved', hasOwnBackup: true }],
  provides: ['finishPartialPattern'],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
