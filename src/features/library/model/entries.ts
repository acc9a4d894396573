// The list of the Library's built-in patterns. Their cells and sentences are in built-in/, a file for each category.
import { formatCount } from '../../../editor/text/numbers.ts';
import { CURIOSITIES } from './built-in/curiosities.ts';
import { EATERS } from './built-in/eaters.ts';
import type { PatternFacts } from './built-in/facts.ts';
import { GROWERS } from './built-in/growers.ts';
import { GUNS } from './built-in/guns.ts';
import { METHUSELAHS } from './built-in/methuselahs.ts';
import { OSCILLATORS } from './built-in/oscillators.ts';
import { PUFFERS_AND_RAKES } from './built-in/puffers.ts';
import { REFLECTORS } from './built-in/reflectors.ts';
import { showpiecesFrom, type PatternAnimation } from './built-in/showpieces.ts';
import { SPACESHIPS } from './built-in/spaceships.ts';
import { STILL_LIFES } from './built-in/still-lifes.ts';

export const CATEGORIES = [
  'Showpieces',
  'Still lifes',
  'Oscillators',
  'Spaceships',
  'Guns',
  'Eaters',
  'Reflectors',
  'Puffers and rakes',
  'Methuselahs',
  'Growers',
  'Curiosities',
] as const;
type Category = (typeof CATEGORIES)[number];

export interface LibraryEntry extends PatternFacts {
  readonly category: Category;
  readonly animation?: PatternAnimation;
}

/** A pattern that never changes has period 1, which the lists of still lifes, eaters and reflectors leave out. */
const withPeriods = (patterns: readonly PatternFacts[]) => patterns.map((facts) => ({ period: 1, ...facts }));

const PATTERNS: Record<Exclude<Category, 'Showpieces'>, readonly PatternFacts[]> = {
  'Still lifes': withPeriods(STILL_LIFES),
  Oscillators: OSCILLATORS,
  Spaceships: SPACESHIPS,
  Guns: GUNS,
  Eaters: withPeriods(EATERS),
  Reflectors: withPeriods(REFLECTORS),
  'Puffers and rakes': PUFFERS_AND_RAKES,
  Methuselahs: METHUSELAHS,
  Growers: GROWERS,
  Curiosities: CURIOSITIES,
};

const CLASSICS: readonly LibraryEntry[] = CATEGORIES.filter((category) => category !== 'Showpieces').flatMap(
  (category) => PATTERNS[category].map((facts) => ({ ...facts, category })),
);

const SHOWPIECES = showpiecesFrom((wanted) => CLASSICS.find(({ name }) => name === wanted)?.strips ?? '');

export const LIBRARY: readonly LibraryEntry[] = [
  ...SHOWPIECES.map((piece): LibraryEntry => ({ ...piece, category: 'Showpieces' })),
  ...CLASSICS,
];

/** The line of details on a pattern's card, such as "Period 4 · speed c/4 · Richard Guy". */
export const detailsOf = ({ category, period, speed, lifespan, turn, spacing, found, fact }: LibraryEntry): string =>
  [
    fact,
    period && `Period ${formatCount(period)}`,
    speed && `speed ${speed}`,
    turn && `turns gliders ${turn}°`,
    spacing && `needs ${spacing} generations between them`,
    lifespan && `Lasts ${formatCount(lifespan)} generations`,
    category === 'Growers' && 'Grows for ever',
    found,
  ]
    .filter(Boolean)
    .join(' · ');
