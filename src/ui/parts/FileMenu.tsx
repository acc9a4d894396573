import { Ellipsis } from 'lucide-react';
import { provide, useEditor } from '../context.ts';
import { Menu } from '../controls/Menu.tsx';
import { onDemand } from '../on-demand.tsx';

const FileItems = /* @__PURE__ */ onDemand(async () => (await import('./FileItems.tsx')).FileItems);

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
        <FileItems />
      </Menu>
      <input
        type="file"
        hidden
        multiple
        ref={(input) => provide(editor, { chooseFile: () => input?.click() })}
        onChange={({ target }) => {
          const chosen = [...(target.files ?? [])];
          if (chosen.length > 0) editor.perform(() => editor.files.openFiles(chosen));
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}
