import { Folder } from 'lucide-react';
import type { ChangeEvent } from 'react';
import { provideScreenHooks, useEditor } from '../context.ts';
import { PlacedButtons, useButtonsAt } from '../controls/CommandButton.tsx';
import { Menu } from '../controls/Menu.tsx';

/** The File menu, and the hidden input that opens the browser's file picker. */
export function FileMenu() {
  const editor = useEditor();
  const opens = useButtonsAt('fileMenuOpen').length > 0;
  const saves = useButtonsAt('fileMenuSave').length > 0;
  if (!opens && !saves) return null;

  function openChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = [...(target.files ?? [])];
    if (chosen.length > 0) editor.perform(async () => (await editor.features.loadProvided('input'))?.openFiles(chosen));
    // With the value cleared, choosing the same file again counts as a change.
    target.value = '';
  }

  const buttonContent = (
    <>
      <Folder aria-hidden size={17} />
      <span>File</span>
    </>
  );
  return (
    <>
      <Menu label="File" title="Open, save and export" className="lc-header-button" buttonContent={buttonContent}>
        <PlacedButtons place="fileMenuOpen" />
        {opens && saves && <hr />}
        <PlacedButtons place="fileMenuSave" />
      </Menu>
      <input
        type="file"
        hidden
        multiple
        ref={(input) => provideScreenHooks(editor, { chooseFile: () => input?.click() })}
        onChange={openChosen}
      />
    </>
  );
}
