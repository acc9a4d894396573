/** How a link's fragment begins. It is apart from the reader, which is fetched only for a link. */
export const LINK_PREFIX = 'life=';
export const PUZZLE_PREFIX = 'puzzle=';
