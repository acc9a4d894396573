import { ABSENT, MISSING_PLACE, PENDING, VISIT_WORDS, VISITS, WOKEN, WOKEN_COUNT } from '../layout.ts';

/** Asks a neighbour, at a place from 0 to 8, for some row pairs. Returns false if it has to be created first. */
function ask(words: Words, tile: i32, place: i32, pairs: i32, phase: i32): boolean {
  const neighbour = words[(tile >> 2) + place];
  if (neighbour === ABSENT) {
    words[MISSING_PLACE >> 2] = place;
    return pairs === 0;
  }
  const at = (neighbour >> 2) + PENDING + phase;
  const before = words[at];
  const after = before | pairs;
  words[at] = after;
  // It joins the list if this is its first request. A branch on that would often be mispredicted.
  const count = words[WOKEN_COUNT >> 2];
  words[(WOKEN >> 2) + count] = neighbour;
  words[WOKEN_COUNT >> 2] = count + (((after | -after) & ~(before | -before)) >>> 31);
  return true;
}

/**
 * For each visit in a range, asks for every row within four cells of what it changed, and lists at `WOKEN` the tiles
 * that had no request yet. It stops at a visit that needs a new neighbour, names that at `MISSING_PLACE`, and returns
 * the visit's number. Asking twice does no harm.
 */
export function wakeTiles(words: Words, first: i32, end: i32, phase: i32): i32 {
  for (let visit = first; visit < end; visit++) {
    const at = (VISITS >> 2) + visit * VISIT_WORDS;
    const tile = words[at];
    for (let column = 0; column < 3; column++) {
      const near = words[at + 1 + column];
      if (near === 0) continue;
      const beside = near | (near << 1) | (near << 2) | (near >>> 1) | (near >>> 2);
      const asked =
        ask(words, tile, column, (near << 30) | (near << 31), phase) &&
        ask(words, tile, column + 3, beside, phase) &&
        ask(words, tile, column + 6, (near >>> 30) | (near >>> 31), phase);
      if (!asked) return visit;
    }
  }
  return end;
}
