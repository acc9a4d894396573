import { countBits } from '../bits.ts';

/**
 * A two-state rule without B0. A cell's surroundings are a 9-bit code, read in rows from the north-west:
 * bit 0 is NW, bit 4 the cell itself and bit 8 SE.
 */
export interface Rule {
  /** The canonical rule string. */
  readonly text: string;
  /** The next state for each code. */
  readonly table: Uint8Array;
  /** The bits of a code that count as neighbours. */
  readonly neighbours: number;
  /** True when only the number of live neighbours matters, not where they stand. */
  readonly totalistic: boolean;
}

export const SELF = 1 << 4;
export const MOORE = 0b111_101_111;
export const VON_NEUMANN = 0b010_101_010;
export const HEXAGONAL = 0b110_101_011;

export const LIFE: Rule = {
  text: 'B3/S23',
  table: Uint8Array.from({ length: 512 }, (_, code) => Number(countBits(code) === 3 || countBits(code & MOORE) === 3)),
  neighbours: MOORE,
  totalistic: true,
};
