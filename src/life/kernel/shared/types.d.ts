// The files of this folder are compiled twice: into the Wasm kernel by AssemblyScript, and as they stand for the
// TypeScript one. So they use only integers and these types, which ../wasm/portable.ts defines for Wasm.

type i32 = number;
/** All of a kernel's memory. */
type Words = Int32Array;

interface TileStepper {
  /**
   * Advances a tile by 1 to 4 generations, from buffer `phase` into the other. Bit i of `pairs` asks for rows 2i
   * and 2i + 1. Leaves at `CHANGES` of the scratch, in the same form, the rows that differ from what the other buffer
   * held.
   */
  stepTile(tile: i32, phase: i32, pairs: i32, generations: i32, scratch: i32): void;
}

/**
 * Operations on a quad: four ids in consecutive words. Each numeric argument is the position of a quad's first word.
 */
interface Quads {
  hash(words: Words, at: i32): i32;
  same(words: Words, a: i32, b: i32): boolean;
  copy(words: Words, from: i32, to: i32): void;
  /** For the four nodes that `corners` lists, writes the five quads that lie between them: N, W, middle, E and S. */
  between(words: Words, corners: i32, to: i32): void;
}
