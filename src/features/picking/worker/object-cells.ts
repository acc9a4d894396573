// The census gives each object's box and population. This works out which cells in that box are the object's own.
import { behaviourOf, MAX_PERIOD, type Behaviour } from '../../../analysis/behaviour.ts';
import { clusters } from '../../../analysis/census/clusters.ts';
import type { FoundObject } from '../../../analysis/census/describe.ts';
import { environmentOf } from '../../../analysis/environment.ts';
import { patchOf } from '../../../analysis/patch.ts';
import { centreOf, contains, grow, type Cell, type Point } from '../../../life/geometry/geometry.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { subtract } from '../../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Scene } from '../../../life/scene.ts';
import { cellsInOnePiece } from '../../../life/topology/selected-area.ts';
import { imageNearest, onBoard } from '../model/geometry.ts';

const WORK = 2e7;
/** Every choice among this many groups of cells is tried, when several objects' boxes hold them. */
const MOST_CONTESTED = 12;

/** What some cells do alone on the plane, under a scene's rule. */
export const behaviourAlone = (
  cells: readonly Cell[],
  scene: Scene,
  longestPeriod = MAX_PERIOD,
): Job<Behaviour | null> => behaviourOf(patchOf(cells), { ...environmentOf(scene), work: WORK, longestPeriod });

export const boxHolds = ({ rect }: FoundObject, cell: Point, { board }: Scene): boolean =>
  contains(rect, imageNearest(cell, centreOf(rect), board));

/** The cells of one of a scene's `objects`, in one piece. */
export function* cellsOfObject(object: FoundObject, objects: readonly FoundObject[], scene: Scene): Job<Cell[]> {
  const inBoxOf = ({ rect }: FoundObject) => cellsInOnePiece(scene.cells, rect, scene.board);
  const inBox = inBoxOf(object);
  if (roughPopulationOf(inBox) === object.population) return cellsOf(inBox);

  // An object that has its box to itself owns all the cells there.
  const others = objects.filter((other) => other !== object);
  const sharing: FoundObject[] = [];
  let unowned = scene.cells;
  for (const other of others) {
    const cells = inBoxOf(other);
    if (roughPopulationOf(cells) === other.population) unowned = subtract(unowned, onBoard(cells, scene.board));
    else sharing.push(other);
  }

  // Cells that touch belong to one object, so a group that reaches out of the box is another's.
  const groups = clusters(cellsOf(cellsInOnePiece(unowned, grow(object.rect, 1), scene.board)), 1).filter((group) =>
    group.every((cell) => boxHolds(object, cell, scene)),
  );
  const isContested = (group: Cell[]) => sharing.some((other) => group.every((cell) => boxHolds(other, cell, scene)));
  const contested = groups.filter(isContested);
  const certain = groups.filter((group) => !contested.includes(group)).flat();
  const choices = contested.length <= MOST_CONTESTED ? 2 ** contested.length : 0;
  let fitting: Cell[] | undefined;
  for (let choice = 0; choice < choices; choice++) {
    const chosen = contested.filter((_, index) => (choice >> index) & 1).flat();
    if (certain.length + chosen.length !== object.population) continue;
    const cells = [...certain, ...chosen];
    fitting ??= cells;
    if (object.period === 0 || (yield* behaviourAlone(cells, scene, object.period))) return cells;
  }
  const own = fitting ? onBoard(patternOf(fitting), scene.board) : unowned;
  return cellsOf(cellsInOnePiece(own, object.rect, scene.board));
}
