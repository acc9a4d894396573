import type { Rect } from '../geometry/geometry.ts';
import { crop, difference, erase, subtract, union } from './combine.ts';
import { EMPTY, type Pattern } from './pattern.ts';

export type PasteMode = 'or' | 'xor' | 'copy' | 'and';

/**
 * How pasted cells combine with the board's. `frame` is the pasted rectangle, in several parts if it wraps round an
 * edge.
 */
export interface PasteOptions {
  readonly mode: PasteMode;
  readonly frame: readonly Rect[];
}

export function pasted(base: Pattern, cells: Pattern, options?: PasteOptions): Pattern {
  switch (options?.mode) {
    case 'xor':
      return difference(base, cells);
    case 'copy':
      return union(
        options.frame.reduce((rest, rect) => erase(rest, rect), base),
        cells,
      );
    case 'and': {
      const inside = options.frame.reduce((all, rect) => union(all, crop(base, rect)), EMPTY);
      return subtract(base, subtract(inside, cells));
    }
    default:
      return union(base, cells);
  }
}
