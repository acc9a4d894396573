import type { Kernel } from '../kernel/kernel.ts';
import { HEAP, QUARTER_BYTES } from '../kernel/layout.ts';
import type { BlockSink } from '../pattern/pattern.ts';
import type { Tree } from '../pattern/tree.ts';
import { allocating } from './memory.ts';

/** A node is eight words. The first four are its children: NW, NE, SW, SE. */
const NODE_WORDS = 8;
/** The middle of the node after 2^(level - 2) generations, as far ahead as it can see. */
export const FULL_RESULT = 4;
/** The middle of the node after fewer: 2^SLOW_STEP generations. */
export const SLOW_RESULT = 5;
export const SLOW_STEP = 6;
/** The population, while it fits a word. 0 means not counted yet. */
const POPULATION = 7;

/** A result that has not been computed. No node has this id, and it is small enough for V8 to pass unboxed. */
export const UNKNOWN = 0x3fffffff;
export const QUARTER_LEVEL = 5;

// A slot of an index holds an entry's number and, above it, a few bits of its hash to save visiting the entry.
const NUMBER_BITS = 26;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;
const NODE_BYTES = NODE_WORDS * 4 + 8;
const LEAF_BYTES = QUARTER_BYTES + 12;
const QUARTER_WORDS = QUARTER_BYTES / 4;
/** Room kept beyond the capacity, for what one step of the recursion makes between checks. */
const SLACK = 8192;

function hashNode(nw: number, ne: number, sw: number, se: number): number {
  const sum =
    Math.imul(nw, 0x9e3779b1) + Math.imul(ne, 0x85ebca77) + Math.imul(sw, 0xc2b2ae3d) + Math.imul(se, 0x27d4eb2f);
  const mixed = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d);
  return mixed ^ (mixed >>> 16);
}

function insert(index: Int32Array, hash: number, number: number): void {
  const mask = index.length - 1;
  let slot = hash & mask;
  while (index[slot] !== 0) slot = (slot + 1) & mask;
  index[slot] = (hash & ~NUMBER_MASK) | number;
}

const indexFor = (capacity: number) => new Int32Array(2 ** Math.ceil(Math.log2((capacity + SLACK) * 1.5)));

function enlarged(array: Int32Array, used: number, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(array.subarray(0, used));
  return larger;
}

/**
 * HashLife's store of unique squares. An id is 0 for an empty square of any size, negative for a
 * 32 × 32 leaf in the kernel's memory, and otherwise the word at which a node starts in `nodes`.
 */
export class Arena implements Tree<number> {
  readonly leafLevel = QUARTER_LEVEL;
  readonly empty = 0;
  nodes = new Int32Array(0);
  private nodeCount = 1;
  private nodeCapacity = 0;
  private nodeIndex = new Int32Array(0);
  private leafCount = 1;
  private leafCapacity = 0;
  private leafIndex = new Int32Array(0);
  private leafHashes = new Int32Array(0);
  private readonly largePopulations = new Map<number, number>();

  constructor(
    readonly kernel: Kernel,
    private readonly budgetBytes: number,
  ) {
    const start = Math.min(2 ** 15 - SLACK, Math.floor(budgetBytes / (NODE_BYTES + LEAF_BYTES) / 2));
    this.resize(start, start);
  }

  /** Whether `grow` or `collect` must come before more is made. */
  get full(): boolean {
    return this.nodeCount >= this.nodeCapacity || this.leafCount >= this.leafCapacity;
  }

  get usage(): number {
    return Math.max(this.nodeCount / this.nodeCapacity, this.leafCount / this.leafCapacity);
  }

  /** Where the cells of the next leaf go, before `internLeaf`. */
  get draft(): number {
    return HEAP + this.leafCount * QUARTER_BYTES;
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const { nodes, nodeIndex } = this;
    const hash = hashNode(nw, ne, sw, se);
    const mask = nodeIndex.length - 1;
    let slot = hash & mask;
    for (let entry = nodeIndex[slot]; entry !== 0; entry = nodeIndex[(slot = (slot + 1) & mask)]) {
      if ((entry ^ hash) >>> NUMBER_BITS !== 0) continue;
      const id = (entry & NUMBER_MASK) << 3;
      if (nodes[id] === nw && nodes[id + 1] === ne && nodes[id + 2] === sw && nodes[id + 3] === se) return id;
    }
    nodeIndex[slot] = (hash & ~NUMBER_MASK) | this.nodeCount;
    const id = this.nodeCount++ << 3;
    nodes[id] = nw;
    nodes[id + 1] = ne;
    nodes[id + 2] = sw;
    nodes[id + 3] = se;
    nodes[id + FULL_RESULT] = UNKNOWN;
    nodes[id + SLOW_RESULT] = UNKNOWN;
    nodes[id + POPULATION] = 0;
    return id;
  }

  internLeaf(): number {
    const { code } = this.kernel;
    const { leafIndex, draft } = this;
    const hash = code.hashQuarter(draft);
    if (hash === 0 && code.sameQuarter(draft, HEAP) !== 0) return 0;
    const mask = leafIndex.length - 1;
    let slot = hash & mask;
    for (let entry = leafIndex[slot]; entry !== 0; entry = leafIndex[(slot = (slot + 1) & mask)]) {
      if ((entry ^ hash) >>> NUMBER_BITS !== 0) continue;
      if (code.sameQuarter(draft, HEAP + (entry & NUMBER_MASK) * QUARTER_BYTES) !== 0) return -(entry & NUMBER_MASK);
    }
    leafIndex[slot] = (hash & ~NUMBER_MASK) | this.leafCount;
    this.leafHashes[this.leafCount] = hash;
    return -this.leafCount++;
  }

  /** The middle of four leaves, 0 to 16 generations on. */
  stepLeaves(nw: number, ne: number, sw: number, se: number, generations: number): number {
    this.kernel.code.stepQuarters(addressOf(nw), addressOf(ne), addressOf(sw), addressOf(se), generations, this.draft);
    return this.internLeaf();
  }

  child(node: number, quadrant: number): number {
    return this.nodes[node + quadrant];
  }

  population(node: number): number {
    if (node <= 0) return node === 0 ? 0 : this.kernel.code.countCells(addressOf(node), QUARTER_BYTES);
    let count = this.nodes[node + POPULATION] || (this.largePopulations.get(node) ?? 0);
    if (count > 0) return count;
    for (let quadrant = 0; quadrant < 4; quadrant++) count += this.population(this.nodes[node + quadrant]);
    if (count < 2 ** 31) this.nodes[node + POPULATION] = count;
    else this.largePopulations.set(node, count);
    return count;
  }

  sendLeaf(node: number, x: number, y: number, sink: BlockSink): void {
    sink.addBlock(x, y, this.kernel.words, addressOf(node) >> 2, 1, QUARTER_WORDS);
  }

  /** Enlarges whichever store is the fuller, if the budget allows. Ids stay as they are. */
  grow(): boolean {
    const { nodeCapacity, leafCapacity } = this;
    const spareBytes = this.budgetBytes - nodeCapacity * NODE_BYTES - leafCapacity * LEAF_BYTES;
    const forNodes = this.nodeCount / nodeCapacity >= this.leafCount / leafCapacity;
    const capacity = forNodes ? nodeCapacity : leafCapacity;
    // Room that is never written costs no memory, and each growth of the nodes rebuilds their index.
    const factor = forNodes || capacity < 2 ** 19 ? 3 : 1;
    // Half of what is spare stays for the other store.
    const affordable = Math.floor(spareBytes / (forNodes ? NODE_BYTES : LEAF_BYTES) / 2);
    const extra = Math.min((capacity + SLACK) * factor, affordable, NUMBER_MASK - SLACK - capacity);
    if (extra < capacity / 8) return false;
    this.resize(nodeCapacity + (forNodes ? extra : 0), leafCapacity + (forNodes ? 0 : extra));
    return true;
  }

  /**
   * Frees everything that `roots` do not lead to, slides the rest together and returns the roots' new ids.
   * Results are followed from the roots, and with `keepResults` from every node reached.
   */
  collect(roots: readonly number[], keepResults: boolean): number[] {
    const { nodes } = this;
    // The indexes are rebuilt afterwards, so meanwhile they hold the marks and then the new numbers.
    const nodeMarks = this.nodeIndex.fill(0);
    const leafMarks = this.leafIndex.fill(0);
    const mark = (id: number): void => {
      if (id <= 0) leafMarks[-id] = 1;
      if (id <= 0 || id === UNKNOWN || nodeMarks[id >> 3] !== 0) return;
      nodeMarks[id >> 3] = 1;
      for (let word = 0; word <= (keepResults ? SLOW_RESULT : 3); word++) mark(nodes[id + word]);
    };
    for (const root of roots) {
      mark(root);
      if (root > 0) for (const result of [FULL_RESULT, SLOW_RESULT]) mark(nodes[root + result]);
    }

    let leaves = 1;
    for (let old = 1; old < this.leafCount; old++) {
      if (leafMarks[old] === 0) continue;
      const from = addressOf(-old) >> 2;
      this.kernel.words.copyWithin(addressOf(-leaves) >> 2, from, from + QUARTER_WORDS);
      this.leafHashes[leaves] = this.leafHashes[old];
      leafMarks[old] = leaves++;
    }
    let kept = 1;
    for (let old = 1; old < this.nodeCount; old++) if (nodeMarks[old] !== 0) nodeMarks[old] = kept++;
    const moved = (id: number): number =>
      id === 0 || id === UNKNOWN ? id : (id < 0 ? -leafMarks[-id] : nodeMarks[id >> 3] << 3) || UNKNOWN;
    for (let old = 1; old < this.nodeCount; old++) {
      for (let word = 0; word < NODE_WORDS && nodeMarks[old] !== 0; word++) {
        const value = nodes[(old << 3) + word];
        nodes[(nodeMarks[old] << 3) + word] = word <= SLOW_RESULT ? moved(value) : value;
      }
    }
    const movedRoots = roots.map(moved);
    this.nodeCount = kept;
    this.leafCount = leaves;
    this.largePopulations.clear();
    this.indexNodes(this.nodeIndex.fill(0));
    this.indexLeaves(this.leafIndex.fill(0));
    return movedRoots;
  }

  private resize(nodeCapacity: number, leafCapacity: number): void {
    allocating(() => {
      if (nodeCapacity !== this.nodeCapacity) {
        this.nodes = enlarged(this.nodes, this.nodeCount * NODE_WORDS, (nodeCapacity + SLACK) * NODE_WORDS);
        this.indexNodes(indexFor(nodeCapacity));
        this.nodeCapacity = nodeCapacity;
      }
      if (leafCapacity !== this.leafCapacity) {
        this.kernel.reserve(HEAP + (leafCapacity + SLACK) * QUARTER_BYTES);
        this.leafHashes = enlarged(this.leafHashes, this.leafCount, leafCapacity + SLACK);
        this.indexLeaves(indexFor(leafCapacity));
        this.leafCapacity = leafCapacity;
      }
    });
  }

  private indexNodes(index: Int32Array<ArrayBuffer>): void {
    const { nodes } = this;
    for (let number = 1, id = NODE_WORDS; number < this.nodeCount; number++, id += NODE_WORDS) {
      insert(index, hashNode(nodes[id], nodes[id + 1], nodes[id + 2], nodes[id + 3]), number);
    }
    this.nodeIndex = index;
  }

  private indexLeaves(index: Int32Array<ArrayBuffer>): void {
    for (let number = 1; number < this.leafCount; number++) insert(index, this.leafHashes[number], number);
    this.leafIndex = index;
  }
}

/** Where a leaf's cells are. The empty leaf, id 0, is the first and is never written. */
export const addressOf = (leaf: number): number => HEAP - leaf * QUARTER_BYTES;
