// The reference that engines are held to: a set of "x,y" strings, and no cleverness.
import { AROUND, naiveRule } from './naive-rule.ts';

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

/** While it runs, a cell is one small integer, which is ten times as fast as a string. */
const SPAN = 2 ** 15;
const pack = (x, y) => (y + SPAN / 2) * SPAN + x + SPAN / 2;
const unpack = (cell) => ({ x: (cell % SPAN) - SPAN / 2, y: Math.floor(cell / SPAN) - SPAN / 2 });

function step(live, { birth, survival }, board) {
  const wrap = (value, side) => (board.wrap ? (value + side) % side : value);
  // Each place that matters, with a bit for each live neighbour and a ninth for itself.
  const seen = new Map();
  const note = (place, bit) => seen.set(place, (seen.get(place) ?? 0) | (1 << bit));
  for (const cell of live) {
    const { x, y } = unpack(cell);
    note(cell, 8);
    for (let i = 0; i < 8; i++) {
      const seenFrom = { x: wrap(x - AROUND[i][0], board.width), y: wrap(y - AROUND[i][1], board.height) };
      if (onBoard(board, seenFrom)) note(pack(seenFrom.x, seenFrom.y), i);
    }
  }
  const next = [];
  seen.forEach((bits, cell) => (bits >> 8 ? survival : birth)[bits & 255] && next.push(cell));
  return next;
}

/** It takes only the text from `rule`. */
export function naiveRun(cells, rule, board, generations) {
  const points = pointsIn(cells);
  if (points.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) + generations >= SPAN / 2))
    throw new RangeError('These cells could travel beyond the reference.');
  let live = points.map(({ x, y }) => pack(x, y));
  for (let i = 0; i < generations; i++) live = step(live, naiveRule(rule.text), board);
  return setOf(live.map(unpack));
}

/** Each generation in turn, from the first, as points. It is for small patterns, which stay near the origin. */
export function* naiveGenerations(points, rule, board) {
  let live = [...new Set(points.map(({ x, y }) => pack(x, y)))];
  for (;;) {
    yield live.map(unpack);
    live = step(live, naiveRule(rule.text), board);
  }
}

export const naiveStep = (cells, rule, board) => naiveRun(cells, rule, board, 1);
