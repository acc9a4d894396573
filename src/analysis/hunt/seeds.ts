// What the start of a seed says about its symmetry.
import type { Orientation } from '../symmetries.ts';
import { SYMMETRIES, type Symmetry } from './symmetries.ts';

const LIFELIB = 'l_';
/** Before a seed that starts with `l_`, this asks for the maps that every other seed has. It is not hashed. */
const USUAL = 'usual:';

/** The text whose hash is the soup's square, and the maps that add the square's images. */
export function readSeed(seed: string, symmetry: Symmetry): { hashed: string; maps: readonly Orientation[] } {
  const { maps, lifelibMaps } = SYMMETRIES[symmetry];
  if (lifelibMaps && seed.startsWith(LIFELIB)) return { hashed: seed, maps: lifelibMaps };
  if (lifelibMaps && seed.startsWith(USUAL + LIFELIB)) return { hashed: seed.slice(USUAL.length), maps };
  return { hashed: seed, maps };
}

/** A seed with the same square as the one given, and the symmetry's usual maps. */
export function withUsualMaps(seed: string, symmetry: Symmetry): string {
  return SYMMETRIES[symmetry].lifelibMaps && seed.startsWith(LIFELIB) ? USUAL + seed : seed;
}
