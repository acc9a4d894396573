// Chooses the area, the speed and the length of a pattern's run, on its Library card and on a whole board.
import { patchOf, pointsOf, stepPatch, type Patch } from '../../../analysis/patch.ts';
import type { Stamp } from '../../../editor/patterns/catalogue.ts';
import { clamp } from '../../../life/bits.ts';
import { centredOn, centreOf, contains, grow, rectAround, type Rect } from '../../../life/geometry/geometry.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { LibraryEntry } from './entries.ts';
import { gliders } from './place-cells.ts';
import type { PatternAnimation } from './built-in/showpieces.ts';

/** What the Library knows of a pattern. A user's own stamp has none of these fields. */
export type PatternInfo = Partial<Omit<LibraryEntry, 'name' | 'strips'>>;

/** Gliders come to an eater or a reflector no oftener than this, in generations, so that each can be followed. */
const SHORTEST_INTERVAL = 44;
const GLIDERS_ON_CARD = 4;
const GLIDERS_ON_BOARD = 100;

/** Shows an eater or a reflector at work on a stream of `count` gliders, of which `glider` is the first. */
function streamAnimationOf(
  box: Rect,
  glider: NonNullable<PatternInfo['glider']>,
  { period = 1, turn, spacing }: PatternInfo,
  count: number,
): PatternAnimation {
  const { x, y, age } = glider;
  const interval = period * Math.ceil(Math.max(SHORTEST_INTERVAL, spacing ?? 0) / period);
  // A reflector with no spacing sends a glider back into the path of any that follow.
  const ages = Array.from({ length: turn && !spacing ? 1 : count }, (_, index) => age - index * interval);
  const corners = [box, { x: box.width - 1, y: box.height - 1 }, glider];
  return {
    area: grow(rectAround(corners), 5),
    speed: clamp(Math.round(interval / 4), 15, 30),
    generations: Math.max(2, ages.length) * interval,
    extraCells: gliders('SE', x, y, ...ages),
  };
}

/** How a pattern runs on its card. */
export function cardAnimationOf({ size }: Stamp, info: PatternInfo): PatternAnimation {
  const { category, period = 1, lifespan = Infinity, speed, shownFor = 1, glider, animation } = info;
  const box = { x: 0, y: 0, ...size };
  const side = Math.max(size.width, size.height) + 10;
  if (animation) return animation;
  if (glider) return streamAnimationOf(box, glider, info, GLIDERS_ON_CARD);
  switch (category) {
    case 'Still lifes':
    case 'Eaters':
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
    case 'Puffers and rakes':
      // The run starts again at about the time that the engine leaves the card.
      return speed === 'c/2'
        ? { area: grow(box, 22), speed: 12, generations: 64 }
        : { area: grow(box, 22), speed: 30, generations: 384 };
    case 'Curiosities':
      return { area: grow(box, 5), speed: Math.ceil(shownFor / 5), generations: shownFor };
    default:
      return { area: grow(box, category ? 16 : 5), speed: 15, generations: 120 };
  }
}

/** How a pattern runs on a whole board, where a methuselah has the room and the time to run its course. */
export function boardAnimationOf(stamp: Stamp, info: PatternInfo): PatternAnimation {
  const { lifespan, category, glider } = info;
  if (glider) {
    const stream = streamAnimationOf({ x: 0, y: 0, ...stamp.size }, glider, info, GLIDERS_ON_BOARD);
    return { ...stream, area: grow(stream.area, 8) };
  }
  const animation = cardAnimationOf(stamp, info);
  if (category === 'Guns') return { ...animation, area: grow(animation.area, 10) };
  if (category === 'Growers' || category === 'Puffers and rakes') return { ...animation, speed: 30, isFollowed: true };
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
