import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { stampsBackup } from './model/backup.ts';
import { patternResults } from './model/find-results.ts';
import { LibraryDialog } from './ui/LibraryDialog.tsx';
import { NameStampDialog } from './ui/NameStampDialog.tsx';

export const start = (editor: Editor): ScreenContributions => ({
  dialogs: { library: LibraryDialog, 'name-stamp': NameStampDialog },
  findResults: () => patternResults(editor),
  backups: { stamps: stampsBackup(editor) },
});
