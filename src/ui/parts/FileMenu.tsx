import {
  Archive,
  ChartLine,
  ClipboardPaste,
  Download,
  Ellipsis,
  Film,
  FolderOpen,
  Image,
  LayoutGrid,
  Share2,
} from 'lucide-react';
import { provide, useEditor } from '../context.ts';
import { CommandButton } from '../controls/controls.tsx';
import { Menu } from '../controls/Menu.tsx';

export function FileMenu() {
  const editor = useEditor();
  const face = (
    <>
      <Ellipsis aria-hidden size={17} />
      <span className="lc-roomy">File</span>
    </>
  );
  return (
    <>
      <Menu label="File" title="Open, save, share and export" face={face}>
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
      </Menu>
      <input
        type="file"
        hidden
        ref={(input) => provide(editor, { chooseFile: () => input?.click() })}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) editor.perform(() => editor.files.openFile(file));
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}
