import { outOfMemory } from '../../errors.ts';
import { branch, leaf, LEAF_LEVEL, LEAF_WORDS, type Node } from '../../pattern/pattern.ts';
import type { Arena } from './arena.ts';
import { runToEnd } from './chunks.ts';

/** The cache holds at most this many nodes, since each one keeps its whole subtree alive. */
const MAX_CACHED_NODES = 100_000;

/**
 * Converts between a `Pattern`'s nodes and an arena's ids. It caches both ways, so a small edit costs only what
 * changed.
 */
export class ArenaBridge {
  private readonly ids = new Map<Node, number>();
  private readonly nodes = new Map<number, Node>();

  constructor(
    private readonly arena: Arena,
    private readonly budgetBytes: number,
  ) {}

  /** Empties the cache. Call this before a garbage collection, after which ids are reused. */
  forget(): void {
    this.ids.clear();
    this.nodes.clear();
  }

  toArena(root: Node): number {
    const id = this.visitNode(root);
    if (this.ids.size > MAX_CACHED_NODES) this.forget();
    return id;
  }

  toPattern(root: number, level: number): Node {
    const node = this.visitId(root, level);
    if (this.ids.size > MAX_CACHED_NODES) this.forget();
    return node;
  }

  private visitNode(node: Node): number {
    if (!node) return 0;
    const known = this.ids.get(node);
    if (known !== undefined) return known;
    const { arena } = this;
    if (arena.full && !runToEnd(arena.grow())) throw outOfMemory(this.budgetBytes);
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

  private visitId(id: number, level: number): Node {
    if (id === 0) return null;
    let node = this.nodes.get(id);
    if (node !== undefined) return node;
    const { arena } = this;
    if (level > LEAF_LEVEL) {
      node = branch([0, 1, 2, 3].map((quadrant) => this.visitId(arena.child(id, quadrant), level - 1)));
    } else {
      const bits = new Int32Array(arena.planes * LEAF_WORDS);
      this.writeSquare(id, bits, level, 0, 0);
      node = leaf(bits);
    }
    this.remember(id, node);
    return node;
  }

  private remember(id: number, node: Node): number {
    this.ids.set(node, id);
    this.nodes.set(id, node);
    return id;
  }
}
