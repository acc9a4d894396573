// The steps of HashLife's recursion, each for a whole list of nodes. `Successor` says in what order they come.
import { joinQuads } from './node-index.ts';
import {
  BATCH_NODES,
  FETCHED,
  FULL_RESULT,
  PICKED,
  PLACES,
  PLACES_MASK,
  QUADS,
  SLOW_RESULT,
  SLOW_STEP,
  UNKNOWN,
} from './node-layout.ts';

/**
 * Copies to `to` the nodes that lack their `result`, until the list ends or a batch is full.
 * Returns where it stopped, and leaves the number copied at `PICKED`.
 */
export function pickUnknown(words: Words, from: i32, end: i32, to: i32, result: i32, step: i32): i32 {
  let picked = 0;
  let at = from;
  for (; at < end && picked < BATCH_NODES; at++) {
    const node = words[at];
    if (words[node + result] !== UNKNOWN && (result === FULL_RESULT || node === 0 || words[node + SLOW_STEP] === step))
      continue;
    // A twin that this misses is only worked out twice.
    const place = PLACES + ((node >> 3) & PLACES_MASK);
    if (words[place] < picked && words[to + words[place]] === node) continue;
    words[place] = picked;
    words[to + picked++] = node;
  }
  words[PICKED] = picked;
  return at;
}

/** Lists at `to` the four children of each node, and brings them into the cache. */
function listChildren(words: Words, nodes: i32, count: i32, to: i32): void {
  for (let i = 0; i < count * 4; i++) words[to + i] = words[words[nodes + (i >> 2)] + (i & 3)];
  let sum = 0;
  for (let at = to; at < to + count * 4; at++) sum ^= words[words[at]];
  words[FETCHED] = sum;
}

function putQuad(words: Words, at: i32, nw: i32, ne: i32, sw: i32, se: i32): void {
  words[at] = nw;
  words[at + 1] = ne;
  words[at + 2] = sw;
  words[at + 3] = se;
}

/** Lists the nine overlapping squares of each node: all the corners first, and then each one's N, W, middle, E and S. */
export function joinNines(words: Words, nodes: i32, count: i32, parts: i32): void {
  listChildren(words, nodes, count, parts);
  for (let at = parts, quad = QUADS; at < parts + count * 4; at += 4, quad += 20) {
    const nw = words[at];
    const ne = words[at + 1];
    const sw = words[at + 2];
    const se = words[at + 3];
    putQuad(words, quad, words[nw + 1], words[ne], words[nw + 3], words[ne + 2]);
    putQuad(words, quad + 4, words[nw + 2], words[nw + 3], words[sw], words[sw + 1]);
    putQuad(words, quad + 8, words[nw + 3], words[ne + 2], words[sw + 1], words[se]);
    putQuad(words, quad + 12, words[ne + 2], words[ne + 3], words[se], words[se + 1]);
    putQuad(words, quad + 16, words[sw + 1], words[se], words[sw + 3], words[se + 2]);
  }
  joinQuads(words, count * 5, parts + count * 4);
}

/** Replaces each nine by the four overlapping squares that they make. */
export function joinFours(words: Words, parts: i32, count: i32): void {
  for (let i = 0; i < count; i++) {
    const corners = parts + i * 4;
    const cross = parts + count * 4 + i * 5;
    const quad = QUADS + i * 16;
    putQuad(words, quad, words[corners], words[cross], words[cross + 1], words[cross + 2]);
    putQuad(words, quad + 4, words[cross], words[corners + 1], words[cross + 2], words[cross + 3]);
    putQuad(words, quad + 8, words[cross + 1], words[cross + 2], words[corners + 2], words[cross + 4]);
    putQuad(words, quad + 12, words[cross + 2], words[cross + 3], words[cross + 4], words[corners + 3]);
  }
  joinQuads(words, count * 4, parts);
}

/** Replaces each four by the one square that they make. */
export function joinOnes(words: Words, parts: i32, count: i32): void {
  for (let i = 0; i < count * 4; i++) words[QUADS + i] = words[parts + i];
  joinQuads(words, count, parts);
}

/** Replaces each node by its middle half, as it is now. */
export function takeMiddles(words: Words, nodes: i32, count: i32): void {
  listChildren(words, nodes, count, QUADS);
  for (let i = 0; i < count * 4; i++) words[QUADS + i] = words[words[QUADS + i] + 3 - (i & 3)];
  joinQuads(words, count, nodes);
}

/** Replaces each node by its `result`. */
export function takeResults(words: Words, nodes: i32, count: i32, result: i32): void {
  for (let at = nodes; at < nodes + count; at++) words[at] = words[words[at] + result];
}

export function keepResults(words: Words, nodes: i32, count: i32, from: i32, result: i32, step: i32): void {
  for (let i = 0; i < count; i++) {
    words[words[nodes + i] + result] = words[from + i];
    if (result === SLOW_RESULT) words[words[nodes + i] + SLOW_STEP] = step;
  }
}
