// HashLife's operations on quads (a node's four children) in TypeScript. ../shared/types.d.ts describes them.

const same: Quads['same'] = (words, a, b) =>
  words[a] === words[b] &&
  words[a + 1] === words[b + 1] &&
  words[a + 2] === words[b + 2] &&
  words[a + 3] === words[b + 3];

/** For the five squares that lie between four nodes, the indexes of their children among those nodes' sixteen. */
const BETWEEN = Int32Array.of(1, 4, 3, 6, 2, 3, 8, 9, 3, 6, 9, 12, 6, 7, 12, 13, 9, 12, 11, 14);

export const TYPESCRIPT_QUADS: Quads = {
  hash(words, at) {
    const upper = Math.imul(words[at], 0x61c8864f) + Math.imul(words[at + 1], 0x7a143589);
    const sum = upper + Math.imul(words[at + 2], 0x3d4d51c3) + Math.imul(words[at + 3], 0x27d4eb2f);
    const mixed = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
    return mixed ^ (mixed >>> 16);
  },
  same,
  copy(words, from, to) {
    for (let i = 0; i < 4; i++) words[to + i] = words[from + i];
  },
  between(words, corners, to) {
    for (let i = 0; i < BETWEEN.length; i++)
      words[to + i] = words[words[corners + (BETWEEN[i] >> 2)] + (BETWEEN[i] & 3)];
  },
};
