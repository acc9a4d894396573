// The memory layout that both kernels follow. Addresses are in bytes, and the first ones hold a variable each.
// The AssemblyScript kernel imports this file too, so it holds nothing but integer constants.

/** How many bit planes the rule's states take, as in a pattern's leaf. */
export const PLANES = 0;
/** 1 if the cells that are about to be stepped are at an odd generation. Only B0 rules read it. */
export const PARITY = 4;

/** Which of each tile's two buffers holds the current generation, and the number of generations in a round. */
export const PHASE = 8;
export const STRIDE = 12;
/** `runRounds` counts both of these down, and stops when either is 0. */
export const ROUNDS_LEFT = 16;
export const VISITS_LEFT = 20;
/** How many tiles this round has visited so far, and how many the last complete round did. */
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
/**
 * The word at which the pending list starts. For each slot and buffer, it has the row pairs to step from that buffer.
 */
export const PENDING = 60;
/** Scratch for `stepTile`: a byte for each row, with a bit for each of its bytes that stayed the same. */
export const SAME_BYTES = 64;

/** Stores the result of reads that only warm the cache, so that no compiler drops them. */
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
/** A tile's slot is its address shifted down by this. Tiles are larger than 2^10 bytes, so no two share a slot. */
export const SLOT_SHIFT = 10;
export const TILE_PLANE = 512;
/** Tile 0, which stands in for every tile that does not exist. Its cells are never written. */
export const ABSENT = HEAP;

/** The bytes of one plane of a quarter: a HashLife leaf of 32 × 32 cells, four of which fill a window. */
export const QUARTER_BYTES = 128;
