import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { ruleLookup } from '../rules/lookup-manifest.ts';
import { createBackups } from './model/backup.ts';
import {
  showDialog,
  type BoardsRequest,
  type ChooseRequest,
  type OfferRequest,
  type PasteRequest,
} from './model/dialogs.ts';
import { createFiles } from './model/open-files.ts';
import { BoardsDialog } from './ui/BoardsDialog.tsx';
import { ChooseDialog } from './ui/ChooseDialog.tsx';
import { OfferDialog, PasteDialog } from './ui/PasteDialogs.tsx';

export async function start(editor: Editor) {
  const { ui, stored } = editor;
  const { ruleFiles } = await editor.features.load(ruleLookup);
  const backups = createBackups(editor);
  const files = createFiles({ ...editor, ruleFiles, backups });

  const contributions: ScreenContributions = {
    handlers: { backUp: backups.save },
    input: {
      openFiles: files.openFiles,
      openText: files.openInput,
      openPattern: files.openPattern,
      stampPattern: (pattern) => files.armOrOffer(pattern, true),
      pasteText: files.pasteText,
      askForText: (text) => showDialog(ui, { kind: 'paste', text }),
    },
    showStoredBoards: (text) => showDialog(ui, { kind: 'boards', news: { text } }),
    dialogs: {
      paste: ({ text = '' }: PasteRequest) => <PasteDialog files={files} initialText={text} />,
      offer: ({ pattern, reason }: OfferRequest) => <OfferDialog files={files} pattern={pattern} reason={reason} />,
      choose: (request: ChooseRequest) => <ChooseDialog files={files} {...request} />,
      boards: ({ news }: BoardsRequest) => stored && <BoardsDialog stored={stored} news={news} />,
    },
  };
  return { ...contributions, files };
}
