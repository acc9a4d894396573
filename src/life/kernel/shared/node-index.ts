// Finds HashLife nodes by their children, many at a time. Nearly every lookup misses the processor's caches, and there
// is no prefetch instruction. But the processor runs ahead through a short loop of plain reads, and waits for a dozen
// at once.
import {
  CANDIDATES,
  FETCHED,
  FULL_RESULT,
  HASHES,
  INDEX_MASK,
  INDEX_START,
  NEXT_NODE,
  NEXT_VACANT,
  NODE_COUNT,
  NODE_POPULATION,
  NODE_WORDS,
  NODES_END,
  NUMBER_BITS,
  NUMBER_MASK,
  POSITIONS,
  SLOW_RESULT,
  UNKNOWN,
} from './node-layout.ts';

/** Brings into the processor's cache the word at `start + (n & mask)`, for each number n in a list. */
export function fetchAll(words: Words, list: i32, count: i32, start: i32, mask: i32): void {
  let sum = 0;
  for (let at = list; at < list + count; at++) sum ^= words[start + (words[at] & mask)];
  words[FETCHED] = sum;
}

/**
 * Hashes quads that lie `stride` words apart, and prefetches their slots. Lists those that are not empty, and counts
 * them.
 */
function fetchSlots(words: Words, quads: Quads, from: i32, stride: i32, count: i32): i32 {
  let listed = 0;
  for (let i = 0, at = from; i < count; i++, at += stride) {
    words[HASHES + listed] = quads.hash(words, at);
    words[POSITIONS + listed] = i;
    // A branch here would often be mispredicted.
    listed += quads.same(words, at, 0) ? 0 : 1;
  }
  fetchAll(words, HASHES, listed, words[INDEX_START], words[INDEX_MASK]);
  return listed;
}

/** Lists and fetches the node that each hash most likely leads to. */
function fetchCandidates(words: Words, count: i32): void {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  for (let i = 0; i < count; i++) {
    const hash = words[HASHES + i];
    let entry = words[index + (hash & mask)];
    for (let slot = hash + 1; entry !== 0 && (entry ^ hash) >>> NUMBER_BITS !== 0; slot++)
      entry = words[index + (slot & mask)];
    words[CANDIDATES + i] = (entry & NUMBER_MASK) << 3;
  }
  fetchAll(words, CANDIDATES, count, 0, -1);
}

function findOrCreate(words: Words, quads: Quads, hash: i32, quad: i32): i32 {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  let slot = hash & mask;
  for (let entry = words[index + slot]; entry !== 0; entry = words[index + slot]) {
    const id = (entry & NUMBER_MASK) << 3;
    if ((entry ^ hash) >>> NUMBER_BITS === 0 && quads.same(words, id, quad)) return id;
    slot = (slot + 1) & mask;
  }
  const id = words[NEXT_NODE];
  if (id === words[NODES_END]) {
    words[NODES_END] = id + NODE_WORDS;
    words[NEXT_NODE] = id + NODE_WORDS;
  } else {
    words[NEXT_NODE] = words[id + NEXT_VACANT];
  }
  words[NODE_COUNT] = words[NODE_COUNT] + 1;
  words[index + slot] = (hash & ~NUMBER_MASK) | (id >> 3);
  quads.copy(words, quad, id);
  words[id + FULL_RESULT] = UNKNOWN;
  words[id + SLOW_RESULT] = UNKNOWN;
  words[id + NODE_POPULATION] = 0;
  return id;
}

/** Lists at `to` the ids of the nodes that a list of quads make, and creates those that are new. */
export function joinQuads(words: Words, quads: Quads, from: i32, count: i32, to: i32): void {
  const listed = fetchSlots(words, quads, from, 4, count);
  fetchCandidates(words, listed);
  for (let at = to; at < to + count; at++) words[at] = 0;
  for (let i = 0; i < listed; i++) {
    const position = words[POSITIONS + i];
    const quad = from + position * 4;
    const id = words[CANDIDATES + i];
    words[to + position] = quads.same(words, id, quad) ? id : findOrCreate(words, quads, words[HASHES + i], quad);
  }
}

/** Adds to the index the nodes in up to `BATCH_PARTS` places from `first` on. None of them may be in it already. */
export function indexNodes(words: Words, quads: Quads, first: i32, places: i32): void {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  const count = fetchSlots(words, quads, first, NODE_WORDS, places);
  for (let i = 0; i < count; i++) {
    const hash = words[HASHES + i];
    let slot = hash & mask;
    while (words[index + slot] !== 0) slot = (slot + 1) & mask;
    words[index + slot] = (hash & ~NUMBER_MASK) | ((first >> 3) + words[POSITIONS + i]);
  }
}
