// The layout of the memory that holds HashLife's nodes. Positions are counted in words, and a node's id is its
// position. Words 0 to 7 stay zero: they are the empty square, which is its own children and its own result.

/** A node's first four words are its children: NW, NE, SW, SE. Any four ids in that order are called a quad. */
export const NODE_WORDS = 8;
/** The word that caches the node's middle after 2^(level - 2) generations, the most that its own cells determine. */
export const FULL_RESULT = 4;
/** The word that caches the node's middle after fewer generations, and the word with the key that says how many. */
export const SLOW_RESULT = 5;
export const SLOW_KEY = 6;
/** The word that caches the population, if that fits. 0 means not counted yet. */
export const NODE_POPULATION = 7;
/** A free node has no children, and this word holds the id of the next free one. The last leads to `NODES_END`. */
export const NEXT_VACANT = 4;
/** A result that has not been computed. No node has this id, and it is small enough for V8 to pass unboxed. */
export const UNKNOWN = 0x3fffffff;

/**
 * A slot of a hash index holds an entry's number in this many bits. The bits above hold part of the entry's hash, so
 * that most mismatches are seen without reading the entry.
 */
export const NUMBER_BITS = 26;
export const NUMBER_MASK = (1 << NUMBER_BITS) - 1;

/** Where the hash index starts, after the space for nodes, and its length less one. */
export const INDEX_START = 8;
export const INDEX_MASK = 9;

// Helper threads read the words above all the time, so each group that changes often has cache lines of its own.

/** A join whose lookups threads share: where its quads are, how many, where their ids go, and how many a part has. */
export const JOIN_FROM = 32;
export const JOIN_COUNT = 33;
export const JOIN_TO = 34;
export const PART_QUADS = 35;

/** The id that the next new node gets. */
export const NEXT_NODE = 64;
/** Where `pickUnknown` leaves its count. */
export const PICKED = 65;
/** Stores the result of reads that only warm the cache. */
export const FETCHED = 66;
/** Receives the id when a single quad is joined. */
export const JOINED = 67;
/** Where the space that has never held a node begins, and how many nodes there are. */
export const NODES_END = 68;
export const NODE_COUNT = 69;

/** For each part of a shared join, `LINE_WORDS` apart, where its list of the quads that it did not find ends. */
export const MISSED_ENDS = 96;
export const LINE_WORDS = 16;
/** Most of a step stays on one thread, which creates the nodes, so more than this many would gain little. */
export const MAX_JOIN_PARTS = 4;

export const BATCH_NODES = 256;
const BATCH_PARTS = BATCH_NODES * 9;

/** Scratch: a small table, keyed by some bits of a node's id, of where it may be in the batch that is being picked. */
export const PLACES = MISSED_ENDS + MAX_JOIN_PARTS * LINE_WORDS;
export const PLACES_MASK = BATCH_NODES * 8 - 1;
/** Scratch for joining: quads, then the hash, position and likely node of each that is not empty. */
export const QUADS = PLACES + PLACES_MASK + 1;
export const HASHES = QUADS + BATCH_PARTS * 4;
export const POSITIONS = HASHES + BATCH_PARTS;
export const CANDIDATES = POSITIONS + BATCH_PARTS;

/** A batch for each level, 0 to 263: its nodes, and then their parts. */
export const BATCHES = CANDIDATES + BATCH_PARTS;
export const BATCH_WORDS = BATCH_NODES + BATCH_PARTS;
export const FIRST_NODE = BATCHES + 264 * BATCH_WORDS;
