import type { Series } from './protocol.ts';

const MOST_SAMPLES = 8192;
const SAMPLE_BYTES = 90;

interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

/** Population against generation, in bounded memory: when full, it keeps every other sample and takes half as many. */
export class PopulationLog {
  private samples: Sample[] = [];
  private spacing = 0n;

  get bytes(): number {
    return this.samples.length * SAMPLE_BYTES;
  }

  record(generation: bigint, population: bigint): void {
    const { samples } = this;
    const count = samples.length;
    if (count > 0 && generation <= samples[count - 1].generation) return;
    // The newest sample is always kept, in place of the one before if that came too soon.
    if (count >= 2 && samples[count - 1].generation - samples[count - 2].generation < this.spacing) samples.pop();
    if (samples.push({ generation, population }) <= MOST_SAMPLES) return;
    this.samples = samples.filter((_, i) => i % 2 === 0);
    this.spacing = (generation - samples[0].generation) / BigInt(MOST_SAMPLES / 2);
  }

  before(end: bigint): Sample[] {
    return this.samples.filter(({ generation }) => generation < end);
  }
}

export function thinned(samples: readonly Sample[], count: number): Series {
  const stride = Math.max(1, Math.ceil(samples.length / count));
  const kept = samples.filter((_, i) => i % stride === 0 || i === samples.length - 1);
  return {
    generations: kept.map(({ generation }) => generation),
    populations: kept.map(({ population }) => population),
  };
}
