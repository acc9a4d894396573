// Tells the lines of a table or a tree from surrounding prose, one line at a time, without compiling anything.
import { NEIGHBOURHOODS } from './neighbourhoods.ts';
import { entriesOn, stateIn, TABLE_KEYS, VARIABLE } from './read-table.ts';
import { settingOn } from './sections.ts';

/**
 * Call it with the lines of a section in order, without their comments. It returns true for a line that the grammar
 * allows, and also for one with a small mistake, so that the reader reports that line and does not skip it.
 */
export type LineTest = (text: string) => boolean;

const isNumber = (word: string) => !Number.isNaN(stateIn(word));
const isMostly = (words: readonly string[], test: (word: string) => boolean) =>
  2 * words.filter(test).length > words.length;

export function tableLineTest(): LineTest {
  const variables = new Set<string>();
  /** The number of entries in a transition. Until a neighbourhood is named, it is the most that any has. */
  let length = 10;
  let hasTransitions = false;
  const isEntry = (word: string) => word.startsWith('{') || variables.has(word) || isNumber(word);

  function isSetting(key: string, value: string): boolean {
    if (TABLE_KEYS.get(key) === 'neighborhood') {
      const squeezed = value.toLowerCase().replace(/\s/g, '');
      const named = NEIGHBOURHOODS.find(({ name }) => squeezed.startsWith(name.toLowerCase()));
      if (named) length = named.cells.length + 1;
    }
    const isMisspelt = !hasTransitions && /^\w+$/.test(value);
    return TABLE_KEYS.has(key) || isMisspelt;
  }

  function isTransition(text: string): boolean {
    // Whatever follows the result is ignored.
    const words = entriesOn(text).slice(0, length);
    const leadingDigits = /^\d+/.exec(text.replace(/\s/g, ''))?.[0].length ?? 0;
    const isList = words.length >= length - 1 && !/\w\s+\w/.test(text);
    return leadingDigits >= length || isList || isMostly(words, isEntry);
  }

  return (text) => {
    if (/^var\s.*[={]/i.test(text)) {
      variables.add(VARIABLE.exec(text)?.[1] ?? '');
      return true;
    }
    const setting = settingOn({ text });
    if (setting) return isSetting(...setting);
    const isOwn = isTransition(text);
    hasTransitions ||= isOwn;
    return isOwn;
  };
}

export const isTreeLine: LineTest = (text) => /^num_\w+\s*[:=]/i.test(text) || isMostly(text.split(/\s+/, 8), isNumber);
