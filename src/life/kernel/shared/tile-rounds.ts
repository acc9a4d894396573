// A round steps the pending rows of every awake tile from one buffer to the other, and wakes the rows that their
// changes can reach. It reads one buffer and writes the other, so its groups of tiles can be stepped in any order and
// by any thread. Groups go by address, which mostly keeps neighbours together. See ../layout.ts.
import {
  ABSENT,
  AWAKE_GROUPS,
  CHANGES,
  FRONTIER,
  GROUP_SHIFT,
  GROUP_SLOTS,
  GROUPS,
  GROUPS_DONE,
  HEAP,
  HELPER_SCRATCH,
  LAST_ROUND_VISITS,
  NEXT_FRONTIER,
  PARITY,
  PHASE,
  PLACES_REACHED,
  POPULATION,
  ROUND_VISITS,
  ROUNDS_LEFT,
  SLOT_SHIFT,
  STRIDE,
  THREADS,
  TILE_BYTES,
  TILE_HEADER,
  UNCOUNTED,
  VISITS_LEFT,
  WARMED,
} from '../layout.ts';
import {
  awakeIn,
  collectGroup,
  firstSlotIn,
  pairsOf,
  pairsReached,
  placesReached,
  wakeListOf,
  wakeTile,
} from './wake-lists.ts';

/** This many groups of tiles stay in a core's nearer caches from one round to the next. More are prefetched. */
export const MAX_CACHED_GROUPS = 1536 >> GROUP_SHIFT;

const ABSENT_SLOT = ABSENT >> SLOT_SHIFT;

/** The address of a thread's scratch. Thread 0 is the one that owns the kernel. */
export function scratchOf(words: Words, thread: i32): i32 {
  return thread === 0 ? 0 : words[HELPER_SCRATCH >> 2] + (thread - 1) * HEAP;
}

/** Wakes the rows that a tile's changes can reach. If any are in a tile that does not exist, it joins the frontier. */
function wakeAround(words: Words, tile: i32, list: i32, scratch: i32): void {
  const header = tile >> 2;
  const changes = (scratch + CHANGES) >> 2;
  for (let column = 0; column < 3; column++) {
    const changed = words[changes + column];
    if (changed === 0) continue;
    wakeTile(words, list, words[header + column], pairsReached(changed, 0));
    wakeTile(words, list, words[header + column + 3], pairsReached(changed, 1));
    wakeTile(words, list, words[header + column + 6], pairsReached(changed, 2));
  }
  if (words[pairsOf(words, list, ABSENT_SLOT)] === 0) return;
  words[pairsOf(words, list, ABSENT_SLOT)] = 0;
  const group = list + (ABSENT_SLOT >> GROUP_SHIFT);
  words[group] = words[group] & ~(1 << (ABSENT_SLOT & (GROUP_SLOTS - 1)));
  words[header + PLACES_REACHED] = placesReached(words[changes], words[changes + 1], words[changes + 2]);
  words[header + NEXT_FRONTIER] = words[(scratch + FRONTIER) >> 2];
  words[(scratch + FRONTIER) >> 2] = tile;
}

/** The address of the tile that starts in a slot. */
function tileIn(words: Words, slot: i32): i32 {
  const lastByte = ((slot + 1) << SLOT_SHIFT) - 1;
  return lastByte - ((lastByte - ABSENT) % words[TILE_BYTES >> 2]);
}

/** Reads a word from each cache line that a group's tiles will need, so that the cache misses overlap. */
function fetchGroup(words: Words, group: i32, awake: i32, list: i32, scratch: i32): void {
  const phase = words[PHASE >> 2];
  const buffer = (words[TILE_BYTES >> 2] - TILE_HEADER) >> 3;
  const source = (TILE_HEADER >> 2) + phase * buffer;
  let sum = 0;
  for (let bits = awake; bits !== 0; bits &= bits - 1) sum ^= words[tileIn(words, firstSlotIn(group, bits)) >> 2];
  for (let bits = awake; bits !== 0; bits &= bits - 1) {
    const slot = firstSlotIn(group, bits);
    const header = tileIn(words, slot) >> 2;
    const west = (words[header + 3] >> 2) + source;
    const east = (words[header + 5] >> 2) + source;
    const target = header + (TILE_HEADER >> 2) + (phase ^ 1) * buffer;
    const pairs = pairsReached(words[pairsOf(words, list, slot)], 1);
    if (pairs < 0) for (let place = 6; place < 9; place++) sum ^= words[(words[header + place] >> 2) + source];
    // A cache line is 16 words, and holds four row pairs.
    const end = (32 - Math.clz32(pairs)) << 2;
    for (let at = ((31 - Math.clz32(pairs & -pairs)) << 2) & -16; at < end; at += 16)
      sum ^= words[west + at] ^ words[header + source + at] ^ words[east + at] ^ words[target + at];
  }
  words[(scratch + WARMED) >> 2] = sum;
}

/** Steps the awake tiles of a group, and returns how many there were. No other thread may have the same group. */
function stepGroup(words: Words, stepper: TileStepper, group: i32, thread: i32): i32 {
  const phase = words[PHASE >> 2];
  const list = wakeListOf(words, thread, phase);
  const nextList = wakeListOf(words, thread, phase ^ 1);
  const scratch = scratchOf(words, thread);
  const awake = collectGroup(words, group, phase, list);
  if (words[GROUPS >> 2] > MAX_CACHED_GROUPS) fetchGroup(words, group, awake, list, scratch);
  let visits = 0;
  for (let bits = awake; bits !== 0; bits &= bits - 1) {
    const slot = firstSlotIn(group, bits);
    const tile = tileIn(words, slot);
    const pending = pairsOf(words, list, slot);
    stepper.stepTile(tile, phase, words[pending], words[STRIDE >> 2], scratch);
    words[pending] = 0;
    visits++;
    if (words[((scratch + CHANGES) >> 2) + 1] === 0) continue;
    words[(tile >> 2) + POPULATION + (phase ^ 1)] = UNCOUNTED;
    wakeAround(words, tile, nextList, scratch);
  }
  words[(scratch + ROUND_VISITS) >> 2] = words[(scratch + ROUND_VISITS) >> 2] + visits;
  return visits;
}

/** Passes the round's next group that has an awake tile, and returns it, or -1 if there is none. */
function takeAwakeGroup(words: Words): i32 {
  const phase = words[PHASE >> 2];
  const groups = words[GROUPS >> 2];
  for (let done = words[GROUPS_DONE >> 2]; done < groups; done++) {
    // Every other round goes backwards, and so starts with the tiles that are still in the cache.
    const group = phase === 0 ? done : groups - 1 - done;
    if (awakeIn(words, group, phase) === 0) continue;
    words[GROUPS_DONE >> 2] = done + 1;
    return group;
  }
  return -1;
}

/** Returns whether the round has left a frontier. */
function endRound(words: Words): boolean {
  let visits = 0;
  let frontier = 0;
  for (let thread = 0; thread < words[THREADS >> 2]; thread++) {
    const scratch = scratchOf(words, thread);
    visits += words[(scratch + ROUND_VISITS) >> 2];
    words[(scratch + ROUND_VISITS) >> 2] = 0;
    frontier |= words[(scratch + FRONTIER) >> 2];
  }
  words[PHASE >> 2] = words[PHASE >> 2] ^ 1;
  words[PARITY >> 2] = words[PARITY >> 2] ^ (words[STRIDE >> 2] & 1);
  words[ROUNDS_LEFT >> 2] = words[ROUNDS_LEFT >> 2] - 1;
  words[LAST_ROUND_VISITS >> 2] = visits;
  words[GROUPS_DONE >> 2] = 0;
  return frontier !== 0;
}

/**
 * Steps groups on thread 0 until no rounds or no visits are left, and returns 0. The end of a round counts as a visit.
 * It stops early, and returns 1, after a round that leaves a frontier. The caller must then empty those lists.
 */
export function runRounds(words: Words, stepper: TileStepper): i32 {
  while (words[ROUNDS_LEFT >> 2] > 0 && words[VISITS_LEFT >> 2] > 0) {
    const group = takeAwakeGroup(words);
    const visits = group < 0 ? 1 : stepGroup(words, stepper, group, 0);
    words[VISITS_LEFT >> 2] = words[VISITS_LEFT >> 2] - visits;
    if (group < 0 && endRound(words)) return 1;
  }
  return 0;
}

/** Lists at `AWAKE_GROUPS` up to `most` of the groups that the round has still to step, and returns their number. */
export function listAwakeGroups(words: Words, most: i32): i32 {
  const phase = words[PHASE >> 2];
  let count = 0;
  for (let group = 0; group < words[GROUPS >> 2] && count < most; group++) {
    if (awakeIn(words, group, phase) === 0) continue;
    // Leaving an entry that is right already keeps the list in the other threads' caches.
    if (words[words[AWAKE_GROUPS >> 2] + count] !== group) words[words[AWAKE_GROUPS >> 2] + count] = group;
    count++;
  }
  return count;
}

export function stepListedGroup(words: Words, stepper: TileStepper, index: i32, thread: i32): void {
  stepGroup(words, stepper, words[words[AWAKE_GROUPS >> 2] + index], thread);
}
