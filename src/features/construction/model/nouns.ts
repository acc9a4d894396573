// Names objects within a sentence.
import type { Identity } from '../../../analysis/census/describe.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { pluralOf, labelOf } from '../../objects/index.ts';

const MOST_KINDS = 3;

/** In a sentence, the eater 1 is just the eater. */
export const nounOf = (object: Identity): string => labelOf(object).replace(/^eater 1$/, 'eater');
/** A vowel (but not the u of "unix"), or what is read with one: 8, 11-, 18- and the R of R-pentomino. */
const STARTS_WITH_VOWEL_SOUND = /^(?:[aeioA]|8|1[18]-|R-)/;
const LAST_COMMA = /, (?!.*, )/;

export const withArticle = (noun: string): string => `${STARTS_WITH_VOWEL_SOUND.test(noun) ? 'an' : 'a'} ${noun}`;

/** "a glider" or "2 gliders". */
export const counted = (count: number, noun: string): string =>
  count === 1 ? withArticle(noun) : `${formatCount(count)} ${pluralOf(noun)}`;

/** "a, b and c". */
export const joined = (items: readonly string[]): string => items.join(', ').replace(LAST_COMMA, ' and ');

/** Lists objects as "2 blocks, a glider and a boat", commonest first. Past `most` kinds, the rest are only counted. */
export function listOf(objects: readonly Identity[], most = MOST_KINDS): string {
  const counts = new Map<string, number>();
  for (const noun of objects.map(nounOf)) counts.set(noun, (counts.get(noun) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
  const shown = kinds.length > most ? kinds.slice(0, most - 1) : kinds;
  const items = shown.map(([noun, count]) => counted(count, noun));
  const others = objects.length - shown.reduce((sum, [, count]) => sum + count, 0);
  if (others > 0) items.push(countOf(others, 'other object'));
  return joined(items);
}
