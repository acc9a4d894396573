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
import { atOnce, inPieces, PIECE, type Chore } from './chore.ts';
import { quarters, type LeafShape } from './leaf-shape.ts';
import { LeafStore, slotsFor } from './leaf-store.ts';
import { TableLeaves } from './table-leaves.ts';

/** What a node costs with its share of an index, and what a leaf costs beside its cells. */
const NODE_BYTES = NODE_WORDS * 4 + 8;
const LEAF_OVERHEAD = 12;
/** Room kept beyond the capacity, for what one batch makes between checks. */
const SLACK = 4096;
const MOST_MARK_COUNTS = 2 ** 21;
const MOST_CAPACITY = NUMBER_MASK - SLACK - FIRST_NODE / NODE_WORDS;

const numberOf = (node: number) => (node - FIRST_NODE) >> 3;
const idOf = (number: number) => FIRST_NODE + number * NODE_WORDS;

/** For each number of a node and of a leaf, 1 if it is to be kept. */
interface Marks {
  readonly nodes: Uint8Array;
  readonly leaves: Uint8Array;
}

/**
 * HashLife's store of unique squares. An id is 0 for an empty square of any size, negative for a leaf,
 * and otherwise the word at which a node starts in `nodes`.
 *
 * A square never moves, so what a collection keeps can be read at any yield of `grow` or `collect`. The indexes are
 * incomplete until those end, so nothing may be joined, stepped or interned meanwhile.
 */
export class Arena implements Tree<number> {
  readonly leafLevel: number;
  readonly empty = 0;
  readonly planes: number;
  readonly shape: LeafShape;
  readonly leaves: LeafStore;
  readonly code: NodeCode;
  /** A memory apart from the leaves', so that each can grow in place. See `node-layout.ts`. */
  private readonly nodeKernel: Kernel;
  private nodeCapacity = 0;
  private leafCapacity = 0;
  private readonly largePopulations = new Map<number, number>();
  private readonly markCounts = new Map<number, bigint>();
  private readonly budgetBytes: number;
  private readonly leafBytes: number;

  constructor(from: Start, resources: Resources) {
    const { kernels, budgetBytes } = resources;
    this.budgetBytes = budgetBytes;
    const { rule } = from;
    this.planes = planesFor(rule.states);
    const shape = (this.shape =
      rule.family === 'table'
        ? new TableLeaves(kernels.create(), rule)
        : quarters(kernelFor(from, resources), this.planes));
    this.leafLevel = shape.level;
    this.leaves = new LeafStore(shape.kernel, shape.bytes);
    this.leafBytes = shape.bytes + LEAF_OVERHEAD;
    this.nodeKernel = kernels.create();
    this.code = this.nodeKernel.code;
    this.nodes[NEXT_NODE] = this.nodes[NODES_END] = FIRST_NODE;
    const start = Math.min(2 ** 15 - SLACK, Math.floor(budgetBytes / (NODE_BYTES + this.leafBytes) / 2));
    atOnce(this.resize(start, start));
  }

  /** `grow` replaces this array. */
  get nodes(): Int32Array {
    return this.nodeKernel.words;
  }

  /** Whether `grow` or `collect` must come before more is made. */
  get full(): boolean {
    return this.nodeCount >= this.nodeCapacity || this.leaves.count >= this.leafCapacity;
  }

  get usage(): number {
    return Math.max(this.nodeCount / this.nodeCapacity, this.leaves.count / this.leafCapacity);
  }

  private get nodeCount(): number {
    return this.nodes[NODE_COUNT];
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    const { nodes } = this;
    nodes[QUADS] = nw;
    nodes[QUADS + 1] = ne;
    nodes[QUADS + 2] = sw;
    nodes[QUADS + 3] = se;
    this.code.joinQuads(QUADS, 1, JOINED);
    return nodes[JOINED];
  }

  /** The middle of a node of four leaves, some generations on. */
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

  /** How many cells have a bit in plane 1, which under History and Super are the marks on dead cells. */
  marksIn(root: number): bigint {
    const { leaves, markCounts } = this;
    if (markCounts.size > MOST_MARK_COUNTS) markCounts.clear();
    const visit = (node: number): bigint => {
      if (node <= 0) return BigInt(this.shape.count(leaves.addressOf(node), 1));
      const count = markCounts.get(node) ?? [0, 1, 2, 3].reduce((sum, q) => sum + visit(this.child(node, q)), 0n);
      markCounts.set(node, count);
      return count;
    };
    return visit(root);
  }

  sendLeaf(node: number, x: number, y: number, sink: BlockSink): void {
    this.shape.send(this.leaves.addressOf(node), x, y, sink);
  }

  /** Enlarges whichever store is the fuller, if the budget allows. */
  *grow(): Chore<boolean> {
    const { nodeCapacity, leafCapacity } = this;
    const spareBytes = this.budgetBytes - nodeCapacity * NODE_BYTES - leafCapacity * this.leafBytes;
    const forNodes = this.nodeCount / nodeCapacity >= this.leaves.count / leafCapacity;
    const capacity = forNodes ? nodeCapacity : leafCapacity;
    // Room that is never written costs no memory, and each growth of the nodes rebuilds their index.
    const factor = forNodes || capacity < 2 ** 19 ? 3 : 1;
    // Half of what is spare stays for the other store.
    const affordable = Math.floor(spareBytes / (forNodes ? NODE_BYTES : this.leafBytes) / 2);
    const extra = Math.min((capacity + SLACK) * factor, affordable, MOST_CAPACITY - capacity);
    if (extra < capacity / 8) return false;
    yield* this.resize(nodeCapacity + (forNodes ? extra : 0), leafCapacity + (forNodes ? 0 : extra));
    return true;
  }

  /**
   * Frees everything that `roots` do not lead to.
   * Results are followed from the roots, and with `keepResults` from every node reached.
   */
  *collect(roots: readonly number[], keepResults: boolean): Chore {
    this.largePopulations.clear();
    this.markCounts.clear();
    const marks = yield* this.mark(roots, keepResults);
    yield* this.leaves.sweep(marks.leaves);
    yield* this.sweep(marks);
    yield* this.rebuildIndex(this.nodes.length);
  }

  private *mark(roots: readonly number[], keepResults: boolean): Chore<Marks> {
    const { nodes } = this;
    const marks = { nodes: new Uint8Array(numberOf(nodes[NODES_END])), leaves: new Uint8Array(this.leaves.room) };
    const waiting: number[] = [];
    const reach = (id: number): void => {
      if (id <= 0) marks.leaves[-id] = 1;
      if (id <= 0 || id === UNKNOWN || marks.nodes[numberOf(id)] !== 0) return;
      marks.nodes[numberOf(id)] = 1;
      waiting.push(id);
    };
    for (const root of roots) {
      reach(root);
      if (root > 0) for (const result of [FULL_RESULT, SLOW_RESULT]) reach(nodes[root + result]);
    }
    for (let visited = 1, id; (id = waiting.pop()) !== undefined; visited++) {
      for (let word = 0; word <= (keepResults ? SLOW_RESULT : 3); word++) reach(nodes[id + word]);
      if (visited % PIECE === 0) yield;
    }
    return marks;
  }

  /** Chains the vacant places in rising order, so that nodes made together stay near each other. */
  private *sweep(marks: Marks): Chore {
    const { nodes } = this;
    const isLost = (id: number) =>
      id !== 0 && id !== UNKNOWN && (id < 0 ? marks.leaves[-id] : marks.nodes[numberOf(id)]) === 0;
    let link = NEXT_NODE;
    let kept = 0;
    yield* inPieces(0, marks.nodes.length, (from, to) => {
      for (let number = from, id = idOf(from); number < to; number++, id += NODE_WORDS) {
        if (marks.nodes[number] === 0) {
          nodes[id] = nodes[id + 1] = nodes[id + 2] = nodes[id + 3] = 0;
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

  private *resize(nodeCapacity: number, leafCapacity: number): Chore {
    if (nodeCapacity !== this.nodeCapacity) yield* this.reserveNodes(nodeCapacity + SLACK);
    this.nodeCapacity = nodeCapacity;
    if (leafCapacity !== this.leafCapacity) yield* this.leaves.reserve(leafCapacity + SLACK);
    this.leafCapacity = leafCapacity;
  }

  /** The index moves up, and the nodes grow into where it was. */
  private *reserveNodes(count: number): Chore {
    const start = idOf(count);
    const slots = slotsFor(count);
    const oldEnd = this.nodes.length;
    allocating(() => this.nodeKernel.reserve((start + slots) * 4));
    this.nodes[INDEX_START] = start;
    this.nodes[INDEX_MASK] = slots - 1;
    yield* this.rebuildIndex(oldEnd);
  }

  /** Memory from `usedEnd` on is still zero. */
  private *rebuildIndex(usedEnd: number): Chore {
    const { nodes } = this;
    yield* inPieces(nodes[INDEX_START], usedEnd, (from, to) => nodes.fill(0, from, to));
    yield* inPieces(0, numberOf(nodes[NODES_END]), (from, to) => {
      // A piece fits in a batch.
      this.code.indexNodes(idOf(from), to - from);
    });
  }
}
