import type { Kernel } from '../../kernel/kernel.ts';
import { HEAP } from '../../kernel/layout.ts';
import { NUMBER_BITS, NUMBER_MASK } from '../../kernel/shared/node-layout.ts';
import { allocating } from '../memory.ts';
import { inPieces, type Chore } from './chore.ts';

/** The slots of an index that is at most two thirds full. */
export const slotsFor = (entries: number): number => 2 ** Math.ceil(Math.log2(entries * 1.5));

/** Unique leaves of so many bytes, in a kernel's memory. A leaf's id is its number, negated. */
export class LeafStore {
  count = 1;
  /** The lowest number that is vacant. */
  private next = 1;
  private index = new Int32Array(0);
  /** 0 for a number that is vacant. */
  private hashes = new Int32Array(0);

  constructor(
    private readonly kernel: Kernel,
    private readonly bytes: number,
  ) {}

  /** Where a leaf's cells are. The empty leaf, id 0, is the first and is never written. */
  addressOf(leaf: number): number {
    return HEAP - leaf * this.bytes;
  }

  /** All numbers are below this. */
  get room(): number {
    return this.hashes.length;
  }

  /** Where the cells of the next leaf go, before `intern`. */
  get draft(): number {
    return this.addressOf(-this.next);
  }

  intern(): number {
    const { code } = this.kernel;
    const { index, hashes, draft, next, bytes } = this;
    let hash = code.hashQuarter(draft, bytes);
    if (hash === 0 && code.sameQuarter(draft, HEAP, bytes) !== 0) return 0;
    hash ||= 1;
    const mask = index.length - 1;
    let slot = hash & mask;
    for (let entry = index[slot]; entry !== 0; entry = index[(slot = (slot + 1) & mask)]) {
      if ((entry ^ hash) >>> NUMBER_BITS !== 0) continue;
      if (code.sameQuarter(draft, this.addressOf(-(entry & NUMBER_MASK)), bytes) !== 0) return -(entry & NUMBER_MASK);
    }
    index[slot] = (hash & ~NUMBER_MASK) | next;
    hashes[next] = hash;
    this.count++;
    while (hashes[this.next] !== 0) this.next++;
    return -next;
  }

  *reserve(leaves: number): Chore {
    const { room } = this;
    const [hashes, index] = allocating(() => {
      this.kernel.reserve(this.addressOf(-leaves));
      return [new Int32Array(leaves), new Int32Array(slotsFor(leaves))];
    });
    yield* inPieces(0, room, (from, to) => hashes.set(this.hashes.subarray(from, to), from));
    [this.hashes, this.index] = [hashes, index];
    yield* inPieces(0, room, (from, to) => this.enter(from, to));
  }

  /** Frees the leaves whose numbers are not marked. */
  *sweep(marks: Uint8Array): Chore {
    const { hashes, index } = this;
    yield* inPieces(0, index.length, (from, to) => index.fill(0, from, to));
    yield* inPieces(1, hashes.length, (from, to) => {
      for (let number = from; number < to; number++) {
        if (marks[number] !== 0 || hashes[number] === 0) continue;
        hashes[number] = 0;
        this.count--;
      }
      this.enter(from, to);
    });
    this.next = hashes.indexOf(0, 1);
  }

  private enter(from: number, to: number): void {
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
