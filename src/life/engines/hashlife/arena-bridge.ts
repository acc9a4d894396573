import { outOfMemory } from '../../errors.ts';
import { branch, leaf, LEAF_LEVEL, LEAF_WORDS, type Node } from '../../pattern/pattern.ts';
import type { Arena } from './arena.ts';
import { atOnce } from './chore.ts';
import { QUARTER_WORDS } from './leaf-store.ts';

/** Remembered nodes keep their whole subtrees alive, so the memory of them is bounded. */
const MOST_REMEMBERED = 100_000;

/** Where a pattern's leaf has a row of one of its quarters. The rows of further planes count on from 32. */
const wordInLeaf = (quadrant: number, row: number) =>
  (row >> 5) * LEAF_WORDS + (quadrant & 2) * 32 + (row & 31) * 2 + (quadrant & 1);

/** Converts between patterns and an arena. It remembers both ways, so a small edit costs only what changed. */
export class ArenaBridge {
  private readonly ids = new Map<Node, number>();
  private readonly nodes = new Map<number, Node>();

  constructor(
    private readonly arena: Arena,
    private readonly budgetBytes: number,
  ) {}

  /** Must come before a collection, after which ids are used again. */
  forget(): void {
    this.ids.clear();
    this.nodes.clear();
  }

  toArena(root: Node): number {
    const id = this.visitNode(root);
    if (this.ids.size > MOST_REMEMBERED) this.forget();
    return id;
  }

  toPattern(root: number, level: number): Node {
    const node = this.visitId(root, level);
    if (this.ids.size > MOST_REMEMBERED) this.forget();
    return node;
  }

  private visitNode(node: Node): number {
    if (!node) return 0;
    const known = this.ids.get(node);
    if (known !== undefined) return known;
    const { arena } = this;
    if (arena.full && !atOnce(arena.grow())) throw outOfMemory(this.budgetBytes);
    const [nw, ne, sw, se] = [0, 1, 2, 3].map((quadrant) =>
      node.bits ? this.internQuarter(node.bits, quadrant) : this.visitNode(node.children[quadrant]),
    );
    return this.remember(arena.join(nw, ne, sw, se), node);
  }

  private internQuarter(bits: Int32Array, quadrant: number): number {
    const { draft, kernel, planes } = this.arena.leaves;
    for (let row = 0; row < planes * QUARTER_WORDS; row++) {
      const from = wordInLeaf(quadrant, row);
      kernel.words[(draft >> 2) + row] = from < bits.length ? bits[from] : 0;
    }
    return this.arena.leaves.intern();
  }

  private visitId(id: number, level: number): Node {
    if (id === 0) return null;
    let node = this.nodes.get(id);
    if (node !== undefined) return node;
    const { arena } = this;
    if (level > LEAF_LEVEL) {
      node = branch([0, 1, 2, 3].map((quadrant) => this.visitId(arena.child(id, quadrant), level - 1)));
    } else {
      const { leaves } = arena;
      const bits = new Int32Array(leaves.planes * LEAF_WORDS);
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const from = leaves.addressOf(arena.child(id, quadrant)) >> 2;
        for (let row = 0; row < leaves.planes * QUARTER_WORDS; row++)
          bits[wordInLeaf(quadrant, row)] = leaves.kernel.words[from + row];
      }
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
