import { outOfMemory } from '../../errors.ts';
import { finish, type Job } from '../../jobs.ts';
import { LeafAllocator } from '../../pattern/leaf-allocator.ts';
import { branch, leaf, LEAF_LEVEL, NODES_BETWEEN_YIELDS, type Node } from '../../pattern/pattern.ts';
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
    const nw = this.visitNode(node.children[0]);
    const ne = this.visitNode(node.children[1]);
    const sw = this.visitNode(node.children[2]);
    const se = this.visitNode(node.children[3]);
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
    const allocator = new LeafAllocator();
    const firstUnread = (id: number, children: Node[]) => {
      while (children.length < 4) {
        const child = arena.child(id, children.length);
        const node = child === 0 ? null : nodes.get(child);
        if (node === undefined) return child;
        children.push(node);
      }
      return 0;
    };
    // The squares from the root down to the one being read, each with those of its children that have been read.
    const path = root === 0 || nodes.has(root) ? [] : [{ id: root, children: [] as Node[] }];
    for (let count = 1; path.length > 0; count++) {
      if (count % NODES_BETWEEN_YIELDS === 0) yield;
      const { id, children } = path[path.length - 1];
      const isLeaf = rootLevel - path.length < LEAF_LEVEL;
      const unread = isLeaf ? 0 : firstUnread(id, children);
      if (unread !== 0) {
        path.push({ id: unread, children: [] });
        continue;
      }
      // An array that grew by `push` has spare room, which the pattern would keep.
      const node = isLeaf ? this.leafOf(id, allocator) : branch(children.slice());
      ids.set(node, id);
      nodes.set(id, node);
      path.pop();
    }
    beingRead.splice(beingRead.indexOf(root), 1);
    if (this.ids.size > MAX_CACHED_NODES) this.forget();
    return nodes.get(root) ?? null;
  }

  private leafOf(id: number, allocator: LeafAllocator): Node {
    const bits = allocator.blank(this.arena.planes);
    this.writeSquare(id, bits, LEAF_LEVEL, 0, 0);
    return leaf(bits);
  }

  private remember(id: number, node: Node): number {
    this.ids.set(node, id);
    this.nodes.set(id, node);
    return id;
  }
}
