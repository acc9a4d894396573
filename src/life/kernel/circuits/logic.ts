// Builds gates that test a cell's state, and gates that give it a new one.
import { planeBitsOf, planesFor } from '../../pattern/pattern.ts';
import type { CircuitBuilder } from './circuit-builder.ts';
import { ONE, ZERO, type Signal } from './circuit.ts';

/**
 * A boolean function of some bits, with the first input as the lowest bit. It gives null for values that never occur.
 */
type BitFunction = (bits: number) => boolean | null;

/** Merges two truth tables, or gives null if they disagree. A table has "0", "1" or "-" (don't care) for each value. */
function merged(a: string, b: string): string | null {
  let both = '';
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i] && a[i] !== '-' && b[i] !== '-') return null;
    both += a[i] === '-' ? b[i] : a[i];
  }
  return both;
}

const inverse = (table: string) => table.replace(/[01]/g, (bit) => (bit === '0' ? '1' : '0'));

/** Builds gates for a function by splitting on its last input first. Equal subtables share their gates. */
function decide(circuit: CircuitBuilder, inputs: readonly Signal[], truth: BitFunction): Signal {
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

/**
 * A signal that is set for the cells whose state passes `test`. `planes` are a cell's planes under a rule with
 * `states`.
 */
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

/**
 * The planes of the next generation. A cell takes each state in `changes` where that signal is set, and keeps its `own`
 * planes where `stays` is set. No two of these signals may be set at once.
 */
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
