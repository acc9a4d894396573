/** A board with no name of its own is named after the file that it came from. */
const EXTENSIONS = /(?:\.(?:rle|mc|mcl|cells|lif|life|txt|md|csv|tsv|json|gz|zip))+$/i;
/** All but letters, marks, numbers, dots, and the joiners that Persian and the Indic scripts spell with. */
const UNSAFE = /[^\p{L}\p{M}\p{N}.\p{Join_Control}]+/gu;
/** At four bytes each, this many fit any file system. */
const MOST_CHARACTERS = 60;

export function fileNameFor(boardName: string, extension: string): string {
  const safe = boardName.normalize().replace(EXTENSIONS, '').replace(UNSAFE, '-');
  // A dot would hide the file at the start, and be dropped by Windows at the end.
  const base = Array.from(safe.replace(/^[-.]+/, ''))
    .slice(0, MOST_CHARACTERS)
    .join('')
    .replace(/[-.]+$/, '');
  return `${base || 'lifecanvas'}.${extension}`;
}
