/** How a link's fragment begins. It is apart from the reader, which is fetched only for a link. */
export const LINK_PREFIX = 'life=';
export const PUZZLE_PREFIX = 'puzzle=';
/** Alone, or with "/" and the id of a lesson or puzzle. */
export const LEARN_FRAGMENT = 'learn';

export const isLearnFragment = (fragment: string): boolean => /^(?:learn\b|puzzle=)/i.test(fragment);
