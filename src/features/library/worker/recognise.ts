// The tasks that tell which cards are about some cells of the board.
import { identifyByName } from '../../../analysis/census/census.ts';
import { clusters } from '../../../analysis/census/clusters.ts';
import { leastCode } from '../../../analysis/census/codes.ts';
import type { FoundObject } from '../../../analysis/census/describe.ts';
import type { NamedShape } from '../../../analysis/census/named-shapes.ts';
import { interactionRangeOf, liveCellsOnly } from '../../../analysis/environment.ts';
import { patchOf, type Patch } from '../../../analysis/patch.ts';
import { stateReader } from '../../../analysis/state-reader.ts';
import { decodeStrips } from '../../../formats/text/strips.ts';
import { grow, type Rect } from '../../../life/geometry/geometry.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { crop, union } from '../../../life/pattern/combine.ts';
import { cellsOf, populationOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { EMPTY, translate, type Pattern } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { PLANE, portionsOf } from '../../../life/topology/board.ts';
import type { BoardInput, TaskContext } from '../../../tasks/task.ts';
import { codeUnderRule } from '../model/object-codes.ts';
import { codedObjectOf, orientationsUnder, type CodedObject } from './object-code.ts';

/** A soup has thousands of regions that have not settled, and each that is looked up must be run. */
const MOST_OBJECTS_RUN = 100;
const LARGEST_SHIP_SIDE = 8;

/** A built-in pattern or an own stamp. */
interface KnownShape {
  readonly id: string;
  readonly strips: string;
}

const cellsIn = (area: Rect, { cells, board }: Scene): Pattern =>
  portionsOf(area, board).reduce((sum, { rect, dx, dy }) => union(sum, translate(crop(cells, rect), -dx, -dy)), EMPTY);

/** The cells in an object's box, or null if it holds others too. */
function cellsOfObject({ kind, rect, population }: FoundObject, scene: Scene): Pattern | null {
  const inBox = cellsIn(rect, scene);
  if (populationOf(inBox) === BigInt(population)) return inBox;
  // A gun's box may hold its own ships, which do not change its code as long as they are whole.
  return kind === 'gun' ? withWholeGroups(inBox, cellsIn(grow(rect, LARGEST_SHIP_SIDE), scene), scene) : null;
}

/** Adds to some cells those of `around` that are in one group with any of them. */
function withWholeGroups(cells: Pattern, around: Pattern, scene: Scene): Pattern {
  const stateAt = stateReader({ ...scene, cells, board: PLANE });
  const groups = clusters(cellsOf(around), interactionRangeOf(scene.rule));
  return patternOf(groups.filter((group) => group.some(({ x, y }) => stateAt(x, y))).flat());
}

/** An object with no apgcode gets its code from its cells. */
function* codeFromCells(object: FoundObject, scene: Scene): Job<string | null> {
  const cells = cellsOfObject(object, scene);
  if (!cells) return null;
  return (yield* codedObjectOf({ ...scene, cells, board: PLANE }))?.code ?? null;
}

function* codesIn(whole: Scene, objects: readonly FoundObject[]): Job<(string | null)[]> {
  const scene = liveCellsOnly(whole);
  const byApgcode = new Map<string, string>();
  const codes: (string | null)[] = [];
  let objectsRun = 0;
  for (const object of objects) {
    const { apgcode, growthCode } = object;
    if (growthCode) codes.push(codeUnderRule(growthCode, scene.rule));
    else if (apgcode.startsWith('zz_')) {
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
