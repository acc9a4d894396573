// Finds as they are shown.
import { decodeStates } from '../../../formats/text/strips.ts';
import { grows, type Identity } from '../../../analysis/census/describe.ts';
import { moves, speedOf } from '../../../analysis/census/motion.ts';
import { OBJECT_NAMES } from '../../../analysis/census/names.ts';
import { longestFirst, type Find, type LongLived } from '../../../analysis/hunt/results.ts';
import type { Symmetry } from '../../../analysis/hunt/symmetries.ts';
import { LIFE, type Rule } from '../../../life/rules/rule.ts';
import { ghostFrom } from '../../construction/index.ts';
import type { Stamp } from '../../../editor/patterns/catalogue.ts';
import type { PatternAnimation } from '../../library/index.ts';
import { cardAnimationOf } from '../../library/index.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { labelOf } from '../../objects/index.ts';
import type { SymmetryTotal } from './totals.ts';

/** With the symmetry that its first seed belongs to. */
export interface FindCard extends Find {
  readonly symmetry: Symmetry;
  readonly soups: number;
}

/** Among equally rare ones, what moves or grows comes first, and then what is larger. */
export const rarestFirst = <T extends Find>(finds: readonly T[]): T[] =>
  finds.toSorted(
    (a, b) =>
      a.count - b.count ||
      Number(moves(b)) - Number(moves(a)) ||
      b.period - a.period ||
      b.apgcode.length - a.apgcode.length ||
      (a.apgcode < b.apgcode ? -1 : 1),
  );

const soupsIn = (totals: readonly SymmetryTotal[]): number => totals.reduce((sum, total) => sum + total.soups, 0);

/** The pages of one rule together. */
export function cardsOf(totals: readonly SymmetryTotal[]): FindCard[] {
  const soups = soupsIn(totals);
  const cards = new Map<string, FindCard>();
  for (const { finds, symmetry } of totals) {
    for (const find of finds.filter(({ kind }) => kind !== 'unsettled')) {
      const known = cards.get(find.apgcode);
      cards.set(find.apgcode, known ? { ...known, count: known.count + find.count } : { ...find, symmetry, soups });
    }
  }
  return rarestFirst([...cards.values()]);
}

export const longestLived = (totals: readonly SymmetryTotal[]): (LongLived & Pick<SymmetryTotal, 'symmetry'>)[] =>
  longestFirst(totals.flatMap(({ longLived, symmetry }) => longLived.map((soup) => ({ ...soup, symmetry }))));

/** "12 kinds from 3,000 soups", for the pages of one rule and their cards. */
export function summaryOf(totals: readonly SymmetryTotal[], cards: readonly FindCard[]): string {
  if (totals.length === 0) return 'Nothing yet under this rule.';
  const atLeast = totals.every(({ isExact }) => isExact) ? '' : 'at least ';
  return `${countOf(cards.length, 'kind')} from ${atLeast}${countOf(soupsIn(totals), 'soup')}`;
}

const NATURAL_SHIPS = /^xq4_(?:153|6frc|27de+6)$/;

/** Life's named still lifes and oscillators, and the four ships that soups are known for, less those that have been found. */
export function stillToFind(cards: readonly FindCard[], rule: Rule): Identity[] {
  const had = new Set(cards.map(({ name }) => name));
  return [...(rule.text === LIFE.text ? OBJECT_NAMES : [])].flatMap(([apgcode, name]): Identity | [] => {
    if ((apgcode[1] === 'q' && !NATURAL_SHIPS.test(apgcode)) || had.size === had.add(name).size) return [];
    const kind = apgcode[1] === 's' ? 'still life' : apgcode[1] === 'p' ? 'oscillator' : 'spaceship';
    return { kind, apgcode, name, period: kind === 'still life' ? 1 : parseInt(apgcode.slice(2)), dx: 0, dy: 0 };
  });
}

/** Null for what has no cells in its code. */
export function previewOf(object: Identity): { stamp: Stamp; animation: PatternAnimation } | null {
  if (object.kind === 'unsettled' || grows(object)) return null;
  const cells = decodeStates(object.apgcode);
  if (cells.length === 0) return null;
  const stamp = { ...ghostFrom(cells), name: labelOf(object) };
  const animation = cardAnimationOf(stamp, {
    category: object.kind === 'spaceship' ? 'Spaceships' : 'Oscillators',
    period: object.period,
  });
  const { width, height } = stamp.size;
  // A card is small, so it has less room round it than the Library's.
  return {
    stamp,
    animation: animation.wraps
      ? animation
      : { ...animation, area: { x: -2, y: -2, width: width + 4, height: height + 4 } },
  };
}

export function describeKind(object: Identity, { hexagonal }: Rule): string {
  if (object.kind === 'unsettled') return 'never settles';
  if (moves(object)) return `${speedOf(object, hexagonal)} ${object.kind}`;
  if (!object.name) return object.apgcode;
  return object.period > 1 ? `period ${object.period}` : object.kind;
}

/** "3 times", and "1 in 12,000 soups". */
export function describeFrequency({ count, soups }: FindCard): [string, string] {
  const times = count === 1 ? 'Once' : countOf(count, 'time');
  const rough = (value: number) => formatCount(Number(value.toPrecision(2)));
  return [times, count >= soups ? `${rough(count / soups)} in each soup` : `1 in ${rough(soups / count)} soups`];
}
