import { labelOf } from '../../editor/tools/label.ts';
import { Measures } from '../bench/Measures.tsx';
import { useEditor, useUi } from '../context.ts';
import { BoardsDialog } from './BoardsDialog.tsx';
import { ChooseDialog } from './ChooseDialog.tsx';
import { CustomBoardDialog } from './CustomBoardDialog.tsx';
import { FindDialog } from './FindDialog.tsx';
import { GifDialog } from './GifDialog.tsx';
import { HelpDialog } from './HelpDialog.tsx';
import { LibraryDialog } from './LibraryDialog.tsx';
import { Modal } from './Modal.tsx';
import { NameStampDialog } from './NameStampDialog.tsx';
import { OfferDialog, PasteDialog } from './PasteDialogs.tsx';
import { CopyDialog, SaveDialog } from './SaveDialogs.tsx';
import { ShareDialog } from './ShareDialog.tsx';

export function Dialogs() {
  const { stored, services } = useEditor();
  const dialog = useUi((state) => state.dialog);
  switch (dialog?.kind) {
    case 'help':
      return <HelpDialog />;
    case 'find':
      return <FindDialog forSelection={dialog.forSelection} />;
    case 'measures':
      return (
        <Modal title={`Measures: ${labelOf(dialog.object)}`}>
          <Measures object={dialog.object} />
        </Modal>
      );
    case 'library':
      return <LibraryDialog />;
    case 'name-stamp':
      return <NameStampDialog />;
    case 'boards':
      return stored && <BoardsDialog stored={stored} news={dialog.news} />;
    case 'custom-board':
      return <CustomBoardDialog />;
    case 'paste':
      return <PasteDialog initialText={dialog.text} />;
    case 'offer':
      return <OfferDialog pattern={dialog.pattern} reason={dialog.reason} />;
    case 'choose':
      return <ChooseDialog {...dialog} />;
    case 'save':
      return <SaveDialog />;
    case 'gif':
      return <GifDialog />;
    case 'copy':
      return <CopyDialog text={dialog.text} />;
    case 'share':
      return services.address && <ShareDialog address={services.address} />;
    default:
      return null;
  }
}
