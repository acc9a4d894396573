import { LEAF_WORDS } from './pattern.ts';

const LEAVES_PER_BUFFER = 64;

/**
 * Gives the bits for many new leaves. Those of one plane share buffers, since allocating each alone would take most of
 * the time of reading a file. A buffer lasts as long as any of its leaves, so the first ones are small.
 */
export class LeafAllocator {
  private buffer = new ArrayBuffer(0);
  private usedBytes = 0;
  private leaves = 0;

  blank(planes: number): Int32Array {
    // A leaf with more planes may be replaced by a shorter one, which would leave a hole.
    if (planes > 1) return new Int32Array(planes * LEAF_WORDS);
    this.leaves++;
    if (this.usedBytes === this.buffer.byteLength) {
      this.buffer = new ArrayBuffer(Math.min(this.leaves, LEAVES_PER_BUFFER) * LEAF_WORDS * 4);
      this.usedBytes = 0;
    }
    const bits = new Int32Array(this.buffer, this.usedBytes, LEAF_WORDS);
    this.usedBytes += bits.byteLength;
    return bits;
  }
}
