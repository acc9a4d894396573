// The reference that engines are held to: a set of "x,y" strings, and no cleverness.

export const key = (x, y) => `${x},${y}`;
export const setOf = (points) => new Set<string>(points.map(({ x, y }) => key(x, y)));
export const pointsIn = (cells) =>
  [...cells].map((cell) => {
    const [x, y] = cell.split(',').map(Number);
    return { x, y };
  });
export const sorted = (cells) => [...cells].sort((a, b) => (a < b ? -1 : 1));

export const onBoard = (board, { x, y }) =>
  board.kind === 'plane' || (x >= 0 && y >= 0 && x < board.width && y < board.height);

export function naiveStep(cells, rule, board) {
  const wrap = (value, side) => (board.wrap ? (value + side) % side : value);
  const codes = new Map();
  for (const { x, y } of pointsIn(cells)) {
    for (let bit = 0; bit < 9; bit++) {
      const seenFrom = { x: wrap(x + 1 - (bit % 3), board.width), y: wrap(y + 1 - Math.floor(bit / 3), board.height) };
      const place = key(seenFrom.x, seenFrom.y);
      if (onBoard(board, seenFrom)) codes.set(place, (codes.get(place) ?? 0) | (1 << bit));
    }
  }
  return new Set<string>([...codes].filter(([, code]) => rule.table[code]).map(([place]) => place));
}

export function naiveRun(cells, rule, board, generations) {
  for (let i = 0; i < generations; i++) cells = naiveStep(cells, rule, board);
  return cells;
}
