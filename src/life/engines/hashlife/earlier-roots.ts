import { bitLength } from '../../bits.ts';

/** A node of the arena, with its size and its place. */
export interface Square {
  readonly node: number;
  readonly level: number;
  readonly x: bigint;
  readonly y: bigint;
}

interface EarlierRoot {
  readonly root: Square;
  readonly generation: bigint;
}

const MAX_ROOTS = 512;
/** Thinning leaves one root for each factor of 2^4 in age, and no more than this many. */
const AGE_BITS_PER_ROOT = 4;
const MAX_THINNED_ROOTS = 8;

/**
 * The cells before each of HashLife's latest steps, oldest first, so that a step back need not start from a keyframe.
 * They cost nothing until a collection, which would have freed them.
 */
export class EarlierRoots {
  private roots: EarlierRoot[] = [];

  get nodes(): number[] {
    return this.roots.map(({ root }) => root.node);
  }

  add(root: Square, generation: bigint): void {
    this.roots.push({ root, generation });
    if (this.roots.length > MAX_ROOTS) this.roots.splice(0, MAX_ROOTS / 2);
  }

  /** Takes out the latest root in a range of generations, with all those after it. */
  takeBackTo(latest: bigint, earliest: bigint): EarlierRoot | undefined {
    const index = this.roots.findLastIndex(({ generation }) => generation <= latest);
    if (index < 0 || this.roots[index].generation < earliest) return undefined;
    return this.roots.splice(index)[0];
  }

  /** Keeps the last root, and the oldest of those that are about equally old. */
  thin(present: bigint): void {
    const ages = this.roots.map(({ generation }) => Math.floor(bitLength(present - generation) / AGE_BITS_PER_ROOT));
    this.roots = this.roots
      .filter((_, i) => ages[i] !== ages[i - 1] || i === ages.length - 1)
      .slice(-MAX_THINNED_ROOTS);
  }
}
