// What stops a scene from being rewound, and how to say it.
import { modulo } from '../../life/bits.ts';
import { centreOf, contains, grow, oneCell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { wrapSizeOf } from '../census/cell-map.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { identityOf } from '../census/describe.ts';
import { environmentOf } from '../environment.ts';
import { cellsOfObject } from './earlier-cells.ts';

/** The reason why a rewind went no further. `names` are those of the objects at `rect`, one generation further back. */
export type RewindObstacle =
  | { readonly kind: 'unrecognised' | 'gun'; readonly rect: Rect }
  | {
      readonly kind: 'meeting' | 'dead-edge' | 'twisted-edge';
      readonly rect: Rect;
      readonly names: readonly string[];
      readonly hasShip: boolean;
    }
  | { readonly kind: 'markers' | 'too-many-cells' | 'too-wide' };

export const MAX_CELLS_REWOUND = 1_000_000;
export const MAX_SPAN_BITS = 50;

/** The objects that had a cell within `reach` of a place, `age` generations ago. */
export function objectsNear(
  objects: readonly PlacedBehaviour[],
  place: Point,
  reach: number,
  age: number,
  { board }: Scene,
): PlacedBehaviour[] {
  const { width, height } = wrapSizeOf(board);
  const area = grow(oneCell(place), reach);
  const nearestCopy = ({ x, y }: Point) => ({
    x: width ? area.x + modulo(x - area.x, width) : x,
    y: height ? area.y + modulo(y - area.y, height) : y,
  });
  return objects.filter((object) => cellsOfObject(object, age).some((cell) => contains(area, nearestCopy(cell))));
}

/** The names of the first two objects, with the ships first. An object that has no name is called by its kind. */
export function* namesOf(objects: readonly PlacedBehaviour[], scene: Scene): Job<string[]> {
  const speedOf = ({ behaviour }: PlacedBehaviour) => Math.hypot(behaviour.dx, behaviour.dy) / behaviour.period;
  const names: string[] = [];
  for (const { behaviour } of objects.toSorted((a, b) => speedOf(b) - speedOf(a)).slice(0, 2)) {
    const { name, kind } = yield* identityOf(behaviour, environmentOf(scene));
    names.push(name ?? kind);
  }
  return names;
}

const withArticle = (name: string) => `${/^(?:[aeio]|u(?!ni))/i.test(name) ? 'an' : 'a'} ${name}`;

function placeInWords(rect: Rect): string {
  const { x, y } = centreOf(rect);
  return `near column ${x}, row ${y}`;
}

/**
 * Says what an obstacle is, as a clause that can follow a colon. `generations` is how long before the cells in
 * question the obstacle lies.
 */
export function obstacleInWords(obstacle: RewindObstacle, generations: bigint): string {
  const when =
    generations === 1n ? 'one generation earlier' : `${generations.toLocaleString('en-US')} generations earlier`;
  switch (obstacle.kind) {
    case 'too-many-cells':
      return `there are more than ${MAX_CELLS_REWOUND.toLocaleString('en-US')} cells`;
    case 'too-wide':
      return `the cells are spread over more than 2^${MAX_SPAN_BITS} rows or columns`;
    case 'markers':
      return 'running forward again would not give the same states. Switch History or Super off first';
    case 'gun':
      return `there is a gun ${placeInWords(obstacle.rect)}`;
    case 'unrecognised':
      return `what is ${placeInWords(obstacle.rect)} was not recognised as a spaceship, an oscillator or a still life`;
  }
  const [first = 'object', second] = obstacle.names;
  const subject = `${when}, ${withArticle(first)}`;
  const place = placeInWords(obstacle.rect);
  if (obstacle.kind === 'dead-edge')
    return `${subject} would have ${obstacle.hasShip ? 'come from' : 'reached'} beyond the board's edge, ${place}`;
  if (obstacle.kind === 'twisted-edge')
    return `${subject} would have lain across a twisted edge ${place}, and cannot be followed there`;
  if (!second) return `${subject} would have been disturbed from across the board's edge, ${place}`;
  return `${subject} would have met ${second === first ? `another ${second}` : withArticle(second)} ${place}`;
}
