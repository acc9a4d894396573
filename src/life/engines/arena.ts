import type { Kernel, Kernels, NodeCode } from '../kernel/kernel.ts';
import { QUARTER_BYTES } from '../kernel/layout.ts';
import type { BlockSink } from '../pattern/pattern.ts';
import type { Tree } from '../pattern/tree.ts';
import {
  FIRST_NODE,
  FULL_RESULT,
  INDEX_MASK,
  INDEX_START,
  JOINED,
  NEXT_NODE,
  NODE_POPULATION,
  NODE_WORDS,
  NUMBER_MASK,
  QUADS,
  SLOW_RESULT,
  UNKNOWN,
} from '../portable/node-layout.ts';
import type { Rule } from '../rule.ts';
import { addressOf, LeafStore, QUARTER_WORDS, slotsFor } from './leaf-store.ts';
import { allocating } from './memory.ts';

export const QUARTER_LEVEL = 5;

/** What each costs with its share of an index. */
const NODE_BYTES = NODE_WORDS * 4 + 8;
const LEAF_BYTES = QUARTER_BYTES + 12;
/** Room kept beyond the capacity, for what one batch makes between checks. */
const SLACK = 4096;
const MOST_CAPACITY = NUMBER_MASK - SLACK - FIRST_NODE / NODE_WORDS;

const numberOf = (node: number) => (node - FIRST_NODE) >> 3;

/**
 * HashLife's store of unique squares. An id is 0 for an empty square of any size, negative for a leaf,
 * and otherwise the word at which a node starts in `nodes`.
 */
export class Arena implements Tree<number> {
  readonly leafLevel = QUARTER_LEVEL;
  readonly empty = 0;
  readonly leaves: LeafStore;
  readonly code: NodeCode;
  /** A memory apart from the leaves', so that each can grow in place. See `node-layout.ts`. */
  private readonly nodeKernel: Kernel;
  private nodeCapacity = 0;
  private leafCapacity = 0;
  private readonly largePopulations = new Map<number, number>();

  constructor(
    kernels: Kernels,
    rule: Rule,
    private readonly budgetBytes: number,
  ) {
    this.leaves = new LeafStore(kernels.create(rule));
    this.nodeKernel = kernels.create();
    this.code = this.nodeKernel.code;
    this.nodes[NEXT_NODE] = FIRST_NODE;
    const start = Math.min(2 ** 15 - SLACK, Math.floor(budgetBytes / (NODE_BYTES + LEAF_BYTES) / 2));
    this.resize(start, start);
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
    return numberOf(this.nodes[NEXT_NODE]);
  }

  private get index(): Int32Array {
    const { nodes } = this;
    return nodes.subarray(nodes[INDEX_START], nodes[INDEX_START] + nodes[INDEX_MASK] + 1);
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    const { nodes } = this;
    nodes[QUADS] = nw;
    nodes[QUADS + 1] = ne;
    nodes[QUADS + 2] = sw;
    nodes[QUADS + 3] = se;
    this.code.joinQuads(1, JOINED);
    return nodes[JOINED];
  }

  /** The middle of a node of four leaves, 0 to 16 generations on. */
  stepLeaves(node: number, generations: number): number {
    if (node === 0) return 0;
    const { nodes, leaves } = this;
    leaves.kernel.code.stepQuarters(
      addressOf(nodes[node]),
      addressOf(nodes[node + 1]),
      addressOf(nodes[node + 2]),
      addressOf(nodes[node + 3]),
      generations,
      leaves.draft,
    );
    return leaves.intern();
  }

  child(node: number, quadrant: number): number {
    return this.nodes[node + quadrant];
  }

  population(node: number): number {
    if (node <= 0) return node === 0 ? 0 : this.leaves.kernel.code.countCells(addressOf(node), QUARTER_BYTES);
    const { nodes } = this;
    let count = nodes[node + NODE_POPULATION] || (this.largePopulations.get(node) ?? 0);
    if (count > 0) return count;
    for (let quadrant = 0; quadrant < 4; quadrant++) count += this.population(nodes[node + quadrant]);
    if (count < 2 ** 31) nodes[node + NODE_POPULATION] = count;
    else this.largePopulations.set(node, count);
    return count;
  }

  sendLeaf(node: number, x: number, y: number, sink: BlockSink): void {
    sink.addBlock(x, y, this.leaves.kernel.words, addressOf(node) >> 2, 1, QUARTER_WORDS);
  }

  /** Enlarges whichever store is the fuller, if the budget allows. Ids stay as they are. */
  grow(): boolean {
    const { nodeCapacity, leafCapacity } = this;
    const spareBytes = this.budgetBytes - nodeCapacity * NODE_BYTES - leafCapacity * LEAF_BYTES;
    const forNodes = this.nodeCount / nodeCapacity >= this.leaves.count / leafCapacity;
    const capacity = forNodes ? nodeCapacity : leafCapacity;
    // Room that is never written costs no memory, and each growth of the nodes rebuilds their index.
    const factor = forNodes || capacity < 2 ** 19 ? 3 : 1;
    // Half of what is spare stays for the other store.
    const affordable = Math.floor(spareBytes / (forNodes ? NODE_BYTES : LEAF_BYTES) / 2);
    const extra = Math.min((capacity + SLACK) * factor, affordable, MOST_CAPACITY - capacity);
    if (extra < capacity / 8) return false;
    this.resize(nodeCapacity + (forNodes ? extra : 0), leafCapacity + (forNodes ? 0 : extra));
    return true;
  }

  /**
   * Frees everything that `roots` do not lead to, slides the rest together and returns the roots' new ids.
   * Results are followed from the roots, and with `keepResults` from every node reached.
   */
  collect(roots: readonly number[], keepResults: boolean): number[] {
    const { nodes, nodeCount } = this;
    // The index is rebuilt afterwards, so meanwhile it holds the marks and then the new ids.
    const nodeMarks = this.index.fill(0);
    const leafMarks = new Int32Array(this.leaves.count);
    const mark = (id: number): void => {
      if (id <= 0) leafMarks[-id] = 1;
      if (id <= 0 || id === UNKNOWN || nodeMarks[numberOf(id)] !== 0) return;
      nodeMarks[numberOf(id)] = 1;
      for (let word = 0; word <= (keepResults ? SLOW_RESULT : 3); word++) mark(nodes[id + word]);
    };
    for (const root of roots) {
      mark(root);
      if (root > 0) for (const result of [FULL_RESULT, SLOW_RESULT]) mark(nodes[root + result]);
    }

    this.leaves.compact(leafMarks);
    let next = FIRST_NODE;
    for (let old = 0; old < nodeCount; old++) {
      if (nodeMarks[old] === 0) continue;
      nodeMarks[old] = next;
      next += NODE_WORDS;
    }
    const moved = (id: number): number =>
      id === 0 || id === UNKNOWN ? id : (id < 0 ? -leafMarks[-id] : nodeMarks[numberOf(id)]) || UNKNOWN;
    for (let old = 0; old < nodeCount; old++) {
      for (let word = 0; word < NODE_WORDS && nodeMarks[old] !== 0; word++) {
        const value = nodes[FIRST_NODE + old * NODE_WORDS + word];
        nodes[nodeMarks[old] + word] = word <= SLOW_RESULT ? moved(value) : value;
      }
    }
    const movedRoots = roots.map(moved);
    nodes[NEXT_NODE] = next;
    this.largePopulations.clear();
    nodeMarks.fill(0);
    this.code.indexNodes();
    return movedRoots;
  }

  private resize(nodeCapacity: number, leafCapacity: number): void {
    allocating(() => {
      if (nodeCapacity !== this.nodeCapacity) this.reserveNodes(nodeCapacity + SLACK);
      this.nodeCapacity = nodeCapacity;
      if (leafCapacity !== this.leafCapacity) this.leaves.reserve(leafCapacity + SLACK);
      this.leafCapacity = leafCapacity;
    });
  }

  /** The index moves up, and the nodes grow into where it was. */
  private reserveNodes(count: number): void {
    const [start, slots] = [FIRST_NODE + count * NODE_WORDS, slotsFor(count)];
    const oldEnd = this.nodes.length;
    this.nodeKernel.reserve((start + slots) * 4);
    const { nodes } = this;
    nodes.fill(0, start, oldEnd);
    nodes[INDEX_START] = start;
    nodes[INDEX_MASK] = slots - 1;
    this.code.indexNodes();
  }
}
