// Finds gliders and the three standard spaceships by their shapes, among cells that they are too close to be told from
// by distance.
import { decodeStrips } from '../../formats/text/strips.ts';
import type { Cell, Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { behaviourOf } from '../behaviour.ts';
import { CellMap } from '../census/cell-map.ts';
import { clusters, eachCluster, shifted } from '../census/clusters.ts';
import { encodeStates } from '../census/codes.ts';
import { moves } from '../census/motion.ts';
import type { Environment } from '../environment.ts';
import { patchOf, pointsOf } from '../patch.ts';
import { ORIENTATIONS } from '../symmetries.ts';

/** The heavyweight, middleweight and lightweight spaceships and the glider, as the strips of their apgcodes. */
const SHIPS = ['27deee6', '27dee6', '6frc', '153'];
const EFFORT = { work: 10_000, longestPeriod: 4 };

/** One phase of a ship, facing one way. The cell (0, 0) is in its body, which is its largest island. */
export interface ShipShape {
  readonly cells: readonly Point[];
  readonly bodySize: number;
}

/** Every phase and orientation of the common ships that fly under a rule. */
export function* commonShipShapes(environment: Environment): Job<ShipShape[]> {
  const shapes = new Map<string, ShipShape>();
  if (environment.rule.range > 1 || environment.rule.background !== 'dead') return [];
  for (const strips of SHIPS) {
    for (const orient of ORIENTATIONS) {
      const start = patchOf(cellsOf(decodeStrips(strips)).map(orient));
      const ship = yield* behaviourOf(start, { ...environment, ...EFFORT });
      for (const phase of ship && moves(ship) ? ship.phases : []) {
        const cells = pointsOf(phase);
        const [body] = clusters(cells, 1).sort((a, b) => b.length - a.length);
        shapes.set(encodeStates(cells), { cells: shifted(cells, -body[0].x, -body[0].y), bodySize: body.length });
      }
    }
  }
  return [...shapes.values()];
}

/** Each set of cells that has the shape of a ship, whatever else touches it. The sets may overlap. */
export function shipsAmong(cells: readonly Cell[], shapes: readonly ShipShape[]): Cell[][] {
  const live = new CellMap<boolean>();
  for (const cell of cells) live.set(cell, (cell.state ?? 1) === 1);
  return shapes.flatMap((shape) =>
    cells
      .filter((anchor) => shape.cells.every(({ x, y }) => live.get(anchor.x + x, anchor.y + y)))
      .map((anchor) => shifted(shape.cells, anchor.x, anchor.y)),
  );
}

/** Takes out the ships that no other cell touches. Unlike `shipsAmong`, this suits any number of cells. */
export function* takeOutShips(
  cells: readonly Cell[],
  shapes: readonly ShipShape[],
): Job<{ ships: Cell[][]; rest: Cell[] }> {
  const islands = new Set<Cell[]>();
  const islandAt = new CellMap<Cell[]>();
  for (const island of eachCluster(cells, 1)) {
    yield;
    if (!island) continue;
    islands.add(island);
    for (const cell of island) islandAt.set(cell, island);
  }

  /** The islands that make up a shape at a place, if they are all still there and have no other cells. */
  function islandsOf(shape: ShipShape, anchor: Point): Cell[][] | null {
    const found: Cell[][] = [];
    for (const { x, y } of shape.cells) {
      const island = islandAt.get(anchor.x + x, anchor.y + y);
      if (!island || !islands.has(island)) return null;
      if (!found.includes(island)) found.push(island);
    }
    return found.flat().length === shape.cells.length ? found : null;
  }

  const ships: Cell[][] = [];
  for (const body of islands) {
    // A shape's cell (0, 0) is the first of its body in reading order.
    const anchor = body.reduce((first, cell) => ((cell.y - first.y || cell.x - first.x) < 0 ? cell : first));
    for (const shape of shapes) {
      const parts = shape.bodySize === body.length && islandsOf(shape, anchor);
      if (!parts) continue;
      ships.push(parts.flat());
      for (const part of parts) islands.delete(part);
      break;
    }
    yield;
  }
  return { ships, rest: [...islands].flat() };
}
