// Searches for a way to split a few cells into objects, for objects that touch or whose parts lie among each other.
import { rectAround, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { CellMap } from '../census/cell-map.ts';
import { clusters } from '../census/clusters.ts';
import { encodeStates } from '../census/codes.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { interactionRangeOf } from '../environment.ts';
import { patchOf, sameShape, stepPatch } from '../patch.ts';
import { shipsAmong, type ShipShape } from './common-ships.ts';
import { cellsOfObject } from './earlier-cells.ts';
import type { ObjectTester } from './object-tester.ts';

const MOST_CELLS = 500;
/** The longest period that a part is tried for. Whatever is left at the end may have a longer one. */
const PART_PERIOD = 32;
/** The most remainders that one pass goes on from. A shape that is known costs no work, but still takes time. */
const MOST_VISITS = 40;
/** The directions along which cells are sorted, to be cut in two by a straight line. */
const CUT_DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

function without(cells: readonly Cell[], part: readonly Cell[]): Cell[] {
  const removed = new CellMap<boolean>();
  for (const cell of part) removed.set(cell, true);
  return cells.filter(({ x, y }) => !removed.get(x, y));
}

/** The cells on each side of every straight cut that passes between these pieces, taking each piece by its middle. */
function sidesOfCuts(pieces: readonly Cell[][]): Cell[][] {
  return CUT_DIRECTIONS.flatMap((direction) => {
    const distanceOf = (piece: readonly Cell[]) =>
      piece.reduce((sum, { x, y }) => sum + x * direction.x + y * direction.y, 0) / piece.length;
    const sorted = pieces.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    return sorted.flatMap((piece, index) => {
      const isCut = index > 0 && distanceOf(piece) > distanceOf(sorted[index - 1]);
      return isCut ? [sorted.slice(0, index).flat(), sorted.slice(index).flat()] : [];
    });
  });
}

/** Some objects, and the cells that are left once they have been taken away. */
interface PartialSplit {
  readonly taken: readonly PlacedBehaviour[];
  readonly rest: readonly Cell[];
}

/** Lists the parts of some cells that may be objects. */
type PartLister = (cells: readonly Cell[]) => Cell[][];

export class SplitSearch {
  /** The outcome for each shape, with positions counted from its corner. */
  private readonly answers = new Map<string, PlacedBehaviour[] | null>();

  constructor(
    private readonly tester: ObjectTester,
    private readonly shipShapes: readonly ShipShape[],
  ) {}

  /**
   * Objects that make up just these cells, or null if none were found. It prefers objects that did not
   * disturb each other in the generation before.
   */
  *split(cells: readonly Cell[], work: number): Job<PlacedBehaviour[] | null> {
    if (cells.length > MOST_CELLS) return null;
    const corner = rectAround(cells);
    const moved = (objects: PlacedBehaviour[] | null, sign: number) =>
      objects?.map(({ x, y, behaviour }) => ({ x: x + sign * corner.x, y: y + sign * corner.y, behaviour })) ?? null;
    const key = encodeStates(cells);
    if (!this.answers.has(key)) this.answers.set(key, moved(yield* this.search(cells, work), -1));
    return moved(this.answers.get(key) ?? null, 1);
  }

  /** Makes several passes, each of which may do `work`, and cuts the cells more finely than the one before. */
  private *search(all: readonly Cell[], work: number): Job<PlacedBehaviour[] | null> {
    const { tester, shipShapes } = this;
    const { rule } = tester.environment;
    const likely: PartLister = (cells) => [
      ...clusters(cells, interactionRangeOf(rule)),
      ...shipsAmong(cells, shipShapes),
    ];
    const byIslands: PartLister = (cells) => {
      const islands = clusters(cells, rule.range);
      return [...likely(cells), ...sidesOfCuts(islands), ...islands];
    };
    const byCells: PartLister = (cells) => [...sidesOfCuts(cells.map((cell) => [cell])), ...likely(cells)];

    const disturbed: PlacedBehaviour[][] = [];
    for (const partsOf of [likely, byIslands, byCells]) {
      const found = yield* this.pass(all, partsOf, tester.workDone + work, disturbed);
      if (found) return found;
    }
    return disturbed.at(0) ?? null;
  }

  /**
   * Takes away one object after another until the rest is an object too, going on from the smallest rest first. A split
   * whose objects would have disturbed each other is only added to `disturbed`.
   */
  private *pass(
    all: readonly Cell[],
    partsOf: PartLister,
    lastWork: number,
    disturbed: PlacedBehaviour[][],
  ): Job<PlacedBehaviour[] | null> {
    const { tester } = this;
    const seen = new Set<string>();
    const waiting: PartialSplit[] = [{ taken: [], rest: all }];
    for (let visits = 0; visits < MOST_VISITS; visits++) {
      const from = waiting.sort((a, b) => b.rest.length - a.rest.length).pop();
      if (!from) break;
      for (const part of partsOf(from.rest)) {
        yield;
        if (tester.workDone >= lastWork) return null;
        const object = part.length < from.rest.length && (yield* tester.test(part, PART_PERIOD));
        if (!object) continue;
        const rest = without(from.rest, part);
        const key = JSON.stringify(rest);
        if (seen.has(key)) continue;
        seen.add(key);
        const taken = [...from.taken, object];
        const last = yield* tester.test(rest);
        if (!last) waiting.push({ taken, rest });
        else if (this.leadTo([...taken, last], all)) return [...taken, last];
        else disturbed.push([...taken, last]);
      }
    }
    return null;
  }

  /** Whether the objects, each put back by a generation, together step to the cells. */
  private leadTo(objects: readonly PlacedBehaviour[], cells: readonly Cell[]): boolean {
    const { rule, parity } = this.tester.environment;
    const before = patchOf(objects.flatMap((object) => cellsOfObject(object, 1)));
    const after = stepPatch(before, rule, undefined, parity + 1);
    const now = patchOf(cells);
    return sameShape(after, now) && after.x === now.x && after.y === now.y;
  }
}
