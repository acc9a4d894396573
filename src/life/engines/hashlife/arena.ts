import { finish, type Job } from '../../jobs.ts';
import type { Kernel, NodeCode } from '../../kernel/kernel.ts';
import {
  FIRST_NODE,
  FULL_RESULT,
  INDEX_MASK,
  INDEX_START,
  JOINED,
  NEXT_NODE,
  NEXT_VACANT,
  NODE_COUNT,
  NODE_POPULATION,
  NODE_WORDS,
  NODES_END,
  NUMBER_MASK,
  QUADS,
  SLOW_RESULT,
  UNKNOWN,
} from '../../kernel/shared/node-layout.ts';
import { planesFor, type BlockSink } from '../../pattern/pattern.ts';
import type { Tree } from '../../pattern/tree.ts';
import { kernelFor, type Resources, type Start } from '../engine.ts';
import { allocating } from '../memory.ts';
import { inChunks, CHUNK_ENTRIES } from './chunks.ts';
import { quarterLeaves, type LeafShape } from './leaf-shape.ts';
import { LeafStore, slotsFor } from './leaf-store.ts';
import { QuadJoiner } from './quad-joiner.ts';

/** The bytes of a node with its share of the index, and the bytes that a leaf takes besides its cells. */
const NODE_BYTES = NODE_WORDS * 4 + 8;
const LEAF_OVERHEAD = 12;
/** Spare entries beyond the capacity, for the nodes that one batch creates between checks of `full`. */
const SLACK = 4096;
/** The word of a node that has its last child. Its results follow. */
const LAST_CHILD = 3;
const MAX_MARKER_COUNTS = 2 ** 21;
const MAX_CAPACITY = NUMBER_MASK - SLACK - FIRST_NODE / NODE_WORDS;

/** A node's number counts nodes from 0, and its id is the word at which it starts. */
const numberOf = (node: number) => (node - FIRST_NODE) >> 3;
const idOf = (number: number) => FIRST_NODE + number * NODE_WORDS;

/** The result of marking: 1 at the number of each node and each leaf that is to be kept. */
interface Reachable {
  readonly nodes: Uint8Array;
  readonly leaves: Uint8Array;
}

/**
 * HashLife's store of unique squares. An id is 0 for an empty square of any size, negative for a leaf, and otherwise
 * the word at which a node starts in `nodes`.
 *
 * Squares never move, so those that a collection keeps can be read whenever `grow` or `collect` yields. The indexes are
 * incomplete until those jobs end, so nothing may be joined, stepped or interned meanwhile.
 */
export class Arena implements Tree<number> {
  readonly leafLevel: number;
  readonly empty = 0;
  readonly planes: number;
  readonly shape: LeafShape;
  readonly leaves: LeafStore;
  readonly joiner: QuadJoiner;
  /** Holds the nodes in a memory separate from the leaves', so that each can grow in place. See `node-layout.ts`. */
  private readonly nodeKernel: Kernel;
  private nodeCapacity = 0;
  private leafCapacity = 0;
  private readonly largePopulations = new Map<number, number>();
  private readonly markerCounts = new Map<number, bigint>();
  private readonly budgetBytes: number;
  private readonly leafBytes: number;

  constructor(from: Start, resources: Resources) {
    const { kernels, budgetBytes } = resources;
    this.budgetBytes = budgetBytes;
    const { rule } = from;
    this.planes = planesFor(rule.states);
    this.shape =
      rule.family === 'table'
        ? resources.families().tableLeaves(kernels.create(), rule)
        : quarterLeaves(kernelFor(from, resources), this.planes);
    const { shape } = this;
    this.leafLevel = shape.level;
    this.leaves = new LeafStore(shape.kernel, shape.bytes);
    this.leafBytes = shape.bytes + LEAF_OVERHEAD;
    this.nodeKernel = kernels.create();
    this.joiner = new QuadJoiner(this.nodeKernel, resources);
    this.nodes[NEXT_NODE] = FIRST_NODE;
    this.nodes[NODES_END] = FIRST_NODE;
    const start = Math.min(2 ** 15 - SLACK, Math.floor(budgetBytes / (NODE_BYTES + this.leafBytes) / 2));
    finish(this.resize(start, start));
  }

  /** The joiner may replace this. */
  get code(): NodeCode {
    return this.nodeKernel.code;
  }

  /** `grow` and the joiner replace this array. */
  get nodes(): Int32Array {
    return this.nodeKernel.words;
  }

  /** Whether `grow` or `collect` must run before more squares are created. */
  get full(): boolean {
    return this.nodeCount >= this.nodeCapacity || this.leaves.count >= this.leafCapacity;
  }

  get usage(): number {
    return Math.max(this.nodeCount / this.nodeCapacity, this.leaves.count / this.leafCapacity);
  }

  private get nodeCount(): number {
    return this.nodes[NODE_COUNT];
  }

  /** The id of the node with these four children, which is created if it is new. */
  join(nw: number, ne: number, sw: number, se: number): number {
    const { nodes } = this;
    nodes[QUADS] = nw;
    nodes[QUADS + 1] = ne;
    nodes[QUADS + 2] = sw;
    nodes[QUADS + 3] = se;
    this.code.joinQuads(QUADS, 1, JOINED);
    return nodes[JOINED];
  }

  /** Steps a node of four leaves, and returns the leaf at its middle after `generations`. */
  stepLeaves(node: number, generations: number): number {
    if (node === 0) return 0;
    const { nodes, leaves } = this;
    this.shape.step(
      leaves.addressOf(nodes[node]),
      leaves.addressOf(nodes[node + 1]),
      leaves.addressOf(nodes[node + 2]),
      leaves.addressOf(nodes[node + 3]),
      generations,
      leaves.draft,
    );
    return leaves.intern();
  }

  child(node: number, quadrant: number): number {
    return this.nodes[node + quadrant];
  }

  population(node: number): number {
    if (node <= 0) return node === 0 ? 0 : this.shape.count(this.leaves.addressOf(node), 0);
    const { nodes } = this;
    let count = nodes[node + NODE_POPULATION] || (this.largePopulations.get(node) ?? 0);
    if (count > 0) return count;
    for (let quadrant = 0; quadrant < 4; quadrant++) count += this.population(nodes[node + quadrant]);
    if (count < 2 ** 31) nodes[node + NODE_POPULATION] = count;
    else this.largePopulations.set(node, count);
    return count;
  }

  /** Counts the cells that are set in plane 1, which under History and Super are the markers on dead cells. */
  countMarkers(root: number): bigint {
    const { leaves, markerCounts } = this;
    if (markerCounts.size > MAX_MARKER_COUNTS) markerCounts.clear();
    const visit = (node: number): bigint => {
      if (node <= 0) return BigInt(this.shape.count(leaves.addressOf(node), 1));
      const count = markerCounts.get(node) ?? [0, 1, 2, 3].reduce((sum, q) => sum + visit(this.child(node, q)), 0n);
      markerCounts.set(node, count);
      return count;
    };
    return visit(root);
  }

  sendLeaf(node: number, x: number, y: number, sink: BlockSink): void {
    this.shape.send(this.leaves.addressOf(node), x, y, sink);
  }

  /** Enlarges the node store or the leaf store, whichever is fuller. Returns false if the budget does not allow it. */
  *grow(): Job<boolean> {
    const { nodeCapacity, leafCapacity } = this;
    const spareBytes = this.budgetBytes - nodeCapacity * NODE_BYTES - leafCapacity * this.leafBytes;
    const forNodes = this.nodeCount / nodeCapacity >= this.leaves.count / leafCapacity;
    const capacity = forNodes ? nodeCapacity : leafCapacity;
    // Grow generously: space that is never written costs no memory, and each growth of the nodes rebuilds their index.
    const factor = forNodes || capacity < 2 ** 19 ? 3 : 1;
    // Half of the spare budget is left for the other store.
    const affordable = Math.floor(spareBytes / (forNodes ? NODE_BYTES : this.leafBytes) / 2);
    const extra = Math.min((capacity + SLACK) * factor, affordable, MAX_CAPACITY - capacity);
    if (extra < capacity / 8) return false;
    yield* this.resize(nodeCapacity + (forNodes ? extra : 0), leafCapacity + (forNodes ? 0 : extra));
    return true;
  }

  /**
   * Frees every square that cannot be reached from `roots`. The roots' cached results are kept, and with `keepResults`
   * so are those of every node reached. Of the `earlier` squares, only the cells are kept.
   */
  *collect(roots: readonly number[], keepResults: boolean, earlier: readonly number[]): Job {
    this.largePopulations.clear();
    this.markerCounts.clear();
    const marks = yield* this.mark(roots, keepResults, earlier);
    yield* this.leaves.sweep(marks.leaves);
    yield* this.sweep(marks);
    yield* this.rebuildIndex();
  }

  private *mark(roots: readonly number[], keepResults: boolean, earlier: readonly number[]): Job<Reachable> {
    const { nodes } = this;
    const marks = { nodes: new Uint8Array(numberOf(nodes[NODES_END])), leaves: new Uint8Array(this.leaves.capacity) };
    const stack: number[] = [];
    const reach = (id: number): void => {
      if (id <= 0) marks.leaves[-id] = 1;
      if (id <= 0 || id === UNKNOWN || marks.nodes[numberOf(id)] !== 0) return;
      marks.nodes[numberOf(id)] = 1;
      stack.push(id);
    };
    for (const root of roots) {
      reach(root);
      if (root > 0) for (const result of [FULL_RESULT, SLOW_RESULT]) reach(nodes[root + result]);
    }
    function* reachAll(lastWord: number): Job {
      for (let visited = 1, id = stack.pop(); id !== undefined; visited++, id = stack.pop()) {
        for (let word = 0; word <= lastWord; word++) reach(nodes[id + word]);
        if (visited % CHUNK_ENTRIES === 0) yield;
      }
    }
    yield* reachAll(keepResults ? SLOW_RESULT : LAST_CHILD);
    for (const root of earlier) reach(root);
    yield* reachAll(LAST_CHILD);
    return marks;
  }

  /**
   * Links the unmarked nodes into the free list in rising order, so that nodes created together stay near each other.
   */
  private *sweep(marks: Reachable): Job {
    const { nodes } = this;
    const isLost = (id: number) =>
      id !== 0 && id !== UNKNOWN && (id < 0 ? marks.leaves[-id] : marks.nodes[numberOf(id)]) === 0;
    let link = NEXT_NODE;
    let kept = 0;
    yield* inChunks(0, marks.nodes.length, (from, to) => {
      for (let number = from, id = idOf(from); number < to; number++, id += NODE_WORDS) {
        if (marks.nodes[number] === 0) {
          nodes[id] = 0;
          nodes[id + 1] = 0;
          nodes[id + 2] = 0;
          nodes[id + 3] = 0;
          nodes[link] = id;
          link = id + NEXT_VACANT;
        } else {
          if (isLost(nodes[id + FULL_RESULT])) nodes[id + FULL_RESULT] = UNKNOWN;
          if (isLost(nodes[id + SLOW_RESULT])) nodes[id + SLOW_RESULT] = UNKNOWN;
          kept++;
        }
      }
    });
    nodes[link] = nodes[NODES_END];
    nodes[NODE_COUNT] = kept;
  }

  private *resize(nodeCapacity: number, leafCapacity: number): Job {
    if (nodeCapacity !== this.nodeCapacity) yield* this.reserveNodes(nodeCapacity + SLACK);
    this.nodeCapacity = nodeCapacity;
    if (leafCapacity !== this.leafCapacity) yield* this.leaves.reserve(leafCapacity + SLACK);
    this.leafCapacity = leafCapacity;
  }

  /** Makes space for `count` nodes. The index moves up, and the nodes grow into where it was. */
  private *reserveNodes(count: number): Job {
    const start = idOf(count);
    const slots = slotsFor(count);
    allocating(() => this.nodeKernel.reserve((start + slots) * 4));
    this.nodes[INDEX_START] = start;
    this.nodes[INDEX_MASK] = slots - 1;
    if (this.nodeCapacity > 0) yield* this.rebuildIndex();
  }

  /** Clears the index and enters every node again. */
  private *rebuildIndex(): Job {
    const { nodes } = this;
    const start = nodes[INDEX_START];
    yield* inChunks(start, start + nodes[INDEX_MASK] + 1, (from, to) => nodes.fill(0, from, to));
    yield* inChunks(0, numberOf(nodes[NODES_END]), (from, to) => {
      // A chunk is smaller than the `BATCH_PARTS` nodes that `indexNodes` can take at once.
      this.code.indexNodes(idOf(from), to - from);
    });
  }
}
