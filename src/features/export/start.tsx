import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createOptionsStore, type ExportKind } from './model/options.ts';
import { ExportDialog } from './ui/ExportDialog.tsx';

export function start({ commands }: Editor): ScreenContributions {
  const store = createOptionsStore();
  function printWorksheet(): void {
    store.options.setState({ printed: 'worksheet' });
    commands.run('print');
  }
  return {
    handlers: { printWorksheet },
    dialogs: { export: ({ choice }: { choice?: ExportKind }) => <ExportDialog store={store} choice={choice} /> },
  };
}
