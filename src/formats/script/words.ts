// Reads and writes the words and numbers of a viewer script.

/** The kinds of mark, as they are named by the commands that give them a colour or a time. */
export type MarkTarget = 'LABEL' | 'ARROW' | 'POLY';

/** A string counts as one word. It ends at the first word that ends in a quotation mark. */
const WORD = /"[^]{0,4000}?"(?![^ ])|[^ ]+/g;
/** Version 1 of our scripts put a backslash before a quotation mark inside a string. */
const WORD_OF_VERSION_1 = /"(?:[^"\\]|\\[^]){0,4000}"(?!\S)|\S+/g;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const LARGEST_NUMBER = 1e15;
const LARGEST_DENOMINATOR = 10_000;

export const wordsOf = (script: string): string[] => script.replace(/[ \t\n]+/g, ' ').match(WORD) ?? [];
export const wordsOfVersion1 = (script: string): string[] =>
  script.replaceAll('\n', ' ').match(WORD_OF_VERSION_1) ?? [];

/** Parses a decimal or a fraction. Anything else gives NaN. */
export function numberFrom(word = ''): number {
  const [above, below = '1', ...more] = word.length > 60 ? [''] : word.split('/');
  const value = DECIMAL.test(above) && DECIMAL.test(below) && more.length === 0 ? Number(above) / Number(below) : NaN;
  return Math.abs(value) <= LARGEST_NUMBER ? value + 0 : NaN;
}

export function asFraction(value: number): string {
  for (let below = 1; below <= LARGEST_DENOMINATOR; below++) {
    const above = Math.round(value * below);
    if (above / below === value) return below === 1 ? String(above) : `${above}/${below}`;
  }
  return String(value);
}

/** Parses a zoom, in which -n stands for 1/n. Anything else gives NaN. */
export function zoomFrom(word?: string): number {
  const value = numberFrom(word);
  if (Math.abs(value) < 1 / LARGEST_NUMBER) return NaN;
  return value < 0 ? -1 / value : value;
}

export function asZoom(zoom: number): string {
  const cells = Math.round(1 / zoom);
  return String(zoom < 1 && 1 / cells === zoom ? -cells : zoom);
}

/** A script must give every mark a zoom. This suffix, which changes no number, flags a mark that shows at all zooms. */
export const AT_EVERY_ZOOM = '.000';
/** Version 1 of our scripts had four zeros in that suffix, which is all that tells it from LifeViewer's. */
export const MARK_OF_VERSION_1 = /(?:LABEL|ARROW|POLYLINE)\s[-\d\s.]{0,20000}\d\.0000(?!\S)/;
/** No command resets a colour, so this near-white stands for the default. */
export const NO_COLOUR = '#f0ffff';
export const COLOUR = /^(?:#[\da-f]{6}|[a-z]{3,20})$/i;
