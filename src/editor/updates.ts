import type { Editor } from './editor.ts';

/** A newer release is stored. Nothing reloads by itself, and the offer is not taken up while work is unsaved. */
export function offerUpdate(editor: Editor, reload: () => void): void {
  const saveAndReload = async () => {
    if (await editor.autosave.ensureStored()) reload();
  };
  // A warning with something to do about it matters more, and the next visit brings the release anyway.
  if (editor.ui.getState().notice?.action) return;
  editor.patch({
    notice: {
      text: 'A new version of LifeCanvas is ready. Reloading keeps your board, but not its undo history.',
      action: { label: 'Reload', run: () => editor.attempt(saveAndReload()) },
      isNews: true,
    },
  });
}
