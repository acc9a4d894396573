// The limits on a rule file, which keep reading and compiling it within bounds of time and memory.

export const MAX_FILE_CHARACTERS = 10_000_000;
export const MAX_FILE_LINES = 300_000;
/** With `.rule` after it, a name of this length is the longest that file systems take. */
export const MAX_NAME_LENGTH = 250;
export const MAX_STATE_NAME_LENGTH = 40;
/** The total over all of a table's variables and sets. A variable inside another counts as its states. */
export const MAX_LISTED_STATES = 2_000_000;
/**
 * This counts a copy for each value of the bound variables, and for each turn and reflection. `permute` makes no
 * copies.
 */
export const MAX_TRANSITIONS = 500_000;
/** A diagram has one four-byte entry for each node and state. */
export const MAX_DIAGRAM_ENTRIES = 8_000_000;
/** Compiling is metered in steps, not by the clock, so that a file that opens on one machine opens on all. */
export const MAX_COMPILING_STEPS = 400_000_000;

/** Throws the error that refuses a file, adding the line number to `cause`. */
export type Fail = (cause: string) => never;

export const overLimit = (limit: number, what: string): string =>
  `This rule is too large: the limit is ${limit.toLocaleString('en-US')} ${what}.`;
