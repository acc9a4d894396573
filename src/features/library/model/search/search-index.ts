// The one search over all of the Library, for its dialog and for Find.
import MiniSearch, { type Query } from 'minisearch';
import { aliasesOf } from '../../../../life/rules/aliases.ts';
import { LIFE } from '../../../../life/rules/rule.ts';
import { ruleName } from '../../../rules/index.ts';
import type { LibraryItem } from '../items.ts';
import { hasFacts, parseQuery } from './query.ts';
import { partsOfName, swapsOf, wordsOf } from './words.ts';

/** A shorter word is looked for only among names, since nearly every note has a word that starts with it. */
const SHORTEST_PREFIX_IN_NOTES = 3;
/** For one slip and for two, the fewest letters that a word must have for so many to be forgiven. */
const SHORTEST_WITH_SLIPS = [0, 4, 5];

/** Life is not named, or a search for "life" would find everything. */
const ruleWordsOf = (text: string) => (text === LIFE.text ? '' : [ruleName(text), ...aliasesOf(text)].join(' '));

const TEXT_BY_FIELD: Readonly<Record<string, (item: LibraryItem) => string>> = {
  name: ({ name }) => name,
  aliases: ({ aliases }) => aliases,
  sort: ({ sort }) => sort,
  nameParts: ({ name }) => partsOfName(name),
  details: ({ details, ruleText }) => `${details} ${ruleText && ruleWordsOf(ruleText)}`,
  about: ({ about }) => about,
  paths: (item) => (item.from === 'collection' ? item.card.paths.join(' ') : ''),
};

/** A search looks in each of these in turn, so that a match of the name comes before one of the notes. */
const FIELDS_BEST_FIRST = [
  ['name'],
  ['name', 'aliases', 'sort'],
  ['name', 'aliases', 'sort', 'nameParts'],
  Object.keys(TEXT_BY_FIELD),
];

export interface SearchOutcome {
  readonly items: readonly LibraryItem[];
  /** Whether nothing has the words as they were typed, and the items have words that are nearly those. */
  readonly isApproximate: boolean;
}

const isCollected = ({ from }: LibraryItem) => Number(from === 'collection');
const isNumber = (word: string) => /^\d+$/.test(word);

/** What one word of a search matches, if up to `mostSlips` are forgiven. */
function queryFor(word: string, mostSlips: number): Query {
  const slipsByLength = SHORTEST_WITH_SLIPS.findLastIndex((least) => word.length >= least);
  const slips = isNumber(word) ? 0 : Math.min(mostSlips, slipsByLength);
  if (slips === 0) return word;
  // The index counts two letters in each other's place as two slips, and a typist counts them as one.
  const swapped = { queries: swapsOf(word), prefix: false };
  return { combineWith: 'OR', queries: [{ queries: [word], fuzzy: slips }, swapped] };
}

export function createSearchIndex() {
  const index = new MiniSearch<LibraryItem>({
    fields: Object.keys(TEXT_BY_FIELD),
    extractField: (item, field) => (field === 'id' ? item.id : TEXT_BY_FIELD[field](item)),
    tokenize: wordsOf,
    processTerm: (word) => word,
  });
  let all: readonly LibraryItem[] = [];
  /** Each item's index in `all`, by its id. */
  let positions = new Map<unknown, number>();

  function itemsWithWords(text: string, slips: number): LibraryItem[] {
    const queries = wordsOf(text).map((word) => queryFor(word, slips));
    const found = new Set<LibraryItem>();
    for (const fields of FIELDS_BEST_FIRST) {
      const isEverything = fields === FIELDS_BEST_FIRST.at(-1);
      const prefix = (word: string) => !isEverything || (word.length >= SHORTEST_PREFIX_IN_NOTES && !isNumber(word));
      const matches = index.search({ queries, combineWith: 'AND', fields, prefix }).map(({ id, score }) => {
        const position = positions.get(id) ?? 0;
        const item = all[position];
        // Among names, the shortest is the best match.
        return { item, position, rank: fields.length === 1 ? item.name.length : -score };
      });
      matches.sort((a, b) => isCollected(a.item) - isCollected(b.item) || a.rank - b.rank || a.position - b.position);
      for (const { item } of matches) found.add(item);
    }
    return [...found];
  }

  /** Puts the items that have just this name first, and then those that have it as an alias. */
  function exactFirst(items: readonly LibraryItem[], search: string): LibraryItem[] {
    const wanted = wordsOf(search).join('');
    const isWanted = (name: string) => name.length < 2 * search.length + 4 && wordsOf(name).join('') === wanted;
    const named = items.filter(({ name }) => isWanted(name));
    const aliased = items.filter(({ aliases }) => aliases.split(/,? /).some(isWanted));
    aliased.sort((a, b) => a.aliases.length - b.aliases.length);
    return [...new Set([...named, ...aliased, ...items])];
  }

  return {
    /** Makes the index hold just these items. Only those that are new or have changed are indexed. */
    update(items: readonly LibraryItem[]): void {
      const wanted = new Set(items);
      index.removeAll(all.filter((item) => !wanted.has(item)));
      index.addAll(items.filter(({ id }) => !index.has(id)));
      all = items;
      positions = new Map(items.map(({ id }, position) => [id, position]));
    },

    search(search: string): SearchOutcome {
      const query = parseQuery(search);
      function withFacts(items: readonly LibraryItem[]): LibraryItem[] {
        const verdicts = items.map((item) => hasFacts(item, query));
        const those = (verdict: string) => items.filter((_, i) => verdicts[i] === verdict);
        return exactFirst([...those('measured'), ...those('said')], search);
      }
      const asksForFacts = query.text !== search.trim().split(/\s+/).join(' ');
      if (asksForFacts && wordsOf(query.text).length === 0) return { items: withFacts(all), isApproximate: false };
      for (const slips of SHORTEST_WITH_SLIPS.keys()) {
        const withWords = itemsWithWords(query.text, slips);
        if (withWords.length > 0) return { items: withFacts(withWords), isApproximate: slips > 0 };
      }
      return { items: [], isApproximate: false };
    },
  };
}
