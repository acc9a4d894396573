import { grow, intersect, rectAround, sameRect, type Cell, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf, type Board } from '../../life/topology/board.ts';
import { behaviourOf, type Behaviour } from '../behaviour.ts';
import { wrapSizeOf } from '../census/cell-map.ts';
import { shifted } from '../census/clusters.ts';
import { encodeStates } from '../census/codes.ts';
import { envelopeOf, type PlacedBehaviour } from '../census/confirm.ts';
import { moves } from '../census/motion.ts';
import { environmentOf, type Environment } from '../environment.ts';
import { patchOf, stepCost } from '../patch.ts';

/** Nearly everything has a period up to this, so longer ones are looked for last. */
export const SHORT_PERIOD = 64;
/** A dead edge within this many ranges can hold an object together. */
const WALL_REACH = 3;
/** Stepping even the smallest group takes as long as this many cells. */
const STEP_OVERHEAD = 200;

/** The rectangle that objects are followed in: within a board's dead or twisted edges. Null if it has neither. */
export function limitsOf(board: Board): Rect | null {
  const { width, height } = wrapSizeOf(board);
  return (width ?? height) ? null : areaOf(board, 2 ** 52);
}

export const isWithin = (rect: Rect, limits: Rect | null): boolean =>
  !limits || sameRect(intersect(rect, limits), rect);

/** Runs groups of cells alone, to see whether each is a spaceship, an oscillator or a still life. */
export class ObjectTester {
  readonly environment: Environment;
  /** The cells stepped so far. A shape that has been run before costs nothing. */
  workDone = 0;
  /** The latest cells that turned out to be a gun. */
  lastGun: Rect | null = null;
  private readonly answers = new Map<string, Behaviour | null>();
  private readonly limits: Rect | null;
  private readonly hasDeadEdges: boolean;

  /** No run steps more than `workLimit` cells. */
  constructor(
    scene: Scene,
    readonly workLimit: number,
  ) {
    const { board } = scene;
    this.environment = environmentOf(scene);
    this.limits = limitsOf(board);
    this.hasDeadEdges = !(board.kind === 'plane' ? board.strip : board)?.wrap;
  }

  /** The object that the cells make, or null if they were not seen to repeat. There must be at least one cell. */
  *test(cells: readonly Cell[], longestPeriod = SHORT_PERIOD): Job<PlacedBehaviour | null> {
    const { limits } = this;
    const rect = rectAround(cells);
    // A ship that is about to hit an edge is still a ship, so the cells are first run with no edges.
    const open = yield* this.run(cells, rect, longestPeriod);
    if (!limits || (open && (moves(open.behaviour) || isWithin(envelopeOf(open), limits)))) return open;
    if (!this.hasDeadEdges || isWithin(grow(rect, WALL_REACH * this.environment.rule.range), limits)) return open;
    const walls = { ...limits, x: limits.x - rect.x, y: limits.y - rect.y };
    return (yield* this.run(cells, rect, longestPeriod, walls)) ?? open;
  }

  private readonly addWork = (cost: number) => {
    this.workDone += cost + STEP_OVERHEAD;
  };

  private *run(cells: readonly Cell[], rect: Rect, longestPeriod: number, walls?: Rect): Job<PlacedBehaviour | null> {
    const { environment, workLimit: work } = this;
    const { rule } = environment;
    const { x, y } = rect;
    if (stepCost(rect, rule) > work) return null;
    const key = `${encodeStates(cells)} ${longestPeriod} ${walls?.x} ${walls?.y}`;
    let behaviour = this.answers.get(key);
    if (behaviour === undefined) {
      const conditions = { ...environment, walls, work, longestPeriod, onWork: this.addWork };
      behaviour = yield* behaviourOf(patchOf(shifted(cells, -x, -y)), conditions);
      this.answers.set(key, behaviour);
    }
    if (behaviour?.isGun) this.lastGun = rect;
    return behaviour && !behaviour.isGun ? { x, y, behaviour } : null;
  }
}
