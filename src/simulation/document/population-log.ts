import type { Series } from '../protocol.ts';

const MOST_SAMPLES = 8192;
const SAMPLE_BYTES = 90;

interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

/**
 * Records population against generation in bounded memory. A full log drops every other sample, and doubles its
 * spacing.
 */
export class PopulationLog {
  private samples: Sample[] = [];
  /** The fewest generations between two samples. */
  private spacing = 0n;

  get bytes(): number {
    return this.samples.length * SAMPLE_BYTES;
  }

  record(generation: bigint, population: bigint): void {
    const { samples } = this;
    const next = this.firstFrom(generation);
    const before = samples[next - 1];
    const after = samples.at(next);
    if (after) {
      const isFar = (distance: bigint) => distance > 0n && distance >= this.spacing;
      if (!isFar(after.generation - generation) || (before && !isFar(generation - before.generation))) return;
    } else if (next >= 2 && before.generation - samples[next - 2].generation < this.spacing) {
      // The newest sample is always kept, in place of the one before if that came too soon.
      samples.pop();
    }
    samples.splice(next, 0, { generation, population });
    if (samples.length <= MOST_SAMPLES) return;
    this.samples = samples.filter((_, i) => i % 2 === 0);
    this.spacing = (samples[MOST_SAMPLES].generation - samples[0].generation) / BigInt(MOST_SAMPLES / 2);
  }

  /** A copy in which every generation is greater by `shift`. */
  renumbered(shift: bigint): PopulationLog {
    const copy = new PopulationLog();
    copy.samples = this.samples.map(({ generation, population }) => ({ generation: generation + shift, population }));
    copy.spacing = this.spacing;
    return copy;
  }

  before(end: bigint): Sample[] {
    return this.samples.filter(({ generation }) => generation < end);
  }

  /** The index of the first sample at or after a generation. */
  private firstFrom(generation: bigint): number {
    let low = 0;
    let high = this.samples.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.samples[middle].generation < generation) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Picks about `count` evenly spaced samples, always including the last. */
export function thinned(samples: readonly Sample[], count: number): Series {
  const stride = Math.max(1, Math.ceil(samples.length / count));
  const kept = samples.filter((_, i) => i % stride === 0 || i === samples.length - 1);
  return {
    generations: kept.map(({ generation }) => generation),
    populations: kept.map(({ population }) => population),
  };
}
