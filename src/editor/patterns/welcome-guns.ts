// The glider guns of the welcome pattern, and the oscillators that decorate the corners beside their streams.
import type { Point } from '../../life/geometry/geometry.ts';
import { stripsOf } from './catalogue.ts';
import {
  flipped,
  framed,
  galaxy,
  GAP,
  half,
  moved,
  pulsar,
  row,
  transposed,
  tumbler,
  type Piece,
} from './welcome-pieces.ts';

const GUN = { width: 36, height: 9 };
const BELOW_GUN = GUN.height + GAP;
/** The gliders of a gun at (0, 0) fly down the diagonal x = y + STREAM_OFFSET. */
const STREAM_OFFSET = 14;
const EATER_SIDE = 4;
const ORNAMENT_SIDE = 15;
/** How far ornaments stand from one another, and along a row from the gliders' diagonal. */
const ORNAMENT_SPACING = 19;

/** A gun at (0, 0), with its gliders already on their way to row `reach`. */
function gunFiringAt(reach: number): Point[] {
  const cells = moved(framed(stripsOf('Gosper glider gun'), GUN.width, GUN.height), 0, 0);
  // In the 30 generations between shots a glider flies 7½ cells and becomes its own reflection.
  for (let flown = 0, glider = framed('562', 3); BELOW_GUN + flown + GAP < reach; flown += 7.5) {
    cells.push(...moved(glider, GUN.height + STREAM_OFFSET + Math.floor(flown), GUN.height + Math.ceil(flown)));
    glider = transposed(glider);
  }
  return cells;
}

/**
 * Oscillators for the corners on either side of a gun's stream. The outermost have their frames at x = `right` and y =
 * `bottom`, and are symmetrical, since the axis of a mirror image may run through them.
 */
function ornaments(right: number, bottom: number): Point[] {
  const cells: Point[] = [];
  [pulsar(), galaxy()].forEach((piece, rank) => {
    const inset = rank * ORNAMENT_SPACING;
    for (const along of [0, ORNAMENT_SPACING]) {
      const x = right - inset;
      const y = bottom - inset;
      if (y >= BELOW_GUN && y + STREAM_OFFSET - along > ORNAMENT_SPACING) cells.push(...moved(piece, along + 1, y));
      if (x >= GUN.width + GAP && x - STREAM_OFFSET - along >= ORNAMENT_SPACING && along <= bottom)
        cells.push(...moved(piece, x, along));
    }
  });
  // Tumblers are used where the stream leaves too little space for a pulsar.
  if (bottom > 11 && bottom < 25) cells.push(...moved(transposed(tumbler()), 18, Math.max(bottom + 3, 18)));
  if (bottom > 2 && bottom < BELOW_GUN) cells.push(...moved(row([tumbler()], 22), -1, bottom + 8));
  return cells;
}

/** One gun, whose stream runs as far as it can and ends in an eater. */
function gunAndEater(width: number, height: number): Piece {
  const reach = Math.min(width - STREAM_OFFSET, height) - EATER_SIDE;
  const cells = [
    ...gunFiringAt(reach),
    ...moved(framed(stripsOf('Eater 1'), EATER_SIDE), reach + STREAM_OFFSET, reach),
    ...ornaments(width - ORNAMENT_SIDE, height - ORNAMENT_SIDE),
  ];
  const fillsWidth = width >= GUN.width + GAP + ORNAMENT_SIDE;
  return { cells, width: fillsWidth ? width : Math.max(GUN.width, reach + STREAM_OFFSET + EATER_SIDE), height };
}

/**
 * Adds the mirror image about the middle column. Where two streams meet there, one pair of gliders leaves two
 * blocks and the next pair clears them away, whatever the distance.
 */
const mirrored = (piece: Piece): Piece => ({ ...piece, cells: [...piece.cells, ...flipped(piece).cells] });

/** The largest arrangement that fits: two horizontal guns face to face, two vertical ones, one alone, or none. */
export function guns(width: number, height: number): Piece {
  const axis = Math.min(half(width - 1), height + STREAM_OFFSET - 1);
  const span = 2 * axis + 1;
  const onAxis = axis - half(ORNAMENT_SIDE);
  const horizontalHeight = Math.max(27, axis - STREAM_OFFSET + 1);
  if (axis >= GUN.width && horizontalHeight <= height) {
    const cells = [...gunFiringAt(axis - STREAM_OFFSET + 1), ...ornaments(onAxis, horizontalHeight - ORNAMENT_SIDE)];
    return mirrored({ cells, width: span, height: horizontalHeight });
  }
  const verticalHeight = axis + STREAM_OFFSET + 1;
  if (verticalHeight > GUN.width && verticalHeight <= height) {
    const cells = [...gunFiringAt(axis + 1), ...ornaments(verticalHeight - ORNAMENT_SIDE, onAxis)];
    return mirrored(transposed({ cells, width: verticalHeight, height: span }));
  }
  const long = Math.max(width, height);
  const short = Math.min(width, height);
  if (long < GUN.width || short < 16) return { cells: [], width, height };
  return width < height ? transposed(gunAndEater(long, short)) : gunAndEater(long, short);
}
