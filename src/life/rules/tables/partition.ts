/**
 * Keeps states in groups, and splits the groups by one set after another. A split takes time in proportion to its set.
 */
export class Partition {
  private readonly groupOf: Int32Array;
  /** For each group: its size, how many of its states are in the splitting set, and the group that those move to. */
  private readonly sizes: Int32Array;
  private readonly hits: Int32Array;
  private readonly targets: Int32Array;
  private count = 1;

  constructor(states: number) {
    this.groupOf = new Int32Array(states);
    this.sizes = new Int32Array(states);
    this.hits = new Int32Array(states);
    this.targets = new Int32Array(states);
  }

  reset(): void {
    this.groupOf.fill(0);
    this.sizes[0] = this.groupOf.length;
    this.count = 1;
  }

  split(set: readonly number[]): void {
    const { groupOf, sizes, hits, targets } = this;
    for (const state of set) hits[groupOf[state]]++;
    for (const state of set) {
      const group = groupOf[state];
      if (hits[group]) {
        targets[group] = hits[group] < sizes[group] ? this.count++ : group;
        sizes[group] -= hits[group];
        sizes[targets[group]] = hits[group];
        hits[group] = 0;
      }
      groupOf[state] = targets[group];
    }
  }

  /** Writes, for each state, the first state of its group. */
  writeFirsts(firsts: Int32Array): void {
    const { groupOf, targets } = this;
    for (let state = groupOf.length - 1; state >= 0; state--) targets[groupOf[state]] = state;
    for (let state = 0; state < groupOf.length; state++) firsts[state] = targets[groupOf[state]];
  }
}
