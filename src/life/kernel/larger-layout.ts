// The memory layout of the Larger than Life kernel, in words. Its Wasm and TypeScript versions both import this file.

/** A tile has bit planes like a `Pattern`'s leaf, but is this many cells a side. */
export const TILE_SIDE = 256;
export const ROW_WORDS = 8;
export const PLANE_WORDS = 2048;

/**
 * After its planes, a tile has this many words for its outline: the OR of all its rows, then the number of the first
 * row that has a cell, and the number after the last. The two are equal if the tile is empty.
 */
export const OUTLINE_WORDS = 16;

/** The Wasm kernel's table of tallies is at address 0, and this word follows it. It has the address of the call lists. */
export const CALL_LISTS = 2048;
export const FIRST_FREE_WORD = CALL_LISTS + 16;

/**
 * The call lists start with the address of each list and of its end. A call in a list is one of these, then the number
 * of its arguments, and then the arguments. See `wasm/larger-calls.ts`.
 */
export const CALL_FILL = 0;
export const CALL_STORE = 1;
export const CALL_COPY_CELLS = 2;
export const CALL_SWEEP = 3;
export const CALL_APPLY_VERDICTS = 4;
export const CALL_AGE_CELLS = 5;
export const CALL_OUTLINE_TILE = 6;

/**
 * `copyCells` and `applyVerdicts` may touch this many words beyond those that they need, and leave them as they were.
 */
export const OVERREACH = 16;
