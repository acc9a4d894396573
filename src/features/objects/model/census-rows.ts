import type { FoundObject } from '../../../analysis/census/describe.ts';
import { directionOf, moves, speedOf } from '../../../analysis/census/motion.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { labelOf } from './label.ts';

/** The objects of one kind. */
export interface CensusRow {
  readonly apgcode: string;
  readonly objects: readonly FoundObject[];
  /** "4 blinkers" */
  readonly title: string;
  /** "period 2", or "c/4, south-east" */
  readonly motion: string;
}

export function pluralOf(label: string): string {
  const [, noun, rest] = /^(.*?)((?: (?:with|on|and) .*)?)$/.exec(label) ?? [label, label, ''];
  if (noun.endsWith('s')) return label;
  return (
    noun
      .replace(/loaf$/, 'loave')
      .replace(/goose$/, 'geese')
      .replace(/([^aeiou])y$/, '$1ie')
      .replace(/x$/, 'xe')
      .replace(/(?<!geese)$/, 's') + rest
  );
}

/** A methuselah or grower, known by name though it has not settled. */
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

/** Commonest first, and what has not settled last. */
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

/** "4 blinkers, 1 glider (c/4, south-east)" */
export const summaryOf = (rows: readonly CensusRow[]): string =>
  rows
    .map(({ title, motion, objects }) => (moves(objects[0]) || isSeed(objects[0]) ? `${title} (${motion})` : title))
    .join(', ') || 'Nothing is alive here';
