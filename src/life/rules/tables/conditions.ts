import { ListPool } from './list-pool.ts';

/** The condition on no cells, which is always met. */
const MET = 0;

/** One way to advance a condition: if the next cell's state is in `set`, the later cells must meet `rest`. */
interface ConditionMove {
  readonly set: number;
  readonly rest: number;
}

/**
 * Gives ids to sets of states and to conditions, so that equal ones have the same id. A condition is what a transition
 * requires of the cells that have not been tested yet: a set of states for the first cell, and a condition for the
 * rest. Under `permute` its sets are sorted, and the cells may meet them in any order.
 */
export class ConditionPool {
  /** For each set, a 1 for each state in it. */
  readonly flags: Uint8Array[] = [];
  /** For each set, its states or all the other states, whichever are fewer. Both split a `Partition` the same way. */
  readonly splitters: (readonly number[])[] = [];
  private readonly sets = new ListPool();
  private readonly conditions = new ListPool();
  private readonly moves = new Map<number, readonly ConditionMove[]>();
  private readonly scratch = new Int32Array(8);
  private readonly allStates: readonly number[];

  /** `spend` counts work against the limit on compiling, and throws when that is passed. */
  constructor(
    states: number,
    private readonly spend: (steps: number) => void,
  ) {
    this.allStates = Array.from({ length: states }, (_, state) => state);
    this.conditions.add(-1, this.scratch, 1);
  }

  get size(): number {
    return this.conditions.size;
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

  condition(first: number, rest: number): number {
    this.spend(16);
    this.scratch[0] = rest;
    return this.conditions.add(first, this.scratch, 1);
  }

  inOrder(sets: readonly number[]): number {
    return sets.reduceRight((rest, set) => this.condition(set, rest), MET);
  }

  /** The condition that this many cells meet whatever their states. */
  anything(cells: number): number {
    return this.inOrder(Array<number>(cells).fill(this.setOf(this.allStates)));
  }

  firstOf(condition: number): number {
    return this.conditions.tagOf(condition);
  }

  restOf(condition: number): number {
    return this.conditions.items[condition];
  }

  /** The moves from a condition when the next cell may meet any of its sets. */
  movesInAnyOrder(condition: number): readonly ConditionMove[] {
    let moves = this.moves.get(condition);
    if (!moves) {
      const sets: number[] = [];
      for (let rest = condition; rest !== MET; rest = this.restOf(rest)) sets.push(this.firstOf(rest));
      const distinct = [...new Set(sets)];
      this.spend(distinct.length * (100 + 4 * this.allStates.length));
      moves = distinct.map((set) => {
        // A cell that is in a set and also in a subset of it should use up the subset, which is harder to meet.
        const parts = distinct.filter((other) => other !== set && this.includes(set, other));
        const takes = (state: number) => this.flags[set][state] && !parts.some((part) => this.flags[part][state]);
        return {
          set: parts.length ? this.setOf(this.allStates.filter(takes)) : set,
          rest: this.inOrder(sets.toSpliced(sets.indexOf(set), 1)),
        };
      });
      this.moves.set(condition, moves);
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
