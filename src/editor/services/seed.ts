export const newSeed = (random: () => number): number => Math.floor(random() * 2 ** 32);
