// Tries every way for a spaceship to hit a target, and runs each to its end with nothing else on the plane.
import type { Resources } from '../../life/engines/engine.ts';
import { PatternError } from '../../life/errors.ts';
import { rectAround, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop, sameCells } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { cellsAt, lastNear, type Body } from '../ash/bodies.ts';
import { SoupRunner, objectsOf, type Ending } from '../ash/soup-runner.ts';
import { behaviourOf, type Behaviour } from '../behaviour.ts';
import { shifted } from '../census/clusters.ts';
import { leastCode } from '../census/codes.ts';
import type { FoundObject } from '../census/describe.ts';
import { moves } from '../census/motion.ts';
import { canRun, environmentOf, interactionRangeOf } from '../environment.ts';
import { patchOf, sameShape, stepPatch } from '../patch.ts';
import { symmetriesOf } from '../symmetries.ts';
import { approaches, bodyOf } from './approaches.ts';
import { constellationName } from './constellations.ts';

const MAX_COLLISIONS = 3000;
const LONGEST_RUN = 12_000;
const EFFORT = { work: 5e6, longestPeriod: 256 };

/** A collision on one lane and with one timing. */
export interface Collision {
  /** The ship's cells at the start. */
  readonly cells: readonly Point[];
  /** A key that is equal for collisions that are turned or mirrored copies of each other. */
  readonly symmetryClass: string;
  /** The generations from just before the two touch until the population repeats, or null if it never does. */
  readonly lifespan: number | null;
  /** The generations from the start until the two touch. */
  readonly contact: number;
}

/** The collisions that end alike, quickest first. */
export interface CollisionResult {
  readonly ending: Ending['kind'];
  readonly objects: readonly FoundObject[];
  readonly constellation?: string;
  readonly collisions: readonly Collision[];
}

/** A result to which collisions are still being added. */
type GrowingResult = CollisionResult & { collisions: Collision[] };

export interface CollisionSurvey {
  readonly target: readonly Point[];
  /** The results with the fewest objects come first. */
  readonly results: readonly CollisionResult[];
}

/** The behaviour of cells that repeat. Otherwise throws a `PatternError` with `complaint` as its message. */
export function* requirePeriodic(cells: readonly Cell[], scene: Scene, complaint: string): Job<Behaviour> {
  const fits = cells.length > 0 && canRun(rectAround(cells), scene.rule, EFFORT.work / 100);
  const behaviour = fits ? yield* behaviourOf(patchOf(cells), { ...environmentOf(scene), ...EFFORT }) : null;
  if (!behaviour || behaviour.isGun) throw new PatternError(complaint);
  return behaviour;
}

const bothAt = (a: Body, b: Body, age: number) => [...cellsAt(a, age), ...cellsAt(b, age)];

/** The last generation in which two bodies are as each would be alone. Null if they pass without touching. */
function lastApart(ship: Body, target: Body, { rule }: Scene): number | null {
  for (let age = 0, until = lastNear(ship, target, interactionRangeOf(rule)); age <= until; age++) {
    const real = stepPatch(patchOf(bothAt(ship, target, age)), rule);
    const apart = patchOf(bothAt(ship, target, age + 1));
    if (real.x !== apart.x || real.y !== apart.y || !sameShape(real, apart)) return age;
  }
  return null;
}

/** `scene` must hold the target and nothing else. */
export function* surveyCollisions(
  scene: Scene,
  shipCells: readonly Cell[],
  resources: Resources,
  progress?: (share: number) => void,
): Job<CollisionSurvey> {
  const { rule } = scene;
  if (rule.states > 2 || rule.background !== 'dead')
    throw new PatternError('Every way can be tried only under a rule with two states, and without B0.');
  const targetCells = cellsOf(scene.cells);
  if (targetCells.length === 0) throw new PatternError('There is nothing in the selection to aim at.');
  const corner = rectAround(targetCells);
  const complaint =
    'The target must be a still life, an oscillator or a spaceship, whole and with nothing else selected.';
  const target = yield* requirePeriodic(shifted(targetCells, -corner.x, -corner.y), scene, complaint);
  const ship = yield* requirePeriodic(shipCells, scene, 'The stamp must be a spaceship.');
  const bodies: Body[] = [];
  for (const body of approaches(ship, target, interactionRangeOf(rule))) {
    bodies.push(body);
    if (bodies.length > MAX_COLLISIONS) throw new PatternError('There are too many ways to try: the limit is 3,000.');
  }

  const runner = new SoupRunner(rule, resources);
  const targetBody = bodyOf(target);
  const results = new Map<string, GrowingResult>();
  for (const [done, body] of bodies.entries()) {
    yield progress?.(done / bodies.length);
    const contact = lastApart(body, targetBody, scene);
    if (contact === null) continue;
    const meeting = bothAt(body, targetBody, contact);
    const ending = yield* runner.endingOf(patternOf(meeting), LONGEST_RUN);
    const { cells, age } = runner.engine;
    // A spark may touch and leave no trace.
    if (sameCells(cells, patternOf(bothAt(body, targetBody, contact + age)))) continue;
    const objects = objectsOf(ending);
    const stationary = objects.flatMap((object) => (moves(object) ? [] : cellsOf(crop(cells, object.rect))));
    const constellation = yield* constellationName(cellsOf(patternOf(stationary)), objects.filter(moves).length, rule);
    const key = [ending.kind, constellation, ...objects.map(({ apgcode }) => apgcode).sort()].join();
    const result: GrowingResult = results.get(key) ?? { ending: ending.kind, objects, constellation, collisions: [] };
    results.set(key, result);
    result.collisions.push({
      cells: shifted(cellsAt(body, 0), corner.x, corner.y),
      symmetryClass: yield* leastCode([patchOf(meeting)], symmetriesOf(rule)),
      lifespan: ending.kind === 'settled' ? yield* runner.lifespanOf(patternOf(meeting), ending) : null,
      contact,
    });
  }
  const rank = ({ ending, objects }: CollisionResult) =>
    ending === 'settled' ? objects.length : Number.MAX_SAFE_INTEGER;
  for (const { collisions } of results.values()) collisions.sort((a, b) => (a.lifespan ?? 0) - (b.lifespan ?? 0));
  return {
    target: targetCells,
    results: [...results.values()].sort((a, b) => rank(a) - rank(b) || b.collisions.length - a.collisions.length),
  };
}
