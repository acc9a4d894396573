// The building blocks of the welcome pattern: small patterns in frames, and ways to line them up.
import { decodeStrips } from '../../formats/text/strips.ts';
import { rectAround, type Point, type Size } from '../../life/geometry/geometry.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { stripsOf } from './catalogue.ts';

/**
 * Cells in a frame whose corner is (0, 0). However long they run, they stay in the frame, or for spaceships in its
 * rows.
 */
export interface Piece extends Size {
  readonly cells: readonly Point[];
}

/** No cell has neighbours on both sides of two empty rows, so frames this far apart never affect each other. */
export const GAP = 2;

export const half = (length: number): number => Math.floor(length / 2);

export const moved = ({ cells }: Piece, dx: number, dy: number): Point[] =>
  cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

/** A pattern in the middle of a frame, which must be large enough for all its phases. */
export function framed(strips: string, width: number, height = width): Piece {
  const cells = cellsOf(decodeStrips(strips));
  const box = rectAround(cells);
  return { width, height, cells: moved({ ...box, cells }, half(width - box.width), half(height - box.height)) };
}

export const pulsar = (): Piece => framed(stripsOf('Pulsar'), 15);
export const galaxy = (): Piece => framed('rr33330vvzff0ccccdd', 15);
/**
 * The tumbler's period of 14 has a factor that the other pieces lack, so the whole picture takes seven times as long to
 * repeat.
 */
export const tumbler = (): Piece => framed('o3v0v3oz11x11', 9, 7);

export const transposed = ({ cells, width, height }: Piece): Piece => ({
  width: height,
  height: width,
  cells: cells.map(({ x, y }) => ({ x: y, y: x })),
});

export const flipped = (piece: Piece): Piece => ({
  ...piece,
  cells: piece.cells.map(({ x, y }) => ({ x: piece.width - 1 - x, y })),
});

/**
 * Cycles through the choices, taking each that still fits, and spreads them evenly down a frame. Half a gap is left at
 * each end, and the halves make a whole one across a wrapped edge.
 */
export function column(choices: readonly Piece[], width: number, height: number, gap = GAP): Piece {
  const taken: Piece[] = [];
  let spare = height;
  for (let before = Infinity; spare < before;) {
    before = spare;
    for (const piece of choices) {
      if (piece.cells.length === 0 || piece.height + gap > spare) continue;
      taken.push(piece);
      spare -= piece.height + gap;
    }
  }
  let filled = 0;
  const cells = taken.flatMap((piece, i) => {
    const top = filled + Math.floor((i + 0.5) * (gap + spare / taken.length));
    filled += piece.height;
    return moved(piece, 0, top);
  });
  return { width, height, cells };
}

/** Like `column`, but from left to right. The choices must all have the same height. */
export const row = (choices: readonly Piece[], width: number): Piece =>
  transposed(column(choices.map(transposed), choices[0].height, width));
