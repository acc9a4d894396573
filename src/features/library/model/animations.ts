// Chooses the area, the speed and the length of a pattern's run, on its Library card and on a whole board.
import { patchOf, pointsOf, stepPatch, type Patch } from '../../../analysis/patch.ts';
import type { Stamp } from '../../../editor/patterns/catalogue.ts';
import { clamp } from '../../../life/bits.ts';
import { centredOn, centreOf, contains, grow, type Rect } from '../../../life/geometry/geometry.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { LibraryEntry } from './entries.ts';
import type { PatternAnimation } from './showpieces.ts';

/** What the Library knows of a pattern. A user's own stamp has none of these fields. */
export type PatternInfo = Partial<Pick<LibraryEntry, 'category' | 'about' | 'period' | 'lifespan' | 'animation'>>;

/** How a pattern runs on its card. */
export function cardAnimationOf(
  { size }: Stamp,
  { category, period = 1, lifespan = Infinity, animation }: PatternInfo,
): PatternAnimation {
  const box = { x: 0, y: 0, ...size };
  const side = Math.max(size.width, size.height) + 10;
  if (animation) return animation;
  switch (category) {
    case 'Still lifes':
    case 'Oscillators':
      return { area: grow(box, 5), speed: clamp(period + 1, 3, 20), generations: period };
    case 'Spaceships':
      return {
        area: centredOn(centreOf(box), { width: Math.round(side * 1.6), height: side }),
        wraps: true,
        speed: 12,
        generations: Infinity,
      };
    case 'Guns':
      return { area: grow(box, 10), speed: 20, generations: period * Math.ceil(240 / period) };
    case 'Methuselahs':
      return { area: grow(box, 16), speed: 15, generations: Math.min(lifespan + 20, 200) };
    default:
      return { area: grow(box, category ? 16 : 5), speed: 15, generations: 120 };
  }
}

/** How a pattern runs on a whole board, where a methuselah has the room and the time to run its course. */
export function boardAnimationOf(stamp: Stamp, info: PatternInfo): PatternAnimation {
  const { lifespan, category } = info;
  const animation = cardAnimationOf(stamp, info);
  if (category === 'Guns') return { ...animation, area: grow(animation.area, 10) };
  if (category === 'Growers') return { ...animation, speed: 30 };
  if (!lifespan || info.animation) return animation;
  const margin = Math.round(Math.sqrt(lifespan) * 1.7);
  return {
    ...animation,
    area: grow({ x: 0, y: 0, ...stamp.size }, margin),
    speed: clamp(Math.round(lifespan / 25), 12, 60),
  };
}

/** Steps a patch on a torus. Cells are first copied to just beyond each edge, where they count as neighbours. */
export function stepOnTorus(patch: Patch, rule: Rule, torus: Rect, generation = 0): Patch {
  const withBorder = grow(torus, rule.range);
  // A rule's range may be wider than the torus, so there may be several copies on each side.
  const offsetsFor = (side: number) => {
    const most = Math.ceil(rule.range / side);
    return Array.from({ length: 2 * most + 1 }, (_, index) => (index - most) * side);
  };
  const across = offsetsFor(torus.width);
  const down = offsetsFor(torus.height);
  const copies = pointsOf(patch).flatMap((cell) =>
    across.flatMap((dx) => down.map((dy) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }))),
  );
  return stepPatch(patchOf(copies.filter((cell) => contains(withBorder, cell))), rule, torus, generation);
}
