// The lists of the tiles and rows that a round must step. Each thread wakes rows only in lists of its own, so none
// waits for another. Whichever thread takes a group of tiles then collects what all have woken there. See ../layout.ts.
import {
  GROUP_CAPACITY,
  GROUP_SHIFT,
  GROUP_SLOTS,
  SLOT_SHIFT,
  THREADS,
  WAKE_LIST_WORDS,
  WAKE_LISTS,
} from '../layout.ts';

/** The word at which a thread's list starts, for the tiles to be stepped from the buffer `phase`. */
export function wakeListOf(words: Words, thread: i32, phase: i32): i32 {
  return words[WAKE_LISTS >> 2] + (thread * 2 + phase) * words[WAKE_LIST_WORDS >> 2];
}

/** The word of a list that holds a slot's row pairs. */
export function pairsOf(words: Words, list: i32, slot: i32): i32 {
  return list + words[GROUP_CAPACITY >> 2] + slot;
}

/** The slot at the lowest set bit of a group's `bits`. */
export function firstSlotIn(group: i32, bits: i32): i32 {
  return (group << GROUP_SHIFT) + 31 - Math.clz32(bits & -bits);
}

/** The row pairs within four cells of the `changed` ones, in the tile above (`row` 0), level (1) or below (2). */
export function pairsReached(changed: i32, row: i32): i32 {
  if (row === 0) return (changed << 30) | (changed << 31);
  if (row === 2) return (changed >>> 30) | (changed >>> 31);
  return changed | (changed << 1) | (changed << 2) | (changed >>> 1) | (changed >>> 2);
}

function rowsReached(changed: i32): i32 {
  return (pairsReached(changed, 0) === 0 ? 0 : 1) | (changed === 0 ? 0 : 8) | (pairsReached(changed, 2) === 0 ? 0 : 64);
}

/** A bit for each of the 3 × 3 tiles that a tile's changes can reach. The arguments are as at `CHANGES`. */
export function placesReached(west: i32, anywhere: i32, east: i32): i32 {
  return rowsReached(west) | (rowsReached(anywhere) << 1) | (rowsReached(east) << 2);
}

/** Marks row pairs of a tile to be stepped. It has no branch on `pairs`, which would be mispredicted. */
export function wakeTile(words: Words, list: i32, tile: i32, pairs: i32): void {
  const slot = tile >> SLOT_SHIFT;
  const pending = pairsOf(words, list, slot);
  const group = list + (slot >> GROUP_SHIFT);
  words[pending] = words[pending] | pairs;
  words[group] = words[group] | (((pairs | -pairs) >>> 31) << (slot & (GROUP_SLOTS - 1)));
}

/** A bit for each slot of a group that any thread has woken. */
export function awakeIn(words: Words, group: i32, phase: i32): i32 {
  let awake = 0;
  for (let thread = 0; thread < words[THREADS >> 2]; thread++) awake |= words[wakeListOf(words, thread, phase) + group];
  return awake;
}

/** Takes a group off all the lists, and leaves its row pairs in the list `into`. Returns a bit for each awake slot. */
export function collectGroup(words: Words, group: i32, phase: i32, into: i32): i32 {
  let awake = 0;
  for (let thread = 0; thread < words[THREADS >> 2]; thread++) {
    const list = wakeListOf(words, thread, phase);
    const woken = words[list + group];
    if (woken === 0) continue;
    words[list + group] = 0;
    awake |= woken;
    if (list === into) continue;
    for (let bits = woken; bits !== 0; bits &= bits - 1) {
      const from = pairsOf(words, list, firstSlotIn(group, bits));
      const to = from + into - list;
      words[to] = words[to] | words[from];
      words[from] = 0;
    }
  }
  return awake;
}
