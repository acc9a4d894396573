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
  JOIN_COUNT,
  JOIN_FROM,
  JOIN_TO,
  LINE_WORDS,
  MISSED_ENDS,
  NEXT_NODE,
  NEXT_VACANT,
  NODE_COUNT,
  NODE_POPULATION,
  NODE_WORDS,
  NODES_END,
  NUMBER_BITS,
  NUMBER_MASK,
  PART_QUADS,
  POSITIONS,
  SLOW_RESULT,
  UNKNOWN,
} from './node-layout.ts';

/** Brings into the processor's cache the word at `start + (n & mask)`, for each number n in a list. */
export function fetchAll(words: Words, list: i32, count: i32, start: i32, mask: i32): void {
  let sum = 0;
  for (let at = list; at < list + count; at++) sum ^= words[start + (words[at] & mask)];
  // Using the sum keeps a compiler from dropping the reads. Storing it each time would have threads fight over the word.
  if (sum === UNKNOWN) words[FETCHED] = sum;
}

/**
 * Hashes the quads numbered from `first` up to `end`, which lie `stride` words apart, and prefetches their slots. Lists
 * those that are not empty, from place `first` of the scratch lists on, and returns the place after the last.
 */
function fetchSlots(words: Words, quads: Quads, from: i32, stride: i32, first: i32, end: i32): i32 {
  let listed = first;
  for (let i = first, at = from + first * stride; i < end; i++, at += stride) {
    words[HASHES + listed] = quads.hash(words, at);
    words[POSITIONS + listed] = i;
    // A branch here would often be mispredicted.
    listed += quads.same(words, at, 0) ? 0 : 1;
  }
  fetchAll(words, HASHES + first, listed - first, words[INDEX_START], words[INDEX_MASK]);
  return listed;
}

/** Lists and fetches the node that each hash most likely leads to. */
function fetchCandidates(words: Words, first: i32, end: i32): void {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  for (let i = first; i < end; i++) {
    const hash = words[HASHES + i];
    let entry = words[index + (hash & mask)];
    for (let slot = hash + 1; entry !== 0 && (entry ^ hash) >>> NUMBER_BITS !== 0; slot++)
      entry = words[index + (slot & mask)];
    words[CANDIDATES + i] = (entry & NUMBER_MASK) << 3;
  }
  fetchAll(words, CANDIDATES + first, end - first, 0, -1);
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

/**
 * Looks up the quads numbered from `first` up to `end`, and writes their ids at `to`. It changes no node, so threads can
 * each take a part of one list. Those that it does not find at the first try it lists from place `first` of the scratch
 * lists on, and it returns the place after the last.
 */
function findQuads(words: Words, quads: Quads, from: i32, first: i32, end: i32, to: i32): i32 {
  const listed = fetchSlots(words, quads, from, 4, first, end);
  fetchCandidates(words, first, listed);
  for (let at = to + first; at < to + end; at++) words[at] = 0;
  let missed = first;
  for (let i = first; i < listed; i++) {
    const position = words[POSITIONS + i];
    const id = words[CANDIDATES + i];
    words[to + position] = id;
    words[POSITIONS + missed] = position;
    words[HASHES + missed] = words[HASHES + i];
    missed += quads.same(words, id, from + position * 4) ? 0 : 1;
  }
  return missed;
}

/** Finds or creates the nodes that `findQuads` has listed from place `first` up to `end`. */
function joinMissed(words: Words, quads: Quads, from: i32, first: i32, end: i32, to: i32): void {
  for (let i = first; i < end; i++) {
    const position = words[POSITIONS + i];
    words[to + position] = findOrCreate(words, quads, words[HASHES + i], from + position * 4);
  }
}

/** Lists at `to` the ids of the nodes that a list of quads make, and creates those that are new. */
export function joinQuads(words: Words, quads: Quads, from: i32, count: i32, to: i32): void {
  joinMissed(words, quads, from, 0, findQuads(words, quads, from, 0, count, to), to);
}

/** Does one part of the lookups of a join that threads share. See `JOIN_FROM`. */
export function findPart(words: Words, quads: Quads, part: i32): void {
  const first = part * words[PART_QUADS];
  const end = first + words[PART_QUADS] < words[JOIN_COUNT] ? first + words[PART_QUADS] : words[JOIN_COUNT];
  words[MISSED_ENDS + part * LINE_WORDS] = findQuads(words, quads, words[JOIN_FROM], first, end, words[JOIN_TO]);
}

/** Ends a join that threads have shared, once every part has been looked up. */
export function joinParts(words: Words, quads: Quads): void {
  for (let part = 0, first = 0; first < words[JOIN_COUNT]; part++, first += words[PART_QUADS]) {
    const end = words[MISSED_ENDS + part * LINE_WORDS];
    fetchAll(words, HASHES + first, end - first, words[INDEX_START], words[INDEX_MASK]);
    joinMissed(words, quads, words[JOIN_FROM], first, end, words[JOIN_TO]);
  }
  // The nodes that helpers have found are in their caches, and this thread reads them next.
  fetchAll(words, words[JOIN_TO] + words[PART_QUADS], words[JOIN_COUNT] - words[PART_QUADS], 0, -1);
}

/** Adds to the index the nodes in up to `BATCH_PARTS` places from `first` on. None of them may be in it already. */
export function indexNodes(words: Words, quads: Quads, first: i32, places: i32): void {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  const count = fetchSlots(words, quads, first, NODE_WORDS, 0, places);
  for (let i = 0; i < count; i++) {
    const hash = words[HASHES + i];
    let slot = hash & mask;
    while (words[index + slot] !== 0) slot = (slot + 1) & mask;
    words[index + slot] = (hash & ~NUMBER_MASK) | ((first >> 3) + words[POSITIONS + i]);
  }
}
