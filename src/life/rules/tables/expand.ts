import type { Demands } from './demands.ts';
import { MAX_TRANSITIONS, overLimit } from './limits.ts';
import { arrangementsOf } from './neighbourhoods.ts';
import type { Table, Term, Transition } from './read-table.ts';
import { fail } from './sections.ts';

/** A demand and the result of meeting it, in one number. */
export const candidateOf = (demand: number, result: number): number => (demand << 8) | result;

/** A transition whose terms are sets or, where negative, the complements of places in `bound`. */
interface Template {
  readonly bound: readonly Term[];
  readonly copies: number;
  readonly centre: number;
  /** One for each arrangement that makes a difference. */
  readonly rings: readonly (readonly number[])[];
  readonly result: Term;
}

function templatesOf({ transitions, symmetry, neighbourhood }: Table, demands: Demands): Template[] {
  const arrangements = arrangementsOf(symmetry, neighbourhood.cells.length - 1);
  const sets = new Map<Term, number>();
  const slotOf = (term: Term, { bound }: Transition): number => {
    if (bound.includes(term)) return ~bound.indexOf(term);
    const set = sets.get(term) ?? demands.setOf(term);
    sets.set(term, set);
    return set;
  };
  let total = 0;
  return transitions.map((transition) => {
    const { line, cells, result, bound } = transition;
    const [centre, ...ring] = cells.map((term) => slotOf(term, transition));
    const rings: number[][] = [];
    for (const places of arrangements) {
      const known = rings.some((other) => places.every((place, i) => ring[place] === other[i]));
      if (!known) rings.push(places.map((place) => ring[place]));
    }
    const copies = bound.reduce((product, { length }) => product * length, 1);
    total += copies * rings.length;
    if (total > MAX_TRANSITIONS) {
      fail(line, overLimit(MAX_TRANSITIONS, 'transitions, counting the copies for bound variables and symmetries'));
    }
    return { bound, copies, centre, rings, result };
  });
}

/** Every copy of every transition, in the order in which they are tried. Last come those that leave a cell as it is. */
export function expand(table: Table, demands: Demands): Int32Array {
  const singles = Array.from({ length: table.states }, (_, state) => demands.setOf([state]));
  const candidates: number[] = [];
  const values: number[] = [];
  const setIn = (slot: number): number => (slot < 0 ? singles[values[~slot]] : slot);

  for (const { bound, copies, centre, rings, result } of templatesOf(table, demands)) {
    const resultPlace = bound.indexOf(result);
    for (let copy = 0; copy < copies; copy++) {
      for (let place = 0, left = copy; place < bound.length; place++) {
        values[place] = bound[place][left % bound[place].length];
        left = Math.floor(left / bound[place].length);
      }
      for (const ring of rings) {
        const sets = ring.map(setIn);
        if (table.symmetry === 'permute') sets.sort((a, b) => a - b);
        const demand = demands.demand(setIn(centre), demands.inOrder(sets));
        candidates.push(candidateOf(demand, resultPlace < 0 ? result[0] : values[resultPlace]));
      }
    }
  }
  const anyRing = demands.anything(table.neighbourhood.cells.length - 1);
  singles.forEach((set, state) => candidates.push(candidateOf(demands.demand(set, anyRing), state)));
  return new Int32Array(candidates);
}
