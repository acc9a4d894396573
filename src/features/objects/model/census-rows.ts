// Groups the objects that Identify has found into the rows of its panel.
import type { FoundObject } from '../../../analysis/census/describe.ts';
import { directionOf, moves, speedOf } from '../../../analysis/census/motion.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { labelOf } from './label.ts';

/** The objects of one kind. */
export interface CensusRow {
  readonly apgcode: string;
  readonly objects: readonly FoundObject[];
  /** The count and the name, such as "4 blinkers". */
  readonly title: string;
  /** How the objects move, such as "period 2" or "c/4, south-east". */
  readonly motion: string;
}

/** In a name such as "boat with tail", only the noun before this word takes the plural. */
const CONNECTING_WORD = / (?:with|on|and) /;

function pluralOfNoun(noun: string): string {
  if (noun.endsWith('s') || noun.endsWith('geese')) return noun;
  if (noun.endsWith('loaf')) return noun.replace(/loaf$/, 'loaves');
  if (noun.endsWith('goose')) return noun.replace(/goose$/, 'geese');
  if (/[^aeiou]y$/.test(noun)) return noun.replace(/y$/, 'ies');
  return noun.endsWith('x') ? `${noun}es` : `${noun}s`;
}

export function pluralOf(label: string): string {
  const nounEnd = CONNECTING_WORD.exec(label)?.index ?? label.length;
  return pluralOfNoun(label.slice(0, nounEnd)) + label.slice(nounEnd);
}

/** Whether an object is a methuselah or a growing pattern that is known by name, though it has not settled. */
const isSeed = ({ kind, apgcode }: FoundObject) => kind === 'unsettled' && apgcode !== 'zz_UNSETTLED';

function rowOf(objects: FoundObject[], hexagonal: boolean): CensusRow {
  const [first] = objects;
  const { apgcode, kind, period } = first;
  const count = objects.length;
  const title = `${formatCount(count)} ${count === 1 ? labelOf(first) : pluralOf(labelOf(first))}`;
  if (isSeed(first)) return { apgcode, objects, title, motion: 'not settled' };
  if (kind === 'unsettled') {
    const cells = objects.reduce((sum, { population }) => sum + population, 0);
    return {
      apgcode,
      objects,
      title: `${formatCount(count)} ${count === 1 ? 'region' : 'regions'} not settled`,
      motion: `${formatCount(cells)} ${cells === 1 ? 'cell' : 'cells'} still changing`,
    };
  }
  const directions = [...new Set(objects.map((object) => directionOf(object, hexagonal)))].join(', ');
  return {
    apgcode,
    objects,
    title,
    motion: moves(first)
      ? `${speedOf(first, hexagonal)}, ${directions}`
      : `${kind === 'gun' ? 'fires with ' : ''}period ${period}`,
  };
}

/** One row for each kind of object, the commonest first. Objects that have not settled come last. */
export function rowsOf(objects: readonly FoundObject[], hexagonal = false): CensusRow[] {
  const groups = new Map<string, FoundObject[]>();
  for (const object of objects) {
    const group = groups.get(object.apgcode) ?? [];
    groups.set(object.apgcode, group);
    group.push(object);
  }
  const rank = ({ objects: group }: CensusRow) =>
    group[0].kind === 'unsettled' ? Number(isSeed(group[0])) - 1 : group.length;
  return [...groups.values()]
    .map((group) => rowOf(group, hexagonal))
    .sort((a, b) => rank(b) - rank(a) || a.title.localeCompare(b.title));
}

/** All rows in one line for a screen reader, such as "4 blinkers, 1 glider (c/4, south-east)". */
export const summaryOf = (rows: readonly CensusRow[]): string =>
  rows
    .map(({ title, motion, objects }) => (moves(objects[0]) || isSeed(objects[0]) ? `${title} (${motion})` : title))
    .join(', ') || 'Nothing is alive here';
