// The memory layout that both kernels follow. Addresses are in bytes, and the first ones hold a variable each.
// The AssemblyScript kernel imports this file too, so it holds nothing but integer constants.

/** How many bit planes the rule's states take, as in a pattern's leaf. */
export const PLANES = 0;
/** 1 if the cells that are about to be stepped are at an odd generation. Only B0 rules read it. */
export const PARITY = 4;

/** Which of each tile's two buffers holds the current generation, and the number of generations in a round. */
export const PHASE = 8;
export const STRIDE = 12;
export const TILE_BYTES = 16;
/** How many groups of `GROUP_SLOTS` slots have tiles, and how many the lists have space for. */
export const GROUPS = 20;
export const GROUP_CAPACITY = 24;
/**
 * The word at which the wake lists start, their number of words each, and how many threads have them. A thread has a
 * list for each buffer: a word for each group, with a bit for each awake slot, and then each slot's row pairs to step.
 */
export const WAKE_LISTS = 28;
export const WAKE_LIST_WORDS = 32;
export const THREADS = 36;
/** The word at which `listAwakeGroups` writes its list. */
export const AWAKE_GROUPS = 40;
/** The address of the first helper thread's scratch. Each has `HEAP` bytes, laid out as they are from address 0. */
export const HELPER_SCRATCH = 44;

// Helper threads read the variables above. Those below change often, so they start on another cache line.

/** `runRounds` counts both of these down, and stops when either has run out. */
export const ROUNDS_LEFT = 128;
export const VISITS_LEFT = 132;
/** How many groups the round has finished, and how many tiles the last complete round visited. */
export const GROUPS_DONE = 136;
export const LAST_ROUND_VISITS = 140;

// Each thread has its own copy of everything from here to `HEAP`. These addresses count from the thread's scratch.

/** How many tiles the thread has visited in this round. */
export const ROUND_VISITS = 144;
/** The first of the tiles whose changes have reached a tile that does not exist, or 0. See `NEXT_FRONTIER`. */
export const FRONTIER = 148;
/** Stores the result of reads that only warm the cache, so that no compiler drops them. */
export const WARMED = 152;
/** Three words from `stepTile`: the row pairs that changed near the west edge, anywhere, and near the east edge. */
export const CHANGES = 156;
/** Scratch for `stepTile`: a byte for each row, with a bit for each of its bytes that stayed the same. */
export const SAME_BYTES = 176;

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
/** For a tile in a `FRONTIER` list, these words have the next tile, and a bit for each of the 3 × 3 that it reached. */
export const NEXT_FRONTIER = 11;
export const PLACES_REACHED = 12;
/** A tile's slot is its address shifted down by this. Tiles are larger than 2^10 bytes, so no two share a slot. */
export const SLOT_SHIFT = 10;
/** A group of slots is the least work that a thread takes at a time. */
export const GROUP_SHIFT = 4;
export const GROUP_SLOTS = 1 << GROUP_SHIFT;
export const TILE_PLANE = 512;
/** Tile 0, which stands in for every tile that does not exist. Its cells are never written. */
export const ABSENT = HEAP;

/** The bytes of one plane of a quarter: a HashLife leaf of 32 × 32 cells, four of which fill a window. */
export const QUARTER_BYTES = 128;
