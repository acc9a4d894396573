// What the tests of constructions and greetings share.
import fc from 'fast-check';
import { letter } from '../../src/features/create/model/lettering.ts';
import { soupOf } from './life.ts';
import { key, pointsIn, sorted } from './naive.ts';

export function cornered(points) {
  const left = Math.min(...points.map(({ x }) => x));
  const top = Math.min(...points.map(({ y }) => y));
  return points.map(({ x, y }) => ({ x: x - left, y: y - top }));
}

export const lettered = (text, widestDots = Infinity) => letter(text, { capitalDots: 7, widestDots });

const whole = (min, max) => fc.integer({ min, max });
const patch = (side) =>
  fc
    .tuple(fc.nat(), whole(1, side), whole(1, side), fc.constantFrom(0.15, 0.4, 0.7, 1))
    .map(([seed, width, height, density]) => soupOf(seed, width, height, density));
const scattered = fc.uniqueArray(fc.record({ x: whole(0, 40), y: whole(0, 40) }), {
  maxLength: 20,
  selector: ({ x, y }) => key(x, y),
});

/** Solid, speckled and scattered drawings, with the corner of their box at (0, 0). */
export const anyDrawing = (side) =>
  fc
    .oneof(patch(side), patch(side), scattered)
    .filter((dots) => dots.length > 0)
    .map(cornered);

/** Groups cells that are within two of each other, and gives each group's corner and its shape from there. */
export function objectsIn(cells) {
  const left = new Set(cells);
  const objects = [];
  for (const seed of left) {
    const group = pointsIn([seed]);
    left.delete(seed);
    for (const { x, y } of group)
      for (let dy = -2; dy <= 2; dy++)
        for (let dx = -2; dx <= 2; dx++) if (left.delete(key(x + dx, y + dy))) group.push({ x: x + dx, y: y + dy });
    const shape = sorted(cornered(group).map(({ x, y }) => key(x, y))).join(' ');
    objects.push({ cells: group, shape });
  }
  return objects;
}

export const BLOCK_SHAPE = '0,0 0,1 1,0 1,1';

/** For each object, the dot of the grid that it lies within. One that straddles two gives both. */
export const dotsShownBy = (objects, { x, y, pitchX, pitchY }) =>
  sorted(
    objects.flatMap(({ cells }) => [
      ...new Set(cells.map((cell) => key(Math.floor((cell.x - x) / pitchX), Math.floor((cell.y - y) / pitchY)))),
    ]),
  );
