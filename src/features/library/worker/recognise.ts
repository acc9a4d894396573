// The tasks that tell which cards are about some cells of the board.
import { identifyByName } from '../../../analysis/census/census.ts';
import { leastCode } from '../../../analysis/census/codes.ts';
import type { FoundObject } from '../../../analysis/census/describe.ts';
import type { NamedShape } from '../../../analysis/census/named-shapes.ts';
import { liveCellsOnly } from '../../../analysis/environment.ts';
import { patchOf, type Patch } from '../../../analysis/patch.ts';
import { decodeStrips } from '../../../formats/text/strips.ts';
import type { Job } from '../../../life/jobs.ts';
import { crop, union } from '../../../life/pattern/combine.ts';
import { cellsOf, populationOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { EMPTY, translate } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { PLANE, portionsOf } from '../../../life/topology/board.ts';
import type { BoardInput, TaskContext } from '../../../tasks/task.ts';
import { codeUnderRule } from '../model/object-codes.ts';
import { codedObjectOf, orientationsUnder, type CodedObject } from './object-code.ts';

/** A soup has thousands of regions that have not settled, and each that is looked up must be run. */
const MOST_OBJECTS_RUN = 100;

/** A built-in pattern or an own stamp. */
interface KnownShape {
  readonly id: string;
  readonly strips: string;
}

/** An object with no apgcode gets its code from its cells, which are known only if its box holds no others. */
function* codeFromCells(object: FoundObject, scene: Scene): Job<string | null> {
  const cells = portionsOf(object.rect, scene.board).reduce(
    (sum, { rect, dx, dy }) => union(sum, translate(crop(scene.cells, rect), -dx, -dy)),
    EMPTY,
  );
  if (populationOf(cells) !== BigInt(object.population)) return null;
  return (yield* codedObjectOf({ ...scene, cells, board: PLANE }))?.code ?? null;
}

function* codesIn(whole: Scene, objects: readonly FoundObject[]): Job<(string | null)[]> {
  const scene = liveCellsOnly(whole);
  const byApgcode = new Map<string, string>();
  const codes: (string | null)[] = [];
  let objectsRun = 0;
  for (const object of objects) {
    const { apgcode } = object;
    if (apgcode.startsWith('zz_')) {
      objectsRun++;
      codes.push(objectsRun <= MOST_OBJECTS_RUN ? yield* codeFromCells(object, scene) : null);
    } else {
      byApgcode.set(apgcode, byApgcode.get(apgcode) ?? codeUnderRule(apgcode, scene.rule));
      codes.push(byApgcode.get(apgcode) ?? null);
    }
  }
  return codes;
}

/** The code of each object of a board's census, or null where it cannot be told. */
export const codesOfObjects = (
  { board, objects }: BoardInput & { objects: readonly FoundObject[] },
  { sceneOf }: TaskContext,
): Job<(string | null)[]> => codesIn(sceneOf(board), objects);

/** The ids of the shapes that are some phase of an object, in any orientation. */
function* shapesLike({ patch, behaviour }: CodedObject, shapes: readonly KnownShape[], { rule }: Scene): Job<string[]> {
  const phases: readonly Patch[] = behaviour?.phases ?? [patch];
  const orientations = orientationsUnder(rule);
  const ids: string[] = [];
  for (const { id, strips } of shapes) {
    const cells = decodeStrips(strips);
    const alike = phases.filter(({ population }) => population === roughPopulationOf(cells));
    if (alike.length === 0) continue;
    const code = yield* leastCode([patchOf(cellsOf(cells))], orientations);
    for (const phase of alike)
      if (ids.at(-1) !== id && (yield* leastCode([phase], orientations)) === code) ids.push(id);
  }
  return ids;
}

/** What a selection's cells are, taken as one object and as several. */
export function* recogniseSelection(
  { board, shapes, namedShapes }: BoardInput & { shapes: readonly KnownShape[]; namedShapes: readonly NamedShape[] },
  context: TaskContext,
) {
  const scene = liveCellsOnly({ ...context.sceneOf(board), board: PLANE });
  const whole = yield* codedObjectOf(scene);
  const objects = yield* identifyByName(scene, context.resources, context.progress, namedShapes);
  return {
    code: whole?.code ?? null,
    shapeIds: whole ? yield* shapesLike(whole, shapes, scene) : [],
    objects,
    objectCodes: yield* codesIn(scene, objects),
  };
}
