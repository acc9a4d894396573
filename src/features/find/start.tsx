import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { resultsFor } from './model/results.ts';
import { FindDialog } from './ui/FindDialog.tsx';

export async function start(editor: Editor) {
  // Find waits for every source of results, so that a quick Enter cannot choose from half a list.
  const providers = await editor.features.loadAllProvided('findResults');
  const sources = await Promise.all(providers.map((provide) => provide()));
  const search = (text: string, forSelection = false) => resultsFor(editor, sources, text, forSelection);
  const contributions: ScreenContributions = {
    dialogs: {
      find: ({ forSelection }: { forSelection?: boolean }) => <FindDialog find={search} forSelection={forSelection} />,
    },
  };
  return { ...contributions, search };
}
