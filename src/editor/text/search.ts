const simplify = (text: string) => text.toLowerCase().replace(/['’-]/g, '');

/** Returns a word, and every singular that it might be the plural of. */
const formsOf = (word: string): string[] =>
  word.length < 4
    ? [word]
    : [
        word,
        word.replace(/([^s])s$/, '$1'),
        word.replace(/(s|x|ch|sh|o)es$/, '$1'),
        word.replace(/ies$/, 'y'),
        word
          .replace(/lives$/, 'life')
          .replace(/ves$/, 'f')
          .replace(/geese$/, 'goose'),
      ];

/** Whether every word of a search is somewhere in the text, ignoring case, hyphens, apostrophes and plurals. */
export const hasWords = (text: string, search: string): boolean =>
  simplify(search)
    .split(/\s+/)
    .every((word) => formsOf(word).some((form) => simplify(text).includes(form)));
