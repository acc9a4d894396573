import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { progressBackup } from './model/progress.ts';
import { Learn } from './ui/Learn.tsx';
import { PuzzlePanel } from './ui/PuzzlePanel.tsx';

export const start = ({ services }: Editor): ScreenContributions => ({
  Page: Learn,
  panels: { puzzle: PuzzlePanel },
  backups: { learn: progressBackup(services.local) },
});
