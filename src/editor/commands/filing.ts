import { showDialog, type Commands } from './command.ts';

export const FILING = {
  // Its key arrives as a paste event, which carries the text.
  paste: { label: 'Paste', help: ['Files', 'Mod+V', 'Paste a pattern'], run: ({ clipboard }) => clipboard.paste() },
  open: { label: 'Open a file', keys: ['Mod+o'], help: ['Files'], run: (editor) => editor.surface.chooseFile() },
  save: { label: 'Save or copy', keys: ['Mod+s'], help: ['Files'], run: showDialog({ kind: 'save' }) },
  share: { label: 'Share a link', run: showDialog({ kind: 'share' }) },
} satisfies Commands;
