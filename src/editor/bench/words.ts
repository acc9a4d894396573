import type { Identity } from '../../analysis/census/describe.ts';
import type { Result } from '../../analysis/forecast/collisions.ts';
import type { Forecast } from '../../analysis/forecast/forecast.ts';
import type { Spacing } from '../../analysis/forecast/lanes.ts';
import { countOf, formatCount } from '../numbers.ts';
import { pluralOf } from '../tools/census-rows.ts';
import { labelOf } from '../tools/label.ts';

const MOST_KINDS = 3;

/** In a sentence, the eater 1 is just the eater. */
const nounOf = (object: Identity) => labelOf(object).replace(/^eater 1$/, 'eater');
const one = (noun: string) => `${/^(?:[aeio]|8|1[18]-|R-)/.test(noun) ? 'an' : 'a'} ${noun}`;

/** "2 blocks, a glider and a boat", commonest first. Past `most` kinds, the rest are only counted. */
export function listOf(objects: readonly Identity[], most = MOST_KINDS): string {
  const counts = new Map<string, number>();
  for (const noun of objects.map(nounOf)) counts.set(noun, (counts.get(noun) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
  const shown = kinds.length > most ? kinds.slice(0, most - 1) : kinds;
  const items = shown.map(([noun, count]) => (count === 1 ? one(noun) : `${formatCount(count)} ${pluralOf(noun)}`));
  const others = objects.length - shown.reduce((sum, [, count]) => sum + count, 0);
  if (others > 0) items.push(countOf(others, 'other object'));
  return items.join(', ').replace(/, (?!.*, )/, ' and ');
}

/** The one line, and what more there is to say in small type. */
export function forecastInWords({ outcome, contact, own, generation, looked }: Forecast): {
  line: string;
  detail: string;
} {
  const when = contact ? `at generation ${formatCount(generation + BigInt(contact.age))}` : '';
  const target = contact?.target ? nounOf(contact.target) : null;
  // What repeats when alone, and meets nothing, can have been changed only by the edges.
  const edges = own ? `Runs into ${own.kind === 'gun' ? 'its own ships' : 'the edge, or itself'}` : '';
  const hit = contact
    ? `${contact.age === 0 ? 'Lands on' : 'Meets'} ${target ? one(target) : 'something'} ${when}`
    : edges;
  const said = (line: string, before = '') => ({
    line,
    detail: before
      ? `${before} · Looked ${formatCount(looked)} ahead`
      : `Looked ${countOf(looked, 'generation')} ahead`,
  });
  switch (outcome.kind) {
    case 'misses':
      return said('Misses everything');
    case 'stays':
      return said(own && own.period > 1 ? `Oscillates with period ${own.period}, untouched` : 'Stays as it is');
    case 'active':
      return said(`Still active after ${formatCount(looked)}`, hit);
    case 'eats':
      return said(
        `Eats ${outcome.prey ? listOf([outcome.prey]) : 'something'} ${when}; the ${own ? nounOf(own) : 'stamp'} survives`,
      );
    case 'vanishes':
      if (looked === 0) return { line: 'Changes nothing', detail: '' };
      return said(contact ? `Eaten ${when}; ${target ? `the ${target}` : 'all else'} survives` : 'Dies out');
    case 'leaves': {
      const { made, lost, constellation } = outcome;
      if (made.length > 0) return said(`Makes ${constellation ? one(constellation) : listOf(made)}`, hit);
      return said(lost.length > 0 ? `Destroys ${listOf(lost)}, and leaves nothing` : 'Leaves nothing', hit);
    }
  }
}

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

export function resultInWords({ ending, objects, constellation }: Result): { title: string; about: string } {
  if (ending === 'explodes') return { title: 'Explodes', about: '' };
  if (ending === 'unsettled') return { title: 'Does not settle', about: '' };
  const [brief, whole] = [listOf(objects), listOf(objects, Infinity)];
  const title = constellation ?? (brief.replace(/^an? (?=[^,]*$)(?!.* and )/, '') || 'nothing');
  return { title: capitalised(title), about: constellation || brief !== whole ? capitalised(whole) : '' };
}

export function spacingInWords(spacing: Spacing): string {
  const time = countOf(spacing.generations, 'generation');
  if (spacing.kind === 'crossing')
    return `Their lanes cross. ${spacing.generations === 0 ? 'They get there together' : `One gets there ${time} before the other`}.`;
  const lanes = spacing.lanes === 0 ? 'In the same lane' : `${countOf(spacing.lanes, 'lane')} apart`;
  if (spacing.kind === 'following')
    return `${lanes}, and ${spacing.generations === 0 ? 'level' : `one is ${time} behind`}.`;
  return `${lanes}. They ${spacing.kind === 'closing' ? `will be level in ${time}` : `were level ${time} ago`}.`;
}
