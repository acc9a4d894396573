/** A 32-bit seed for a soup, drawn from the instance's source of randomness. */
export const newSeed = (random: () => number): number => Math.floor(random() * 2 ** 32);
