// A board's comments hold its note, and between "[[" and "]]" any viewer script.

/** They count only as words of their own. */
export const BRACKETS = /(?<!\S)(?:\[\[|\]\])(?!\S)/g;

/** An invisible joiner between two brackets keeps a person's words from being taken for a script, here or elsewhere. */
export const guarded = (text: string): string => text.replace(/([[\]])(?=\1)/g, '$1\u2060');
export const unguarded = (text: string): string => text.replace(/([[\]])\u2060(?=\1)/g, '$1');

export interface Parted {
  /** The lines, without their scripts. One that held nothing else is left out. */
  readonly prose: string[];
  readonly scripts: string[];
}

/** A script that is never closed is prose. */
export function parted(comments: readonly string[]): Parted {
  const text = comments.join('\n');
  const scripts: string[] = [];
  let [rest, from, opened] = ['', 0, -1];
  for (const { 0: brackets, index } of text.matchAll(BRACKETS)) {
    if (brackets === '[[') opened = index;
    else if (opened >= 0) {
      scripts.push(text.slice(opened + 2, index));
      rest += `${text.slice(from, opened)}\0`;
      [from, opened] = [index + 2, -1];
    }
  }
  if (scripts.length === 0) return { prose: [...comments], scripts };
  const prose = (rest + text.slice(from)).split('\n').flatMap((line) => {
    const pieces = line.split('\0').map((piece) => piece.trim());
    return pieces.length > 1 ? pieces.filter(Boolean).join(' ') || [] : line;
  });
  return { prose, scripts };
}

export const noteOf = (comments: readonly string[]): string => unguarded(parted(comments).prose.join('\n')).trim();
