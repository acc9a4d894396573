// The memory layout of the Larger than Life kernel, in words. Its Wasm and TypeScript versions both import this file.

/** A tile has bit planes like a `Pattern`'s leaf, but is this many cells a side. */
export const TILE_SIDE = 256;
export const ROW_WORDS = 8;
export const PLANE_WORDS = 2048;

/** Where `outlineTile` writes its result. The words before it hold the Wasm kernel's table of tallies. */
export const OUTLINE = 2048;
export const FIRST_FREE_WORD = OUTLINE + 16;

/**
 * `copyCells` and `applyVerdicts` may touch this many words beyond those that they need, and leave them as they were.
 */
export const OVERREACH = 16;
