import { ListPool } from './list-pool.ts';

/** The demand on no cells, which is always met. */
const MET = 0;

/** A way to go on: if the next cell's state is in `set`, then `rest` is what is still demanded. */
interface Move {
  readonly set: number;
  readonly rest: number;
}

/**
 * Numbers for sets of states and for demands, so that equal ones are the same number.
 * A demand is what a transition asks of the cells that have not been looked at: a set for the first, and a demand for
 * the rest. Under `permute` its sets are sorted, and the cells may meet them in any order.
 */
export class Demands {
  /** For each set, a 1 for each state in it. */
  readonly flags: Uint8Array[] = [];
  /** For each set, its states or all of the others, whichever are fewer. Either splits the states in the same way. */
  readonly splitters: (readonly number[])[] = [];
  private readonly sets = new ListPool();
  private readonly demands = new ListPool();
  private readonly moves = new Map<number, readonly Move[]>();
  private readonly scratch = new Int32Array(8);
  private readonly allStates: readonly number[];

  constructor(
    states: number,
    private readonly spend: (steps: number) => void,
  ) {
    this.allStates = Array.from({ length: states }, (_, state) => state);
    this.demands.add(-1, this.scratch, 1);
  }

  get size(): number {
    return this.demands.size;
  }

  setOf(members: readonly number[]): number {
    const bits = this.scratch.fill(0);
    for (const state of members) bits[state >> 5] |= 1 << (state & 31);
    const set = this.sets.add(0, bits, bits.length);
    if (set === this.flags.length) {
      const flags = new Uint8Array(this.allStates.length);
      for (const state of members) flags[state] = 1;
      this.flags.push(flags);
      this.splitters.push(
        members.length * 2 > flags.length ? this.allStates.filter((state) => !flags[state]) : members,
      );
      this.spend(200 + 4 * flags.length);
    }
    return set;
  }

  demand(first: number, rest: number): number {
    this.spend(16);
    this.scratch[0] = rest;
    return this.demands.add(first, this.scratch, 1);
  }

  inOrder(sets: readonly number[]): number {
    return sets.reduceRight((rest, set) => this.demand(set, rest), MET);
  }

  /** The demand that any states of so many cells meet. */
  anything(cells: number): number {
    return this.inOrder(Array<number>(cells).fill(this.setOf(this.allStates)));
  }

  firstOf(demand: number): number {
    return this.demands.tagOf(demand);
  }

  restOf(demand: number): number {
    return this.demands.items[demand];
  }

  /** The ways to go on when the next cell may meet any of a demand's sets. */
  movesInAnyOrder(demand: number): readonly Move[] {
    let moves = this.moves.get(demand);
    if (!moves) {
      const sets: number[] = [];
      for (let rest = demand; rest !== MET; rest = this.restOf(rest)) sets.push(this.firstOf(rest));
      const distinct = [...new Set(sets)];
      this.spend(distinct.length * (100 + 4 * this.allStates.length));
      moves = distinct.map((set) => {
        // A cell that meets a set and also a part of it had better take the part, which is harder to meet.
        const parts = distinct.filter((other) => other !== set && this.includes(set, other));
        const takes = (state: number) => this.flags[set][state] && !parts.some((part) => this.flags[part][state]);
        return {
          set: parts.length ? this.setOf(this.allStates.filter(takes)) : set,
          rest: this.inOrder(sets.toSpliced(sets.indexOf(set), 1)),
        };
      });
      this.moves.set(demand, moves);
    }
    return moves;
  }

  private includes(set: number, part: number): boolean {
    const { items } = this.sets;
    const whole = this.sets.startOf(set);
    const inner = this.sets.startOf(part);
    for (let word = 0; word < this.scratch.length; word++) if (items[inner + word] & ~items[whole + word]) return false;
    return true;
  }
}
