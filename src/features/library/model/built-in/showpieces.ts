// The Library's showpieces: scenes that are assembled from its other patterns, such as guns, gliders and eaters.
import { encodeStrips } from '../../../../formats/text/strips.ts';
import { rectAround, type Rect } from '../../../../life/geometry/geometry.ts';
import {
  aboveAndBelow,
  cellsIn,
  eightWays,
  flock,
  fourTurns,
  gliders,
  gunOf,
  leftAndRight,
  opposite,
  place,
  transposed,
  type Cells,
  type Heading,
} from '../place-cells.ts';

/** How a pattern is shown running, on a card or on a board. */
export interface PatternAnimation {
  /** The cells worth watching, where the corner of the pattern's bounding box is (0, 0). */
  readonly area: Rect;
  /** Whether the pattern runs on a torus that is exactly `area`, rather than on the plane. */
  readonly wraps?: true;
  /** The speed, in generations a second. */
  readonly speed: number;
  /** How many generations a preview runs before it starts again. */
  readonly generations: number;
  /** Cells that are shown with the pattern but are not part of its stamp, such as gliders on their way to an eater. */
  readonly extraCells?: Cells;
  /** Whether a board's view follows the pattern as it grows or moves. */
  readonly isFollowed?: boolean;
}

interface ShowpieceDesign extends PatternAnimation {
  readonly name: string;
  readonly about: string;
  /** A few words for the card's line of details. */
  readonly fact: string;
  /** The parts are in the same coordinates as `area`, whose origin is wherever suits the design. */
  readonly parts: readonly Cells[];
}

const between = (left: number, top: number, right: number, bottom: number): Rect => ({
  x: left,
  y: top,
  width: right - left + 1,
  height: bottom - top + 1,
});

const around = (across: number, down: number): Rect => between(-across, -down, across, down);

/**
 * The designs, with the most striking first. Most offsets were found by search, and moving a part by one cell breaks
 * them.
 */
function designsFrom(part: (name: string) => Cells): ShowpieceDesign[] {
  const gun = gunOf(part('Gosper glider gun'), 30, { x: 22, y: 8, age: 3 });
  const slowGun = gunOf(part('New gun 1'), 46, { x: 38, y: 27, age: 1 });
  /** An eater that eats the gliders on the lane through (x, y). */
  const eater = (heading: Heading, x: number, y: number) => place(part('Eater 1'), x, y, heading);
  const eastward = (cells: Cells, x: number, y: number) => place(cells, x, y, 'SW');
  const pentadecathlon = part('Pentadecathlon');
  const shortRally = [...pentadecathlon, ...place(pentadecathlon, -25, -4), ...gliders('SE', -8, 0, -5)];

  return [
    {
      name: 'Glider heart',
      about: 'A swarm of gliders crashes two by two, and the blocks they leave behind draw a heart.',
      fact: '44 gliders make 22 blocks',
      parts: [
        leftAndRight(
          flock(
            ['NW', 11, -3, 2],
            ['SW', 13, -20, 0],
            ['NW', 18, -7, 0],
            ['SE', 2, -29, 3],
            ['NW', 24, -9, 2],
            ['SW', 26, -28, 0],
            ['NW', 30, -8, 0],
            ['SW', 33, -26, 2],
            ['NW', 34, -2, 1],
            ['SW', 37, -20, 3],
            ['NE', 20, 5, 0],
            ['NW', 36, 8, 2],
            ['NE', 15, 14, 1],
            ['NW', 35, 17, 3],
            ['NE', 10, 20, 2],
            ['NW', 29, 22, 0],
            ['SE', 1, 2, 1],
            ['NW', 26, 29, 1],
            ['NW', 18, 29, 0],
            ['SE', 2, 7, 3],
            ['NW', 10, 31, 0],
            ['SE', 0, 15, 3],
          ),
        ),
      ],
      area: between(-39, -31, 39, 34),
      speed: 12,
      generations: 96,
    },
    {
      name: 'Spaceship factory',
      about: 'Three guns aim at one spot, and every three gliders that meet there become a spaceship.',
      fact: 'A spaceship every 30 generations',
      parts: [gun('SE', -22, -22, 87), gun('NE', -19, 20, 92), gun('SW', 14, -22, 71)],
      area: between(-47, -33, 52, 31),
      speed: 20,
      generations: 360,
    },
    {
      name: 'Fireworks',
      about: 'Gliders meet in threes and burst into four pulsars, with a pentadecathlon in the middle.',
      fact: '15 gliders make 5 oscillators',
      parts: [
        leftAndRight(aboveAndBelow(place(flock(['SE', -7, -7, 0], ['NE', -10, 10, 3], ['NW', 7, 9, 3]), -22, -14))),
        flock(['SE', -6, -11, 0], ['NW', 13, 7, 2], ['NW', 6, 9, 1]),
      ],
      area: around(36, 25),
      speed: 12,
      generations: 150,
    },
    {
      name: 'Kaleidoscope',
      about: 'Eight tiny seeds bloom into one snowflake after another, and no two are the same.',
      fact: 'Lasts 449 generations',
      parts: [eightWays(place(part('Multum in parvo'), 13, 5))],
      area: around(47, 47),
      speed: 15,
      generations: 480,
    },
    {
      name: 'The fleet',
      about: 'Eleven spaceships of three sizes fly in a V, off one edge and back in at the other.',
      fact: 'Round the board in 180 generations',
      parts: [
        eastward(part('Heavyweight spaceship'), 0, -2),
        aboveAndBelow([
          ...eastward(part('Heavyweight spaceship'), -10, -8),
          ...eastward(part('Middleweight spaceship'), -20, -13),
          ...eastward(part('Middleweight spaceship'), -30, -18),
          ...eastward(part('Lightweight spaceship'), -40, -22),
          ...eastward(part('Lightweight spaceship'), -50, -27),
        ]),
      ],
      area: between(-62, -31, 27, 31),
      wraps: true,
      speed: 20,
      generations: 180,
    },
    {
      name: 'Build a gun',
      about: 'Twelve gliders crash together and build a gun, which then makes new gliders for ever.',
      fact: '12 gliders make a Gosper glider gun',
      parts: [
        flock(
          ['SE', -10, -13, 2],
          ['SW', 46, -16, 1],
          ['SE', -2, -10, 0],
          ['NW', 17, 15, 0],
          ['SE', 4, -4, 3],
          ['SW', 35, -10, 2],
          ['NW', 30, 9, 3],
          ['SE', 13, -4, 0],
          ['SE', -8, -5, 3],
          ['NW', 9, 14, 3],
          ['SW', 43, -6, 1],
          ['NW', 46, 14, 3],
        ),
      ],
      area: between(-13, -18, 50, 25),
      speed: 15,
      generations: 270,
    },
    {
      name: 'Crossroads',
      about: 'Two streams cross with no traffic lights, and every glider slips through a gap just in time.',
      fact: 'Period 46',
      parts: [slowGun('SE', -8, -8, 138), slowGun('SW', 8, -8, 161)],
      area: between(-50, -38, 50, 26),
      speed: 20,
      generations: 184,
    },
    {
      name: 'The great race',
      about: 'Four spaceships start level, and the smallest is so fast that it laps all the others.',
      fact: 'Speeds c/2, c/3, 2c/7 and c/5',
      parts: [
        eastward(part('Lightweight spaceship'), 0, 0),
        eastward(part('Turtle'), 0, 10),
        eastward(transposed(part('Weekender')), 0, 25),
        eastward(transposed(part('Spider')), 0, 48),
      ],
      area: between(-15, -4, 74, 78),
      wraps: true,
      speed: 30,
      generations: 600,
    },
    {
      name: 'Feeding time',
      about: 'Each little eater swallows a glider, mends itself and is ready for the next one.',
      fact: 'Period 30',
      parts: [opposite([...gun('SE', 0, -16, 120), ...eater('SE', 29, 13)])],
      area: around(36, 27),
      speed: 15,
      generations: 120,
    },
    {
      name: 'Whirlwind',
      about: 'Four acorns whirl like a windmill for over 900 generations before they come to rest.',
      fact: 'Lasts 919 generations',
      parts: [fourTurns(place(part('Acorn'), 10, 6))],
      area: around(41, 41),
      speed: 20,
      generations: 600,
    },
    {
      name: 'Ping-pong',
      about: 'Three gliders bounce back and forth, each between two flickering bats that never miss.',
      fact: 'Period 180',
      parts: [
        pentadecathlon,
        place(pentadecathlon, -40, -19),
        gliders('SE', -8, 0, -20),
        place(shortRally, 16, -23),
        place(shortRally, -37, 6, 'NW'),
      ],
      area: between(-52, -34, 31, 17),
      speed: 20,
      generations: 180,
    },
    {
      name: 'Six little crashes',
      about: 'Six pairs of gliders make six things: a block, a beehive, a loaf, a boat, a pond and an eater.',
      fact: '12 gliders make 6 still lifes',
      parts: [
        flock(['SE', -7, -7, 2], ['SW', 8, -9, 0]),
        flock(['SE', 19, -7, 2], ['SW', 35, -10, 2]),
        flock(['SE', 45, -5, 0], ['NW', 59, 12, 2]),
        flock(['SE', -8, 16, 0], ['NW', 8, 36, 3]),
        flock(['SE', 14, 16, 0], ['SW', 35, 16, 3]),
        flock(['SE', 42, 14, 2], ['SW', 61, 16, 3]),
      ],
      area: between(-11, -12, 63, 38),
      speed: 8,
      generations: 64,
    },
    {
      name: 'Standoff',
      about: 'Two guns fire at the same spot, where their gliders wipe each other out and not one gets past.',
      fact: 'Period 30',
      parts: [gun('SE', -20, -20, 95), gun('SW', 20, -20, 90)],
      area: between(-45, -32, 45, 8),
      speed: 15,
      generations: 120,
    },
    {
      name: 'NOT gate',
      about: 'Gliders from the right knock gaps in the stream, so the eater is fed only when one does NOT come.',
      fact: 'In 1 1 0 1, out 0 0 1 0',
      parts: [gun('SE', -12, -12, 150), gliders('SW', 0, 0, -20, -50, -110), eater('SE', 24, 24)],
      area: between(-37, -31, 33, 30),
      speed: 15,
      generations: 240,
    },
    {
      name: 'AND gate',
      about: 'Gliders come from the right in two lanes, and it takes one in the first AND the second to pop the ring.',
      fact: 'In 1 0 1 and 0 1 1, out 0 0 1',
      parts: [
        gun('SE', -12, -12, 150),
        gliders('SW', 0, 0, -20, -80),
        gliders('SW', 12, 12, -98, -128),
        eater('SE', 24, 24),
        place(part('Pond'), -4, 28),
      ],
      area: between(-37, -24, 48, 38),
      speed: 15,
      generations: 240,
    },
    {
      name: 'Vanishing act',
      about: 'Eight seeds grow into a ring of lace, and then every last cell disappears.',
      fact: 'Gone after 247 generations',
      parts: [eightWays(place(part('Multum in parvo'), 7, 14, 'SW'))],
      area: around(39, 39),
      speed: 15,
      generations: 265,
    },
  ];
}

/** The showpieces, built from the library's other patterns. */
export const showpiecesFrom = (stripsNamed: (name: string) => string) =>
  designsFrom((name) => cellsIn(stripsNamed(name))).map(({ name, about, fact, parts, area, ...timing }) => {
    const cells = parts.flat();
    const corner = rectAround(cells);
    const animation: PatternAnimation = {
      area: { ...area, x: area.x - corner.x, y: area.y - corner.y },
      ...timing,
    };
    return { name, about, fact, strips: encodeStrips(cells), animation };
  });
