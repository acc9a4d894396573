import {
  Archive,
  ChartLine,
  ClipboardPaste,
  Download,
  Film,
  FolderOpen,
  Image,
  LayoutGrid,
  Share2,
} from 'lucide-react';
import { MORE } from '../../editor/commands/more.ts';
import { useEditor } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';

export function FileItems() {
  const editor = useEditor();
  return (
    <>
      <CommandButton command="open" icon={FolderOpen} />
      <CommandButton command={MORE.pasteBox} icon={ClipboardPaste} />
      {editor.stored && <CommandButton command={MORE.boards} icon={LayoutGrid} />}
      <hr />
      <CommandButton command="save" icon={Download} />
      {editor.links && <CommandButton command="share" icon={Share2} />}
      {editor.stored && <CommandButton command={MORE.backUp} icon={Archive} />}
      <hr />
      <CommandButton command={MORE.png} icon={Image} />
      <CommandButton command={MORE.gif} icon={Film} />
      <CommandButton command={MORE.csv} icon={ChartLine} />
    </>
  );
}
