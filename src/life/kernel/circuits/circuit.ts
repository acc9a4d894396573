// A circuit is a rule as a list of logic gates, each of which works on one bit of many cells at once.

/** A gate's index in its circuit, which stands for the gate's output: one bit for every cell. */
export type Signal = number;

export const ZERO: Signal = 0;
export const ONE: Signal = 1;

/**
 * `plane` reads the bit plane numbered `a`. `west` and `east` give each cell the bit of its neighbour on that side.
 * These, and logic on them, are per-row signals. `above`, `level` and `below` give a per-row signal as it is in the row
 * above a cell, in its own row or in the row below, so what is computed for one row serves three. Outputs must come
 * after one of those three.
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
  const isSource = operation === 'plane' || gates.length <= ONE;
  const isPerRow = isSource || (gates[a].isPerRow && !ROWS.some((row) => row === operation));
  return gates.push({ operation, a, b, c, isPerRow }) - 1;
}

/**
 * Whether a gate is a plane in the cell's own row. That can be read straight from memory, one row on, which spares a
 * register and a shuffle.
 */
export const isOwnPlane = (gates: readonly Gate[], { operation, a }: Gate): boolean =>
  operation === 'level' && gates[a].operation === 'plane';
