/**
 * The memory layout that both kernels follow. Addresses are in bytes.
 * The AssemblyScript kernel imports this file too, so it holds nothing but integer constants.
 */

/** How many bit planes the rule's states take, as in a pattern's leaf. */
export const PLANES = 0;
/** 0 for B3/S23, which has a loop of its own so that it needs nothing loaded. Any other rule brings a `Program`. */
export const HAS_PROGRAM = 4;
/** 1 if the cells that are about to be stepped are at an odd generation. Only B0 rules ask. */
export const PARITY = 8;

/** Where `stepTile` leaves the row pairs that changed within reach of the west and east edges. */
export const WEST_CHANGES = 40;
export const EAST_CHANGES = 44;

/** What `wakeTiles` reports. */
export const WOKEN_COUNT = 48;
export const MISSING_PLACE = 52;

/** Scratch windows of up to 80 rows: a spare, and then one for each plane. A row is 64 bits, lowest on the left. */
export const WINDOW_BYTES = 768;
export const SPARE_WINDOW = 256;
export const WINDOW = SPARE_WINDOW + WINDOW_BYTES;

/** A visit is a tile, then the row pairs that changed near its west edge, anywhere in it, and near its east edge. */
export const VISITS = WINDOW + 9 * WINDOW_BYTES;
export const VISIT_WORDS = 4;
export const MOST_VISITS = 128;
/** The tiles that those visits woke: up to nine each, and room for a spare write. */
export const WOKEN = VISITS + MOST_VISITS * VISIT_WORDS * 4;

/** Engines own everything from here on. */
export const HEAP = WOKEN + MOST_VISITS * 10 * 4;

/**
 * A tile is 56 × 64 cells, so that a row and four cells from either side fill a window's row, and
 * four generations can pass between visits. It has a header and two buffers, each with 64 rows of every plane.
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
export const TILE_PLANE = 512;
/** Stands in for every tile that does not exist. It is never written. */
export const ABSENT = HEAP;

/** A HashLife leaf is 32 rows of 32 cells, so that four of them fill a window. It has this much for each plane. */
export const QUARTER_BYTES = 128;
