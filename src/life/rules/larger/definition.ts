/** Larger than Life and HROT: a cell's fate follows from a weighted count of the cells within the rule's range. */
export interface LargerDefinition {
  /** The weight of each cell of the square around one, in reading order. The middle is the cell's own. */
  readonly weights: Int32Array;
}
