// Works out the grids of a worksheet. Its answers must follow from the sheet alone, so its cells are run on their own.
import type { Overview } from '../../../analysis/overview.ts';
import { PatternError } from '../../../life/errors.ts';
import { contains, cornersOf, grow, rectAround, type Rect } from '../../../life/geometry/geometry.ts';
import { renderPattern } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import { rectOf } from '../../../life/pattern/measure.ts';
import type { Scene } from '../../../life/scene.ts';
import { areaOf, boardRect, PLANE, type Board } from '../../../life/topology/board.ts';
import { sceneAfter } from '../../../life/universe.ts';
import { cellsInArea, type SelectedArea } from '../../../life/topology/selected-area.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import { RunReader, type RunInput } from './run-reader.ts';

/** With more cells along a side, they would be too small for a pencil. */
const MOST_WORKSHEET_SIDE = 50;
/** A board of at most this size is printed whole, with its edges, even if the cells stay clear of those. */
const LARGEST_WHOLE_SIDE = 24;

export interface WorksheetGrids {
  /** The board that the cells ran on. It is the plane, unless all of a small board is shown. */
  readonly board: Board;
  /** Whether the cells may reach edges of their own board that they were run without. */
  readonly ignoresEdges: boolean;
  /** The first generation, and then the answers. */
  readonly grids: readonly Overview[];
}

function checkSize({ width, height }: Rect): void {
  if (Math.max(width, height) <= MOST_WORKSHEET_SIDE) return;
  throw new PatternError(
    `This needs a grid of at least ${width} × ${height} cells, and a worksheet has room for ${MOST_WORKSHEET_SIDE} × ${MOST_WORKSHEET_SIDE}. Select a smaller part of the board first.`,
  );
}

export function* worksheet(
  { run, selection, steps }: RunInput & { selection: SelectedArea | null; steps: number },
  { resources }: TaskContext,
): Job<WorksheetGrids> {
  const present = new RunReader(run, resources).universe.scene;
  const cells = selection ? cellsInArea(present.cells, selection, present.board) : present.cells;
  const bounds = rectOf(cells);
  if (!bounds) throw new PatternError('A worksheet needs some live cells to start from. Draw or select a few first.');
  if (present.rule.background !== 'dead')
    throw new PatternError('Under this rule empty space comes alive (B0), which a worksheet cannot show.');

  const own = present.board;
  const ownArea = areaOf(own);
  const reach = grow(bounds, steps * present.rule.range);
  const mayReachEdges = ownArea !== null && !cornersOf(reach).every((corner) => contains(ownArea, corner));
  const largestSide = mayReachEdges ? MOST_WORKSHEET_SIDE : LARGEST_WHOLE_SIDE;
  const isWhole = !selection && own.kind === 'bounded' && !own.twist && Math.max(own.width, own.height) <= largestSide;
  const board = isWhole ? own : PLANE;
  if (!isWhole) checkSize(grow(bounds, 1));

  const scenes: Scene[] = [{ ...present, cells, board }];
  for (let step = 0; step < steps; step++) scenes.push(yield* sceneAfter(scenes[step], 1n, resources));
  const allBounds = scenes.flatMap((scene) => rectOf(scene.cells) ?? []);
  const area = board.kind === 'bounded' ? boardRect(board) : grow(rectAround(allBounds.flatMap(cornersOf)), 1);
  checkSize(area);
  const view = { x: area.x, y: area.y, columns: area.width, rows: area.height, shrink: 0 };
  const grids = scenes.map((scene) => ({
    area,
    view,
    samples: Uint8Array.from(renderPattern(scene.cells, view)),
    generation: scene.generation,
  }));
  return { board, grids, ignoresEdges: mayReachEdges && !isWhole };
}
