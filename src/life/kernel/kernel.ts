/**
 * One generation of the window, in place. Each row from the address `from` up to `to` becomes the next state of the row
 * below it, in every plane. Both are multiples of 16. `generation` counts from 0 since the window was filled.
 */
export type StepWindow = (from: number, to: number, generation: number) => void;

/** A rule, as a kernel of either kind runs it. */
export interface Program {
  readonly planes: number;
  readonly inWasm: (memory: WebAssembly.Memory) => StepWindow;
  /** `words` gives the kernel's memory as it is just now. */
  readonly inTypeScript: (words: () => Int32Array) => StepWindow;
}

/** The inner loops, on addresses in the kernel's own memory. See `layout.ts`. */
export interface KernelCode {
  /** See `shared/tile-rounds.ts`. */
  readonly runRounds: () => number;
  /** Writes to `target` the middle 32 × 32 cells of four quarters, 0 to 16 generations on. */
  readonly stepQuarters: (nw: number, ne: number, sw: number, se: number, generations: number, target: number) => void;
  /**
   * Adds 64-bit rows to others, moved `shift` cells to the right (-63 to 63) and without `inset` cells at either end.
   * Returns 0 if that added nothing.
   */
  readonly addRows: (from: number, to: number, rows: number, shift: number, inset: number) => number;
  readonly hashQuarter: (quarter: number, bytes: number) => number;
  /** 1 if they hold the same cells, otherwise 0. */
  readonly sameQuarter: (a: number, b: number, bytes: number) => number;
  readonly countCells: (from: number, bytes: number) => number;
}

/** HashLife's loops over lists of nodes. They are written once, and described, in `shared`. */
export interface NodeCode {
  readonly joinQuads: (from: number, count: number, to: number) => void;
  readonly indexNodes: (first: number, places: number) => void;
  readonly pickUnknown: (from: number, end: number, to: number, result: number, step: number) => number;
  readonly joinNines: (nodes: number, count: number, parts: number) => void;
  readonly joinFours: (parts: number, count: number) => void;
  readonly takeMiddles: (nodes: number, count: number) => void;
  readonly takeResults: (nodes: number, count: number, result: number) => void;
  readonly keepResults: (nodes: number, count: number, from: number, result: number, step: number) => void;
}

export interface Kernel {
  readonly code: KernelCode & NodeCode;
  /** All of the memory. `reserve` replaces this array. */
  words: Int32Array;
  /** Makes the memory at least this large. Throws a `RangeError` if the device has too little. */
  reserve(bytes: number): void;
}

/** A source of kernels. Each engine gets one of its own, so memory is freed with the engine. */
export interface Kernels {
  readonly name: 'wasm' | 'typescript';
  /** Without a program it cannot step cells, and all of its memory is the caller's. */
  create(program?: Program): Kernel;
}
