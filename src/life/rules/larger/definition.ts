/** A range of neighbour counts, with both ends included. */
export type Interval = readonly [first: number, last: number];

export type NamedNeighbourhood = 'M' | 'N' | 'C' | '2' | 'B' | 'D' | '+' | 'X' | '*' | '#' | 'H' | 'A' | '3' | 'G';

/** Larger than Life and HROT: a cell's fate follows from a weighted count of the cells within the rule's range. */
export interface LargerDefinition {
  /** `ranges` is written like `R5,C0,M1,S34..58,B34..45,NM`, and `lists` like `R2,C2,S6-9,12,B7-8,NN`. */
  readonly spelling: 'ranges' | 'lists';
  /**
   * Whether a cell counts itself, written `M1`. It has no effect under `W`, whose digits give the cell's own weight.
   */
  readonly countsSelf: boolean;
  /** The intervals of `survival` and of `birth` are sorted, and no two touch. */
  readonly survival: readonly Interval[];
  readonly birth: readonly Interval[];
  /** The character after the rule's `N`. `weightsOf` says what it means. */
  readonly neighbourhood: NamedNeighbourhood | '@' | 'W';
  /** The hex digits after `@` or `W`, in lower case. */
  readonly digits: string;
  /** How much a neighbour in each state adds to the count, or empty if only state 1 counts. */
  readonly stateWeights: readonly number[];
}

/** Everything that the text of a Larger than Life rule specifies. */
export interface LargerParts extends LargerDefinition {
  readonly range: number;
  readonly states: number;
  readonly hexagonal: boolean;
}

export const MAX_RANGE = 500;
