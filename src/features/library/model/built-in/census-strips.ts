import { KNOWN_GUNS, KNOWN_METHUSELAHS } from '../../../../analysis/census/shapes.ts';

/** The cells of a pattern that the census recognises, and so already holds. */
export const stripsInCensus = (name: string): string =>
  [...KNOWN_GUNS, ...KNOWN_METHUSELAHS].find((shape) => shape.name === name)?.strips ?? '';
