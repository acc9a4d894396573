import { clusters, shifted } from '../../../analysis/census/clusters.ts';
import { decodeBoard, encodeBoard } from '../../../formats/stored/saved-board.ts';
import { encodeShapeList, MAX_LISTED_CELLS, MAX_LISTED_COORDINATE } from '../../../formats/stored/shape-list.ts';
import { ruleReader } from '../../../life/engines/engine.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { highestState } from '../../../life/pattern/states.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import type { TaskContext } from '../../../tasks/task.ts';

/** Cells this far apart belong to one shape, which keeps a spaceship and its sparks together. */
const REACH_CELLS = 2;

const inReadingOrder = (a: Point, b: Point) => a.y - b.y || a.x - b.x;

/** Saves a board again with its cells as a list of shapes. Null if that form cannot hold them. */
export function listShapes({ board }: { board: Bytes }, { resources }: TaskContext): Bytes | null {
  const saved = decodeBoard(board, ruleReader(resources));
  const pattern = saved.scene.cells;
  const isTooLarge = roughPopulationOf(pattern) > MAX_LISTED_CELLS || 2 ** pattern.level > MAX_LISTED_COORDINATE;
  if (isTooLarge || highestState(pattern) > 1) return null;

  const shapes = new Map<string, { cells: Point[]; places: Point[] }>();
  // Places count from the tree's corner, which the board's header has.
  for (const cluster of clusters(cellsOf({ ...pattern, x: 0n, y: 0n }), REACH_CELLS)) {
    const [first] = cluster.sort(inReadingOrder);
    const cells = shifted(cluster, -first.x, -first.y);
    const key = cells.map(({ x, y }) => `${x},${y}`).join(' ');
    const shape = shapes.get(key) ?? { cells, places: [] };
    shape.places.push(first);
    shapes.set(key, shape);
  }
  for (const { places } of shapes.values()) places.sort(inReadingOrder);
  return encodeBoard(saved, encodeShapeList([...shapes.values()]));
}
