import { PatternError } from '../../life/errors.ts';
import { deflate, inflate } from '../streams.ts';
import { fromBase64, toBase64 } from './base64.ts';

/** How the fragment of a board's link begins. */
export const LINK_PREFIX = 'life=';

// A fragment is `<prefix><version>.<length>.<data>`: a saved board or a puzzle, deflated, in base64url of that length.
const VERSION = 1;
/** Browsers take far more, but mail and chat programs do not. */
const MAX_LINK_LENGTH = 32_000;

/** The fragment for a board's bytes, or null when the board is too large for a link. */
export async function encodeLink(board: Uint8Array, prefix = LINK_PREFIX): Promise<string | null> {
  const packed = await deflate(board);
  if ((packed.length * 4) / 3 > MAX_LINK_LENGTH) return null;
  const data = toBase64(packed);
  return `${prefix}${VERSION}.${data.length}.${data}`;
}

/** The bytes in a fragment. Rejects with a `PatternError`. */
export async function decodeLink(fragment: string, prefix = LINK_PREFIX): Promise<Uint8Array<ArrayBuffer>> {
  const [version, length, rest] = fragment.slice(prefix.length).split('.');
  if (Number(version) > VERSION)
    throw new PatternError('This link was made by a newer LifeCanvas. It will open once this page has been updated.');
  if (rest === undefined || rest.length < Number(length)) {
    throw new PatternError('This link is cut off: its end is missing. Ask for it again, or for a file.');
  }
  try {
    // Anything past the stated length is punctuation that a message added.
    return await inflate(fromBase64(rest.slice(0, Number(length))));
  } catch (error) {
    throw error instanceof PatternError
      ? error
      : new PatternError('This link is damaged: part of it has been changed.');
  }
}
