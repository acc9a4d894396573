import { LIFE, MOORE, SELF, type Rule } from '../rules/rule.ts';
import {
  COEFFICIENTS,
  HAS_0_1,
  HAS_4_5,
  HAS_8,
  MODE,
  MODE_COUNT,
  MODE_LIFE,
  MODE_TABLE,
  PARTS,
  TABLE,
  TERMS,
} from './layout.ts';

/** The inner loops, on addresses in the kernel's own memory. See `layout.ts`. */
export interface KernelCode {
  /**
   * Advances a tile by 1 to 4 generations, from buffer `phase` into the other. Bit i of `pairs` asks for rows 2i
   * and 2i + 1. Returns, in the same form, the rows that differ from what the other buffer held.
   */
  readonly stepTile: (tile: number, phase: number, pairs: number, generations: number) => number;
  /** Steps the pending rows of the first `count` tiles at `VISITS`, and notes there what changed. */
  readonly visitTiles: (count: number, phase: number, generations: number) => void;
  /** See `shared/wake-tiles.ts`. */
  readonly wakeTiles: (first: number, end: number, phase: number) => number;
  /** Writes to `target` the middle 32 × 32 cells of four quarters, 0 to 16 generations on. */
  readonly stepQuarters: (nw: number, ne: number, sw: number, se: number, generations: number, target: number) => void;
  /**
   * Adds 64-bit rows to others, moved `shift` cells to the right (-63 to 63) and cut to `width` cells (56 or 64).
   * Returns 0 if that added nothing.
   */
  readonly addRows: (from: number, to: number, rows: number, shift: number, width: number) => number;
  readonly hashQuarter: (quarter: number) => number;
  /** 1 if they hold the same cells, otherwise 0. */
  readonly sameQuarter: (a: number, b: number) => number;
  readonly countCells: (from: number, bytes: number) => number;
}

/** HashLife's loops over lists of nodes. They are written once, and described, in `shared`. */
export interface NodeCode {
  readonly joinQuads: (count: number, to: number) => void;
  readonly indexNodes: (first: number, places: number) => void;
  readonly pickUnknown: (from: number, end: number, to: number, result: number, step: number) => number;
  readonly joinNines: (nodes: number, count: number, parts: number) => void;
  readonly joinFours: (parts: number, count: number) => void;
  readonly joinOnes: (parts: number, count: number) => void;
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
  /** Without a rule it cannot step cells, and all of its memory is the caller's. */
  create(rule?: Rule): Kernel;
}

/** The coefficients of the rule as a polynomial in the bits of the neighbour count. */
function polynomialOf({ table }: Rule): number[] {
  const terms = Array.from({ length: 9 }, (_, count) => {
    const code = count <= 4 ? (1 << count) - 1 : ((2 << count) - 1) & MOORE;
    return table[code] | (table[code | SELF] << 1);
  });
  for (let bit = 1; bit <= 8; bit <<= 1) {
    for (let term = 0; term <= 8; term++) if (term & bit) terms[term] ^= terms[term ^ bit];
  }
  return terms;
}

function fillTable(next: Uint8Array, { table }: Rule): void {
  for (let cells = 1; cells < 1 << 18; cells++) {
    const first = table[(cells & 7) | ((cells >> 3) & 56) | ((cells >> 6) & 448)];
    // Without its first column this is an earlier entry, which holds the other three cells.
    next[cells] = first | ((next[(cells >> 1) & 0b011111_011111_011111] << 1) & 15);
  }
}

export function installRule(words: Int32Array, rule: Rule): void {
  if (rule.totalistic && rule.neighbours === MOORE) {
    words[MODE >> 2] = rule.text === LIFE.text ? MODE_LIFE : MODE_COUNT;
    const terms = polynomialOf(rule);
    words.set(terms, TERMS >> 2);
    words[PARTS >> 2] =
      (terms[0] | terms[1] ? HAS_0_1 : 0) | (terms[4] | terms[5] ? HAS_4_5 : 0) | (terms[8] ? HAS_8 : 0);
    // The coefficient that is 1 for dead and live cells alike.
    words.fill(-1, (COEFFICIENTS + 48) >> 2, (COEFFICIENTS + 64) >> 2);
  } else {
    words[MODE >> 2] = MODE_TABLE;
    fillTable(new Uint8Array(words.buffer, TABLE), rule);
  }
}
