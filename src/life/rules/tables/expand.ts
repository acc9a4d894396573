// Expands a table's transitions into one candidate for each value of their bound variables and each symmetry.
import type { ConditionPool } from './conditions.ts';
import { MAX_TRANSITIONS, overLimit } from './limits.ts';
import { arrangementsOf } from './neighbourhoods.ts';
import type { RuleTable, Term, Transition } from './read-table.ts';
import { fail } from './sections.ts';

/** Packs a condition's id, and the state that results from meeting it, into one number. */
export const candidateOf = (condition: number, result: number): number => (condition << 8) | result;

/** A transition whose cells are ids of sets. A negative id, ~i, stands for the bound variable `bound[i]`. */
interface Template {
  readonly bound: readonly Term[];
  readonly copies: number;
  readonly centre: number;
  /** The neighbours, once for each distinct arrangement that the symmetry gives. */
  readonly rings: readonly (readonly number[])[];
  readonly result: Term;
}

function templatesOf({ transitions, symmetry, neighbourhood }: RuleTable, conditions: ConditionPool): Template[] {
  const arrangements = arrangementsOf(symmetry, neighbourhood.cells.length - 1);
  const sets = new Map<Term, number>();
  const slotOf = (term: Term, { bound }: Transition): number => {
    if (bound.includes(term)) return ~bound.indexOf(term);
    const set = sets.get(term) ?? conditions.setOf(term);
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

/** Every copy of every transition, in the order in which they are tried. The last ones leave each state unchanged. */
export function expand(table: RuleTable, conditions: ConditionPool): Int32Array {
  const singles = Array.from({ length: table.states }, (_, state) => conditions.setOf([state]));
  const candidates: number[] = [];
  const values: number[] = [];
  const setIn = (slot: number): number => (slot < 0 ? singles[values[~slot]] : slot);

  for (const { bound, copies, centre, rings, result } of templatesOf(table, conditions)) {
    const resultPlace = bound.indexOf(result);
    for (let copy = 0; copy < copies; copy++) {
      for (let place = 0, left = copy; place < bound.length; place++) {
        values[place] = bound[place][left % bound[place].length];
        left = Math.floor(left / bound[place].length);
      }
      for (const ring of rings) {
        const sets = ring.map(setIn);
        if (table.symmetry === 'permute') sets.sort((a, b) => a - b);
        const condition = conditions.condition(setIn(centre), conditions.inOrder(sets));
        candidates.push(candidateOf(condition, resultPlace < 0 ? result[0] : values[resultPlace]));
      }
    }
  }
  const anyRing = conditions.anything(table.neighbourhood.cells.length - 1);
  singles.forEach((set, state) => candidates.push(candidateOf(conditions.condition(set, anyRing), state)));
  return new Int32Array(candidates);
}
