/** The start of a link's fragment. It is kept apart from link.ts, which is loaded only when there is a link. */
export const LINK_PREFIX = 'life=';
export const PUZZLE_PREFIX = 'puzzle=';
/** The fragment that opens Learn. It may be followed by "/" and the id of a lesson or puzzle. */
export const LEARN_FRAGMENT = 'learn';

export const isLearnFragment = (fragment: string): boolean => /^(?:learn\b|puzzle=)/i.test(fragment);
