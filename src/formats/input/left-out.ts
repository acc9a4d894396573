// Recognises lines that no spotter took for a pattern, though they could have been cells, so that a notice can name
// them.
import type { Line, SourceText } from '../source.ts';
import { bareRow, isCellRow } from '../text/rows.ts';

/** Rulers, bullets, lone signs and "+1" are common in prose. */
const DECORATION = /^(?:[-_*#+.\s]*|\+?1|[xXoO])$/;

const CELL_SHAPES = [
  // Coordinates, a macrocell node or a row of numbers, perhaps with a remark after it.
  /^[+-]?\d+[\s,;]+[+-]?\d+(?![^\s,;])/,
  // Runs of RLE.
  /^(?=.*[o$])[\d\sbo$]{2,}!?$/,
  /^(?=.*\$)[\d$.A-Xp-y]+!?$/,
  // A line of a ship list, whose last field is RLE.
  /[,;:\t] *"?[\dbo]*o[\dbo]*\$[\dbo$]+/,
  // A row of dblife, or a macrocell leaf.
  /^(?=.*[O*])[\d.Oo*$]{2,}$/,
  // A row of MCell.
  /^#L\s/,
];

function couldBeCells(text: string): boolean {
  const mixesCells = /\.\s*[*#+]|[*#+]\s*\./.test(text);
  if (DECORATION.test(text)) return mixesCells;
  if (CELL_SHAPES.some((shape) => shape.test(text))) return true;
  const row = bareRow(text);
  return isCellRow(row) && /[OoXx1]/.test(row);
}

/** The first line between two indexes that could be cells. */
export function lineLikeCells(source: SourceText, start: number, end: number): Line | null {
  for (let line = source.lineFrom(start); line && line.start < end; line = source.lineFrom(line.end + 1))
    if (couldBeCells(line.text)) return line;
  return null;
}
