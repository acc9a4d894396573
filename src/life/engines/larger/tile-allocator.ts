import { outOfMemory } from '../../errors.ts';
import { FIRST_FREE_WORD, OUTLINE_WORDS, PLANE_WORDS } from '../../kernel/larger-layout.ts';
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
  private readonly tileWords: number;
  private readonly scratches = new Map<number | string, { start: number; length: number }>();

  constructor(
    readonly kernel: LargerKernel,
    readonly planes: number,
    private readonly budgetBytes: number,
  ) {
    this.maxWords = Math.min(Math.floor(budgetBytes / 4), MAX_WORDS);
    this.tileWords = planes * PLANE_WORDS + OUTLINE_WORDS;
    this.blank = this.newBlankTile();
  }

  get isHalfFull(): boolean {
    return this.used - this.free.length * this.tileWords > this.maxWords / 2;
  }

  /** The tile still holds whatever its memory did. */
  newTile(): number {
    return this.free.pop() ?? this.take(this.tileWords);
  }

  newBlankTile(): number {
    const tile = this.newTile();
    this.kernel.words.fill(0, tile, this.outlineOf(tile));
    return tile;
  }

  outlineOf(tile: number): number {
    return tile + this.planes * PLANE_WORDS;
  }

  /** How many scratch spaces of this length take only a small part of the budget. */
  affordableScratches(length: number): number {
    return Math.floor(this.maxWords / 8 / length);
  }

  release(tile: number): void {
    this.free.push(tile);
  }

  /** Returns the address of `length` words of scratch space, which are valid until the next call with that key. */
  scratchSpace(key: number | string, length: number): number {
    const { tileWords } = this;
    const old = this.scratches.get(key) ?? { start: 0, length: 0 };
    if (length <= old.length) return old.start;
    const padded = (length + (length >> 2) + 15) & -16;
    const start = this.take(padded);
    this.scratches.set(key, { start, length: padded });
    // The outgrown scratch space is cut up into free tiles.
    for (let at = 0; at + tileWords <= old.length; at += tileWords) this.release(old.start + at);
    return start;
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
