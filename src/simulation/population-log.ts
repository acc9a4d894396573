import type { Series } from './protocol.ts';

const MOST_SAMPLES = 8192;

/** Population against generation, in bounded memory: when full, it keeps every other sample and takes half as many. */
export class PopulationLog {
  private generations: bigint[] = [];
  private populations: bigint[] = [];
  private spacing = 0n;

  record(generation: bigint, population: bigint): void {
    const { generations, populations } = this;
    if (generation <= (generations.at(-1) ?? -1n)) return;
    // The newest sample is always kept, in place of the one before if that came too soon.
    const count = generations.length;
    const at = count >= 2 && generations[count - 1] - generations[count - 2] < this.spacing ? count - 1 : count;
    generations[at] = generation;
    populations[at] = population;
    if (generations.length <= MOST_SAMPLES) return;
    this.generations = generations.filter((_, i) => i % 2 === 0);
    this.populations = populations.filter((_, i) => i % 2 === 0);
    this.spacing = (generation - generations[0]) / BigInt(MOST_SAMPLES / 2);
  }

  thinned(first: bigint, last: bigint, most: number): Series {
    const inRange = [...this.generations.keys()].filter(
      (i) => this.generations[i] >= first && this.generations[i] <= last,
    );
    const stride = Math.max(1, Math.ceil(inRange.length / most));
    const kept = inRange.filter((_, i) => i % stride === 0 || i === inRange.length - 1);
    return { generations: kept.map((i) => this.generations[i]), populations: kept.map((i) => this.populations[i]) };
  }

  /** Forgets a generation and all after it. */
  forgetFrom(generation: bigint): void {
    const kept = this.generations.findLastIndex((sampled) => sampled < generation) + 1;
    this.generations.length = this.populations.length = kept;
    if (kept < MOST_SAMPLES / 4) this.spacing = 0n;
  }
}
