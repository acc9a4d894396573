import { outOfMemory } from '../../errors.ts';
import { finish, type Job } from '../../jobs.ts';
import { branch, leaf, LEAF_LEVEL, LEAF_WORDS, NODES_BETWEEN_YIELDS, type Node } from '../../pattern/pattern.ts';
import type { Arena } from './arena.ts';

/** The cache holds at most this many nodes, since each one keeps its whole subtree alive. */
const MAX_CACHED_NODES = 100_000;

/**
 * Converts between a `Pattern`'s nodes and an arena's ids. It caches both ways, so a small edit costs only what
 * changed.
 */
export class ArenaBridge {
  /** The squares that jobs of `toPattern` are reading. A collection must keep their cells. */
  readonly beingRead: number[] = [];
  private ids = new Map<Node, number>();
  private nodes = new Map<number, Node>();

  constructor(
    private readonly arena: Arena,
    private readonly budgetBytes: number,
  ) {}

  /** Empties the cache. Call this before a garbage collection, after which ids are reused. */
  forget(): void {
    // A job that is under way goes on with the old maps, which are still right for the square that it reads.
    this.ids = new Map();
    this.nodes = new Map();
  }

  toArena(root: Node): number {
    const id = this.visitNode(root);
    if (this.ids.size > MAX_CACHED_NODES) this.forget();
    return id;
  }

  toPattern(root: number, level: number): Job<Node> {
    this.beingRead.push(root);
    return this.readTree(root, level, this.ids, this.nodes);
  }

  private visitNode(node: Node): number {
    if (!node) return 0;
    const known = this.ids.get(node);
    if (known !== undefined) return known;
    const { arena } = this;
    if (arena.full && !finish(arena.grow())) throw outOfMemory(this.budgetBytes);
    if (node.bits) return this.remember(this.readSquare(node.bits, LEAF_LEVEL, 0, 0), node);
    const [nw, ne, sw, se] = node.children.map((child) => this.visitNode(child));
    return this.remember(arena.join(nw, ne, sw, se), node);
  }

  private readSquare(bits: Int32Array, level: number, x: number, y: number): number {
    const { arena } = this;
    if (level === arena.leafLevel) {
      arena.shape.read(arena.leaves.draft, bits, x, y);
      return arena.leaves.intern();
    }
    const half = 1 << (level - 1);
    return arena.join(
      this.readSquare(bits, level - 1, x, y),
      this.readSquare(bits, level - 1, x + half, y),
      this.readSquare(bits, level - 1, x, y + half),
      this.readSquare(bits, level - 1, x + half, y + half),
    );
  }

  private writeSquare(id: number, bits: Int32Array, level: number, x: number, y: number): void {
    const { arena } = this;
    if (id < 0) arena.shape.write(arena.leaves.addressOf(id), bits, x, y);
    for (let q = 0, half = 1 << (level - 1); id > 0 && q < 4; q++)
      this.writeSquare(arena.child(id, q), bits, level - 1, x + (q & 1) * half, y + (q >> 1) * half);
  }

  private *readTree(root: number, rootLevel: number, ids: Map<Node, number>, nodes: Map<number, Node>): Job<Node> {
    const { arena, beingRead } = this;
    const isUnread = (id: number) => id !== 0 && !nodes.has(id);
    const stack = isUnread(root) ? [root] : [];
    for (let count = 1; stack.length > 0; count++) {
      if (count % NODES_BETWEEN_YIELDS === 0) yield;
      const id = stack[stack.length - 1];
      const isLeaf = rootLevel - stack.length < LEAF_LEVEL;
      const children = isLeaf ? [] : [0, 1, 2, 3].map((quadrant) => arena.child(id, quadrant));
      const unread = children.find(isUnread);
      if (unread !== undefined) {
        stack.push(unread);
        continue;
      }
      const node = isLeaf ? this.leafOf(id) : branch(children.map((child) => nodes.get(child) ?? null));
      ids.set(node, id);
      nodes.set(id, node);
      stack.pop();
    }
    beingRead.splice(beingRead.indexOf(root), 1);
    if (this.ids.size > MAX_CACHED_NODES) this.forget();
    return nodes.get(root) ?? null;
  }

  private leafOf(id: number): Node {
    const bits = new Int32Array(this.arena.planes * LEAF_WORDS);
    this.writeSquare(id, bits, LEAF_LEVEL, 0, 0);
    return leaf(bits);
  }

  private remember(id: number, node: Node): number {
    this.ids.set(node, id);
    this.nodes.set(id, node);
    return id;
  }
}
