import type { Resources } from '../../life/engines/engine.ts';
import { grow, intersect, overlap, sameRect, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { crop, union } from '../../life/pattern/combine.ts';
import { roughPopulationOf } from '../../life/pattern/measure.ts';
import { EMPTY } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect, portionsOf } from '../../life/topology/board.ts';
import { withoutIdleMarkers, liveCellsOnly } from '../environment.ts';
import { identifyByName } from './census.ts';
import type { FoundObject } from './describe.ts';
import type { NamedShape } from './named-shapes.ts';

/** The margins round a selection to include, in ranges. The widest that has few enough cells is used. */
const MARGINS = [1024, 256, 64];
const NARROWEST_MARGIN = 16;
/** The most cells outside the selection that are worth the time to identify. */
const MAX_BYSTANDERS = 20_000;

/** The objects that reach into a selection, as they are on the board: whole, and with their neighbours around them. */
export function* identifyWithin(
  scene: Scene,
  selection: Rect,
  resources: Resources,
  progress?: (share: number) => void,
  shapes?: readonly NamedShape[],
): Job<FoundObject[]> {
  const { board, cells } = withoutIdleMarkers(scene);
  // What lies across a twisted edge may be anywhere along the others.
  const isNearTwist = (margin: number) =>
    board.kind === 'bounded' &&
    board.twist &&
    !sameRect(intersect(grow(selection, margin), boardRect(board)), grow(selection, margin));
  const around = (margin: number) =>
    isNearTwist(margin)
      ? cells
      : portionsOf(grow(selection, margin * scene.rule.range), board).reduce(
          (all, { rect }) => union(all, crop(cells, rect)),
          EMPTY,
        );
  const selected = liveCellsOnly({ ...scene, cells: crop(cells, selection) }).cells;
  if (!selected.root) return [];
  const margin = MARGINS.find(
    (wanted) => roughPopulationOf(around(wanted)) - roughPopulationOf(selected) <= MAX_BYSTANDERS,
  );
  const objects = yield* identifyByName(
    { ...scene, cells: around(margin ?? NARROWEST_MARGIN) },
    resources,
    progress,
    shapes,
  );
  return objects.filter((object) =>
    portionsOf(object.rect, board).some(({ rect }) => overlap(rect, selection) && crop(selected, rect).root),
  );
}
