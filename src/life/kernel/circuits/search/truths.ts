// Truth tables of signals, which the search compares in order to find gates that can replace others.
import { ONE, ROWS, type Gate, type Signal } from '../circuit.ts';

/** A signal's value in each of a list of 3 × 3 blocks, one bit per block. Spare bits stand for the empty block. */
export type TruthTable = Int32Array;

export function truthOver(codes: readonly number[], bitFor: (code: number) => number): TruthTable {
  const truth = new Int32Array(Math.ceil(codes.length / 32));
  for (let i = 0; i < codes.length; i++) truth[i >> 5] |= bitFor(codes[i]) << i;
  return truth;
}

export const bitIn = (truth: TruthTable, place: number): number => (truth[place >> 5] >>> place) & 1;

const LOGIC: Partial<Record<Gate['operation'], (a: number, b: number) => number>> = {
  not: (a) => ~a,
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

/** Whether a gate only combines others at the same cell, once the rows have been brought together. */
export const combines = ({ operation, isPerRow }: Gate): boolean => !isPerRow && operation in LOGIC;

/**
 * Returns a function that gives the truth table, over the blocks in `codes`, of any signal that depends only on
 * `alive`. Gates may be added afterwards.
 */
export function truthsOf(
  gates: readonly Gate[],
  alive: Signal,
  codes: readonly number[],
): (signal: Signal) => TruthTable {
  const known = new Map<number, TruthTable>();
  const workOut = (signal: Signal, bit: number): TruthTable => {
    if (signal === alive) return truthOver(codes, (code) => (code >> bit) & 1);
    if (signal <= ONE) return truthOver(codes, () => signal);
    const { operation, a, b } = gates[signal];
    const logic = LOGIC[operation];
    if (operation === 'west' || operation === 'east') return at(a, bit + (operation === 'west' ? -1 : 1));
    if (!logic) return at(a, bit + 3 * (ROWS.findIndex((row) => row === operation) - 1));
    const second = at(b, bit);
    return at(a, bit).map((word, i) => logic(word, second[i]));
  };
  /** The truth table of a signal at the cell that has this bit in a code. */
  const at = (signal: Signal, bit: number): TruthTable => {
    const truth = known.get(signal * 9 + bit) ?? workOut(signal, bit);
    known.set(signal * 9 + bit, truth);
    return truth;
  };
  return (signal) => at(signal, 4);
}
