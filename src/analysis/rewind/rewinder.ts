// Runs a scene backwards, which can be done while it holds only periodic objects that have not met. Each is moved back
// along its own course, and the result is run forward to check it.
import { minBigInt, modulo } from '../../life/bits.ts';
import { centreOf, oneCell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { erase, sameCells } from '../../life/pattern/combine.ts';
import { boundsOf, cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { hasMarkerStates, sameRule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { nearestOnBoard, sameBoard } from '../../life/topology/board.ts';
import { wrapSizeOf } from '../census/cell-map.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { moves } from '../census/motion.ts';
import { liveCellsOnly, scaledWork } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { cellsAtAge } from './earlier-cells.ts';
import { ObjectFinder } from './find-objects.ts';
import { horizonOf } from './horizon.ts';
import { sameButForTrail, withMarkersOf } from './markers.ts';
import { limitsOf } from './object-tester.ts';
import { MAX_CELLS_REWOUND, MAX_SPAN_BITS, namesOf, objectsNear, type RewindObstacle } from './obstacles.ts';

/** The most cells that are stepped to see whether one group of cells repeats. */
const DEFAULT_WORK = 8e6;
/** Each stretch of the past that is checked is this many times as long as the one before. */
const STRETCH_GROWTH = 8n;

export interface RewindOptions {
  /** Gives a scene some generations later. */
  readonly run: (scene: Scene, generations: bigint) => Job<Scene>;
  /** Whether, under History or Super, running forward again may add a trail to the cells. */
  readonly allowsTrail?: boolean;
  readonly work?: number;
}

/** The cells as they were `generations` earlier. With an `obstacle`, that is fewer than were asked for, or none. */
export interface Rewound {
  readonly cells: Pattern;
  readonly generations: bigint;
  readonly obstacle?: RewindObstacle;
}

/** The objects of a scene. Their coordinates count from `corner`, so that they stay exact far from the origin. */
interface ObjectsOfScene {
  readonly finder: ObjectFinder;
  /** The live cells that the objects were found in, moved by `corner`. */
  readonly scene: Scene;
  readonly corner: { readonly x: bigint; readonly y: bigint };
}

/** The objects' cells `age` generations before the scene that they were found in. */
interface PastCells {
  readonly age: bigint;
  readonly cells: Pattern;
}

/** The scene of a moment. Of its generation only the parity matters, so that stands in for a negative number. */
const sceneAt = (scene: Scene, { age, cells }: PastCells): Scene => ({
  ...scene,
  cells,
  generation: (scene.generation - age) & 1n,
});

function cellsBeyondEdges(cells: Pattern, { board }: Scene): Pattern | null {
  const limits = limitsOf(board);
  // A strip's limits are cut off along its length, where there is no edge.
  const strip = board.kind === 'plane' ? board.strip : undefined;
  const along = strip?.axis === 'x' ? { y: -(2 ** 260), height: 2 ** 261 } : { x: -(2 ** 260), width: 2 ** 261 };
  const beyond = limits && erase(cells, strip ? { ...limits, ...along } : limits);
  return beyond?.root ? beyond : null;
}

/** A cell at which two scenes differ. There must be one. */
function firstDifference(a: Scene, b: Scene): Point {
  const missingFrom = (other: Scene, { cells }: Scene) => {
    const stateAt = stateReader(other);
    return cellsOf(cells).find(({ x, y, state = 1 }) => stateAt(x, y) !== state);
  };
  return missingFrom(a, b) ?? missingFrom(b, a) ?? { x: 0, y: 0 };
}

/** Rewinds scenes. It remembers its last result, so that going on from there need not find the objects again. */
export class Rewinder {
  private last: { found: ObjectsOfScene; moment: PastCells } | null = null;

  *rewind(scene: Scene, generations: bigint, options: RewindOptions): Job<Rewound> {
    const unmoved = (obstacle?: RewindObstacle): Rewound => ({ cells: scene.cells, generations: 0n, obstacle });
    if (generations === 0n) return unmoved();
    const rewound = yield* this.rewindLiveCells(liveCellsOnly(scene), generations, options);
    if (!hasMarkerStates(scene.rule)) return rewound;
    if (rewound.generations === 0n) return unmoved(rewound.obstacle);
    const cells = withMarkersOf(scene.cells, rewound.cells);
    const after = yield* options.run({ ...scene, cells }, rewound.generations);
    const isRight = (options.allowsTrail ? sameButForTrail : sameCells)(after.cells, scene.cells);
    return isRight ? { ...rewound, cells } : unmoved({ kind: 'markers' });
  }

  private *rewindLiveCells(scene: Scene, generations: bigint, options: RewindOptions): Job<Rewound> {
    const start = this.continuedBy(scene) ?? (yield* findObjects(scene, options));
    if ('kind' in start) return { cells: scene.cells, generations: 0n, obstacle: start };
    const { found, moment: from } = start;
    const { finder, corner } = found;
    for (;;) {
      const { objects } = finder;
      const { moment, blocked } = yield* goBack(objects, found.scene, from, from.age + generations, options);
      const cause = blocked && (yield* causeOf(objects, found.scene, moment, blocked, options));
      if (cause?.kind === 'meeting' && cause.objects.length > 1 && (yield* finder.join(cause.objects))) continue;
      this.last = { found, moment };
      const rewound = { cells: translate(moment.cells, corner.x, corner.y), generations: moment.age - from.age };
      if (!cause) return rewound;
      const names = yield* namesOf(cause.objects, found.scene);
      const hasShip = cause.objects.some(({ behaviour }) => moves(behaviour));
      return { ...rewound, obstacle: { kind: cause.kind, names, hasShip, rect: onBoard(oneCell(cause.place), found) } };
    }
  }

  /** The last result, if the scene is just that. */
  private continuedBy(scene: Scene): { found: ObjectsOfScene; moment: PastCells } | null {
    if (!this.last) return null;
    const { found, moment } = this.last;
    const left = sceneAt(found.scene, moment);
    const isSame =
      sameRule(left.rule, scene.rule) &&
      sameBoard(left.board, scene.board) &&
      (scene.rule.background !== 'alternating' || left.generation === (scene.generation & 1n)) &&
      sameCells(translate(left.cells, found.corner.x, found.corner.y), scene.cells);
    return isSame ? this.last : null;
  }
}

/** Converts a rectangle to the board's coordinates, with its middle on the board. */
function onBoard(rect: Rect, { scene: { board }, corner }: ObjectsOfScene): Rect {
  const { width, height } = wrapSizeOf(board);
  const { x, y } = centreOf(rect);
  const middle = nearestOnBoard({ x: width ? modulo(x, width) : x, y: height ? modulo(y, height) : y }, board);
  return { ...rect, x: rect.x + middle.x - x + Number(corner.x), y: rect.y + middle.y - y + Number(corner.y) };
}

function* findObjects(
  whole: Scene,
  { work = DEFAULT_WORK }: RewindOptions,
): Job<{ found: ObjectsOfScene; moment: PastCells } | RewindObstacle> {
  const { board, rule } = whole;
  const box = boundsOf(whole.cells) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  if (roughPopulationOf(whole.cells) > MAX_CELLS_REWOUND) return { kind: 'too-many-cells' };
  if (box.width > 2 ** MAX_SPAN_BITS || box.height > 2 ** MAX_SPAN_BITS) return { kind: 'too-wide' };
  const isEndless = (axis: 'x' | 'y') => board.kind === 'plane' && board.strip?.axis !== axis;
  const corner = { x: isEndless('x') ? box.x : 0n, y: isEndless('y') ? box.y : 0n };
  const scene = { ...whole, cells: translate(whole.cells, -corner.x, -corner.y) };
  const found = { finder: new ObjectFinder(scene, scaledWork(work, rule)), scene, corner };
  const unrecognised = yield* found.finder.find();
  if (unrecognised) return { ...unrecognised, rect: onBoard(unrecognised.rect, found) };
  return { found, moment: { age: 0n, cells: scene.cells } };
}

/**
 * Goes back from a moment towards an age, and gives the earliest moment reached. If that falls short, `blocked` is the
 * moment one generation before it, which is off the board or does not lead to it.
 */
function* goBack(
  objects: readonly PlacedBehaviour[],
  scene: Scene,
  from: PastCells,
  goal: bigint,
  { run }: RewindOptions,
): Job<{ moment: PastCells; blocked?: PastCells }> {
  const momentAt = (age: bigint): PastCells => ({ age, cells: cellsAtAge(objects, age, scene.board) });
  function* leadsTo(earlier: PastCells, later: PastCells): Job<boolean> {
    yield;
    if (cellsBeyondEdges(earlier.cells, scene)) return false;
    const after = yield* run(sceneAt(scene, earlier), earlier.age - later.age);
    return sameCells(after.cells, later.cells);
  }

  const horizon = horizonOf(objects, Number(from.age), scene);
  const lastChecked = Number.isSafeInteger(horizon) ? minBigInt(goal, BigInt(horizon)) : goal;
  let moment = from;
  let blocked: PastCells | undefined;
  // Short stretches come first, so that a collision is never run for much longer than the way back to it.
  for (let stretch = STRETCH_GROWTH; moment.age < lastChecked && !blocked; stretch *= STRETCH_GROWTH) {
    const earlier = momentAt(minBigInt(lastChecked, moment.age + stretch));
    if (yield* leadsTo(earlier, moment)) moment = earlier;
    else blocked = earlier;
  }
  if (!blocked) return { moment: moment.age === goal ? moment : momentAt(goal) };
  while (blocked.age - moment.age > 1n) {
    const middle = momentAt((moment.age + blocked.age) / 2n);
    if (yield* leadsTo(middle, moment)) moment = middle;
    else blocked = middle;
  }
  return { moment, blocked };
}

/** Finds where, and between which objects, the step from `blocked` to `moment` goes wrong. */
function* causeOf(
  objects: readonly PlacedBehaviour[],
  scene: Scene,
  moment: PastCells,
  blocked: PastCells,
  { run }: RewindOptions,
): Job<{ kind: 'meeting' | 'dead-edge' | 'twisted-edge'; place: Point; objects: PlacedBehaviour[] }> {
  const { board, rule } = scene;
  const near = (place: Point, reach: number) => objectsNear(objects, place, reach, Number(blocked.age), scene);
  const beyond = cellsBeyondEdges(blocked.cells, scene);
  if (beyond) {
    const [place] = cellsOf(beyond);
    return {
      kind: board.kind === 'bounded' && board.twist ? 'twisted-edge' : 'dead-edge',
      place,
      objects: near(place, 0),
    };
  }
  const place = firstDifference(yield* run(sceneAt(scene, blocked), 1n), sceneAt(scene, moment));
  return { kind: 'meeting', place, objects: near(place, rule.range) };
}
