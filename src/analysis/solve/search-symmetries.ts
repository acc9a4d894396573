// Lays symmetries over a search's box. Cells that a symmetry ties together share a variable, which makes the search
// far smaller.
import { PatternError } from '../../life/errors.ts';
import { centreOf, cornersOf, intersect, rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { SYMMETRIES, SYMMETRY_NAMES, type Symmetry } from '../hunt/symmetries.ts';
import { symmetriesOf, type Orientation } from '../symmetries.ts';
import { tabulated } from './solvable.ts';

/** Says that each cell is in the same state as its image under `map`, `later` generations on. */
export interface CellTie {
  readonly map: Orientation;
  readonly later: number;
}

interface SearchCourse {
  readonly rule: Rule;
  readonly dx: number;
  readonly dy: number;
  /** Whether turning or reflecting the whole search changes nothing, so that one way of a symmetry stands for both. */
  readonly isAlikeEveryWay?: boolean;
}

/** The names that a search takes: apgsearch's, and each without its last digit for either place of the centre. */
const SEARCH_SYMMETRIES: readonly string[] = [...SYMMETRY_NAMES, 'C2', 'C4', 'D2_+', 'D4_+', 'D8'];

/** Finds a symmetry by its name in any letter case. Throws a `PatternError` if there is none. */
export function searchSymmetryCalled(name: string): string {
  const symmetry = SEARCH_SYMMETRIES.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (symmetry) return symmetry;
  throw new PatternError(`There is no symmetry "${name}". Choose one of ${SEARCH_SYMMETRIES.join(', ')}.`);
}

const unturned: Orientation = (cell) => cell;
const transposed: Orientation = ({ x, y }) => ({ x: y, y: x });
const mirrored: Orientation = ({ x, y }) => ({ x: -x, y });

/** The symmetries that can lie in a second way, and the reflection that takes them there. */
const SECOND_WAYS: Partial<Record<Symmetry, Orientation>> = {
  C2_2: transposed,
  'D2_+1': transposed,
  'D2_+2': transposed,
  'D4_+2': transposed,
  D2_x: mirrored,
};

/** What a map does to a direction, as opposed to a place. */
function directionUnder(map: Orientation, direction: Point): Point {
  const from = map({ x: 0, y: 0 });
  const to = map(direction);
  return { x: to.x - from.x, y: to.y - from.y };
}

const samePoint = (a: Point, b: Point) => a.x === b.x && a.y === b.y;
/** No two turns or reflections, of squares or of hexagons, send this direction the same way. */
const SAMPLE_DIRECTION = { x: 1, y: 5 };

const suitsRule = (map: Orientation, rule: Rule) =>
  symmetriesOf(tabulated(rule)).some((own) => samePoint(own(SAMPLE_DIRECTION), directionUnder(map, SAMPLE_DIRECTION)));

/** Whether a map sends one direction to another, or by default leaves it as it is. */
export const sendsDirection = (map: Orientation, from: Point, to = from): boolean =>
  samePoint(directionUnder(map, from), to);

const suitsCourse = (map: Orientation, { dx, dy }: SearchCourse) => sendsDirection(map, { x: dx, y: dy });

/** The turns and reflections about (0, 0) that leave a rule and a ship's course unchanged. The first changes nothing. */
export const orientationsFor = (course: SearchCourse): Orientation[] =>
  symmetriesOf(tabulated(course.rule)).filter((map) => suitsCourse(map, course));

/** Each way for a symmetry of this name to lie about (0, 0), as the maps that give it. */
function waysOf(name: string, isFirstEnough = false): Orientation[][] {
  return SYMMETRY_NAMES.filter((full) => full.startsWith(name)).flatMap((full) => {
    const { maps } = SYMMETRIES[full];
    const reflections = [unturned, (!isFirstEnough && SECOND_WAYS[full]) || []].flat();
    return reflections.map((reflect) => maps.map((map) => (cell: Point) => reflect(map(reflect(cell)))));
  });
}

function movedTo(centre: Point, map: Orientation): Orientation {
  return ({ x, y }) => {
    const image = map({ x: x - centre.x, y: y - centre.y });
    return { x: image.x + centre.x, y: image.y + centre.y };
  };
}

/** The number of cells whose images all lie in the box too. */
function cellsKept(box: Rect, maps: readonly Orientation[]): number {
  let kept = box;
  for (const map of [...maps, ...maps, ...maps]) {
    if (kept.width === 0 || kept.height === 0) return 0;
    kept = intersect(kept, rectAround(cornersOf(kept).map(map)));
  }
  return kept.width * kept.height;
}

/** Moves a symmetry to the middle of a box. Any pattern that has the symmetry and fits the box then fits there. */
function centredIn(box: Rect, maps: readonly Orientation[]): CellTie[] {
  const { x, y } = centreOf(box);
  const centres = [0, 1, 2, 3].map((corner) => ({ x: x - (corner & 1), y: y - (corner >> 1) }));
  const placed = centres.map((centre) => maps.map((map) => movedTo(centre, map)));
  const best = placed.reduce((a, b) => (cellsKept(box, b) > cellsKept(box, a) ? b : a));
  return best.map((map) => ({ map, later: 0 }));
}

/** The ways in which a pattern in the box can have the named symmetry, under its rule and on its course. */
export function tiesOfSymmetry(name: string, box: Rect, course: SearchCourse): CellTie[][] {
  const suits = (map: Orientation) => suitsRule(map, course.rule) && suitsCourse(map, course);
  return waysOf(name, course.isAlikeEveryWay)
    .filter((maps) => maps.every(suits))
    .map((maps) => centredIn(box, maps));
}

/** Throws a `PatternError` if the rule itself lacks the symmetry, since patterns would then not keep it. */
export function checkRuleHasSymmetry(name: string, rule: Rule): void {
  if (!waysOf(name).some((maps) => maps.every((map) => suitsRule(map, rule))))
    throw new PatternError(`The rule ${rule.text} does not have the symmetry ${name}.`);
}

/** The shifts that, with a mirror, take a ship half of its way: two of them lead to (dx, dy). */
function halfwayShifts(map: Orientation, { dx, dy }: SearchCourse): Point[] {
  const shifts = [Math.floor, Math.ceil].flatMap((roundX) =>
    [Math.floor, Math.ceil].map((roundY) => ({ x: roundX(dx / 2), y: roundY(dy / 2) })),
  );
  return shifts.filter((shift, index) => {
    const second = directionUnder(map, shift);
    const isNew = shifts.findIndex((other) => samePoint(other, shift)) === index;
    return isNew && shift.x + second.x === dx && shift.y + second.y === dy;
  });
}

/** The ways for a pattern to come back turned or mirrored after a part of its period, as a glider does. */
export function tiesOverTime(box: Rect, period: number, course: SearchCourse): CellTie[][] {
  if (period % 2 !== 0) return [];
  const halves = ['C2', 'C4', 'D2'].flatMap((name) => tiesOfSymmetry(name, box, course));
  const glides = halves.flatMap(([{ map }]) =>
    halfwayShifts(map, course).map((shift) => ({
      map: (cell: Point) => ({ x: map(cell).x + shift.x, y: map(cell).y + shift.y }),
      later: period / 2,
    })),
  );
  const quarters = period % 4 === 0 ? tiesOfSymmetry('C4', box, course) : [];
  return [...glides, ...quarters.map(([{ map }]) => ({ map, later: period / 4 }))].map((tie) => [tie]);
}
