// Tells whether some added cells wreck a gun: one on the board, or themselves if they are one.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import type { Behaviour } from '../behaviour.ts';
import { brokenAt, gunOf, isBrokenBy, type Gun, type GunFinder } from './guns.ts';
import { atOrigin } from './placed.ts';
import type { Contact, TouchHistory } from './touches.ts';

/** A gun that is doomed anyway counts as wrecked by the cells only if it would have worked for this much longer. */
const GRACE_GENERATIONS = 120;

/** A gun that no longer works from the age `by` on. It `isHeld` if it is the added cells themselves. */
export interface Wreck {
  readonly by: number;
  readonly isHeld: boolean;
}

/**
 * The first gun that works now, is wrecked on the board with the added cells, and would not be by then without them.
 * `held` is what the added cells do on the plane.
 */
export function* wreckOf(
  held: Behaviour | null,
  contact: Contact,
  { checkpoints: [start], last }: TouchHistory,
  finder: GunFinder,
  resources: Resources,
): Job<Wreck | null> {
  function* wreckedAt(gun: Gun, apart: Scene): Job<number | null> {
    if (!(yield* isBrokenBy(gun, start.with, last.age, resources))) return null;
    const by = yield* brokenAt(gun, start.with, 0, last.age, resources);
    return by === null || (yield* isBrokenBy(gun, apart, by + GRACE_GENERATIONS, resources)) ? null : by;
  }
  for (const gun of yield* finder.gunsOn(start.without, contact.rect, resources)) {
    const by = yield* wreckedAt(gun, start.without);
    if (by !== null) return { by, isHeld: false };
  }
  const by = held?.isGun ? yield* wreckedAt(gunOf(atOrigin(held)), start.alone) : null;
  return by === null ? null : { by, isHeld: true };
}
