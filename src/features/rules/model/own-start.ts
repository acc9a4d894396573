// Randomize under a rule that has its own start, which is a kind of random pattern that suits it. Under some rules most
// such patterns die, so several are tried in a worker.
import type { Outlook } from '../../../analysis/outlook.ts';
import { gridOf } from '../../../editor/board/layout.ts';
import type { RandomizeTarget, RandomizeStart } from '../../../editor/host/contributions.ts';
import { newSeed } from '../../../editor/services/seed.ts';
import type { Services } from '../../../editor/services/services.ts';
import { CELL_PX } from '../../../editor/state/settings.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { centredOn, centreOf, type Rect, type Size } from '../../../life/geometry/geometry.ts';
import { crop } from '../../../life/pattern/combine.ts';
import { EMPTY, translate, type Pattern } from '../../../life/pattern/pattern.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../../life/scene.ts';
import { boardRect, type Board, type BoundedBoard } from '../../../life/topology/board.ts';
import type { FitGrid, FreshBoard } from '../../../simulation/protocol.ts';
import type { tasks as rulesTasks } from '../tasks.ts';
import type { OwnStart } from './gallery.ts';
import { ruleName } from './named-rules.ts';

/** A start is run for this many generations, to see whether it lives. */
const HORIZON_GENERATIONS = 400;
/** A start that must come to a stop should at least last this many generations. */
const LEAST_GENERATIONS_BEFORE_STOP = 32;
const MOST_TRIES = 80;
/**
 * All tries together have at most this many cells. A board too large for two tries gets none, and is the least likely
 * to die out.
 */
const MOST_CELLS_TRIED = 600_000;
/** A start is made on the page's thread, so its size is limited. On a larger board it goes in the middle. */
const LARGEST_SIDE = 1024;
/** The ways in which a trial can end, from the worst to the best. */
const ENDS: readonly Outlook['end'][] = ['dies', 'fills', 'stops', 'repeats', 'goes on'];

export interface OwnStartDependencies {
  viewport: Pick<Viewport, 'stageSize'>;
  tasks: Pick<Tasks, 'of'>;
  services: Pick<Services, 'random'>;
}

const cellsIn = ({ width, height }: Size) => width * height;
/** Ranks a trial by how it ends, and then by how long it lasts. */
const score = ({ end, by }: Pick<Outlook, 'end' | 'by'>) => ENDS.indexOf(end) * (HORIZON_GENERATIONS + 1) + by;

/**
 * Finds the largest cell size that gives a Fit board at least `leastCells` cells. Undefined if no smaller size is
 * needed or possible.
 */
function fitGridWithAtLeast(stage: Size, cellPx: number, leastCells: number): FitGrid | undefined {
  let smaller = cellPx;
  while (smaller > CELL_PX.min && cellsIn(gridOf(stage, smaller)) < leastCells) smaller--;
  return smaller < cellPx ? { size: gridOf(stage, smaller), cellPx: smaller } : undefined;
}

function areaToFill(board: Board, visible: Rect): Rect {
  const whole = board.kind === 'plane' ? visible : boardRect(board);
  const size = { width: Math.min(whole.width, LARGEST_SIDE), height: Math.min(whole.height, LARGEST_SIDE) };
  return centredOn(centreOf(whole), size);
}

/** Makes the board for a trial. A run on the plane may grow without limit, so a torus stands in for the plane. */
function trialBoard(board: Board, { width, height }: Size, leastCells: number): BoundedBoard {
  if (board.kind === 'bounded') return { ...board, width, height };
  const side = Math.ceil(Math.sqrt(leastCells));
  return { kind: 'bounded', width: Math.max(width, side), height: Math.max(height, side), wrap: true };
}

/** Returns the first random start that lasts as long as the rule allows, or else the one that lasts longest. */
async function findLastingStart(
  { tasks, services }: OwnStartDependencies,
  start: OwnStart,
  rule: Rule,
  targetBoard: Board,
  size: Size,
): Promise<Pattern> {
  const make = () => crop(start.cells(size, newSeed(services.random)), { x: 0, y: 0, ...size });
  const board = trialBoard(targetBoard, size, start.leastCells ?? 0);
  const tries = Math.min(MOST_TRIES, Math.floor(MOST_CELLS_TRIED / cellsIn(board)));
  if (tries < 2) return make();
  const passingScore = score({
    end: start.ends ?? 'goes on',
    by: start.ends === 'stops' ? LEAST_GENERATIONS_BEFORE_STOP : 0,
  });
  const layout = { kind: 'custom', cellPx: CELL_PX.min } as const;
  return tasks.of<typeof rulesTasks>('rules').run('Finding a start', async (call) => {
    let best = { cells: EMPTY, score: -1 };
    for (let tried = 0; tried < tries && best.score < passingScore; tried++) {
      const cells = make();
      const bytes = encodeBoard({ scene: { ...BLANK_SCENE, rule, board, cells }, layout, viewpoint: null });
      const outlook = await call('outlook', { board: bytes, horizon: HORIZON_GENERATIONS });
      if (score(outlook) > best.score) best = { cells, score: score(outlook) };
    }
    return best.cells;
  });
}

/** Makes a start's cells and their board. A Fit board that is too small for the rule gets smaller cells. */
async function makeOwnStart(
  dependencies: OwnStartDependencies,
  start: OwnStart,
  { info, freshBoard, visible }: RandomizeTarget,
) {
  // `another` is set if Randomize goes to a different board, as it does when it ends a preview.
  const { another } = freshBoard;
  const { leastCells = 0 } = start;
  const { layout, board: before } = another ?? info;
  const rule = freshBoard.rule ?? info.rule;
  // `cut` is the new grid of a Fit board, if Randomize is about to give it one.
  const cellPx = freshBoard.cut?.cellPx ?? layout.cellPx;
  const finerGrid =
    layout.kind === 'fit' ? fitGridWithAtLeast(dependencies.viewport.stageSize, cellPx, leastCells) : undefined;
  const fitGrid = finerGrid ?? freshBoard.cut;
  const board = fitGrid && before.kind === 'bounded' ? { ...before, ...fitGrid.size } : before;

  const { x, y, ...size } = areaToFill(board, visible);
  const cells = translate(await findLastingStart(dependencies, start, rule, board, size), x, y);
  const resized: FreshBoard = another
    ? { ...freshBoard, another: { ...another, board, layout: { ...layout, cellPx: fitGrid?.cellPx ?? cellPx } } }
    : { cut: fitGrid };
  const message = `Randomized for ${ruleName(rule.text)}${finerGrid ? ', with smaller cells to give it room' : ''}`;
  return { cells, freshBoard: resized, message };
}

/** A rule's own start, in the form that Randomize takes. */
export const randomStartFrom = (dependencies: OwnStartDependencies, start: OwnStart): RandomizeStart => ({
  leastCells: start.leastCells ?? 0,
  make: (target) => makeOwnStart(dependencies, start, target),
});
