import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { findsBackup } from './model/backup.ts';
import { Collection } from './model/collection.ts';
import { Hunter } from './model/hunter.ts';
import { HuntPanel } from './ui/HuntPanel.tsx';

export function start(editor: Editor) {
  // The hunt and backups share the collection, so that a backup has the finds that could not be stored.
  const collection = new Collection(editor.features.records('finds'));
  const hunter = new Hunter(editor, collection);
  const contributions: ScreenContributions = {
    panels: { hunt: () => <HuntPanel hunter={hunter} /> },
    backups: { finds: findsBackup(collection) },
  };
  return { ...contributions, hunter };
}
