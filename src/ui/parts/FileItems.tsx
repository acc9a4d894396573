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
import { useEditor } from '../context.ts';
import { CommandButton } from '../controls/controls.tsx';

export function FileItems() {
  const editor = useEditor();
  return (
    <>
      <CommandButton command="open" icon={FolderOpen} />
      <CommandButton command="pasteBox" icon={ClipboardPaste} />
      {editor.stored && <CommandButton command="boards" icon={LayoutGrid} />}
      <hr />
      <CommandButton command="save" icon={Download} />
      {editor.links && <CommandButton command="share" icon={Share2} />}
      {editor.stored && <CommandButton command="backUp" icon={Archive} />}
      <hr />
      <CommandButton command="png" icon={Image} />
      <CommandButton command="gif" icon={Film} />
      <CommandButton command="csv" icon={ChartLine} />
    </>
  );
}
