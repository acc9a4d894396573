// Joins neighbouring cells of one value into outlines, for an SVG.
import { HEXAGON_CORNERS } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';

/**
 * The shape of a cell. Its corners go clockwise, in `unitsPerCell` to a cell. The side that begins at a corner has the
 * neighbour of the same index beyond it.
 */
export interface CellShape {
  readonly unitsPerCell: number;
  readonly corners: readonly (readonly number[])[];
  readonly neighbours: readonly (readonly number[])[];
}

export const SQUARE: CellShape = {
  unitsPerCell: 1,
  corners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  neighbours: [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
};

export const HEXAGON: CellShape = {
  unitsPerCell: 6,
  corners: HEXAGON_CORNERS,
  neighbours: [
    [0, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 0],
    [-1, -1],
  ],
};

function lineBy(dx: number, dy: number): string {
  if (dy === 0) return `h${dx}`;
  return dx === 0 ? `v${dy}` : `l${dx} ${dy}`;
}

/**
 * For each value but 0, the data of an SVG path around the samples that have it, counted from the view's corner. An
 * outline goes clockwise and a hole the other way, so either fill rule works. Cells that touch only at a corner get
 * separate outlines, and no edge between two cells of one value is drawn, so a cutter follows each edge once.
 */
export function outlinesOf(
  { columns, rows }: Pick<View, 'columns' | 'rows'>,
  values: Uint8Array,
  shape: CellShape,
): Map<number, string> {
  const { unitsPerCell, corners, neighbours } = shape;
  const sides = corners.length;
  /** For each sample, a bit for each of its sides that is in an outline already. */
  const traced = new Uint8Array(columns * rows);
  const paths = new Map<number, string>();

  function hasNeighbour(column: number, row: number, side: number): boolean {
    const x = column + neighbours[side][0];
    const y = row + neighbours[side][1];
    return x >= 0 && y >= 0 && x < columns && y < rows && values[y * columns + x] === values[row * columns + column];
  }

  function trace(column: number, row: number, side: number): string {
    let x = column * unitsPerCell + corners[side][0];
    let y = row * unitsPerCell + corners[side][1];
    let path = `M${x} ${y}`;
    while (true) {
      traced[row * columns + column] |= 1 << side;
      const previousSide = side;
      side = (side + 1) % sides;
      // Turns about the corner, through the cells of this value that share it, to the next side that is an edge.
      while (hasNeighbour(column, row, side)) {
        column += neighbours[side][0];
        row += neighbours[side][1];
        side = (side + sides / 2 + 1) % sides;
      }
      if (traced[row * columns + column] & (1 << side)) return `${path}z`;
      if (side === previousSide) continue;
      const nextX = column * unitsPerCell + corners[side][0];
      const nextY = row * unitsPerCell + corners[side][1];
      path += lineBy(nextX - x, nextY - y);
      x = nextX;
      y = nextY;
    }
  }

  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      for (let side = 0; values[at] !== 0 && side < sides; side++) {
        if (traced[at] & (1 << side) || hasNeighbour(column, row, side)) continue;
        paths.set(values[at], (paths.get(values[at]) ?? '') + trace(column, row, side));
      }
    }
  }
  return paths;
}
