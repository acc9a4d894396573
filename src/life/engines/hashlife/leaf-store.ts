import type { Job } from '../../jobs.ts';
import type { Kernel } from '../../kernel/kernel.ts';
import { HEAP } from '../../kernel/layout.ts';
import { NUMBER_BITS, NUMBER_MASK } from '../../kernel/shared/node-layout.ts';
import { allocating } from '../memory.ts';
import { inChunks } from './chunks.ts';

/** The number of slots for a hash index that is at most two thirds full with this many entries. */
export const slotsFor = (entries: number): number => 2 ** Math.ceil(Math.log2(entries * 1.5));

/** Stores each distinct HashLife leaf once, in a kernel's memory. A leaf's id is its number, negated. */
export class LeafStore {
  count = 1;
  /** The lowest leaf number that is free. */
  private next = 1;
  private index = new Int32Array(0);
  /** Each leaf's hash by its number, and 0 for a number that is free. */
  private hashes = new Int32Array(0);

  constructor(
    private readonly kernel: Kernel,
    private readonly bytes: number,
  ) {}

  /** The address of a leaf's cells. The empty leaf, id 0, comes first and is never written. */
  addressOf(leaf: number): number {
    return HEAP - leaf * this.bytes;
  }

  /** Every leaf number is below this. */
  get capacity(): number {
    return this.hashes.length;
  }

  /** The address at which to write a new leaf's cells before calling `intern`. */
  get draft(): number {
    return this.addressOf(-this.next);
  }

  /** Returns the id of the leaf that has the cells at `draft`, and stores them if they are new. */
  intern(): number {
    const { code } = this.kernel;
    const { index, hashes, draft, next, bytes } = this;
    let hash = code.hashQuarter(draft, bytes);
    if (hash === 0 && code.sameQuarter(draft, HEAP, bytes) !== 0) return 0;
    hash ||= 1;
    const mask = index.length - 1;
    let slot = hash & mask;
    for (; index[slot] !== 0; slot = (slot + 1) & mask) {
      const entry = index[slot];
      if ((entry ^ hash) >>> NUMBER_BITS !== 0) continue;
      if (code.sameQuarter(draft, this.addressOf(-(entry & NUMBER_MASK)), bytes) !== 0) return -(entry & NUMBER_MASK);
    }
    index[slot] = (hash & ~NUMBER_MASK) | next;
    hashes[next] = hash;
    this.count++;
    while (hashes[this.next] !== 0) this.next++;
    return -next;
  }

  *reserve(leaves: number): Job {
    const { capacity } = this;
    const [hashes, index] = allocating(() => {
      this.kernel.reserve(this.addressOf(-leaves));
      return [new Int32Array(leaves), new Int32Array(slotsFor(leaves))];
    });
    yield* inChunks(0, capacity, (from, to) => hashes.set(this.hashes.subarray(from, to), from));
    this.hashes = hashes;
    this.index = index;
    yield* inChunks(0, capacity, (from, to) => this.addToIndex(from, to));
  }

  /** Frees the leaves whose numbers are not marked. */
  *sweep(marks: Uint8Array): Job {
    const { hashes, index } = this;
    yield* inChunks(0, index.length, (from, to) => index.fill(0, from, to));
    yield* inChunks(1, hashes.length, (from, to) => {
      for (let number = from; number < to; number++) {
        if (marks[number] !== 0 || hashes[number] === 0) continue;
        hashes[number] = 0;
        this.count--;
      }
      this.addToIndex(from, to);
    });
    this.next = hashes.indexOf(0, 1);
  }

  private addToIndex(from: number, to: number): void {
    const { index, hashes } = this;
    const mask = index.length - 1;
    for (let number = from; number < to; number++) {
      if (hashes[number] === 0) continue;
      let slot = hashes[number] & mask;
      while (index[slot] !== 0) slot = (slot + 1) & mask;
      index[slot] = (hashes[number] & ~NUMBER_MASK) | number;
    }
  }
}
