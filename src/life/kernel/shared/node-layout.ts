// The memory that holds HashLife's nodes. Every place in it is counted in words, and a node's id is its place.
// Words 0 to 7 stay zero: they are the empty square, which is its own children and its own future.

/** A node's first four words are its children: NW, NE, SW, SE. Any such four is a quad. */
export const NODE_WORDS = 8;
/** The middle of the node after 2^(level - 2) generations, as far ahead as it can see. */
export const FULL_RESULT = 4;
/** The middle of the node after fewer: 2^SLOW_STEP generations. */
export const SLOW_RESULT = 5;
export const SLOW_STEP = 6;
/** The population, while it fits a word. 0 means not counted yet. */
export const NODE_POPULATION = 7;
/** A vacant place has no children, and here the id of the next one. The last leads to `NODES_END`. */
export const NEXT_VACANT = 4;
/** A result that has not been computed. No node has this id, and it is small enough for V8 to pass unboxed. */
export const UNKNOWN = 0x3fffffff;

/** A slot of an index holds an entry's number and, above it, a few bits of its hash to save visiting the entry. */
export const NUMBER_BITS = 26;
export const NUMBER_MASK = (1 << NUMBER_BITS) - 1;

/** The id that the next new node gets. */
export const NEXT_NODE = 16;
/** Where the index starts, after the room for nodes, and its length less one. */
export const INDEX_START = 17;
export const INDEX_MASK = 18;
/** Where `pickUnknown` leaves its count. */
export const PICKED = 19;
/** Takes what was read only to warm the cache, so that no compiler drops the reads. */
export const FETCHED = 20;
/** Takes the id from a join of one. */
export const JOINED = 21;
/** Where the places that have never been used begin, and how many nodes there are. */
export const NODES_END = 22;
export const NODE_COUNT = 23;

export const BATCH_NODES = 256;
export const BATCH_PARTS = BATCH_NODES * 9;

/** Scratch: where a node may be in the batch that is being picked, by a few bits of its id. */
export const PLACES = 32;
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
