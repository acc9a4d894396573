/** How the fragment of a board's link begins. */
export const LINK_PREFIX = 'life=';
