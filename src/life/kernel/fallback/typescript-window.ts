import { MODE, MODE_LIFE, MODE_TABLE, SPARE_WINDOW, TABLE, TERMS, WINDOW } from '../layout.ts';

// A window's row is two words, left then right. Both passes walk down one column of words (`half`),
// and move the cells up a row: row i of `to` becomes the next state of row i + 1 of `from`.

/** A coefficient of the rule's polynomial, for 32 cells. */
function coefficient(words: Int32Array, term: number, self: number): number {
  const values = words[(TERMS >> 2) + term];
  return (-(values & 1) & ~self) | (-(values >> 1) & self);
}

/** Adds up the eight neighbours with bit-sliced adders, reusing each row's sums for the rows below it. */
function stepByCount(words: Int32Array, from: number, to: number, rows: number, half: number): void {
  const isLife = words[MODE >> 2] === MODE_LIFE;
  let above1 = 0;
  let above2 = 0;
  let beside1 = 0;
  let beside2 = 0;
  let self = 0;
  for (let row = 0; row < rows; row++) {
    const at = from + row * 2;
    const lower = words[at + half];
    const west = (lower << 1) | (half & (words[at] >>> 31));
    const east = (lower >>> 1) | (((half ^ 1) & words[at + 1]) << 31);
    const pair1 = west ^ east;
    const pair2 = west & east;
    const below1 = pair1 ^ lower;
    const below2 = pair2 | (pair1 & lower);

    const partial = above1 ^ below1;
    const ones = partial ^ beside1;
    const carry = (above1 & below1) | (partial & beside1);
    const outerTwos = above2 ^ below2;
    const innerTwos = beside2 ^ carry;
    const twos = outerTwos ^ innerTwos;
    let next: number;
    if (isLife) {
      next = twos & ((above2 | below2) ^ (beside2 | carry)) & (ones | self);
    } else {
      const outerFours = above2 & below2;
      const innerFours = beside2 & carry;
      const fours = (outerFours ^ innerFours) | (outerTwos & innerTwos);
      const low = coefficient(words, 0, self) ^ (ones & coefficient(words, 1, self));
      const lowTwos = coefficient(words, 2, self) ^ (ones & coefficient(words, 3, self));
      const high = coefficient(words, 4, self) ^ (ones & coefficient(words, 5, self));
      const highTwos = coefficient(words, 6, self) ^ (ones & coefficient(words, 7, self));
      const eights = outerFours & innerFours & coefficient(words, 8, self);
      next = low ^ (twos & lowTwos) ^ (fours & (high ^ (twos & highTwos))) ^ eights;
    }
    if (row >= 2) words[to + (row - 2) * 2 + half] = next;

    above1 = beside1 ^ self;
    above2 = beside2 | (beside1 & self);
    beside1 = pair1;
    beside2 = pair2;
    self = lower;
  }
}

/** The six cells of a row around the four that start at bit `x` of one half. */
function sixCells(words: Int32Array, row: number, half: number, x: number): number {
  const word = words[row + half];
  if (x === 0) return ((word << 1) | (half & (words[row] >>> 31))) & 63;
  if (x === 28) return (word >>> 27) | (((half ^ 1) & words[row + 1]) << 5);
  return (word >>> (x - 1)) & 63;
}

function stepByTable(words: Int32Array, from: number, to: number, rows: number, half: number): void {
  for (let row = 0; row < rows - 2; row++) {
    const at = from + row * 2;
    const any = words[at] | words[at + 1] | words[at + 2] | words[at + 3] | words[at + 4] | words[at + 5];
    let next = 0;
    for (let x = 0; x < 32 && any !== 0; x += 4) {
      const code =
        sixCells(words, at, half, x) |
        (sixCells(words, at + 2, half, x) << 6) |
        (sixCells(words, at + 4, half, x) << 12);
      next |= ((words[(TABLE + code) >> 2] >>> ((code & 3) * 8)) & 15) << x;
    }
    words[to + row * 2 + half] = next;
  }
}

/** Advances the window and returns the word at which the result starts. Each generation spoils a cell at every edge. */
export function runWindow(words: Int32Array, rows: number, generations: number): number {
  const step = words[MODE >> 2] === MODE_TABLE ? stepByTable : stepByCount;
  let from = WINDOW >> 2;
  let to = SPARE_WINDOW >> 2;
  for (let generation = 0; generation < generations; generation++) {
    step(words, from, to, rows - 2 * generation, 0);
    step(words, from, to, rows - 2 * generation, 1);
    const done = to;
    to = from;
    from = done;
  }
  return from;
}
