import { unescapeBrackets } from '../../formats/script/notes.ts';

/** A board with no name of its own is named after the file that it came from, so its name may end in these. */
const KNOWN_EXTENSIONS = ['rle', 'mc', 'mcl', 'cells', 'lif', 'life', 'txt', 'md', 'csv', 'tsv', 'json', 'gz', 'zip'];
const TRAILING_EXTENSIONS = /* @__PURE__ */ new RegExp(String.raw`(?:\.(?:${KNOWN_EXTENSIONS.join('|')}))+$`, 'i');
/**
 * Matches everything but letters, marks, numbers, dots, and the joiners that Persian and the Indic scripts spell with.
 */
const UNSAFE = /[^\p{L}\p{M}\p{N}.\p{Join_Control}]+/gu;
/** This many characters fit the names of any file system, even at four bytes each. */
const MOST_CHARACTERS = 60;

/** A board's name as a title for a picture. The name of a file makes a poor one, and gives none. */
export const titleOf = (boardName: string): string =>
  TRAILING_EXTENSIONS.test(boardName) ? '' : unescapeBrackets(boardName);

export function fileNameFor(boardName: string, extension: string, suffix?: string): string {
  const safe = boardName.normalize().replace(TRAILING_EXTENSIONS, '').replace(UNSAFE, '-');
  // A dot would hide the file at the start, and be dropped by Windows at the end.
  const base = Array.from(safe.replace(/^[-.]+/, ''))
    .slice(0, MOST_CHARACTERS)
    .join('')
    .replace(/[-.]+$/, '');
  return `${base || 'lifecanvas'}${suffix ? `-${suffix}` : ''}.${extension}`;
}
