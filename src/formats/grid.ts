// The suffix of a file's rule string, such as `:T30,20`, which says what board the rule runs on.
import { modulo } from '../life/bits.ts';
import { PatternError } from '../life/errors.ts';
import type { Box } from '../life/geometry/geometry.ts';
import { areaOf, MAX_BOARD_SIDE, PLANE, type Board, type BoundedBoard, type Twist } from '../life/topology/board.ts';
import { quote } from './source.ts';

/** One side of a grid: its size, a `*` if it is twisted, and any shift. */
const SIDE = String.raw`(\d+)(\*?)([+-]\d+)?`;
const GRID = new RegExp(`^([ptkcs])${SIDE}(?:,${SIDE})?$`);

function checkSides(...sides: number[]): void {
  if (sides.some((side) => side > MAX_BOARD_SIDE))
    throw new PatternError(
      `The grid is too large: the limit is ${MAX_BOARD_SIDE.toLocaleString('en-US')} cells a side.`,
    );
}

export function boundedBoard(width: number, height: number, wrap: boolean, twist?: Twist): BoundedBoard {
  checkSides(width, height);
  return { kind: 'bounded', width, height, wrap, ...(twist && { twist }) };
}

export function parseGrid(suffix: string): Board {
  const refuse = (reason: string): never => {
    throw new PatternError(`The grid ${quote(`:${suffix}`)} is not valid: ${reason}.`);
  };
  const [, letter, first, starX, shiftX, second = first, starY, shiftY] =
    GRID.exec(suffix.toLowerCase().replace(/\s/g, '')) ?? refuse('write P, T, K, C or S and a size, as in :T30,20');
  const size = { x: Number(first), y: Number(second) };
  const shift = shiftX ?? shiftY;
  const shifted = shiftX ? 'x' : 'y';
  if (shiftX && shiftY) refuse('only one pair of edges can be shifted');
  if (starX && starY) refuse('a Klein bottle has one twisted pair of edges. With two it is a cross-surface (:C)');
  if ((starX || starY) && letter !== 'k') refuse('only a Klein bottle (:K) has a "*"');
  if (shift && letter !== 't' && letter !== 'k') refuse('only a torus or a Klein bottle can be shifted');
  checkSides(size.x, size.y);

  if (size.x === 0 || size.y === 0) {
    if (letter !== 'p' && letter !== 't') refuse('only :P and :T can be endless');
    if (shift) refuse('an endless grid cannot be shifted');
    const axis = size.x === 0 ? 'y' : 'x';
    return size[axis] === 0 ? PLANE : { kind: 'plane', strip: { axis, size: size[axis], wrap: letter === 't' } };
  }
  const twisted = (twist?: Twist) => boundedBoard(size.x, size.y, letter !== 'p', twist);
  if (letter === 'c') return twisted({ kind: 'cross' });
  if (letter === 's') return size.x === size.y ? twisted({ kind: 'sphere' }) : refuse('a sphere has one size');
  const by = modulo(Number(shift ?? 0), size[shifted]);
  if (!Number.isSafeInteger(Number(shift ?? 0))) refuse('its shift is too large');
  if (letter !== 'k') return twisted(by ? { kind: 'shift', axis: shifted, by } : undefined);
  const axis = starX ? 'x' : 'y';
  if (shift && shifted !== axis) refuse('a Klein bottle can be shifted only along its twisted edges');
  return twisted({ kind: 'klein', axis, by: Number(Number(shift ?? 0) !== 0 && size[axis] % 2 === 0) });
}

/** The rule suffix for a board, which is empty for the plane. */
export function formatGrid(board: Board): string {
  if (board.kind === 'plane') {
    const { strip } = board;
    return strip ? `:${strip.wrap ? 'T' : 'P'}${strip.axis === 'x' ? `${strip.size},0` : `0,${strip.size}`}` : '';
  }
  const { width, height, wrap, twist } = board;
  if (twist?.kind === 'sphere') return `:S${width}`;
  const after = (axis: 'x' | 'y') =>
    twist && 'axis' in twist && twist.axis === axis
      ? (twist.kind === 'klein' ? '*' : '') + (twist.by ? `+${twist.by}` : '')
      : '';
  const untwisted = wrap ? 'T' : 'P';
  const letter = twist ? { shift: 'T', klein: 'K', cross: 'C' }[twist.kind] : untwisted;
  return `:${letter}${width}${after('x')},${height}${after('y')}`;
}

/** The board cell that a file calls (0, 0), which is in the middle of a grid. */
export function fileOrigin(board: Board): { x: bigint; y: bigint } {
  if (board.kind === 'bounded') return { x: BigInt(board.width >> 1), y: BigInt(board.height >> 1) };
  return { x: 0n, y: 0n, ...(board.strip && { [board.strip.axis]: BigInt(board.strip.size >> 1) }) };
}

/**
 * The top-left cell of a pattern whose file gives no position: centred on a grid that it fits, and else in the corner.
 */
export function defaultCorner(board: Board, size: Pick<Box, 'width' | 'height'> | null): Pick<Box, 'x' | 'y'> {
  const area = areaOf(board);
  const isCentred = size && area && size.width <= area.width && size.height <= area.height;
  const origin = isCentred ? { x: size.width / 2n, y: size.height / 2n } : fileOrigin(board);
  return { x: -origin.x, y: -origin.y };
}
