// Turns a hunt's finds into the cards of the Soup hunt panel: their order, their pictures and their text.
import { grows, type Identity } from '../../../analysis/census/describe.ts';
import { moves, speedOf } from '../../../analysis/census/motion.ts';
import { OBJECT_NAMES } from '../../../analysis/census/names.ts';
import { longestFirst, type Find, type LongLived } from '../../../analysis/hunt/results.ts';
import type { Symmetry } from '../../../analysis/hunt/symmetries.ts';
import type { Stamp } from '../../../editor/patterns/catalogue.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { decodeStates } from '../../../formats/text/strips.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { LIFE, type Rule } from '../../../life/rules/rule.ts';
import { ghostFrom } from '../../construction/index.ts';
import { cardAnimationOf, type PatternAnimation } from '../../library/index.ts';
import { labelOf } from '../../objects/index.ts';
import type { SymmetryTotal } from './totals.ts';

/** One kind of object that hunts have found. */
export interface FindCard extends Find {
  /** The symmetry of the soup that its first seed makes. */
  readonly symmetry: Symmetry;
  /** How many soups were searched in all. */
  readonly soups: number;
}

/**
 * Sorts the rarest finds first. Among equally rare ones, what moves comes first, then longer periods, then larger
 * objects.
 */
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

/** Joins the totals of one rule's symmetries into one card for each kind of object. */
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

/** A summary such as "12 kinds from 3,000 soups", for the totals of one rule and their cards. */
export function summaryOf(totals: readonly SymmetryTotal[], cards: readonly FindCard[]): string {
  if (totals.length === 0) return 'Nothing yet under this rule.';
  const atLeast = totals.every(({ isExact }) => isExact) ? '' : 'at least ';
  return `${countOf(cards.length, 'kind')} from ${atLeast}${countOf(soupsIn(totals), 'soup')}`;
}

/** The apgcodes of the glider, and of the lightweight, middleweight and heavyweight spaceships. */
const COMMON_SHIPS = /^xq4_(?:153|6frc|27de+6)$/;

/** An apgcode begins with "xs" for a still life, "xp" and the period for an oscillator, or "xq" and the period. */
function kindOf(apgcode: string) {
  if (apgcode.startsWith('xs')) return 'still life';
  return apgcode.startsWith('xp') ? 'oscillator' : 'spaceship';
}

/** Lists Life's named still lifes and oscillators, and the four common ships, except those that have been found. */
export function stillToFind(cards: readonly FindCard[], rule: Rule): Identity[] {
  if (rule.text !== LIFE.text) return [];
  // Several apgcodes may share a name, which is listed once.
  const seenNames = new Set(cards.map(({ name }) => name));
  const missing: Identity[] = [];
  for (const [apgcode, name] of OBJECT_NAMES) {
    if (seenNames.has(name) || (apgcode.startsWith('xq') && !COMMON_SHIPS.test(apgcode))) continue;
    seenNames.add(name);
    const kind = kindOf(apgcode);
    const period = kind === 'still life' ? 1 : parseInt(apgcode.slice(2));
    missing.push({ kind, apgcode, name, period, dx: 0, dy: 0 });
  }
  return missing;
}

/**
 * The picture on an object's card. Null for an object whose apgcode holds no cells, such as one that grows for ever.
 */
export function previewOf(object: Identity): { stamp: Stamp; animation: PatternAnimation } | null {
  if (object.kind === 'unsettled' || grows(object)) return null;
  const cells = decodeStates(object.apgcode);
  if (cells.length === 0) return null;
  const stamp = { ...ghostFrom(cells), name: labelOf(object) };
  const animation = cardAnimationOf(stamp, {
    category: object.kind === 'spaceship' ? 'Spaceships' : 'Oscillators',
    period: object.period,
  });
  if (animation.wraps) return { stamp, animation };
  // A hunt's card is smaller than the Library's, so it has a narrower margin.
  const area = grow({ x: 0, y: 0, ...stamp.size }, 2);
  return { stamp, animation: { ...animation, area } };
}

/** The line under an object's name on its card, such as "period 3". */
export function describeKind(object: Identity, { hexagonal }: Rule): string {
  if (object.kind === 'unsettled') return 'never settles';
  if (moves(object)) return `${speedOf(object, hexagonal)} ${object.kind}`;
  if (!object.name) return object.apgcode;
  return object.period > 1 ? `period ${object.period}` : object.kind;
}

/** Two lines on how common an object is, such as "3 times" and "1 in 12,000 soups". */
export function describeFrequency({ count, soups }: FindCard): [string, string] {
  const times = count === 1 ? 'Once' : countOf(count, 'time');
  const rough = (value: number) => formatCount(Number(value.toPrecision(2)));
  return [times, count >= soups ? `${rough(count / soups)} in each soup` : `1 in ${rough(soups / count)} soups`];
}
