import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { ruleLookup } from '../rules/lookup-manifest.ts';
import { collectionsBackup } from './model/collections/backup.ts';
import { patternResults } from './model/find-results.ts';
import { createLibrary } from './model/library.ts';
import { stampsBackup } from './model/stamps-backup.ts';
import { LibraryDialog } from './ui/LibraryDialog.tsx';
import { NameStampDialog } from './ui/NameStampDialog.tsx';
import { WatchBar } from './ui/WatchBar.tsx';

export async function start(editor: Editor) {
  const { ruleFiles } = await editor.features.load(ruleLookup);
  const library = createLibrary(editor, ruleFiles);
  const { collections, contents, browsing, adding, actions, recognising } = library;
  editor.ui.subscribe(({ dialog }, before) => {
    if (dialog?.kind === 'find' && dialog !== before.dialog) contents.readStamps();
  });

  const contributions: ScreenContributions = {
    handlers: {
      addCollection: () => browsing.showTab({ kind: 'add' }),
      stepThroughLibrary: (key) => actions.step(key === 'PageUp' ? -1 : 1),
      whatIsThis: recognising.whatIsSelected,
    },
    conditions: { stepThroughLibrary: () => actions.watching.getState() !== null },
    dialogs: { library: () => <LibraryDialog library={library} />, 'name-stamp': NameStampDialog },
    OverCanvas: () => <WatchBar actions={actions} />,
    addCollection: adding.add,
    patternCards: recognising,
    async findResults() {
      await collections.whenLoaded();
      return (search) => patternResults(library, search);
    },
    backups: { stamps: stampsBackup(editor), collections: collectionsBackup(collections) },
  };
  return { ...contributions, library };
}
