// Built-in patterns, own stamps and the patterns of collections, in the one form that the list and the search take.
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import { ruleName } from '../../rules/index.ts';
import type { CardAddress, PatternCollection } from './collections/collections.ts';
import type { CollectionCard } from './collections/stored-types.ts';
import { detailsOf, LIBRARY, type LibraryEntry } from './entries.ts';
import type { OwnStamp } from './own-stamps.ts';

export const OWN_STAMPS = 'My stamps';

interface ItemFields {
  /** Unique in the Library, and the same after a pattern has been measured. */
  readonly id: string;
  readonly name: string;
  /** Other names, the best first. */
  readonly aliases: string;
  /** What sort of thing the pattern is, such as "Guns" or "diagonal spaceship". */
  readonly sort: string;
  readonly about: string;
  /** The pattern's period, speed and finder, in words. */
  readonly details: string;
  readonly period?: number;
  readonly speed?: string;
  /** Empty for an own stamp, which takes the board's rule. */
  readonly ruleText: string;
}

export type CollectedItem = ItemFields & {
  readonly from: 'collection';
  readonly card: CollectionCard;
  readonly address: CardAddress;
};

export type LibraryItem =
  | (ItemFields & { readonly from: 'built-in'; readonly entry: LibraryEntry })
  | (ItemFields & { readonly from: 'stamps'; readonly stamp: OwnStamp })
  | CollectedItem;

export const builtInItems = (): LibraryItem[] =>
  LIBRARY.map((entry) => ({
    from: 'built-in',
    entry,
    id: `built-in ${entry.name}`,
    name: entry.name,
    aliases: entry.keywords ?? '',
    sort: entry.category,
    about: entry.about,
    details: detailsOf(entry),
    period: entry.period,
    speed: entry.speed,
    ruleText: LIFE.text,
  }));

export const stampItem = (stamp: OwnStamp): LibraryItem => ({
  from: 'stamps',
  stamp,
  id: `stamp ${stamp.name}`,
  name: stamp.name,
  aliases: '',
  sort: OWN_STAMPS,
  about: '',
  details: '',
  ruleText: '',
});

function detailsOfCard({ facts = {}, rule, lacksRuleFile, population, finder }: CollectionCard): string {
  if (lacksRuleFile) return `Needs the file ${rule}.rule`;
  const { kind, period, speed, direction } = facts;
  return [
    kind && capitalised(kind),
    period && period > 1 && `period ${formatCount(period)}`,
    speed && [speed, direction].filter(Boolean).join(' '),
    population > Number.MAX_SAFE_INTEGER ? 'over 9 × 10¹⁵ cells' : countOf(population, 'cell'),
    rule !== LIFE.text && ruleName(rule),
    finder,
  ]
    .filter(Boolean)
    .join(' · ');
}

function collectedItem(card: CollectionCard, address: CardAddress, number: number): CollectedItem {
  const { kind = '', direction = '', period, speed } = card.facts ?? {};
  return {
    from: 'collection',
    card,
    address,
    id: `${address.collectionId} ${address.batch} ${address.index}`,
    name: card.name || `Pattern ${formatCount(number)}`,
    aliases: card.aliases.join(', '),
    sort: `${direction} ${kind}`,
    about: card.notes,
    details: detailsOfCard(card),
    period,
    speed,
    ruleText: card.rule,
  };
}

/** Returns a function that lists a collection's items. An item stays the same object for as long as its card does. */
export function createItemLister(): (collection: PatternCollection) => CollectedItem[] {
  const itemsByCard = new WeakMap<CollectionCard, CollectedItem>();
  return ({ id: collectionId, batches }) => {
    const items: CollectedItem[] = [];
    for (const [batch, cards] of batches.entries()) {
      for (const [index, card] of cards.entries()) {
        const item = itemsByCard.get(card) ?? collectedItem(card, { collectionId, batch, index }, items.length + 1);
        itemsByCard.set(card, item);
        items.push(item);
      }
    }
    return items;
  };
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** A folder is given with a slash at its end, and holds all that is below it. */
export const isInFolder = ({ card }: CollectedItem, folder: string): boolean =>
  card.paths.some((path) => path.startsWith(folder));

/** Every folder that has patterns in it or below it, in alphabetical order, with their number. */
export function foldersOf(items: readonly CollectedItem[]): [folder: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { card } of items) {
    const folders = new Set<string>();
    for (const path of card.paths)
      for (let folder = folderOf(path); folder; folder = folderOf(folder.slice(0, -1))) folders.add(folder);
    for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
}
