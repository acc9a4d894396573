// Gates that tell a cell's states apart, and that give it new ones.
import { planeBitsOf, planesFor } from '../../pattern/pattern.ts';
import type { CircuitBuilder } from './circuit-builder.ts';
import { ONE, ZERO, type Signal } from './circuit.ts';

/** A function of some bits, the first of which is the lowest. It gives null for values that never occur. */
type Truth = (bits: number) => boolean | null;

/** One table that says all that two do, if they never disagree. A table is "0", "1" or "-" for each value. */
function merged(a: string, b: string): string | null {
  let both = '';
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i] && a[i] !== '-' && b[i] !== '-') return null;
    both += a[i] === '-' ? b[i] : a[i];
  }
  return both;
}

const inverse = (table: string) => table.replace(/[01]/g, (bit) => (bit === '0' ? '1' : '0'));

/** Decides on the last input first, and shares every part that it meets again. */
function decide(circuit: CircuitBuilder, inputs: readonly Signal[], truth: Truth): Signal {
  const built = new Map<string, Signal>();
  const build = (table: string, input: number): Signal => {
    if (!table.includes('1')) return ZERO;
    if (!table.includes('0')) return ONE;
    let signal = built.get(table);
    if (signal !== undefined) return signal;
    const clear = table.slice(0, table.length / 2);
    const set = table.slice(table.length / 2);
    const either = merged(clear, set);
    const opposite = merged(clear, inverse(set));
    if (either) signal = build(either, input - 1);
    else if (opposite) signal = circuit.xor(inputs[input], build(opposite, input - 1));
    else signal = circuit.select(inputs[input], build(set, input - 1), build(clear, input - 1));
    built.set(table, signal);
    return signal;
  };
  const values = Array.from({ length: 2 ** inputs.length }, (_, bits) => truth(bits));
  return build(values.map((value) => (value === null ? '-' : Number(value))).join(''), inputs.length - 1);
}

export const planesIn = (circuit: CircuitBuilder, states: number): Signal[] =>
  Array.from({ length: planesFor(states) }, (_, plane) => circuit.plane(plane));

/** Set for the cells whose state passes a test. `planes` are a cell's, under a rule with so many states. */
export function whereState(
  circuit: CircuitBuilder,
  planes: readonly Signal[],
  states: number,
  test: (state: number) => boolean,
): Signal {
  return decide(circuit, planes, (bits) => {
    const state = (bits + 1) >> 1;
    return state < states && planeBitsOf(state) === bits ? test(state) : null;
  });
}

/** The planes of cells that take each state where its signal is set, and `own` where `stays` is. No two are set at once. */
export const nextPlanes = (
  circuit: CircuitBuilder,
  own: readonly Signal[],
  stays: Signal,
  changes: readonly (readonly [state: number, where: Signal])[],
): Signal[] =>
  own.map((bits, plane) =>
    circuit.or(
      circuit.and(bits, stays),
      ...changes.flatMap(([state, where]) => ((planeBitsOf(state) >> plane) & 1 ? where : [])),
    ),
  );
