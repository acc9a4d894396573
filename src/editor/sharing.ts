import { decodeLink, encodeLink } from '../formats/stored/link.ts';
import type { Editor } from './editor.ts';
import { openFromOutside } from './exchange/files.ts';
import type { Address } from './persistence/opening.ts';

/** Deflating more than this could not fit a link, unless it were nearly all the same. */
const MOST_BYTES_WORTH_TRYING = 4 * 2 ** 20;

export async function share(editor: Editor): Promise<void> {
  const { address } = editor.opening;
  if (!address) return;
  const { bytes } = await editor.client.call('save', editor.viewport.viewpoint);
  const fragment = bytes.length > MOST_BYTES_WORTH_TRYING ? null : await encodeLink(bytes);
  editor.patch({ dialog: { kind: 'share', link: fragment && address.linkTo(fragment) } });
}

export async function openLink(editor: Editor, address: Address): Promise<void> {
  await openFromOutside(editor, await decodeLink(address.fragment()), !editor.untouched);
  editor.toast('Opened a shared board');
  // Once the board is stored, a reload should bring back the work done on it, and not the link again.
  await editor.autosave.flush();
  if (editor.autosave.isStored) address.clearFragment();
}
