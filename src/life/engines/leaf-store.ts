import type { Kernel } from '../kernel/kernel.ts';
import { HEAP, QUARTER_BYTES } from '../kernel/layout.ts';
import { NUMBER_BITS, NUMBER_MASK } from '../portable/node-layout.ts';

export const QUARTER_WORDS = QUARTER_BYTES / 4;

/** Where a leaf's cells are. The empty leaf, id 0, is the first and is never written. */
export const addressOf = (leaf: number): number => HEAP - leaf * QUARTER_BYTES;

/** The slots of an index that is at most two thirds full. */
export const slotsFor = (entries: number): number => 2 ** Math.ceil(Math.log2(entries * 1.5));

/** Unique squares of 32 × 32 cells in a kernel's memory. A leaf's id is its number, negated. */
export class LeafStore {
  count = 1;
  private index = new Int32Array(0);
  private hashes = new Int32Array(0);

  constructor(readonly kernel: Kernel) {}

  /** Where the cells of the next leaf go, before `intern`. */
  get draft(): number {
    return addressOf(-this.count);
  }

  intern(): number {
    const { code } = this.kernel;
    const { index, draft } = this;
    const hash = code.hashQuarter(draft);
    if (hash === 0 && code.sameQuarter(draft, HEAP) !== 0) return 0;
    const mask = index.length - 1;
    let slot = hash & mask;
    for (let entry = index[slot]; entry !== 0; entry = index[(slot = (slot + 1) & mask)]) {
      if ((entry ^ hash) >>> NUMBER_BITS !== 0) continue;
      if (code.sameQuarter(draft, addressOf(-(entry & NUMBER_MASK))) !== 0) return -(entry & NUMBER_MASK);
    }
    index[slot] = (hash & ~NUMBER_MASK) | this.count;
    this.hashes[this.count] = hash;
    return -this.count++;
  }

  reserve(leaves: number): void {
    this.kernel.reserve(addressOf(-leaves));
    const [hashes, index] = [new Int32Array(leaves), new Int32Array(slotsFor(leaves))];
    hashes.set(this.hashes.subarray(0, this.count));
    [this.hashes, this.index] = [hashes, index];
    this.fillIndex();
  }

  /** Keeps the leaves whose numbers are marked, slides them together, and replaces each mark by the new number. */
  compact(marks: Int32Array): void {
    let kept = 1;
    for (let old = 1; old < this.count; old++) {
      if (marks[old] === 0) continue;
      const from = addressOf(-old) >> 2;
      this.kernel.words.copyWithin(addressOf(-kept) >> 2, from, from + QUARTER_WORDS);
      this.hashes[kept] = this.hashes[old];
      marks[old] = kept++;
    }
    this.count = kept;
    this.index.fill(0);
    this.fillIndex();
  }

  private fillIndex(): void {
    const { index, hashes } = this;
    const mask = index.length - 1;
    for (let number = 1; number < this.count; number++) {
      let slot = hashes[number] & mask;
      while (index[slot] !== 0) slot = (slot + 1) & mask;
      index[slot] = (hashes[number] & ~NUMBER_MASK) | number;
    }
  }
}
