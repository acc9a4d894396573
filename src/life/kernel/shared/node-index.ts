// Finds nodes by their children, many at a time. Nearly every lookup misses the processor's caches, and there is no
// prefetch instruction. But the processor runs ahead through a short loop of plain reads, and waits for a dozen at once.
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
  QUADS,
  SLOW_RESULT,
  UNKNOWN,
} from './node-layout.ts';

/** Hashes fours of children that lie `stride` words apart. Returns how many are not empty, and lists only those. */
function hashQuads(words: Words, from: i32, stride: i32, count: i32): i32 {
  let listed = 0;
  for (let i = 0, at = from; i < count; i++, at += stride) {
    const nw = words[at];
    const ne = words[at + 1];
    const sw = words[at + 2];
    const se = words[at + 3];
    const sum =
      Math.imul(nw, 0x61c8864f) + Math.imul(ne, 0x7a143589) + Math.imul(sw, 0x3d4d51c3) + Math.imul(se, 0x27d4eb2f);
    const mixed = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
    words[HASHES + listed] = mixed ^ (mixed >>> 16);
    words[POSITIONS + listed] = i;
    // A branch here would often be mispredicted.
    const any = nw | ne | sw | se;
    listed += (any | -any) >>> 31;
  }
  return listed;
}

function fetchSlots(words: Words, count: i32): void {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  let sum = 0;
  for (let at = HASHES; at < HASHES + count; at++) sum ^= words[index + (words[at] & mask)];
  words[FETCHED] = sum;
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
  let sum = 0;
  for (let at = CANDIDATES; at < CANDIDATES + count; at++) sum ^= words[words[at]];
  words[FETCHED] = sum;
}

function findOrCreate(words: Words, hash: i32, nw: i32, ne: i32, sw: i32, se: i32): i32 {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  let slot = hash & mask;
  for (let entry = words[index + slot]; entry !== 0; entry = words[index + slot]) {
    if ((entry ^ hash) >>> NUMBER_BITS === 0) {
      const id = (entry & NUMBER_MASK) << 3;
      if (words[id] === nw && words[id + 1] === ne && words[id + 2] === sw && words[id + 3] === se) return id;
    }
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
  words[id] = nw;
  words[id + 1] = ne;
  words[id + 2] = sw;
  words[id + 3] = se;
  words[id + FULL_RESULT] = UNKNOWN;
  words[id + SLOW_RESULT] = UNKNOWN;
  words[id + NODE_POPULATION] = 0;
  return id;
}

/** Writes from `to` on the ids of the nodes whose children are at `QUADS`, and creates those that are new. */
export function joinQuads(words: Words, count: i32, to: i32): void {
  const listed = hashQuads(words, QUADS, 4, count);
  fetchSlots(words, listed);
  fetchCandidates(words, listed);
  for (let at = to; at < to + count; at++) words[at] = 0;
  for (let i = 0; i < listed; i++) {
    const position = words[POSITIONS + i];
    const nw = words[QUADS + position * 4];
    const ne = words[QUADS + position * 4 + 1];
    const sw = words[QUADS + position * 4 + 2];
    const se = words[QUADS + position * 4 + 3];
    const id = words[CANDIDATES + i];
    const differs = (words[id] ^ nw) | (words[id + 1] ^ ne) | (words[id + 2] ^ sw) | (words[id + 3] ^ se);
    words[to + position] = differs === 0 ? id : findOrCreate(words, words[HASHES + i], nw, ne, sw, se);
  }
}

/** Enters in the index the nodes in up to `BATCH_PARTS` places, from `first` on. None may be in it already. */
export function indexNodes(words: Words, first: i32, places: i32): void {
  const index = words[INDEX_START];
  const mask = words[INDEX_MASK];
  const count = hashQuads(words, first, NODE_WORDS, places);
  fetchSlots(words, count);
  for (let i = 0; i < count; i++) {
    const hash = words[HASHES + i];
    let slot = hash & mask;
    while (words[index + slot] !== 0) slot = (slot + 1) & mask;
    words[index + slot] = (hash & ~NUMBER_MASK) | ((first >> 3) + words[POSITIONS + i]);
  }
}
