/** A gate's number in its circuit. It stands for one bit of every cell at once. */
export type Signal = number;

export const ZERO: Signal = 0;
export const ONE: Signal = 1;

/**
 * `plane` reads the bit plane numbered `a`. `west` and `east` give each cell the bit of its neighbour on that side.
 * Those and the logic on them work within a row. `above`, `level` and `below` give such a signal as it is in the row
 * above a cell, its own or the one below, so whatever is worked out for a row serves three. Outputs come after them.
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
  /** Whether it works within a row. */
  readonly ofRow: boolean;
}

/** From the planes of a 3 × 3 block to those of its centre. Each gate comes after those that it reads. */
export interface Circuit {
  readonly gates: readonly Gate[];
  readonly outputs: readonly Signal[];
}

export const ROWS = ['above', 'level', 'below'] as const;

/** Puts a gate at the end of a list. */
export function addGate(gates: Gate[], operation: Operation, a = ZERO, b = ZERO, c = ZERO): Signal {
  const isSource = operation === 'plane' || gates.length <= ONE;
  const ofRow = isSource || (gates[a].ofRow && !ROWS.some((row) => row === operation));
  return gates.push({ operation, a, b, c, ofRow }) - 1;
}

/** A plane's own rows are one row on in memory. Reading them there spares a register and a shuffle. */
export const isOwnPlane = (gates: readonly Gate[], { operation, a }: Gate): boolean =>
  operation === 'level' && gates[a].operation === 'plane';
