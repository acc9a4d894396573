// A circuit is a rule as a list of logic gates, each of which works on one bit of many cells at once.

/** A gate's index in its circuit, which stands for the gate's output: one bit for every cell. */
export type Signal = number;

export const ZERO: Signal = 0;
export const ONE: Signal = 1;

/**
 * A circuit has two stages, so that what is computed for one row serves the three rows that need it.
 *
 * The first stage looks along one row. `plane` reads bit number `a` of each cell's state, and `west` and `east` give
 * each cell the signal of its neighbour on that side. These, and logic on them, are per-row signals.
 *
 * The second stage joins rows. `above`, `level` and `below` give a per-row signal as it is in the row above a cell, in
 * its own row or in the row below. Outputs belong to the second stage, and no gate takes inputs from both.
 */
export type Operation =
  | 'zero'
  | 'one'
  | 'plane'
  | 'west'
  | 'east'
  | 'above'
  | 'level'
  | 'below'
  | 'not'
  | 'and'
  /** `a` and not `b`. */
  | 'andNot'
  | 'or'
  | 'xor'
  /** `a` where `c` is set, and elsewhere `b`. */
  | 'select';

export interface Gate {
  readonly operation: Operation;
  readonly a: number;
  readonly b: Signal;
  readonly c: Signal;
  /** Whether the gate is a per-row signal, which needs no other row. */
  readonly isPerRow: boolean;
}

/** Computes the planes of a cell from those of its 3 × 3 block. Each gate comes after those that it reads. */
export interface Circuit {
  readonly gates: readonly Gate[];
  readonly outputs: readonly Signal[];
}

export const ROWS = ['above', 'level', 'below'] as const;

/** Appends a gate to a list, and returns its signal. */
export function addGate(gates: Gate[], operation: Operation, a = ZERO, b = ZERO, c = ZERO): Signal {
  // The first two gates of every list are the constants `ZERO` and `ONE`, which read no other gate.
  const isSource = operation === 'plane' || gates.length <= ONE;
  const isPerRow = isSource || (gates[a].isPerRow && !ROWS.some((row) => row === operation));
  return gates.push({ operation, a, b, c, isPerRow }) - 1;
}

/**
 * Whether a gate is a bit of the state in the cell's own row. The Wasm loop can load that straight from memory, and need
 * not keep it in a register from the row before.
 */
export const isOwnPlane = (gates: readonly Gate[], { operation, a }: Gate): boolean =>
  operation === 'level' && gates[a].operation === 'plane';
