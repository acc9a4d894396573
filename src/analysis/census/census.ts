// The census: splits a scene into pieces that repeat alone, joins those into machines and puffers, and names them all.
import type { Resources } from '../../life/engines/engine.ts';
import { RunLimitError } from '../../life/errors.ts';
import { rectAround, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { PLANE } from '../../life/topology/board.ts';
import { withoutIdleMarkers, liveCellsOnly } from '../environment.ts';
import { withBusyPartsNamed } from './busy-parts.ts';
import { clusters } from './clusters.ts';
import { genericName, grows, isNamed, UNSETTLED, type FoundObject, type IdentifiedCells } from './describe.ts';
import { findMachines } from './machines.ts';
import { withShapesNamed, type NamedShape } from './named-shapes.ts';
import { piecesOf, type Progress } from './pieces.ts';
import { findPuffers } from './puffers.ts';

const MAX_CENSUS_CELLS = 1_000_000;
/** Unsettled cells within this many ranges of each other count as one region. */
const REGION_REACH = 5;

const countOf = ({ cells }: Scene) => cells.root?.population ?? 0;

/** Separates a scene's live cells into objects. `walled` is as for a `Recogniser`. */
function* objectsOf(
  scene: Scene,
  walled: Scene | null,
  resources: Resources,
  progress?: Progress,
): Job<IdentifiedCells[]> {
  const pieces = yield* piecesOf(scene, walled, resources, progress);
  const { machines, rest: loose } = yield* findMachines(pieces, scene, walled, resources);
  const { puffers, rest } = yield* findPuffers(loose, scene, resources);
  const leftover = clusters(
    rest.flatMap(({ cells, known }) => (known ? [] : cells)),
    REGION_REACH * scene.rule.range,
    scene.board,
  );
  return [
    ...machines,
    ...puffers,
    ...rest.flatMap(({ cells, known }) => (known ? { cells, identity: known.identity } : [])),
    ...leftover.map((cells) => ({ cells, identity: UNSETTLED })),
  ];
}

/** Names the objects of a scene of Life after some shapes, whether those are at rest or at work. */
function* withNames(
  objects: readonly IdentifiedCells[],
  shapes: readonly NamedShape[],
  scene: Scene,
  resources: Resources,
): Job<readonly IdentifiedCells[]> {
  // An object's cells are in one piece even across a wrapped edge, so what is left of it is run on the plane.
  function* identifyRest(cells: readonly Point[]): Job<IdentifiedCells[]> {
    const rest = yield* objectsOf({ ...scene, cells: patternOf(cells), board: PLANE }, null, resources);
    return yield* withShapesNamed(rest, shapes, PLANE);
  }
  const atRest = yield* withShapesNamed(objects, shapes, scene.board);
  const atWork = yield* withBusyPartsNamed(atRest, shapes, scene.board, identifyRest);
  // A gun may have held the work of a part on its stream, and so not have matched its own shape until now.
  const guns = shapes.filter(({ isGun }) => isGun);
  return atWork === atRest ? atWork : yield* withShapesNamed(atWork, guns, scene.board);
}

function* survey(
  original: Scene,
  resources: Resources,
  shapes: readonly NamedShape[],
  progress?: Progress,
): Job<FoundObject[]> {
  const simplified = withoutIdleMarkers(original);
  const living = liveCellsOnly(simplified);
  const box = boundsOf(simplified.cells);
  const population = countOf(living);
  if (!box || population === 0) return [];
  if (countOf(simplified) > MAX_CENSUS_CELLS)
    throw new RunLimitError('There is too much to identify: the limit is 1,000,000 cells. Select a part.');
  if (box.width > 2 ** 52 || box.height > 2 ** 52)
    throw new RunLimitError(
      'The pattern is too spread out to identify: the limit is 2^52 cells across. Select a part.',
    );
  const { board } = original;
  const isEndless = (axis: 'x' | 'y') => board.kind === 'plane' && board.strip?.axis !== axis;
  const corner = { x: isEndless('x') ? box.x : 0n, y: isEndless('y') ? box.y : 0n };
  const moved = (whole: Scene) => ({ ...whole, cells: translate(whole.cells, -corner.x, -corner.y) });
  const scene = moved(living);
  const walled = countOf(simplified) > population ? moved(simplified) : null;

  const objects = yield* objectsOf(scene, walled, resources, progress);
  const hasShapes = shapes.length > 0 && (walled ?? scene).rule.text === LIFE.text;
  return (hasShapes ? yield* withNames(objects, shapes, scene, resources) : objects).map(({ cells, identity }) => {
    const rect = rectAround(cells);
    const placed = { ...rect, x: rect.x + Number(corner.x), y: rect.y + Number(corner.y) };
    return { ...identity, rect: placed, population: cells.length };
  });
}

/**
 * Separates a scene into objects and identifies each, without advancing it. Their cells add up to the scene's live
 * population.
 */
export function* identify(scene: Scene, resources: Resources, progress?: Progress): Job<FoundObject[]> {
  const objects = yield* survey(scene, resources, [], progress);
  // Different guns or puffers may share a code, and are counted together. Such a mixture gets a generic name.
  const names = new Map<string, Set<string | undefined>>();
  for (const { apgcode, name } of objects.filter(grows))
    names.set(apgcode, (names.get(apgcode) ?? new Set()).add(name));
  const isMixed = ({ apgcode }: FoundObject) => (names.get(apgcode)?.size ?? 0) > 1;
  return objects.map((object) =>
    isMixed(object) ? { ...object, name: genericName(object.kind, object.period) } : object,
  );
}

/**
 * Like `identify`, but for showing to a user: under Life, objects are also named after `shapes`. A name is appended to
 * any `zz_` code, so that objects with the same code are always the same thing.
 */
export function* identifyByName(
  scene: Scene,
  resources: Resources,
  progress?: Progress,
  shapes: readonly NamedShape[] = [],
): Job<FoundObject[]> {
  return (yield* survey(scene, resources, shapes, progress)).map((object) =>
    object.apgcode.startsWith('zz_') && isNamed(object)
      ? { ...object, apgcode: `${object.apgcode} ${object.name}` }
      : object,
  );
}
