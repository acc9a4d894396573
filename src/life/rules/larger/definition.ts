/** The counts from the first to the last, both included. */
export type Interval = readonly [first: number, last: number];

export type NamedNeighbourhood = 'M' | 'N' | 'C' | '2' | 'B' | 'D' | '+' | 'X' | '*' | '#' | 'H' | 'A' | '3' | 'G';

/** Larger than Life and HROT: a cell's fate follows from a weighted count of the cells within the rule's range. */
export interface LargerDefinition {
  readonly spelling: 'ranges' | 'lists';
  /** `M1`. It changes nothing under `W`, whose digits give the cell's own weight. */
  readonly countsSelf: boolean;
  /** Both are in order, with a gap after each interval. */
  readonly survival: readonly Interval[];
  readonly birth: readonly Interval[];
  /** What follows the `N`. `weightsOf` says what it means. */
  readonly neighbourhood: NamedNeighbourhood | '@' | 'W';
  /** The hex digits after `@` or `W`, in lower case. */
  readonly digits: string;
  /** What a neighbour in each state is worth, or empty if only state 1 counts. */
  readonly stateWeights: readonly number[];
}

/** All that a rule's text says. */
export interface LargerParts extends LargerDefinition {
  readonly range: number;
  readonly states: number;
  readonly hexagonal: boolean;
}

export const MAX_RANGE = 500;
