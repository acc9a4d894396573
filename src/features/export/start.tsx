import type { ScreenContributions } from '../../ui/feature.ts';
import { createOptionsStore, type ExportKind } from './model/options.ts';
import { ExportDialog } from './ui/ExportDialog.tsx';

export function start(): ScreenContributions {
  const store = createOptionsStore();
  return {
    dialogs: { export: ({ choice }: { choice?: ExportKind }) => <ExportDialog store={store} choice={choice} /> },
  };
}
