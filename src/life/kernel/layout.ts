/**
 * The memory layout that both kernels follow. Addresses are in bytes.
 * The AssemblyScript kernel imports this file too, so it holds nothing but integer constants.
 */

/** How many bit planes the rule's states take, as in a pattern's leaf. */
export const PLANES = 0;
/** 1 if the cells that are about to be stepped are at an odd generation. Only B0 rules ask. */
export const PARITY = 4;

/** The buffer of each tile that holds the current generation, and the generations in a round. */
export const PHASE = 8;
export const STRIDE = 12;
/** `runRounds` counts both of these down, and stops when either is 0. */
export const ROUNDS_LEFT = 16;
export const VISITS_LEFT = 20;
/** The visits in this round so far, and in the last whole one. */
export const ROUND_VISITS = 24;
export const LAST_ROUND_VISITS = 28;
/** The word at which the list of awake tiles starts. Each group of 32 slots has a word of bits for each buffer. */
export const AWAKE = 32;
/** How many groups have tiles, and how many of them the round has finished. */
export const GROUPS = 36;
export const GROUPS_DONE = 40;
export const TILE_BYTES = 44;
/** Three words from `stepTile`: the row pairs that changed near the west edge, anywhere, and near the east edge. */
export const CHANGES = 48;
/** The word at which another list starts: for each slot and buffer, the row pairs to step from it. */
export const PENDING = 60;
/** Scratch for `stepTile`: a byte for each row, with a bit for each of its bytes that stayed the same. */
export const SAME_BYTES = 64;

/** Takes what was read only to warm the cache, so that no compiler drops the reads. */
export const WARMED = 128;

/** Scratch windows of up to 80 rows: a spare, and then one for each plane. A row is 64 bits, lowest on the left. */
export const WINDOW_BYTES = 768;
export const WINDOW_WORDS = WINDOW_BYTES >> 2;
export const SPARE_WINDOW = 256;
export const WINDOW = SPARE_WINDOW + WINDOW_BYTES;

/** Engines own everything from here on. */
export const HEAP = WINDOW + 9 * WINDOW_BYTES;

/**
 * A tile is 56 × 64 cells, so that a row and four cells from either side fill a window's row, and four generations can
 * pass between visits. It has a header and two buffers, each with 64 rows of every plane. A row lies as it will in the
 * window, with four empty bits at each end.
 */
export const TILE_WIDTH = 56;
export const TILE_HEIGHT = 64;
export const TILE_REACH = 4;
/** The header starts with the addresses of the 3 × 3 tiles around this one, in rows from the north-west. */
export const TILE_HEADER = 64;
/** The header's next words are the population of each buffer. */
export const POPULATION = 9;
export const UNCOUNTED = -1;
/** A tile is larger than 2^10 bytes, so this shift makes its address a slot that no other has. */
export const SLOT_SHIFT = 10;
export const TILE_PLANE = 512;
/** Tile 0, which stands in for every tile that does not exist. Its cells are never written. */
export const ABSENT = HEAP;

/** A HashLife leaf is 32 rows of 32 cells, so that four of them fill a window. It has this much for each plane. */
export const QUARTER_BYTES = 128;
