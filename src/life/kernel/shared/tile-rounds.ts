// A round steps the pending rows of every awake tile from one buffer to the other, and wakes the rows that their
// changes can reach. Tiles are visited in order of address, which mostly keeps neighbours together. See ../layout.ts.
import {
  ABSENT,
  AWAKE,
  CHANGES,
  GROUPS,
  GROUPS_DONE,
  LAST_ROUND_VISITS,
  PARITY,
  PENDING,
  PHASE,
  POPULATION,
  ROUND_VISITS,
  ROUNDS_LEFT,
  SLOT_SHIFT,
  STRIDE,
  TILE_BYTES,
  TILE_HEADER,
  UNCOUNTED,
  VISITS_LEFT,
  WARMED,
} from '../layout.ts';

/** This many groups of tiles stay in the processor's nearer caches from one round to the next. More are prefetched. */
const MAX_CACHED_GROUPS = 48;

/** The index of the word that holds a tile's row pairs to be stepped from the buffer `phase`. */
export function pendingOf(words: Words, tile: i32, phase: i32): i32 {
  return words[PENDING >> 2] + (tile >> SLOT_SHIFT) * 2 + phase;
}

/** The row pairs within four cells of the `changed` ones, in the tile above (`row` 0), level (1) or below (2). */
export function pairsReached(changed: i32, row: i32): i32 {
  if (row === 0) return (changed << 30) | (changed << 31);
  if (row === 2) return (changed >>> 30) | (changed >>> 31);
  return changed | (changed << 1) | (changed << 2) | (changed >>> 1) | (changed >>> 2);
}

/** Marks row pairs of a tile to be stepped from a buffer. It has no branch on `pairs`, which would be mispredicted. */
export function wakeTile(words: Words, tile: i32, pairs: i32, phase: i32): void {
  const pending = pendingOf(words, tile, phase);
  const slot = tile >> SLOT_SHIFT;
  const group = words[AWAKE >> 2] + (slot >> 5) * 2 + phase;
  words[pending] = words[pending] | pairs;
  words[group] = words[group] | (((pairs | -pairs) >>> 31) << slot);
}

/** Wakes the rows that the changes at `CHANGES` can reach. Returns whether any are in a tile that does not exist. */
function wakeAround(words: Words, tile: i32, phase: i32): boolean {
  for (let column = 0; column < 3; column++) {
    const changed = words[(CHANGES >> 2) + column];
    if (changed === 0) continue;
    wakeTile(words, words[(tile >> 2) + column], pairsReached(changed, 0), phase);
    wakeTile(words, words[(tile >> 2) + column + 3], pairsReached(changed, 1), phase);
    wakeTile(words, words[(tile >> 2) + column + 6], pairsReached(changed, 2), phase);
  }
  if (words[pendingOf(words, ABSENT, phase)] === 0) return false;
  words[pendingOf(words, ABSENT, phase)] = 0;
  words[words[AWAKE >> 2] + phase] = words[words[AWAKE >> 2] + phase] & ~(1 << (ABSENT >> SLOT_SHIFT));
  return true;
}

/** The address of the tile at the lowest set bit of a group's `bits`. */
function firstTileIn(words: Words, group: i32, bits: i32): i32 {
  const slotEnd = (group * 32 + 32 - Math.clz32(bits & -bits)) << SLOT_SHIFT;
  return slotEnd - 1 - ((slotEnd - 1 - ABSENT) % words[TILE_BYTES >> 2]);
}

/** Reads a word from each cache line that a group's tiles will need, so that the cache misses overlap. */
function fetchGroup(words: Words, group: i32, awake: i32, phase: i32): void {
  const buffer = (words[TILE_BYTES >> 2] - TILE_HEADER) >> 3;
  const source = (TILE_HEADER >> 2) + phase * buffer;
  let sum = 0;
  for (let bits = awake; bits !== 0; bits &= bits - 1) sum ^= words[firstTileIn(words, group, bits) >> 2];
  for (let bits = awake; bits !== 0; bits &= bits - 1) {
    const header = firstTileIn(words, group, bits) >> 2;
    const west = (words[header + 3] >> 2) + source;
    const east = (words[header + 5] >> 2) + source;
    const target = header + (TILE_HEADER >> 2) + (phase ^ 1) * buffer;
    const pairs = pairsReached(words[pendingOf(words, header << 2, phase)], 1);
    if (pairs < 0) for (let place = 6; place < 9; place++) sum ^= words[(words[header + place] >> 2) + source];
    // A cache line is 16 words, and holds four row pairs.
    const end = (32 - Math.clz32(pairs)) << 2;
    for (let at = ((31 - Math.clz32(pairs & -pairs)) << 2) & -16; at < end; at += 16)
      sum ^= words[west + at] ^ words[header + source + at] ^ words[east + at] ^ words[target + at];
  }
  words[WARMED >> 2] = sum;
}

/** Takes the next awake tile off the round's list, or returns 0 if there is none. */
function takeAwakeTile(words: Words, phase: i32): i32 {
  const list = words[AWAKE >> 2] + phase;
  for (let done = words[GROUPS_DONE >> 2], groups = words[GROUPS >> 2]; done < groups; done++) {
    // Every other round goes backwards, and so starts with the tiles that are still in the cache.
    const group = phase === 0 ? done : groups - 1 - done;
    const bits = words[list + group * 2];
    if (bits === 0) continue;
    if (groups > MAX_CACHED_GROUPS && done !== words[GROUPS_DONE >> 2]) fetchGroup(words, group, bits, phase);
    words[list + group * 2] = bits & (bits - 1);
    words[GROUPS_DONE >> 2] = done;
    return firstTileIn(words, group, bits);
  }
  return 0;
}

function endRound(words: Words): void {
  words[PHASE >> 2] = words[PHASE >> 2] ^ 1;
  words[PARITY >> 2] = words[PARITY >> 2] ^ (words[STRIDE >> 2] & 1);
  words[ROUNDS_LEFT >> 2] = words[ROUNDS_LEFT >> 2] - 1;
  words[LAST_ROUND_VISITS >> 2] = words[ROUND_VISITS >> 2];
  words[ROUND_VISITS >> 2] = 0;
  words[GROUPS_DONE >> 2] = 0;
}

/**
 * Steps tiles until no rounds or no visits are left, and returns 0. The end of a round counts as a visit. It stops
 * early after a tile whose changes reach a missing tile, and returns that tile, with its changes still at `CHANGES`.
 */
export function runRounds(words: Words, stepper: TileStepper): i32 {
  while (words[ROUNDS_LEFT >> 2] > 0 && words[VISITS_LEFT >> 2] > 0) {
    words[VISITS_LEFT >> 2] = words[VISITS_LEFT >> 2] - 1;
    const phase = words[PHASE >> 2];
    const tile = takeAwakeTile(words, phase);
    if (tile === 0) {
      endRound(words);
      continue;
    }
    stepper.stepTile(tile, phase, words[pendingOf(words, tile, phase)], words[STRIDE >> 2]);
    words[pendingOf(words, tile, phase)] = 0;
    words[ROUND_VISITS >> 2] = words[ROUND_VISITS >> 2] + 1;
    if (words[(CHANGES >> 2) + 1] === 0) continue;
    words[(tile >> 2) + POPULATION + (phase ^ 1)] = UNCOUNTED;
    if (wakeAround(words, tile, phase ^ 1)) return tile;
  }
  return 0;
}
