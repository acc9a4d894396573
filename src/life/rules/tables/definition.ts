/**
 * A decision diagram: a function of some cells' states, as a graph. Every path from the root tests each cell once, in
 * the same order. A node is identified by its index in `nodes`, where it has one entry for each state. The entry is the
 * next node or, after the last cell, the result. No two nodes of one depth are equal.
 */
export interface Diagram {
  /** The cells in the order of testing, each as its bit in a rule's 9-bit code. The cell itself is among them. */
  readonly order: readonly number[];
  readonly nodes: Int32Array;
  readonly root: number;
}

/** A rule from a `@TABLE` or a `@TREE`. Empty space stays empty under it. */
export interface TableDefinition {
  readonly diagram: Diagram;
  /** The text of the rule file, or null if the rule is built in. */
  readonly file: string | null;
  /** Each state's red, green and blue, and each state's name, where the file gives them. */
  readonly colours: readonly (readonly number[] | undefined)[];
  readonly names: readonly (string | undefined)[];
}
