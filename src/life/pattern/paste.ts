import type { Rect } from '../geometry/geometry.ts';
import { crop, difference, erase, subtract, union } from './combine.ts';
import { EMPTY, type Pattern } from './pattern.ts';

export type PasteMode = 'or' | 'xor' | 'copy' | 'and';

/** How cells meet those that are there. `frame` is their rectangle, in several parts if it lies across an edge. */
export interface PasteOptions {
  readonly mode: PasteMode;
  readonly frame: readonly Rect[];
}

export function pasted(base: Pattern, cells: Pattern, pasting?: PasteOptions): Pattern {
  switch (pasting?.mode) {
    case 'xor':
      return difference(base, cells);
    case 'copy':
      return union(
        pasting.frame.reduce((rest, rect) => erase(rest, rect), base),
        cells,
      );
    case 'and': {
      const inside = pasting.frame.reduce((all, rect) => union(all, crop(base, rect)), EMPTY);
      return subtract(base, subtract(inside, cells));
    }
    default:
      return union(base, cells);
  }
}
