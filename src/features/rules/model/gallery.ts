// The rules in the Rule panel's gallery. tests/unit/rule-gallery.test.ts runs each, to check that its sentence is true.
import * as random from './random-starts.ts';
import {
  apex,
  BAR,
  blot,
  CLOCK_AND_DIODES,
  corner,
  drawn,
  FACE,
  mirrored,
  patches,
  soup,
  SQUADRON,
  type Seed,
} from './seeds.ts';

/** The board that shows a rule off when the user presses Watch. */
export interface RuleDemo {
  readonly seed: Seed;
  /** The demo starts with about `side` × `side` cells in view, whatever the shape of the canvas. */
  readonly side: number;
  /** Whether the demo runs on the plane, with the camera following it. Any other demo runs on a torus. */
  readonly spreads?: true;
  /** The speed, in generations a second. */
  readonly speed: number;
}

/** The random cells that Randomize makes under a rule, in place of a plain soup at the Density setting. */
export interface OwnStart {
  readonly cells: random.RandomStart;
  /** A Fit board with fewer cells than this is too small for the rule, so its cell size is reduced. */
  readonly leastCells?: number;
  /** How the rule's patterns always end on a board with edges. It is left out if they go on changing. */
  readonly ends?: 'stops' | 'repeats';
}

const MEDIUM_BOARD_CELLS = 3000;
const LARGE_BOARD_CELLS = 10_000;

export interface GalleryCard extends RuleDemo {
  readonly name: string;
  /** The rule's canonical string. */
  readonly text: string;
  readonly about: string;
  /** Every rule has a start except Life and LifeHistory. */
  readonly start?: OwnStart;
  /**
   * The small animation on the card: its width in cells, the generation that is shown first, the generation after which
   * it starts again, and a seed of its own if the demo's does not suit that width.
   */
  readonly preview: readonly [width: number, opening: number, last: number, seed?: Seed];
}

interface GalleryFamily {
  readonly title: string;
  /** What hobbyists call the family. */
  readonly term: string;
  readonly cards: readonly GalleryCard[];
}

export const GALLERY: readonly GalleryFamily[] = [
  {
    title: 'Cells that fade',
    term: 'Generations',
    cards: [
      {
        name: 'Bloomerang',
        text: '234/34678/24',
        about: 'A small seed opens into a kaleidoscope.',
        start: { cells: random.kaleidoscope(8, 0.55), leastCells: MEDIUM_BOARD_CELLS },
        seed: mirrored(14, 0.55, 2),
        side: 150,
        speed: 24,
        preview: [72, 120, 400, mirrored(24, 0.5, 4)],
      },
      {
        name: "Brian's Brain",
        text: '/2/3',
        about: 'Every cell fires once and then rests, and the sky fills with ships.',
        start: { cells: random.evenSoup(0.2) },
        seed: soup(0.2),
        side: 130,
        speed: 20,
        preview: [54, 20, 200],
      },
      {
        name: 'Star Wars',
        text: '345/2/4',
        about: 'A small seed builds four long arms, and fleets of ships fly off them.',
        start: { cells: random.kaleidoscope(10, 0.6), leastCells: MEDIUM_BOARD_CELLS },
        seed: mirrored(10, 0.6),
        side: 170,
        speed: 16,
        preview: [72, 24, 120],
      },
      {
        name: 'Spirals',
        text: '2/234/5',
        about: 'A thin dust of cells winds itself into spirals with corners.',
        start: { cells: random.evenSoup(0.04) },
        seed: soup(0.03),
        side: 130,
        speed: 14,
        preview: [54, 60, 200],
      },
      {
        name: 'Fireworks',
        text: '2/13/21',
        about: 'Sparks burst into blooms that take their time to fade.',
        start: { cells: random.blots(1, 0.4, 1500), leastCells: LARGE_BOARD_CELLS },
        seed: soup(0.003),
        side: 170,
        speed: 24,
        preview: [72, 24, 300],
      },
    ],
  },
  {
    title: 'Life and its cousins',
    term: 'Life-like',
    cards: [
      {
        name: "Conway's Life",
        text: 'B3/S23',
        about: 'The original: born with three neighbours, survives with two or three.',
        seed: soup(0.35),
        side: 90,
        speed: 20,
        preview: [36, 20, 240],
      },
      {
        name: 'HighLife',
        text: 'B36/S23',
        about: 'Much like Life, but it has a small pattern that copies itself.',
        start: { cells: random.evenSoup(0.35) },
        seed: drawn('.ooo', 'o...', 'o...', 'o...'),
        side: 48,
        spreads: true,
        speed: 16,
        preview: [36, 39, 96],
      },
      {
        name: 'Day & Night',
        text: 'B3678/S34678',
        about: 'Live and dead regions behave alike, and form drifting coasts.',
        start: { cells: random.evenSoup(0.5) },
        seed: soup(0.5, 2),
        side: 170,
        speed: 20,
        preview: [54, 40, 300],
      },
      {
        name: 'Seeds',
        text: 'B2/S',
        about: 'Every cell dies at once, yet nearly everything explodes.',
        start: { cells: random.kaleidoscope(4, 0.3) },
        seed: mirrored(4, 0.3, 3),
        side: 170,
        speed: 10,
        preview: [54, 20, 40],
      },
      {
        name: 'Life without Death',
        text: 'B3/S012345678',
        about: 'Nothing ever dies, so ink blots and ladders spread.',
        start: { cells: random.oneBlot(4, 0.3), ends: 'stops' },
        seed: blot(6, 0.3),
        side: 90,
        spreads: true,
        speed: 24,
        preview: [54, 50, 110],
      },
      {
        name: 'Maze',
        text: 'B3/S12345',
        about: 'A scribble grows outwards into corridors.',
        start: { cells: random.oneBlot(4, 0.4), ends: 'stops' },
        seed: blot(6, 0.4),
        side: 70,
        spreads: true,
        speed: 12,
        preview: [36, 36, 70],
      },
      {
        name: '2x2',
        text: 'B36/S125',
        about: 'Patterns made of square blocks stay made of blocks.',
        start: { cells: random.blockSoup(0.3), ends: 'repeats' },
        seed: BAR,
        side: 36,
        speed: 6,
        preview: [28, 3, 62],
      },
      {
        name: 'Morley',
        text: 'B368/S245',
        about: 'Calms down quickly, but may send out slow puffers that leave a trail.',
        start: { cells: random.evenSoup(0.4), ends: 'repeats' },
        seed: mirrored(6, 0.45, 5),
        side: 70,
        spreads: true,
        speed: 40,
        preview: [54, 90, 260],
      },
      {
        name: 'Diamoeba',
        text: 'B35678/S5678',
        about: 'Dense fills become diamonds with restless edges.',
        start: { cells: random.oneBlot(40, 0.52), leastCells: LARGE_BOARD_CELLS },
        seed: blot(40, 0.5, 2),
        side: 110,
        spreads: true,
        speed: 16,
        preview: [108, 40, 240],
      },
      {
        name: 'Replicator',
        text: 'B1357/S1357',
        about: 'Whatever you draw turns into many copies of itself.',
        start: { cells: random.oneBlot(3, 0.5) },
        seed: FACE,
        side: 48,
        spreads: true,
        speed: 4,
        preview: [36, 8, 9],
      },
    ],
  },
  {
    title: 'Cells that see far',
    term: 'Larger than Life, HROT',
    cards: [
      {
        name: 'Bugs',
        text: 'R5,C0,M1,S34..58,B34..45,NM',
        about: 'Each cell counts 120 others, and hollow blobs crawl about.',
        start: { cells: random.blots(6, 0.55, 600), leastCells: LARGE_BOARD_CELLS },
        seed: patches(5, 2),
        side: 300,
        speed: 16,
        preview: [108, 20, 160],
      },
      {
        name: 'Microbes',
        text: 'R5,C0,M1,S24..39,B24..32,NC',
        about: 'With a round neighbourhood, bubbles swell, divide and burst.',
        start: { cells: random.blots(6, 0.45, 600), leastCells: LARGE_BOARD_CELLS },
        seed: patches(5),
        side: 260,
        speed: 16,
        preview: [108, 20, 160],
      },
      {
        name: 'Majority',
        text: 'R4,C0,M1,S41..81,B41..81,NM',
        about: 'Cells side with most of those around them, so noise melts into smooth shapes.',
        start: { cells: random.evenSoup(0.5), leastCells: LARGE_BOARD_CELLS, ends: 'stops' },
        seed: soup(0.5),
        side: 260,
        speed: 8,
        preview: [108, 4, 30],
      },
      {
        name: 'Waffle',
        text: 'R7,C0,M1,S100..200,B75..170,NM',
        about: 'A lump spreads out into a patterned wafer.',
        start: { cells: random.oneBlot(14, 0.9), leastCells: LARGE_BOARD_CELLS, ends: 'repeats' },
        seed: blot(14, 1),
        side: 260,
        speed: 7,
        preview: [108, 20, 32],
      },
      {
        name: 'Whirlpools',
        text: 'R3,C8,S,B5-36,NC',
        about: 'Cells look around in a circle, and waves curl into spirals that never stop.',
        start: { cells: random.evenSoup(0.04), leastCells: LARGE_BOARD_CELLS },
        seed: soup(0.05),
        side: 200,
        speed: 16,
        preview: [108, 40, 200],
      },
      {
        name: 'Tartan',
        text: 'R4,C6,S2-3,B3-4,N+',
        about: 'Cells look only along their row and column, and weave a cloth.',
        start: { cells: random.kaleidoscope(6, 0.3), leastCells: MEDIUM_BOARD_CELLS },
        seed: mirrored(4, 0.4),
        side: 170,
        speed: 12,
        preview: [72, 12, 100],
      },
    ],
  },
  {
    title: 'Wires and ants',
    term: 'Rule tables',
    cards: [
      {
        name: 'WireWorld',
        text: 'WireWorld',
        about: 'A clock sends pulses down four wires, and diodes let them through only two.',
        start: { cells: random.circuits, ends: 'repeats' },
        seed: CLOCK_AND_DIODES,
        side: 44,
        speed: 12,
        preview: [36, 72, 240],
      },
      {
        name: "Langton's ant",
        text: 'Langtons-Ant',
        about: 'One ant wanders for 10,000 steps, and then builds a road for ever.',
        start: { cells: random.ants },
        seed: drawn('^'),
        side: 70,
        spreads: true,
        speed: 480,
        preview: [20, 300, 900],
      },
    ],
  },
  {
    title: 'Six or four neighbours',
    term: 'Hexagonal, von Neumann',
    cards: [
      {
        name: 'Snowflake',
        text: 'B1/S0123456H',
        about: 'One frozen hexagon grows into a crystal with six arms.',
        start: { cells: random.specks, leastCells: MEDIUM_BOARD_CELLS, ends: 'stops' },
        seed: drawn('o'),
        side: 44,
        spreads: true,
        speed: 6,
        preview: [34, 13, 14],
      },
      {
        name: 'Honeycomb',
        text: 'B2/S34H',
        about: 'A soup of hexagons settles into little things that spin and blink.',
        start: { cells: random.evenSoup(0.35), ends: 'repeats' },
        seed: soup(0.35),
        side: 70,
        speed: 8,
        preview: [20, 6, 40],
      },
      {
        name: 'Hex ripples',
        text: 'R2,C6,S,B3-18,NH',
        about: 'Waves roll over the hexagons and curl up at their ends.',
        start: { cells: random.evenSoup(0.06), ends: 'repeats' },
        seed: soup(0.06),
        side: 100,
        speed: 14,
        preview: [48, 40, 240, soup(0.06, 4)],
      },
      {
        name: 'Lace',
        text: 'B1/S01234V',
        about: 'With four neighbours each, one cell grows into a diamond of lace.',
        start: { cells: random.specks, leastCells: MEDIUM_BOARD_CELLS, ends: 'stops' },
        seed: drawn('o'),
        side: 44,
        spreads: true,
        speed: 6,
        preview: [32, 14, 15],
      },
    ],
  },
  {
    title: 'Shapes matter',
    term: 'Hensel',
    cards: [
      {
        name: 'Just Friends',
        text: 'B2-a/S12',
        about: 'Two neighbours give birth, unless they are side by side.',
        start: { cells: random.evenSoup(0.3) },
        seed: soup(0.3),
        side: 90,
        speed: 10,
        preview: [36, 12, 120],
      },
      {
        name: 'tlife',
        text: 'B3/S2-i34q',
        about: 'Life with two shapes changed, in which a small T is a spaceship.',
        start: { cells: random.evenSoup(0.45), leastCells: MEDIUM_BOARD_CELLS },
        seed: SQUADRON,
        side: 40,
        speed: 10,
        preview: [27, 0, 135],
      },
    ],
  },
  {
    title: 'Footprints',
    term: 'History',
    cards: [
      {
        name: 'LifeHistory',
        text: 'LifeHistory',
        about: 'Life that marks every cell that has ever been alive.',
        seed: drawn('.oo', 'oo.', '.o.'),
        side: 120,
        speed: 30,
        preview: [54, 90, 300],
      },
    ],
  },
  {
    title: 'Lopsided rules',
    term: 'Wolfram, MAP',
    cards: [
      {
        name: 'Rule 30',
        text: 'W30',
        about: 'Each row follows from the one above: stripes on the left, chaos on the right.',
        start: { cells: random.topSpecks, leastCells: MEDIUM_BOARD_CELLS, ends: 'stops' },
        seed: apex,
        side: 60,
        spreads: true,
        speed: 8,
        preview: [54, 26, 27],
      },
      {
        name: 'Rule 90',
        text: 'W90',
        about: 'One cell draws triangles within triangles.',
        start: { cells: random.topSpecks, leastCells: MEDIUM_BOARD_CELLS, ends: 'stops' },
        seed: apex,
        side: 60,
        spreads: true,
        speed: 8,
        preview: [72, 31, 33],
      },
      {
        name: 'Sail',
        text: 'MAPD///Dw',
        about: 'Cells heed only the north and the west, so a fractal blows out to the south-east.',
        start: { cells: random.specks, leastCells: MEDIUM_BOARD_CELLS, ends: 'stops' },
        seed: corner,
        side: 60,
        spreads: true,
        speed: 8,
        preview: [36, 31, 32],
      },
    ],
  },
  {
    title: 'Flickering space',
    term: 'B0',
    cards: [
      {
        name: 'Strobe',
        text: 'B026/S1',
        about: 'Empty space flips on and off. Only what differs from it is drawn.',
        start: { cells: random.kaleidoscope(6, 0.4) },
        seed: mirrored(6, 0.4),
        side: 150,
        speed: 12,
        preview: [54, 50, 110],
      },
    ],
  },
];
