// Reads and writes the quoted strings of a viewer script.
import type { Label } from '../../life/annotations.ts';
import { escapeBrackets, unescapeBrackets } from './notes.ts';

type LabelText = Pick<Label, 'text' | 'hasVariables'>;

/**
 * A script has no escapes but `\n` and `##`. This invisible character keeps anything else from being read as syntax.
 */
const JOINER = '\u2060';
/** LifeViewer drops braces, so these wide ones take their place. */
const WIDE_BRACES = { '{': '｛', '}': '｝' };

/** Each matches a place between two characters that needs a joiner. */
const PLACES_TO_GUARD = [
  // A quotation mark at the end of a word would end the string.
  /(?<=")(?= )/g,
  // A space at either end or beside another would be lost.
  /(?<=^| )(?= )|(?<= )$/g,
  /(?<=\\)(?=n)/g,
  // These digits mark a script of version 1.
  /(?<=\.)(?=0000)/g,
];

const isString = (word: string) => /^".*"$/s.test(word);

/** Reads a string, or gives null if the word is not one. `#N` becomes the pattern's name, and other variables stay. */
export function textFrom(word: string | undefined, name: string): LabelText | null {
  if (!word || !isString(word)) return null;
  const template = word
    .slice(1, -1)
    .replaceAll('\\n', '\n')
    .replace(/[{}]/g, '')
    .replaceAll(JOINER + WIDE_BRACES['{'], '{')
    .replaceAll(JOINER + WIDE_BRACES['}'], '}')
    .replaceAll(JOINER, '')
    .replace(/#[#N]/g, (variable) => (variable === '#N' ? name.replaceAll('#', '##') : variable));
  const hasVariables = /#[A-Z]/.test(template.replaceAll('##', ''));
  return hasVariables ? { text: template, hasVariables } : { text: template.replaceAll('##', '#') };
}

/** Version 1 of our scripts had backslashes for escapes, and no variables. */
export function textFromVersion1(word: string | undefined): LabelText | null {
  if (!word || !isString(word)) return null;
  const text = word.slice(1, -1).replace(/\\([n"\\])/g, (_, sign: string) => (sign === 'n' ? '\n' : sign));
  return { text: unescapeBrackets(text) };
}

export function asString({ text, hasVariables }: LabelText): string {
  let written = escapeBrackets(hasVariables ? text : text.replaceAll('#', '##'));
  for (const place of PLACES_TO_GUARD) written = written.replace(place, JOINER);
  written = written.replaceAll('{', JOINER + WIDE_BRACES['{']).replaceAll('}', JOINER + WIDE_BRACES['}']);
  return `"${written.replaceAll('\n', '\\n')}"`;
}
