// Splits text into the words that the search compares.

/** The shortest end of a word by which a name is found, as "ship" finds a spaceship. */
const SHORTEST_ENDING = 3;

function singularOf(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/lives$/, 'life')
    .replace(/(loa|hal|shel|lea)ves$/, '$1f')
    .replace(/geese$/, 'goose')
    .replace(/(\w{3})ies$/, '$1y')
    .replace(/(ss|x|ch|sh)es$/, '$1')
    .replace(/([^s])s$/, '$1');
}

function plainWordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words of a text in the singular, without case, accents or apostrophes. */
export const wordsOf = (text: string): string[] => plainWordsOf(text).map(singularOf);

/** A word with each pair of neighbouring letters swapped in turn. */
export function swapsOf(word: string): string[] {
  const swappedAt = (i: number) => word.slice(0, i) + word[i + 1] + word[i] + word.slice(i + 2);
  return Array.from({ length: word.length - 1 }, (_, i) => swappedAt(i));
}

/** What else a name is found by: all of it run together, as in a file's name, and the ends of its words. */
export function partsOfName(name: string): string {
  const words = plainWordsOf(name);
  const endingsOf = (word: string) =>
    Array.from({ length: Math.max(0, word.length - SHORTEST_ENDING) }, (_, index) => word.slice(index + 1));
  // A word with a digit in it is a code, such as 25P3H1V0, whose ends nobody looks for.
  const endings = words.filter((word) => /^\p{L}{1,24}$/u.test(word)).flatMap(endingsOf);
  return [words.join(''), ...endings].join(' ');
}
