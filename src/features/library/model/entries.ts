// The Library's built-in patterns, with what their cards say.
import { KNOWN_GUNS, KNOWN_METHUSELAHS } from '../../../analysis/census/shapes.ts';
import { stripsOf } from '../../../editor/patterns/catalogue.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { showpiecesFrom, type PatternAnimation } from './showpieces.ts';

export const CATEGORIES = [
  'Showpieces',
  'Still lifes',
  'Oscillators',
  'Spaceships',
  'Guns',
  'Methuselahs',
  'Growers',
] as const;
type Category = (typeof CATEGORIES)[number];

/** A built-in pattern of B3/S23. A test runs each one to check its period, speed and lifespan. */
export interface LibraryEntry {
  readonly name: string;
  readonly category: Category;
  /** The cells, as the strips of an apgcode. */
  readonly strips: string;
  readonly about: string;
  readonly period?: number;
  readonly speed?: string;
  /** The generation by which the pattern has died out, or has become nothing but simple objects. */
  readonly lifespan?: number;
  /** Who found the pattern, and when. */
  readonly found?: string;
  /** Other words that the Find dialog knows the pattern by, the best first. */
  readonly keywords?: string;
  /** What a showpiece does, in a few words. */
  readonly fact?: string;
  readonly animation?: PatternAnimation;
}

type EntryRow = [
  name: string,
  strips: string,
  about: string,
  info?: Pick<LibraryEntry, 'period' | 'speed' | 'lifespan' | 'found' | 'keywords'>,
];

/** The name and cells of a pattern that the editor has without the Library. */
const fromCatalogue = (name: string) => [name, stripsOf(name)] as const;

/** The name and cells of a pattern that the census recognises, and so already holds. */
const fromCensus = (name: string) =>
  [name, [...KNOWN_GUNS, ...KNOWN_METHUSELAHS].find((shape) => shape.name === name)?.strips ?? ''] as const;

const ROWS: Record<Exclude<Category, 'Showpieces'>, EntryRow[]> = {
  'Still lifes': [
    [...fromCatalogue('Block'), 'Four cells that each have three neighbours, so nothing ever changes.'],
    [...fromCatalogue('Beehive'), 'A ring of six that random boards leave behind almost as often as blocks.'],
    [...fromCatalogue('Loaf'), 'Seven cells, like a beehive with one side pushed out.'],
    ['Boat', '352', 'No other five cells can stand still together.'],
    ['Ship', '356', 'A boat with a second corner filled in. Despite its name it goes nowhere.'],
    ['Tub', '252', 'Four cells that hold on to each other by their corners alone.'],
    ['Pond', '6996', 'A ring of eight around a pool of four.'],
    ['Barge', '25a4', 'A tub stretched along its diagonal. It can be made any length.'],
    ['Long boat', '25ac', 'A boat with one more pair of cells amidships.'],
    ['Mango', '259a4', 'A slanted ring of eight that soups make only now and then.'],
    [
      ...fromCatalogue('Eater 1'),
      'Aim a glider at its hook: it swallows the glider and heals.',
      { found: 'Bill Gosper, 1971', keywords: 'fishhook' },
    ],
    ['Snake', '3123', 'Six cells in a zigzag that fits in two rows.'],
    ['Aircraft carrier', '3146', 'Its two halves never touch, yet each keeps the other from growing.'],
    ['Hat', '8e1e8', 'A crown and a brim in nine cells.'],
    ['Integral sign', 'oge13', 'Nine cells curled like the symbol from calculus.'],
    ['Paperclip', 'oe1t6z011', 'Fourteen cells folded back on themselves.'],
  ],
  Oscillators: [
    [
      ...fromCatalogue('Blinker'),
      'Three in a row, flipping between lying down and standing up.',
      { period: 2, found: 'John Conway' },
    ],
    [
      ...fromCatalogue('Toad'),
      'Two short rows that puff out and draw back in.',
      { period: 2, found: 'Simon Norton, 1970' },
    ],
    [
      ...fromCatalogue('Beacon'),
      'Two blocks whose touching corners wink on and off.',
      { period: 2, found: 'John Conway, 1970' },
    ],
    ['Clock', '2c34', 'Six cells that seem to tick around a fixed hub.', { period: 2, found: 'Simon Norton, 1970' }],
    ['Bipole', '31ago', 'The shortest barber pole: its stripes hop between two end caps.', { period: 2 }],
    [
      ...fromCatalogue('Pulsar'),
      'Four matching quarters that breathe in and out together.',
      { period: 3, found: 'John Conway, 1970' },
    ],
    [
      'Jam',
      's02596z0221',
      'A loaf with a small flicker stuck to its side.',
      { period: 3, found: 'Achim Flammenkamp, 1988' },
    ],
    [
      'Caterer',
      'e01g6222z011',
      'Twelve cells are enough for a beat of three.',
      { period: 3, found: 'Dean Hickerson, 1989' },
    ],
    [
      'Mold',
      'k0il96z01',
      'Something grows on the corner of a loaf, and falls off again.',
      { period: 4, found: 'Achim Flammenkamp, 1988' },
    ],
    [
      'Mazing',
      '4a0318czx121',
      'A dozen cells that wriggle along a diagonal.',
      { period: 4, found: 'David Buckingham, 1973' },
    ],
    [
      'Pinwheel',
      'gg0g88bbgz11078c9a7066zy033',
      'Three cells spin inside a box that four blocks hold shut.',
      { period: 4, found: 'Simon Norton, 1970' },
    ],
    [
      'Octagon 2',
      'o421124oz0124421',
      'An eight-sided ring that swells and folds inwards.',
      { period: 5, found: 'Sol Goodman and Arthur Taber, 1971' },
    ],
    [
      'Fumarole',
      '0eg11gez321w123',
      'A little volcano that puffs two sparks from its top.',
      { period: 5, found: 'Dean Hickerson, 1989' },
    ],
    [
      '101',
      'oo0u1jwggwj1u0oozcc0v0703443070v0cczx123y2321',
      'Watch for the moment when it spells its own name.',
      { period: 5, found: 'Achim Flammenkamp, 1994' },
    ],
    [
      'Unix',
      'gbjz10452033',
      'Two blocks take bites out of a shape that keeps growing back.',
      { period: 6, found: 'David Buckingham, 1976' },
    ],
    [
      'Figure eight',
      '3bg2kgzy011',
      'Two solid squares melt into each other and form again.',
      { period: 8, found: 'Simon Norton, 1970', keywords: 'figure 8' },
    ],
    [
      "Kok's galaxy",
      'ae12032b4z2d4c04875',
      'Four arms that wind up and unwind like a spiral of stars.',
      { period: 8, found: 'Jan Kok, 1971' },
    ],
    ['Tumbler', '61qk0kq16', 'Mirror twins that turn head over heels.', { period: 14, found: 'George Collins, 1970' }],
    [
      ...fromCatalogue('Pentadecathlon'),
      'A row of ten cells turns into this long, slow flourish.',
      { period: 15, found: 'John Conway, 1970' },
    ],
    [
      "Achim's p16",
      'g8cgx7964z1110gy08kkczw1347y01',
      'Four dancers wheel around an empty floor.',
      { period: 16, found: 'Achim Flammenkamp, 1994' },
    ],
    [
      ...fromCatalogue('Queen bee shuttle'),
      'The bee lays a hive at each turn, and a block clears it away.',
      { period: 30, found: 'Bill Gosper, 1970' },
    ],
    [
      'Twin bees shuttle',
      '66ybb9ey366zooybk4szyd11',
      'A pair of bursts charges to and fro between four blocks.',
      { period: 46, found: 'Bill Gosper, 1971' },
    ],
  ],
  Spaceships: [
    [
      ...fromCatalogue('Glider'),
      'Five cells that walk diagonally for ever.',
      { period: 4, speed: 'c/4', found: 'Richard Guy' },
    ],
    [
      ...fromCatalogue('Lightweight spaceship'),
      'The LWSS is the smallest thing that flies straight along a row.',
      { period: 4, speed: 'c/2', found: 'John Conway, 1970', keywords: 'lwss' },
    ],
    [
      'Middleweight spaceship',
      'sighga',
      'The MWSS is one cell longer than the lightweight, with a spark at its side.',
      { period: 4, speed: 'c/2', found: 'John Conway, 1970', keywords: 'mwss' },
    ],
    [
      'Heavyweight spaceship',
      'sighhga',
      'The HWSS is the longest of its family that can fly without an escort.',
      { period: 4, speed: 'c/2', found: 'John Conway, 1970', keywords: 'hwss' },
    ],
    [
      'Coe ship',
      '442691h197zy167be4',
      'A flickering engine tucked in beside a lightweight spaceship.',
      { period: 16, speed: 'c/2', found: 'Tim Coe, 1995' },
    ],
    [
      'Schick engine',
      'e98850gggy08ogzs4448033211w4620111z01w1',
      'Two small ships tow a tail that flares and fades.',
      { period: 12, speed: 'c/2', found: 'Paul Schick, 1972' },
    ],
    [
      'Dart',
      'y14a9a4z8k6gh1u0u1hg6k8',
      'An arrowhead that gains one cell in three generations.',
      { period: 3, speed: 'c/3', found: 'David Bell, 1992' },
    ],
    [
      'Turtle',
      'gb35cm8220u3z1qok6d2880fo',
      'A broad shell paddling along with its feet out.',
      { period: 3, speed: 'c/3', found: 'Dean Hickerson, 1989' },
    ],
    [
      'Crab',
      'y3235g88z8cky0o4mw2zy033w1',
      'It scuttles diagonally, exactly keeping pace with a glider.',
      { period: 4, speed: 'c/4', found: 'Jason Summers, 2000' },
    ],
    [
      'Canada goose',
      '3518ow8c4624zwgc2e0kt288zw33',
      'A glider for a head, and a whole bird flying behind it.',
      { period: 4, speed: 'c/4', found: 'Jason Summers, 1999' },
    ],
    [
      'Spider',
      'c442uge46122o0o22164egu244cz033026y2101y262033',
      'Wide and leggy, it creeps forward a cell at a time.',
      { period: 5, speed: 'c/5', found: 'David Bell, 1997' },
    ],
    [
      'Weekender',
      '4r4y64r4zw54k433334k45zy111w11',
      'It moves on two generations out of seven.',
      { period: 7, speed: '2c/7', found: 'David Eppstein, 2000' },
    ],
    [
      ...fromCatalogue('Copperhead'),
      'It takes ten generations to gain one cell, and drags a block along behind it.',
      { period: 10, speed: 'c/10', found: 'zdr, 2016' },
    ],
  ],
  Guns: [
    [
      ...fromCatalogue('Gosper glider gun'),
      'Two queen bees collide and out comes a glider: proof that Life can grow without end.',
      { period: 30, found: 'Bill Gosper, 1970', keywords: 'gun ggg' },
    ],
    [
      ...fromCensus('New gun 1'),
      'Two twin bees shuttles at right angles strike gliders from their sparks.',
      { period: 46, found: 'Bill Gosper, 1971' },
    ],
    [...fromCensus('Bi-gun'), 'It fires gliders both ways at once.', { period: 46, found: 'Bill Gosper' }],
    [
      ...fromCensus('B-52 bomber'),
      'One burst bounces between two ends, and drops a glider at each.',
      { period: 104, found: 'Noam Elkies, 1996' },
    ],
  ],
  Methuselahs: [
    [
      ...fromCatalogue('R-pentomino'),
      'Five cells that boil for over a thousand generations and throw off six gliders.',
      { lifespan: 1103, found: 'John Conway' },
    ],
    [
      ...fromCatalogue('Acorn'),
      'Seven cells that grow into a whole forest.',
      { lifespan: 5206, found: 'Charles Corderman, 1971' },
    ],
    [
      ...fromCensus('Diehard'),
      'It puts up a long fight, then vanishes without a trace.',
      { lifespan: 130, keywords: 'die hard' },
    ],
    [...fromCensus('B-heptomino'), 'A surging front that turns up inside many guns and puffers.', { lifespan: 148 }],
    [...fromCensus('Pi-heptomino'), 'A small arch that blooms into a symmetrical garden.', { lifespan: 173 }],
    [...fromCensus('Herschel'), 'Engineers steer this burst along tracks to carry signals.', { lifespan: 128 }],
    [...fromCensus('Thunderbird'), 'Six cells that spread a pair of matching wings.', { lifespan: 243 }],
    [...fromCensus('Century'), 'Named for how long it lasts, near enough.', { lifespan: 103 }],
    [
      ...fromCensus('Multum in parvo'),
      '"Much in little": seven cells and thousands of generations.',
      { lifespan: 3933, found: 'Charles Corderman' },
    ],
    [
      ...fromCensus('Rabbits'),
      'Nine cells that multiply just as the name warns.',
      { lifespan: 17331, found: 'Andrew Trevorrow, 1986' },
    ],
    [
      ...fromCensus('Bunnies'),
      'A close relation of the rabbits that lasts one generation more.',
      { lifespan: 17332, found: 'Robert Wainwright' },
    ],
  ],
  Growers: [
    [...fromCensus('Puffer 1'), 'It travels like a spaceship but litters as it goes.', { found: 'Bill Gosper, 1971' }],
    [
      ...fromCensus('Puffer 2'),
      'Two escorts keep one engine alive in front of a huge trail of smoke.',
      { found: 'Bill Gosper' },
    ],
    [...fromCensus('Blinker puffer 1'), 'It lays a tidy line of blinkers.', { found: 'Robert Wainwright, 1984' }],
    [...fromCensus('Space rake'), 'A flying gun: it sprays gliders as it moves.'],
    [
      ...fromCensus("Noah's ark"),
      'Two engines side by side leave their debris two by two.',
      { found: 'Charles Corderman, 1971' },
    ],
    [
      ...fromCensus('Ten-cell growth'),
      'No fewer cells than these ten can grow for ever.',
      { found: 'Paul Callahan, 1997' },
    ],
    [
      ...fromCensus('Five-by-five growth'),
      'Endless growth, folded into a tiny square.',
      { found: 'Paul Callahan, 1997' },
    ],
    [
      ...fromCensus('Max'),
      'A spacefiller: it spreads in all four directions and covers the plane with stripes.',
      { found: 'Tim Coe, 1995' },
    ],
  ],
};

const CLASSICS: readonly LibraryEntry[] = CATEGORIES.filter((category) => category !== 'Showpieces').flatMap(
  (category) => ROWS[category].map(([name, strips, about, info]) => ({ name, category, strips, about, ...info })),
);

const SHOWPIECES = showpiecesFrom((wanted) => CLASSICS.find(({ name }) => name === wanted)?.strips ?? '');

export const LIBRARY: readonly LibraryEntry[] = [
  ...SHOWPIECES.map((piece): LibraryEntry => ({ ...piece, category: 'Showpieces' })),
  ...CLASSICS,
];

/** The line of details on a pattern's card, such as "Period 4 · speed c/4 · Richard Guy". */
export const detailsOf = ({ category, period, speed, lifespan, found, fact }: LibraryEntry): string =>
  [
    fact,
    category === 'Still lifes' && 'Period 1',
    period && `Period ${period}`,
    speed && `speed ${speed}`,
    lifespan && `Lasts ${formatCount(lifespan)} generations`,
    category === 'Growers' && 'Grows for ever',
    found,
  ]
    .filter(Boolean)
    .join(' · ');
