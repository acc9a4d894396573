import type { FindResult } from '../../../editor/host/contributions.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Library } from './library.ts';

/** Find lists so many patterns, and then leads to the rest in the Library. */
const MOST_LISTED = 12;

/** Find's lines for the Library's search. Choosing a pattern arms it as the stamp. */
export function patternResults({ contents, collections, browsing, actions }: Library, search: string): FindResult[] {
  const { items, isApproximate } = contents.search(search);
  const found = { keywords: '', isMatch: true, isLastResort: isApproximate };
  const inLibrary = { ...found, kind: 'Library', run: () => browsing.showSearch(search) };
  if (items.length === 0)
    return [
      { ...inLibrary, isLastResort: true, label: "Get more patterns: LifeWiki's archive, or Golly's Patterns folder" },
    ];
  const listed = items.slice(0, MOST_LISTED).map((item) => ({
    ...found,
    kind: (item.from === 'collection' && collections.find(item.address.collectionId)?.name) || 'Pattern',
    label: item.name,
    keywords: item.from === 'built-in' ? item.aliases : '',
    run: () => actions.stamp(item),
  }));
  if (items.length <= MOST_LISTED) return listed;
  return [...listed, { ...inLibrary, label: `Show all ${formatCount(items.length)} that match` }];
}
