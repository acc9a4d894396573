import { PatternError } from '../../life/errors.ts';
import { rectAround, type Cell, type Point } from '../../life/geometry/geometry.ts';
import { PatternBuilder } from '../../life/pattern/builder.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';

// Encodes and decodes the cells of an apgcode. After its prefix, a code is a series of strips five rows tall, with one
// base-32 digit for each column. `z` starts the next strip, and `w`, `x` and `y` stand for runs of empty columns.
const STRIP_ROWS = 5;

/** The cells of the part of an apgcode after its prefix. */
export function decodeStrips(digits: string): Pattern {
  const builder = new PatternBuilder();
  for (let at = 0, x = 0, y = 0; at < digits.length; at++) {
    const symbol = digits[at];
    if (symbol === 'z') {
      x = 0;
      y += STRIP_ROWS;
    } else if (symbol === 'w') x += 2;
    else if (symbol === 'x') x += 3;
    else if (symbol === 'y') {
      at++;
      if (at === digits.length) throw new PatternError('The apgcode is cut off after a "y".');
      x += 4 + parseInt(digits[at], 36);
    } else {
      const column = parseInt(symbol, 32);
      for (let row = 0; row < STRIP_ROWS; row++) builder.addWord(x, y + row, (column >> row) & 1);
      x++;
    }
  }
  return builder.finish();
}

/**
 * The cells of a whole apgcode. A multistate code has strips for each bit of the state, lowest first, joined by `_`.
 */
export function decodeStates(apgcode: string): Cell[] {
  const cells = new Map<string, Required<Cell>>();
  for (const [bit, strips] of apgcode.split('_').slice(1).entries()) {
    for (const { x, y } of cellsOf(decodeStrips(strips))) {
      const key = `${x} ${y}`;
      cells.set(key, { x, y, state: (cells.get(key)?.state ?? 0) + 2 ** bit });
    }
  }
  return [...cells.values()];
}

function encodeGap(length: number): string {
  if (length > 39) return `yz${encodeGap(length - 39)}`;
  return length < 4 ? ['', '0', 'w', 'x'][length] : `y${(length - 4).toString(36)}`;
}

/** The part of an apgcode after its prefix, for the cells as they stand in a box that holds them. */
export function encodeStrips(cells: readonly Point[], box = rectAround(cells)): string {
  const strips = Array.from({ length: Math.ceil(box.height / STRIP_ROWS) }, () => new Uint8Array(box.width));
  for (const { x, y } of cells)
    strips[Math.floor((y - box.y) / STRIP_ROWS)][x - box.x] |= 1 << ((y - box.y) % STRIP_ROWS);
  const encode = (columns: Uint8Array) => {
    let text = '';
    let gap = 0;
    for (const column of columns) {
      if (column === 0) {
        gap++;
      } else {
        text += encodeGap(gap) + column.toString(32);
        gap = 0;
      }
    }
    return text;
  };
  return strips.map(encode).join('z');
}
