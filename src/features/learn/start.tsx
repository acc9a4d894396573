import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { progressBackup } from './model/progress.ts';
import { Learn } from './ui/Learn.tsx';
import { createPuzzleFields, PuzzlePanel } from './ui/PuzzlePanel.tsx';

export function start({ services }: Editor): ScreenContributions {
  const typed = createPuzzleFields();
  return {
    Page: Learn,
    panels: { puzzle: () => <PuzzlePanel typed={typed} /> },
    backups: { learn: progressBackup(services.local) },
  };
}
