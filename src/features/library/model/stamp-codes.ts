// Converts a user's own stamps to and from the form in which they are stored.
import { stampOf, type Stamp } from '../../../editor/patterns/catalogue.ts';
import { fromBase64, toBase64 } from '../../../formats/stored/base64.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { encodeStrips } from '../../../formats/text/strips.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { boundsOf, cellsOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import type { Rule } from '../../../life/rules/rule.ts';

const LARGEST_SIDE = 512;

export interface PackedStamp {
  readonly strips: string;
  readonly states?: { readonly family: Exclude<Rule['family'], 'life'>; readonly bytes: string };
}

const inReadingOrder = (cells: Pattern) => cellsOf(cells).sort((a, b) => a.y - b.y || a.x - b.x);

/** Packs the cells of a saved board, which must hold only the stamp's cells and run `rule`. */
export function packStamp(board: Uint8Array, rule: Rule): PackedStamp {
  const { cells } = decodeBoard(board, () => rule).scene;
  const box = boundsOf(cells);
  if (!box) throw new PatternError('There are no live cells in the selection.');
  if (box.width > LARGEST_SIDE || box.height > LARGEST_SIDE)
    throw new PatternError(`A stamp can be at most ${LARGEST_SIDE} cells a side. Keep it as a named board instead.`);
  const list = inReadingOrder(cells);
  const strips = encodeStrips(list);
  const states = Uint8Array.from(list, ({ state = 1 }) => state);
  const { family } = rule;
  return family === 'life' || states.every((state) => state === 1)
    ? { strips }
    : { strips, states: { family, bytes: toBase64(states) } };
}

/** Unpacks a stamp. A cell whose state is missing gets state 1, so that damaged states never lose the shape. */
export function unpackStamp(packed: PackedStamp & { name: string; animation?: { area: Size } }): Stamp {
  const stamp = stampOf(packed);
  if (!packed.states) return stamp;
  const states = fromBase64(packed.states.bytes);
  const cells = patternOf(inReadingOrder(stamp.cells).map((cell, i) => ({ ...cell, state: states[i] || 1 })));
  return { ...stamp, cells, family: packed.states.family };
}
