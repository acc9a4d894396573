// A kernel is the engines' inner loops, with the memory that they work in. One is in Wasm and one in TypeScript.

export type WasmBytes = Uint8Array<ArrayBuffer>;

/**
 * Steps the window (a scratch area 64 cells wide) by one generation, in place. Each row from the address `from` up to
 * `to` becomes the next state of the row below it, in every plane. Both addresses are multiples of 16. `generation`
 * counts from 0 since the window was filled.
 */
export type StepWindow = (from: number, to: number, generation: number) => void;

/** A rule, compiled for either kind of kernel. */
export interface Program {
  readonly planes: number;
  /**
   * Gives the bytes of a Wasm module whose export `step` is the `StepWindow`, the same array each time. Without it, the
   * Wasm kernel calls the TypeScript version, and only one thread can run the rule.
   */
  readonly inWasm?: () => WasmBytes;
  /** `words` returns the kernel's current memory, which is replaced when it grows. */
  readonly inTypeScript: (words: () => Int32Array) => StepWindow;
}

/** The inner loops, on addresses in the kernel's own memory. See `layout.ts`. */
interface KernelCode {
  /** Steps the awake tiles. `shared/tile-rounds.ts` says when it stops and what it returns. */
  readonly runRounds: () => number;
  readonly listAwakeGroups: (most: number) => number;
  /** Writes to `target` the middle of four quarters (HashLife leaves of 32 × 32 cells) after 0 to 16 generations. */
  readonly stepQuarters: (nw: number, ne: number, sw: number, se: number, generations: number, target: number) => void;
  /**
   * Adds 64-bit rows to others, moved `shift` cells to the right (-63 to 63), where they land from bit `left` up to
   * `right`. Returns 0 if that added nothing.
   */
  readonly addRows: (from: number, to: number, rows: number, shift: number, left: number, right: number) => number;
  /** Empties 64-bit rows, apart from the bits from `left` up to `right`. */
  readonly clipRows: (from: number, rows: number, left: number, right: number) => void;
  readonly hashQuarter: (quarter: number, bytes: number) => number;
  /** Returns 1 if two quarters hold the same cells, and otherwise 0. */
  readonly sameQuarter: (a: number, b: number, bytes: number) => number;
  readonly countCells: (from: number, bytes: number) => number;
}

/** HashLife's loops over lists of nodes. `shared/node-index.ts` and `shared/node-batches.ts` describe them. */
export interface NodeCode {
  readonly joinQuads: (from: number, count: number, to: number) => void;
  readonly joinParts: () => void;
  readonly indexNodes: (first: number, places: number) => void;
  readonly pickUnknown: (from: number, end: number, to: number, result: number, key: number) => number;
  readonly listNines: (nodes: number, count: number, parts: number) => void;
  readonly listFours: (parts: number, count: number) => void;
  readonly listMiddles: (nodes: number, count: number) => void;
  readonly takeResults: (nodes: number, count: number, result: number) => void;
  readonly keepResults: (nodes: number, count: number, from: number, result: number, key: number) => void;
}

export interface Kernel {
  readonly code: KernelCode & NodeCode;
  /** All of the memory. `reserve` replaces this array, and so may `Threads`. */
  words: Int32Array;
  /** See `WasmInstance`. */
  unused?: readonly [from: number, to: number];
  /** Makes the memory at least this large. Throws a `RangeError` if the device has too little. */
  reserve(bytes: number): void;
}

/** A source of kernels. Each engine gets one of its own, so memory is freed with the engine. */
export interface Kernels {
  readonly name: 'wasm' | 'typescript';
  /** A kernel without a program cannot step cells, and all of its memory is the caller's. */
  create(program?: Program): Kernel;
}
