// The fragments of the page's address that lead to Learn.

/** The list of contents. With "/" and an id after it, a lesson or a built-in puzzle. */
export const LEARN_FRAGMENT = 'learn';

/** A puzzle that somebody has made follows this, whole. */
export const PUZZLE_PREFIX = 'puzzle=';

export const isLearnFragment = (fragment: string): boolean => /^(?:learn\b|puzzle=)/i.test(fragment);
