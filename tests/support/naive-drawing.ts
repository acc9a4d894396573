// References for the drawing tools. They look at one cell at a time, and share no code with the product.
import { naiveGrid } from './naive-families.ts';
import { key } from './naive.ts';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const HEX_SIDES = [...SIDES, [1, 1], [-1, -1]];
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Where the middle of a cell is drawn, in cell widths. */
export const onScreen = ({ x, y }, hexagonal) => (hexagonal ? { x: x - y / 2, y: (y * Math.sqrt(3)) / 2 } : { x, y });

export function distanceOnScreen(a, b, hexagonal) {
  const { x, y } = onScreen({ x: a.x - b.x, y: a.y - b.y }, hexagonal);
  return Math.hypot(x, y);
}

/** Every cell at most `reach` columns and rows from one. */
export function cellsAround({ x, y }, reach) {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, i) => ({
    x: x - reach + (i % side),
    y: y - reach + Math.floor(i / side),
  }));
}

/**
 * The cells that a fill from `start` takes, and whether it stayed within `isAllowed`. `stateAt` takes a key, and `grid`
 * is a rule's suffix such as `T8,6`, or empty for the plane.
 */
export function naiveFill(stateAt, start, { grid = '', hexagonal = false, isAllowed = (_cell) => true }) {
  const { seenAt } = naiveGrid(grid);
  const wanted = stateAt(key(start.x, start.y));
  const taken = new Map([[key(start.x, start.y), start]]);
  let isEnclosed = true;
  for (const { x, y } of taken.values()) {
    const seen = (dx, dy) => {
      const place = seenAt(x + dx, y + dy);
      return place && { x: place[0], y: place[1] };
    };
    const isEmpty = (cell) => cell && isAllowed(cell) && stateAt(key(cell.x, cell.y)) === 0;
    const corners = CORNERS.filter(([dx, dy]) => wanted !== 0 && (isEmpty(seen(dx, 0)) || isEmpty(seen(0, dy))));
    for (const [dx, dy] of hexagonal ? HEX_SIDES : [...SIDES, ...corners]) {
      const next = seen(dx, dy);
      if (next && !isAllowed(next)) isEnclosed = false;
      else if (next && stateAt(key(next.x, next.y)) === wanted) taken.set(key(next.x, next.y), next);
    }
  }
  return { cells: new Set(taken.keys()), isEnclosed };
}
