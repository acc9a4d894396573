// Most oscillators and spaceships fit a box in many places, phases and orientations. Keeping only some of those copies
// loses no object, and makes a proof that there is none about ten times as quick.
import { cornersOf, rectAround, sameSize, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Orientation } from '../symmetries.ts';
import type { CellLiterals, SearchScope } from './encode.ts';
import type { Formula } from './formula.ts';
import type { PeriodicQuestion } from './question.ts';
import { orientationsFor, sendsDirection } from './search-symmetries.ts';

/** Copies are compared by this many of their first cells. */
const CELLS_COMPARED = 64;

const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;

/** The orientation as a map of the box onto itself, or null if it gives a box of another shape. */
function withinBox(orient: Orientation, box: Rect): Orientation | null {
  const [first, last] = cornersOf(box);
  const turned = rectAround([first, last, { x: first.x, y: last.y }, { x: last.x, y: first.y }].map(orient));
  if (!sameSize(turned, box)) return null;
  return (cell) => ({ x: orient(cell).x - turned.x + box.x, y: orient(cell).y - turned.y + box.y });
}

/**
 * Requires a pattern to touch the side of the box that it moves towards, and one side next to that, and to be the
 * greatest of its copies there. The question must have no constraints, which would tell one copy from another.
 */
export function skipCopies(
  formula: Formula,
  question: PeriodicQuestion,
  scope: SearchScope,
  literals: CellLiterals,
): void {
  const { box, ties = [] } = scope;
  const { dx, dy, generations } = question;
  const { cells, literalAt } = literals;
  const phases = Array.from({ length: generations }, (_, generation) => generation);
  function literalsOnSide(direction: Point) {
    const furthest = Math.max(...cornersOf(box).map((corner) => dot(corner, direction)));
    const side = cells.filter((cell) => dot(cell, direction) === furthest);
    return side.flatMap((cell) => phases.map((generation) => literalAt(cell, generation)));
  }

  const isAcross = dy === 0 && dx !== 0;
  const front = isAcross ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) || -1 };
  const side = isAcross ? { x: 0, y: -1 } : { x: Math.sign(dx) || -1, y: 0 };
  const otherSide = { x: -side.x, y: -side.y };
  // A symmetric pattern's reflection may not have its symmetry in the same place.
  const orientations = ties.length > 0 ? [] : orientationsFor(question);
  const mirror = orientations.find(
    (orient) => sendsDirection(orient, front) && sendsDirection(orient, side, otherSide),
  );
  // Only a reflection that keeps the touched sides, as a set, may take part in the comparison.
  const reflection =
    mirror ?? orientations.find((orient) => sendsDirection(orient, front, side) && sendsDirection(orient, side, front));
  const canSlide = (direction: Point) => ties.every(({ map }) => sendsDirection(map, direction));
  if (canSlide(front)) formula.add(literalsOnSide(front));
  if (canSlide(side)) formula.add([...literalsOnSide(side), ...(mirror ? literalsOnSide(otherSide) : [])]);

  const compared = cells.toSorted((a, b) => dot(b, front) - dot(a, front)).slice(0, CELLS_COMPARED);
  const reflect = reflection && withinBox(reflection, box);
  const views = reflect ? [compared, compared.map(reflect)] : [compared];
  const own = compared.map((cell) => literalAt(cell, 0));
  // A ship that starts in a later phase may not fit the box.
  for (const generation of dx === 0 && dy === 0 ? phases : [0]) {
    for (const view of views) {
      const copy = view.map((cell) => literalAt(cell, generation));
      formula.requireNotLess(own, copy);
    }
  }
}
