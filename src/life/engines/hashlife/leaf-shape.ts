import type { Kernel } from '../../kernel/kernel.ts';
import { QUARTER_BYTES } from '../../kernel/layout.ts';
import { LEAF_WORDS, type BlockSink } from '../../pattern/pattern.ts';

/**
 * How HashLife's leaves are laid out in a kernel's memory, and how they are stepped. A leaf is given by its address.
 */
export interface LeafShape {
  readonly kernel: Kernel;
  /** A leaf is 2^level cells a side. */
  readonly level: number;
  /** The size of a leaf, which is a multiple of 16. */
  readonly bytes: number;
  /** Writes to `target` the middle of four leaves after `generations`, which is at most half a leaf's side. */
  readonly step: (nw: number, ne: number, sw: number, se: number, generations: number, target: number) => void;
  /** Counts a leaf's cells that are set in one plane. */
  count(leaf: number, plane: number): number;
  send(leaf: number, x: number, y: number, sink: BlockSink): void;
  /** `read` copies the square at (x, y) of a `Pattern`'s leaf, `bits`, into this leaf. `write` copies it back. */
  read(leaf: number, bits: Int32Array, x: number, y: number): void;
  write(leaf: number, bits: Int32Array, x: number, y: number): void;
}

const ROWS = QUARTER_BYTES / 4;

/**
 * The word of a `Pattern`'s leaf that holds a row of its quarter at (x, y). Rows of further planes count on from 32.
 */
const wordOf = (row: number, x: number, y: number) => (row >> 5) * LEAF_WORDS + (y + (row & 31)) * 2 + (x >> 5);

/** Leaves of 32 × 32 cells in bit planes, which the kernel steps. Each is a quarter of a `Pattern`'s leaf. */
export const quarterLeaves = (kernel: Kernel, planes: number): LeafShape => ({
  kernel,
  level: 5,
  bytes: planes * QUARTER_BYTES,
  step: kernel.code.stepQuarters,
  count: (leaf, plane) => kernel.code.countCells(leaf + plane * QUARTER_BYTES, QUARTER_BYTES),
  send: (leaf, x, y, sink) => sink.addBlock(x, y, kernel.words, leaf >> 2, 1, ROWS, planes),
  read(leaf, bits, x, y) {
    const { words } = kernel;
    for (let row = 0; row < planes * ROWS; row++)
      words[(leaf >> 2) + row] = row * 4 < bits.length ? bits[wordOf(row, x, y)] : 0;
  },
  write(leaf, bits, x, y) {
    const { words } = kernel;
    for (let row = 0; row < planes * ROWS; row++) bits[wordOf(row, x, y)] = words[(leaf >> 2) + row];
  },
});
