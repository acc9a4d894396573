// The tables from which `RunScanner` reads RLE two bytes at a time.

/** A longer run stops the scan. With the single cell that may follow it, a run fills half a word. */
export const LONGEST_RUN = 15;

// A move says what some bytes do. These are its fields: how many cells they add, the count that they leave pending, and
// in the upper half the cells.
export const LENGTH = 31;
export const COUNT = 15 << 8;
export const CELLS_SHIFT = 16;
/** One of the two bytes stops the scan. With `TAKES_FIRST` it is the second, and the move is that of the first. */
export const STOPS = 128;
export const TAKES_FIRST = 64;

// The kinds of byte. The ten digits follow `DIGIT_0`.
const OTHER = 0;
const BLANK = 1;
const DEAD = 2;
const ALIVE = 3;
const DIGIT_0 = 4;
const KINDS = DIGIT_0 + 10;

function moveOf(count: number, kind: number): number {
  const length = count || 1;
  if (kind === BLANK) return count << 8;
  if (kind === DEAD) return length;
  if (kind === ALIVE) return length | (((1 << length) - 1) << CELLS_SHIFT);
  const longer = count * 10 + kind - DIGIT_0;
  return kind === OTHER || longer > LONGEST_RUN ? STOPS | (count << 8) : longer << 8;
}

function moveOfPair(count: number, firstKind: number, secondKind: number): number {
  const first = moveOf(count, firstKind);
  if (first & STOPS) return first;
  const second = moveOf((first & COUNT) >> 8, secondKind);
  if (second & STOPS) return first | STOPS | TAKES_FIRST;
  const cells = (first >>> CELLS_SHIFT) | ((second >>> CELLS_SHIFT) << (first & LENGTH));
  return ((first & LENGTH) + (second & LENGTH)) | (second & COUNT) | (cells << CELLS_SHIFT);
}

function tabulateMoves(): Int32Array {
  const moves = new Int32Array((LONGEST_RUN + 1) << 8);
  for (let count = 0; count <= LONGEST_RUN; count++)
    for (let first = 0; first < KINDS; first++)
      for (let second = 0; second < KINDS; second++)
        moves[(count << 8) | (second << 4) | first] = moveOfPair(count, first, second);
  return moves;
}

function tabulatePairKinds(): Uint8Array {
  const kinds = new Uint8Array(256).fill(BLANK, 1, 33);
  kinds['b'.charCodeAt(0)] = DEAD;
  kinds['o'.charCodeAt(0)] = ALIVE;
  for (let digit = 0; digit < 10; digit++) kinds['0'.charCodeAt(0) + digit] = DIGIT_0 + digit;
  // There is a row of 256 for each second byte, and bytes of one kind have the same row.
  const rows = Array.from({ length: KINDS }, (_, second) => kinds.map((first) => (second << 4) | first));
  const pairKinds = new Uint8Array(256 * 256);
  kinds.forEach((kind, byte) => pairKinds.set(rows[kind], byte << 8));
  return pairKinds;
}

/** The kinds of two bytes, in four bits each. The first byte is the lower half of both the index and the entry. */
export const PAIR_KINDS = tabulatePairKinds();
/** The move for a pending count, in the bits of `COUNT`, and an entry of `PAIR_KINDS`. */
export const MOVES = tabulateMoves();
