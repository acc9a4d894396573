// Makes the Library's state, with no screen.
import type { Editor } from '../../../editor/editor.ts';
import type { RuleFiles } from '../../rules/index.ts';
import { createBrowsing } from './browsing.ts';
import { createAddCollection } from './collections/add-collection.ts';
import { createCollections } from './collections/collections.ts';
import { measureInBackground } from './collections/measuring.ts';
import { createContents } from './contents.ts';
import { createItemActions } from './item-actions.ts';
import { createRecognising } from './recognising.ts';

export function createLibrary(editor: Editor, ruleFiles: RuleFiles) {
  const collections = createCollections(editor.features.records('collections'), editor.services);
  const contents = createContents(editor, collections);
  const browsing = createBrowsing(editor.ui, contents, collections);
  const showCollection = (id: string) => browsing.showTab({ kind: 'collection', id, folder: '' });
  measureInBackground({ ...editor, collections, ruleFiles });
  void collections.refresh();
  return {
    collections,
    contents,
    browsing,
    showCollection,
    offered: editor.initialOptions.collections ?? [],
    adding: createAddCollection({ ...editor, collections, ruleFiles, showCollection }),
    actions: createItemActions(editor, collections, browsing),
    recognising: createRecognising(editor, { contents, collections, browsing }),
  };
}

export type Library = ReturnType<typeof createLibrary>;
