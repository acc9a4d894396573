export const MAX_FILE_CHARACTERS = 10_000_000;
export const MAX_FILE_LINES = 300_000;
/** With `.rule` after it, a name of this length is the longest that file systems take. */
export const MAX_NAME_LENGTH = 250;
export const MAX_STATE_NAME_LENGTH = 40;
/** Over all of a table's variables and sets. A variable inside another counts as its states. */
export const MAX_LISTED_STATES = 2_000_000;
/** With a copy for each value of the bound variables, and for each turn and reflection. `permute` makes no copies. */
export const MAX_TRANSITIONS = 500_000;
/** Nodes times states, at four bytes each. */
export const MAX_DIAGRAM_ENTRIES = 8_000_000;
/** Compiling is metered in steps, not by the clock, so that a file that opens on one machine opens on all. */
export const MAX_COMPILING_STEPS = 400_000_000;

/** Refuses the file. It is given the cause, and adds the line. */
export type Fail = (cause: string) => never;

export const overLimit = (limit: number, what: string): string =>
  `This rule is too large: the limit is ${limit.toLocaleString('en-US')} ${what}.`;
