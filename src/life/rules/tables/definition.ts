/**
 * A function of some cells' states, as a graph. Every way from the root asks about each cell once, in one order.
 * A node is known by its place in `nodes`, where it has an entry for each state: the next node or, if the last cell has
 * been asked about, the result. No two nodes of one depth are alike.
 */
export interface Diagram {
  /** The cells asked about, each by its bit in a rule's 9-bit code. The cell itself is among them. */
  readonly order: readonly number[];
  readonly nodes: Int32Array;
  readonly root: number;
}

/** A rule from a `@TABLE` or a `@TREE`. Empty space stays empty under it. */
export interface TableDefinition {
  readonly diagram: Diagram;
  /** The text of its file. Null if it is built in. */
  readonly file: string | null;
  /** By state, where the file gives them: red, green and blue, and a name. */
  readonly colours: readonly (readonly number[] | undefined)[];
  readonly names: readonly (string | undefined)[];
}
