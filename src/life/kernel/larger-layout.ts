// The memory of Larger than Life's kernel, in words. Both versions of it are compiled from these numbers.

/** A tile is planes as in a leaf, but of this many cells a side. */
export const TILE_SIDE = 256;
export const ROW_WORDS = 8;
export const PLANE_WORDS = 2048;

/** After the Wasm kernel's table of tallies: where `outlineTile` writes. */
export const OUTLINE = 2048;
export const FIRST_FREE_WORD = OUTLINE + 16;

/** `copyCells` and `applyVerdicts` may touch this many words beyond those that they need, and leave them as they were. */
export const OVERREACH = 16;
