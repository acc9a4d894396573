/**
 * The memory layout that both kernels follow. Addresses are in bytes.
 * The AssemblyScript kernel imports this file too, so it holds nothing but integer constants.
 */

/** How the rule is computed: one of the three modes below. */
export const MODE = 0;
/** B3/S23, by a fixed circuit. */
export const MODE_LIFE = 0;
/** Any other count of the eight neighbours, by a polynomial in the count's four bits. */
export const MODE_COUNT = 1;
/** Anything else, by table. */
export const MODE_TABLE = 2;

/**
 * Nine words: the coefficient of each product of count bits, numbered by the bits that it multiplies.
 * A coefficient depends on the cell: bit 0 is its value for a dead cell, and bit 1 for a live one.
 */
export const TERMS = 4;

/** Where `stepTile` leaves the row pairs that changed within reach of the west and east edges. */
export const WEST_CHANGES = 40;
export const EAST_CHANGES = 44;

/** What `wakeTiles` reports. */
export const WOKEN_COUNT = 48;
export const MISSING_PLACE = 52;

/** Which terms are worth evaluating, as flags. Most rules lack some of these. */
export const PARTS = 56;
export const HAS_0_1 = 1;
export const HAS_4_5 = 2;
export const HAS_8 = 4;

/** Scratch for the four values that a coefficient can take. */
export const COEFFICIENTS = 64;

/** Two scratch windows of up to 80 rows. A row is 64 bits, and its lowest bit is the leftmost cell. */
export const WINDOW = 256;
export const SPARE_WINDOW = 1024;

/** For three rows of six cells, the next state of the four in the middle: 2^18 bytes. */
export const TABLE = 2048;

/** A visit is a tile, then the row pairs that changed near its west edge, anywhere in it, and near its east edge. */
export const VISITS = TABLE + 262144;
export const VISIT_WORDS = 4;
export const MOST_VISITS = 128;
/** The tiles that those visits woke: up to nine each, and room for a spare write. */
export const WOKEN = VISITS + MOST_VISITS * VISIT_WORDS * 4;

/** Engines own everything from here on. */
export const HEAP = WOKEN + MOST_VISITS * 10 * 4;

/**
 * A tile is 56 × 64 cells, so that a row and four cells from either side fill a window's row, and
 * four generations can pass between visits. It has a header and two buffers of 64 rows.
 */
export const TILE_WIDTH = 56;
export const TILE_HEIGHT = 64;
export const TILE_REACH = 4;
/** The header starts with the addresses of the 3 × 3 tiles around this one, in rows from the north-west. */
export const TILE_HEADER = 64;
/** The header's next words, one of each for each buffer: the row pairs to step from it, and its population. */
export const PENDING = 9;
export const POPULATION = 11;
export const UNCOUNTED = -1;
export const TILE_BUFFER = 512;
export const TILE_BYTES = TILE_HEADER + 2 * TILE_BUFFER;
/** Stands in for every tile that does not exist. It is never written. */
export const ABSENT = HEAP;

/** A HashLife leaf is 32 rows of 32 cells, so that four of them fill a window. */
export const QUARTER_BYTES = 128;
