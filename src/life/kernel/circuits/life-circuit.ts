import { addGate, type Circuit, type Gate, type Operation, type Signal } from './circuit.ts';

/** The circuit for B3/S23, written out so that Life runs without the search that finds other rules' circuits. */
export function lifeCircuit(): Circuit {
  const gates: Gate[] = [];
  const gate = (operation: Operation) => (a?: Signal, b?: Signal) => addGate(gates, operation, a, b);
  const above = gate('above');
  const level = gate('level');
  const below = gate('below');
  const and = gate('and');
  const or = gate('or');
  const xor = gate('xor');
  gate('zero')();
  gate('one')();

  // Names ending in 1 and 2 are the ones and twos digits of a row's sums: of its two side cells (pair), and of all
  // three.
  const cell = gate('plane')(0);
  const west = gate('west')(cell);
  const east = gate('east')(cell);
  const pair1 = xor(west, east);
  const pair2 = and(west, east);
  const three1 = xor(pair1, cell);
  const three2 = or(pair2, and(pair1, cell));
  const above1 = above(three1);
  const beside1 = level(pair1);
  const below1 = below(three1);
  const above2 = above(three2);
  const beside2 = level(pair2);
  const below2 = below(three2);

  const partial = xor(above1, below1);
  const carry = or(and(above1, below1), and(partial, beside1));
  const twos = xor(xor(above2, below2), xor(beside2, carry));
  const underFour = xor(or(above2, below2), or(beside2, carry));
  return { gates, outputs: [and(and(twos, underFour), or(xor(partial, beside1), level(cell)))] };
}
