// The tasks of Identify, which run in a worker on a copy of the board.
import { identifyByName } from '../../analysis/census/census.ts';
import { grows, type FoundObject } from '../../analysis/census/describe.ts';
import type { NamedShape } from '../../analysis/census/named-shapes.ts';
import { identifyWithin } from '../../analysis/census/within.ts';
import { liveCellsOnly } from '../../analysis/environment.ts';
import type { MeasuredPattern } from '../../analysis/measures/measures.ts';
import { decodeStates } from '../../formats/text/strips.ts';
import { writePattern } from '../../formats/write.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop, union } from '../../life/pattern/combine.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import { EMPTY, translate } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { PLANE, portionsOf } from '../../life/topology/board.ts';
import type { BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';
import { analyse } from './worker/analyse.ts';

/** Lists the objects on the board, or those of them that reach into a selection. */
function identify(
  { board, selection, shapes }: BoardInput & { selection: Rect | null; shapes?: readonly NamedShape[] },
  context: TaskContext,
): Job<FoundObject[]> {
  const { sceneOf, resources, progress } = context;
  const scene = sceneOf(board);
  return selection
    ? identifyWithin(scene, selection, resources, progress, shapes)
    : identifyByName(scene, resources, progress, shapes);
}

/** Measures one object of the board's census on an empty plane. For an object that grows, `analysis` is null. */
function* measure(
  { board, object }: BoardInput & { object: FoundObject },
  context: TaskContext,
): Job<{ analysis: MeasuredPattern | null; rle: string }> {
  const scene = liveCellsOnly(context.sceneOf(board));
  const { rule } = scene;
  const inBox = portionsOf(object.rect, scene.board).reduce(
    (sum, { rect, dx, dy }) => union(sum, translate(crop(scene.cells, rect), -dx, -dy)),
    EMPTY,
  );
  // The object's cells are taken from the board, unless it is busy or its box has other cells too: then they are
  // decoded from its apgcode. The apgcode of an object that grows holds no cells.
  const usesBoardCells = grows(object) || (!object.isBusy && populationOf(inBox) === BigInt(object.population));
  const cells = usesBoardCells ? inBox : patternOf(decodeStates(object.apgcode));
  const parity = usesBoardCells && rule.background === 'alternating' ? scene.generation & 1n : 0n;
  const isolated = { ...BLANK_SCENE, rule, cells, board: PLANE, generation: parity };
  const analysis = grows(object) ? null : yield* analyse({ board: isolated }, context);
  return { analysis, rle: writePattern(isolated, 'rle', 'if needed') };
}

export const tasks = { identify, measure } satisfies TaskSet;
