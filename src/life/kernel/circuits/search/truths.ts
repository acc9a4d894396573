import { ONE, ROWS, type Gate, type Signal } from '../circuit.ts';

/** What a signal is for each of some 3 × 3 blocks, a bit to a block. Spare bits are for the empty block. */
export type Truth = Int32Array;

export function truthOver(codes: readonly number[], bitFor: (code: number) => number): Truth {
  const truth = new Int32Array(Math.ceil(codes.length / 32));
  for (let i = 0; i < codes.length; i++) truth[i >> 5] |= bitFor(codes[i]) << i;
  return truth;
}

export const bitIn = (truth: Truth, place: number): number => (truth[place >> 5] >>> place) & 1;

const LOGIC: Partial<Record<Gate['operation'], (a: number, b: number) => number>> = {
  not: (a) => ~a,
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

/** Whether a gate only combines others at the same cell, once the rows have been brought together. */
export const combines = ({ operation, ofRow }: Gate): boolean => !ofRow && operation in LOGIC;

/** The truth of any signal that depends on nothing but `alive`, in the blocks with these codes. `gates` may grow. */
export function truthsOf(gates: readonly Gate[], alive: Signal, codes: readonly number[]): (signal: Signal) => Truth {
  const known = new Map<number, Truth>();
  const workOut = (signal: Signal, bit: number): Truth => {
    if (signal === alive) return truthOver(codes, (code) => (code >> bit) & 1);
    if (signal <= ONE) return truthOver(codes, () => signal);
    const { operation, a, b } = gates[signal];
    const logic = LOGIC[operation];
    if (operation === 'west' || operation === 'east') return at(a, bit + (operation === 'west' ? -1 : 1));
    if (!logic) return at(a, bit + 3 * (ROWS.findIndex((row) => row === operation) - 1));
    const second = at(b, bit);
    return at(a, bit).map((word, i) => logic(word, second[i]));
  };
  /** As the signal is at the cell with this bit in a code. */
  const at = (signal: Signal, bit: number): Truth => {
    const truth = known.get(signal * 9 + bit) ?? workOut(signal, bit);
    known.set(signal * 9 + bit, truth);
    return truth;
  };
  return (signal) => at(signal, 4);
}
