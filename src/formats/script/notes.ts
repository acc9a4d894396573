// Splits a board's comments into its note, which is prose, and any viewer scripts between "[[" and "]]".

/** These enclose commands that LifeViewer would report as errors. LifeViewer then takes them for part of the note. */
export const PRIVATE_BRACKETS = ['[LifeCanvas[', ']LifeCanvas]'] as const;

/** An opening or closing bracket, ordinary or private. Brackets count only as words of their own. */
export const BRACKETS = /(?<!\S)([[\]])(?:LifeCanvas)?\1(?!\S)/g;

const OPENING = String.raw`(?<!\S)\[(?:LifeCanvas)?\[(?!\S)`;
const CLOSING = String.raw`(?<!\S)\](?:LifeCanvas)?\](?!\S)`;
const SCRIPT = new RegExp(`${OPENING}.*?(?:${CLOSING}|$)`, 'gs');

/** Puts an invisible joiner inside double brackets, so that no program takes the user's words for a script. */
export const escapeBrackets = (text: string): string => text.replace(/([[\]])(?=(?:LifeCanvas)?\1)/g, '$1\u2060');
export const unescapeBrackets = (text: string): string => text.replace(/([[\]])\u2060/g, '$1');

export interface SplitComments {
  /** The lines without their scripts. A line that held nothing else is left out. */
  readonly prose: string[];
  readonly scripts: string[];
}

/** As in LifeViewer, a script that is never closed goes on to the end. */
export function splitComments(comments: readonly string[]): SplitComments {
  const scripts: string[] = [];
  const rest = comments.join('\n').replace(SCRIPT, (script) => {
    scripts.push(script.replace(BRACKETS, ''));
    return '\0';
  });
  if (scripts.length === 0) return { prose: [...comments], scripts };
  const prose = rest.split('\n').flatMap((line) => {
    const pieces = line.split('\0').map((piece) => piece.trim());
    return pieces.length > 1 ? pieces.filter(Boolean).join(' ') || [] : line;
  });
  return { prose, scripts };
}

export const noteOf = (comments: readonly string[]): string =>
  unescapeBrackets(splitComments(comments).prose.join('\n')).trim();
