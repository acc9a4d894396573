// What an item's card draws, and how that moves.
import { stampOf, type Stamp } from '../../../editor/patterns/catalogue.ts';
import { decodeStates } from '../../../formats/text/strips.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { parseRuleWithoutFiles } from '../../../life/rules/parse-rule.ts';
import { LIFE, type Rule } from '../../../life/rules/rule.ts';
import { cardAnimationOf, type PatternInfo } from './animations.ts';
import type { PatternAnimation } from './built-in/showpieces.ts';
import type { CollectedItem, LibraryItem } from './items.ts';
import { unpackStamp } from './stamp-codes.ts';

/** A screenful of cards runs on the page's thread, so a collection's larger patterns stand still. */
const MOST_CELLS_RUN = 400;

const CATEGORY_BY_KIND: Readonly<Record<string, PatternInfo['category']>> = {
  'still life': 'Still lifes',
  oscillator: 'Oscillators',
  spaceship: 'Spaceships',
  gun: 'Guns',
};

export interface CardPicture {
  readonly stamp: Stamp;
  readonly rule?: Rule;
  readonly animation?: PatternAnimation;
}

function pictureOfCollected({ name, card }: CollectedItem): CardPicture {
  const { picture, width, height, facts = {} } = card;
  const states = picture.includes('_') ? decodeStates(`_${picture}`) : null;
  if (!card.canRunPicture) {
    const cells = states && patternOf(states.map(({ x, y }) => ({ x, y })));
    return { stamp: cells ? { name, cells, size: { width, height } } : stampOf({ name, strips: picture }) };
  }
  const stamp = states
    ? { name, cells: patternOf(states), size: { width, height } }
    : stampOf({ name, strips: picture });
  const rule = card.rule === LIFE.text ? LIFE : parseRuleWithoutFiles(card.rule);
  const info = { category: CATEGORY_BY_KIND[facts.kind ?? ''], period: facts.period };
  return { stamp, rule, animation: card.population <= MOST_CELLS_RUN ? cardAnimationOf(stamp, info) : undefined };
}

/** An own stamp is shown under the board's rule. */
export function pictureOf(item: LibraryItem, boardRule: Rule): CardPicture {
  if (item.from === 'collection') return pictureOfCollected(item);
  const isOwn = item.from === 'stamps';
  const stamp = unpackStamp(isOwn ? item.stamp : item.entry);
  return { stamp, rule: isOwn ? boardRule : LIFE, animation: cardAnimationOf(stamp, isOwn ? {} : item.entry) };
}
