import { bitLength, maxBigInt } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { LEAF_LEVEL, sideOf, stateIn, type Node, type Pattern } from '../../life/pattern/pattern.ts';
import { region } from '../../life/pattern/region.ts';
import { MAX_MACROCELL_NODES, MAX_TEXT_BYTES } from '../limits.ts';

/** The macrocell line for the 8 × 8 cells at (x, y) of a leaf, or an empty string if there are none. */
function picture(bits: Int32Array, x: number, y: number): string {
  let text = '';
  let pendingRows = '';
  for (let row = 0; row < 8; row++) {
    let cells = (bits[(y + row) * 2 + (x >> 5)] >>> x) & 255;
    if (cells !== 0) {
      text += pendingRows;
      pendingRows = '';
    }
    for (; cells !== 0; cells >>= 1) text += cells & 1 ? '*' : '.';
    pendingRows += '$';
  }
  return text && `${text}$`;
}

/**
 * The node lines of a macrocell file, for cells in the file's coordinates. Equal squares are written once. The lowest
 * nodes are 8 × 8 pictures or, if `withStates` is set, 2 × 2 states.
 */
export function macrocellLines(cells: Pattern, withStates: boolean): string[] {
  const box = boundsOf(cells);
  if (!box) return [];
  const reach = [-box.x, box.x + box.width, 1n - box.y, box.y + box.height - 1n].reduce(maxBigInt);
  const rootLevel = Math.max(LEAF_LEVEL, bitLength(reach - 1n) + 1);
  const half = sideOf(rootLevel - 1);

  const numbers = new Map<string, number>([['', 0]]);
  let bytes = 0;
  const numberOf = (line: string): number => {
    const known = numbers.get(line);
    if (known !== undefined) return known;
    bytes += line.length + 1;
    if (bytes > MAX_TEXT_BYTES || numbers.size > MAX_MACROCELL_NODES) {
      throw new PatternError(
        'The pattern is too large to write as macrocell: the limit is 128 MiB of text. Save a part of it.',
      );
    }
    return numbers.set(line, numbers.size).size - 1;
  };
  const inner = (level: number, children: number[]) =>
    children.some(Boolean) ? numberOf(`${level} ${children.join(' ')}`) : 0;
  const square = (bits: Int32Array, level: number, x: number, y: number): number => {
    if (level === 3 && !withStates) return numberOf(picture(bits, x, y));
    if (level === 0) return stateIn(bits, y * 2 + (x >> 5), x);
    if (level === 3 && !picture(bits, x, y)) return 0;
    const offset = 1 << (level - 1);
    return inner(
      level,
      [0, 1, 2, 3].map((q) => square(bits, level - 1, x + (q & 1) * offset, y + (q >> 1) * offset)),
    );
  };
  const written = new Map<Node, number>();
  const visit = (node: Node, level: number): number => {
    if (!node) return 0;
    const number =
      written.get(node) ??
      (node.bits
        ? square(node.bits, level, 0, 0)
        : inner(
            level,
            node.children.map((child) => visit(child, level - 1)),
          ));
    written.set(node, number);
    return number;
  };
  visit(region(cells, -half, 1n - half, rootLevel), rootLevel);
  return [...numbers.keys()].slice(1);
}
