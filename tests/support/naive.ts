// The reference that engines are held to: it takes a set of "x,y" strings, and looks at every cell in every step.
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
const xOf = (cell) => (cell % SPAN) - SPAN / 2;
const yOf = (cell) => Math.floor(cell / SPAN) - SPAN / 2;
const unpack = (cell) => ({ x: xOf(cell), y: yOf(cell) });

/** The places that a step must look at. It is a hash table, since a `Map` would be most of a run's time. */
class Places {
  /** For the place in each slot, a bit for each live neighbour and a ninth for itself. A free slot has none. */
  bits = new Int32Array(0);
  cells = new Int32Array(0);
  usedSlots = new Int32Array(0);
  count = 0;

  /** Empties the table, and makes sure that `most` places would fill no more than half of it. */
  reset(most) {
    while (this.count > 0) this.bits[this.usedSlots[--this.count]] = 0;
    if (2 * most <= this.bits.length) return;
    const size = 2 ** Math.ceil(Math.log2(2 * most));
    this.bits = new Int32Array(size);
    this.cells = new Int32Array(size);
    this.usedSlots = new Int32Array(size);
  }

  note(cell, bit) {
    const { bits, cells } = this;
    const lastSlot = bits.length - 1;
    let slot = Math.imul(cell, 0x9e3779b1) >>> Math.clz32(lastSlot);
    while (bits[slot] !== 0 && cells[slot] !== cell) slot = (slot + 1) & lastSlot;
    if (bits[slot] === 0) this.usedSlots[this.count++] = slot;
    cells[slot] = cell;
    bits[slot] |= 1 << bit;
  }
}
const places = new Places();

function step(live, { birth, survival }, board) {
  const { width, height, wrap } = board;
  const isPlane = board.kind === 'plane';
  places.reset(9 * live.length);
  for (const cell of live) {
    places.note(cell, 8);
    const column = xOf(cell);
    const row = yOf(cell);
    for (let i = 0; i < 8; i++) {
      // The place that has this cell as its neighbour number i.
      let x = column - AROUND[i][0];
      let y = row - AROUND[i][1];
      if (wrap) {
        x = (x + width) % width;
        y = (y + height) % height;
      }
      if (isPlane || (x >= 0 && y >= 0 && x < width && y < height)) places.note(pack(x, y), i);
    }
  }
  const next = [];
  for (let i = 0; i < places.count; i++) {
    const slot = places.usedSlots[i];
    const bits = places.bits[slot];
    if ((bits >> 8 ? survival : birth)[bits & 255]) next.push(places.cells[slot]);
  }
  return next;
}

/** It takes only the text from `rule`. */
export function naiveRun(cells, rule, board, generations) {
  const points = pointsIn(cells);
  if (points.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) + generations >= SPAN / 2))
    throw new RangeError('These cells could travel beyond the reference.');
  let live = points.map(({ x, y }) => pack(x, y));
  const tables = naiveRule(rule.text);
  for (let i = 0; i < generations; i++) live = step(live, tables, board);
  return setOf(live.map(unpack));
}

/** Each generation in turn, from the first, as points. It is for small patterns, which stay near the origin. */
export function* naiveGenerations(points, rule, board) {
  let live = [...new Set(points.map(({ x, y }) => pack(x, y)))];
  const tables = naiveRule(rule.text);
  for (;;) {
    yield live.map(unpack);
    live = step(live, tables, board);
  }
}

export const naiveStep = (cells, rule, board) => naiveRun(cells, rule, board, 1);
