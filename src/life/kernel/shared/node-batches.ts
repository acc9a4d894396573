// The stages of HashLife's recursion, each applied to a whole list of nodes. `Successor` calls them in order. List
// arguments are positions in `words`, and `result` is `FULL_RESULT` or `SLOW_RESULT`.
import { fetchAll } from './node-index.ts';
import {
  BATCH_NODES,
  FULL_RESULT,
  PICKED,
  PLACES,
  PLACES_MASK,
  QUADS,
  SLOW_RESULT,
  SLOW_KEY,
  UNKNOWN,
} from './node-layout.ts';

/**
 * Replaces each node in a list by its cached `result`, until the list ends or a batch is full. A node with no result
 * yet is copied to `to`, and stays in the list with 1 added to its id. Returns the position where it stopped, and
 * leaves the number of nodes copied at `PICKED`.
 */
export function pickUnknown(words: Words, from: i32, end: i32, to: i32, result: i32, key: i32): i32 {
  let picked = 0;
  let at = from;
  for (; at < end && picked < BATCH_NODES; at++) {
    const node = words[at];
    const known = words[node + result];
    if (known !== UNKNOWN && (result === FULL_RESULT || node === 0 || words[node + SLOW_KEY] === key)) {
      words[at] = known;
      continue;
    }
    words[at] = node + 1;
    // Skip a node that is already in the batch. The check may miss one, which is then only computed twice.
    const place = PLACES + ((node >> 3) & PLACES_MASK);
    if (words[place] < picked && words[to + words[place]] === node) continue;
    words[place] = picked;
    words[to + picked++] = node;
  }
  words[PICKED] = picked;
  return at;
}

/** Lists at `to` the four children of each node, and brings them into the cache. */
function listChildren(words: Words, quads: Quads, nodes: i32, count: i32, to: i32): void {
  for (let i = 0; i < count; i++) quads.copy(words, words[nodes + i], to + i * 4);
  fetchAll(words, to, count * 4, 0, -1);
}

function putQuad(words: Words, at: i32, nw: i32, ne: i32, sw: i32, se: i32): void {
  words[at] = nw;
  words[at + 1] = ne;
  words[at + 2] = sw;
  words[at + 3] = se;
}

/**
 * Lists at `parts` the four corners of each node, and at `QUADS` the quads of its N, W, middle, E and S squares. Those
 * are to be joined after the corners, which makes the node's nine overlapping squares.
 */
export function listNines(words: Words, quads: Quads, nodes: i32, count: i32, parts: i32): void {
  listChildren(words, quads, nodes, count, parts);
  for (let i = 0; i < count; i++) quads.between(words, parts + i * 4, QUADS + i * 20);
}

/** Lists at `QUADS` the quads of the four overlapping squares that each node's nine squares form. */
export function listFours(words: Words, parts: i32, count: i32): void {
  for (let i = 0; i < count; i++) {
    const corners = parts + i * 4;
    const cross = parts + count * 4 + i * 5;
    const north = words[cross];
    const west = words[cross + 1];
    const middle = words[cross + 2];
    const east = words[cross + 3];
    const south = words[cross + 4];
    const quad = QUADS + i * 16;
    putQuad(words, quad, words[corners], north, west, middle);
    putQuad(words, quad + 4, north, words[corners + 1], middle, east);
    putQuad(words, quad + 8, west, middle, words[corners + 2], south);
    putQuad(words, quad + 12, middle, east, south, words[corners + 3]);
  }
}

/** Lists at `QUADS` the quad of each node's middle half. */
export function listMiddles(words: Words, quads: Quads, nodes: i32, count: i32): void {
  listChildren(words, quads, nodes, count, QUADS);
  for (let i = 0; i < count * 4; i++) words[QUADS + i] = words[words[QUADS + i] + 3 - (i & 3)];
}

/**
 * Replaces each node that `pickUnknown` left waiting (an odd id) by its `result`. The other entries are not followed,
 * as their nodes may have left the processor's cache.
 */
export function takeResults(words: Words, nodes: i32, count: i32, result: i32): void {
  for (let at = nodes; at < nodes + count; at++) {
    const id = words[at];
    words[at] = words[(id & ~(id >> 31) & 1) === 0 ? at : id - 1 + result];
  }
}

/** Caches the results listed at `from` in the nodes listed at `nodes`. */
export function keepResults(words: Words, nodes: i32, count: i32, from: i32, result: i32, key: i32): void {
  for (let i = 0; i < count; i++) {
    words[words[nodes + i] + result] = words[from + i];
    if (result === SLOW_RESULT) words[words[nodes + i] + SLOW_KEY] = key;
  }
}
