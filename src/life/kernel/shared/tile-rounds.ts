// A round takes the pending rows of every awake tile from one buffer to the other, and wakes what their changes can reach.
// Tiles are visited in the order of their addresses, which lets the processor fetch ahead.
import {
  ABSENT,
  AWAKE,
  CHANGES,
  GROUP,
  GROUPS,
  LAST_ROUND_VISITS,
  PARITY,
  PENDING,
  PHASE,
  POPULATION,
  ROUND_VISITS,
  ROUNDS_LEFT,
  STRIDE,
  TILE_BYTES,
  TILE_NUMBER,
  UNCOUNTED,
  VISITS_LEFT,
} from '../layout.ts';

/** The row pairs within four cells of some that changed: of the tile above (0), beside (1) or below (2). */
export function pairsReached(changed: i32, row: i32): i32 {
  if (row === 0) return (changed << 30) | (changed << 31);
  if (row === 2) return (changed >>> 30) | (changed >>> 31);
  return changed | (changed << 1) | (changed << 2) | (changed >>> 1) | (changed >>> 2);
}

/** Asks for some row pairs of a tile to be stepped from a buffer. A branch on whether there are any would be mispredicted. */
export function wakeTile(words: Words, tile: i32, pairs: i32, phase: i32): void {
  const pending = (tile >> 2) + PENDING + phase;
  const number = words[(tile >> 2) + TILE_NUMBER];
  const group = words[AWAKE >> 2] + (number >> 5) * 2 + phase;
  words[pending] = words[pending] | pairs;
  words[group] = words[group] | (((pairs | -pairs) >>> 31) << number);
}

/** Returns whether it asked anything of a tile that does not exist. */
function wakeAround(words: Words, tile: i32, phase: i32): boolean {
  for (let column = 0; column < 3; column++) {
    const changed = words[(CHANGES >> 2) + column];
    if (changed === 0) continue;
    wakeTile(words, words[(tile >> 2) + column], pairsReached(changed, 0), phase);
    wakeTile(words, words[(tile >> 2) + column + 3], pairsReached(changed, 1), phase);
    wakeTile(words, words[(tile >> 2) + column + 6], pairsReached(changed, 2), phase);
  }
  if (words[(ABSENT >> 2) + PENDING + phase] === 0) return false;
  words[(ABSENT >> 2) + PENDING + phase] = 0;
  words[words[AWAKE >> 2] + phase] = words[words[AWAKE >> 2] + phase] & ~1;
  return true;
}

/** Takes the next tile off the round's list. It is 0 if there is none. */
function takeAwakeTile(words: Words, phase: i32): i32 {
  const list = words[AWAKE >> 2] + phase;
  for (let group = words[GROUP >> 2], end = words[GROUPS >> 2]; group < end; group++) {
    const bits = words[list + group * 2];
    if (bits === 0) continue;
    words[list + group * 2] = bits & (bits - 1);
    words[GROUP >> 2] = group;
    return ABSENT + (group * 32 + 31 - Math.clz32(bits & -bits)) * words[TILE_BYTES >> 2];
  }
  return 0;
}

function endRound(words: Words): void {
  words[PHASE >> 2] = words[PHASE >> 2] ^ 1;
  words[PARITY >> 2] = words[PARITY >> 2] ^ (words[STRIDE >> 2] & 1);
  words[ROUNDS_LEFT >> 2] = words[ROUNDS_LEFT >> 2] - 1;
  words[LAST_ROUND_VISITS >> 2] = words[ROUND_VISITS >> 2];
  words[ROUND_VISITS >> 2] = 0;
  words[GROUP >> 2] = 0;
}

/**
 * Goes on until no rounds or no visits are left, and returns 0. The end of a round counts as a visit. It stops early
 * after a tile whose changes reach one that does not exist, and returns that tile, with them still at `CHANGES`.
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
    stepper.stepTile(tile, phase, words[(tile >> 2) + PENDING + phase], words[STRIDE >> 2]);
    words[(tile >> 2) + PENDING + phase] = 0;
    words[ROUND_VISITS >> 2] = words[ROUND_VISITS >> 2] + 1;
    if (words[(CHANGES >> 2) + 1] === 0) continue;
    words[(tile >> 2) + POPULATION + (phase ^ 1)] = UNCOUNTED;
    if (wakeAround(words, tile, phase ^ 1)) return tile;
  }
  return 0;
}
