// What the start of a seed says about its symmetry.
import type { Orientation } from '../symmetries.ts';
import { SYMMETRIES, type Symmetry } from './symmetries.ts';

const LIFELIB_PREFIX = 'l_';
/**
 * Before a seed that starts with `l_`, this prefix asks for the maps that every other seed has. The prefix is not
 * hashed.
 */
const USUAL_PREFIX = 'usual:';

/** The text whose hash is the soup's square, and the maps that add the square's images. */
export function readSeed(seed: string, symmetry: Symmetry): { hashed: string; maps: readonly Orientation[] } {
  const { maps, lifelibMaps } = SYMMETRIES[symmetry];
  if (lifelibMaps && seed.startsWith(LIFELIB_PREFIX)) return { hashed: seed, maps: lifelibMaps };
  if (lifelibMaps && seed.startsWith(USUAL_PREFIX + LIFELIB_PREFIX))
    return { hashed: seed.slice(USUAL_PREFIX.length), maps };
  return { hashed: seed, maps };
}

/** A seed with the same square as the one given, and the symmetry's usual maps. */
export function withUsualMaps(seed: string, symmetry: Symmetry): string {
  return SYMMETRIES[symmetry].lifelibMaps && seed.startsWith(LIFELIB_PREFIX) ? USUAL_PREFIX + seed : seed;
}
