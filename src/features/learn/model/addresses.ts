// The fragments of the page's address that lead to Learn.

/** This fragment opens the list of contents. Followed by "/" and an id, it opens a lesson or a built-in puzzle. */
export const LEARN_FRAGMENT = 'learn';

/** The fragment of a shared puzzle is this prefix, followed by the whole encoded puzzle. */
export const PUZZLE_PREFIX = 'puzzle=';

export const isLearnFragment = (fragment: string): boolean => /^(?:learn\b|puzzle=)/i.test(fragment);
