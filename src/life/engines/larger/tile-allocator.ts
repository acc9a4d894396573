import { outOfMemory } from '../../errors.ts';
import { FIRST_FREE_WORD, PLANE_WORDS } from '../../kernel/larger-layout.ts';
import { allocating } from '../memory.ts';
import type { LargerKernel } from './larger-kernel.ts';

/** The kernel's addresses are signed 32-bit counts of bytes, which limits its memory. */
const MAX_WORDS = 2 ** 29 - 2 ** 16;

/**
 * Allocates tiles and scratch space in a kernel's memory, within a budget. Any allocation may replace `kernel.words`.
 */
export class TileAllocator {
  /** A tile that stays empty. */
  readonly blank: number;
  private readonly free: number[] = [];
  private readonly maxWords: number;
  private used = FIRST_FREE_WORD;
  private scratch = { start: 0, length: 0 };

  constructor(
    readonly kernel: LargerKernel,
    readonly planes: number,
    private readonly budgetBytes: number,
  ) {
    this.maxWords = Math.min(Math.floor(budgetBytes / 4), MAX_WORDS);
    this.blank = this.newTile();
  }

  get isHalfFull(): boolean {
    return this.used - this.free.length * this.planes * PLANE_WORDS > this.maxWords / 2;
  }

  newTile(): number {
    const length = this.planes * PLANE_WORDS;
    const tile = this.free.pop() ?? this.take(length);
    this.kernel.words.fill(0, tile, tile + length);
    return tile;
  }

  release(tile: number): void {
    this.free.push(tile);
  }

  /** Returns the address of `length` words of scratch space, which are valid until the next call. */
  scratchSpace(length: number): number {
    if (length > this.scratch.length) {
      const { start, length: outgrown } = this.scratch;
      const padded = (length + (length >> 2) + 15) & -16;
      this.scratch = { start: this.take(padded), length: padded };
      // The outgrown scratch space is cut up into free tiles.
      for (let size = this.planes * PLANE_WORDS, at = 0; at + size <= outgrown; at += size) this.release(start + at);
    }
    return this.scratch.start;
  }

  private take(length: number): number {
    const { kernel, used, maxWords } = this;
    const end = used + length;
    if (end > maxWords) throw outOfMemory(this.budgetBytes);
    if (end > kernel.words.length) allocating(() => kernel.grow(Math.min(end + (end >> 1), maxWords)));
    this.used = end;
    return used;
  }
}
