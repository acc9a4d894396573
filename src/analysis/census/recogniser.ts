import { grow, intersect, rectAround, sameRect, type Cell, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { WALL } from '../../life/rules/next-state.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf } from '../../life/topology/board.ts';
import { behaviourOf, type Behaviour, type Conditions, type Effort } from '../behaviour.ts';
import { canRun, environmentOf, type Environment } from '../environment.ts';
import { patchHas, patchOf, stepPatch } from '../patch.ts';
import { stateReader, type StateReader } from '../state-reader.ts';
import { shifted } from './clusters.ts';
import { encodeStates } from './codes.ts';
import type { PlacedBehaviour } from './confirm.ts';
import { identityOf, type Identity } from './describe.ts';
import { separateByTrial } from './separate-by-trial.ts';
import { separate } from './separate.ts';

/** A dead edge or a wall within this many ranges can hold an object together, so the object is run with it. */
const WALL_REACH = 3;
/** The share of a working gun's cells that are back after whole periods. An eater may take the ship at its mouth. */
const WORKING_SHARE = 0.8;

/** A group of cells, and what it is if that is known. */
export interface CensusPiece {
  readonly cells: readonly Cell[];
  readonly known?: PlacedBehaviour & { readonly identity: Identity };
}

function* pieceOf(cells: readonly Cell[], behaviour: Behaviour, environment: Environment): Job<CensusPiece> {
  return { cells, known: { x: 0, y: 0, behaviour, identity: yield* identityOf(behaviour, environment) } };
}

/** Runs groups of cells on their own to see what they are. Each shape is run once. */
export class Recogniser {
  private readonly answers = new Map<string, { work: number; pieces: CensusPiece[] | null }>();
  private readonly stateAt: StateReader | null;

  /** `walled` is the scene with its History or Super markers, if any of them can affect the live cells. */
  constructor(
    private readonly scene: Scene,
    private readonly walled: Scene | null,
  ) {
    this.stateAt = walled && stateReader(walled);
  }

  /** The separate objects in a group that repeats as a whole, or null if it is not seen to repeat. */
  *recognise(cells: readonly Cell[], effort: Effort): Job<CensusPiece[] | null> {
    const { work, longestPeriod } = effort;
    const rect = rectAround(cells);
    if (!canRun(rect, this.scene.rule, work)) return null;
    const { x, y } = rect;
    const environment = this.environmentAround(rect);
    const { walls, wallCells } = environment;
    const key = `${encodeStates(cells)} ${walls?.x} ${walls?.y} ${wallCells ? JSON.stringify(wallCells) : ''} ${longestPeriod}`;
    let answer = this.answers.get(key);
    if (!answer || (!answer.pieces && answer.work < work)) {
      answer = { work, pieces: yield* this.study(shifted(cells, -x, -y), { ...environment, ...effort }) };
      this.answers.set(key, answer);
    }
    return (
      answer.pieces?.map((piece) => ({
        cells: shifted(piece.cells, x, y),
        known: piece.known && { ...piece.known, x, y },
      })) ?? null
    );
  }

  /** Whether a gun still works after two periods beside some other cells. */
  *worksBeside(gun: readonly Cell[], period: number, others: readonly Cell[]): Job<boolean> {
    const { rule, generation } = this.scene;
    let patch = patchOf([...gun, ...others]);
    for (let age = 0; age < 2 * period; age++) {
      patch = stepPatch(patch, rule, undefined, Number(generation % 2n) + age);
      yield;
    }
    return gun.filter((cell) => patchHas(patch, cell)).length >= WORKING_SHARE * gun.length;
  }

  private *study(cells: readonly Cell[], conditions: Conditions): Job<CensusPiece[] | null> {
    const { rule, walls } = conditions;
    const whole = yield* behaviourOf(patchOf(cells), conditions);
    if (!whole) return null;
    const isPlain = rule.family === 'life' && rule.background === 'dead';
    let parts: (readonly Cell[])[] = [cells];
    if (!whole.isGun) parts = isPlain ? separate(whole, rule, walls) : yield* separateByTrial(whole, conditions);
    const pieces: CensusPiece[] = [];
    for (const part of parts) {
      const behaviour = parts.length === 1 ? whole : yield* behaviourOf(patchOf(part), conditions);
      // Parts that were joined late in a trial may not repeat when run together from the start. Keep the whole then.
      if (!behaviour && !isPlain) return [yield* pieceOf(cells, whole, conditions)];
      pieces.push(behaviour ? yield* pieceOf(part, behaviour, conditions) : { cells: part });
    }
    return pieces;
  }

  /** The environment of a rectangle, with the dead edges and walls that are near it, relative to its corner. */
  private environmentAround(rect: Rect): Environment {
    const { scene, walled, stateAt } = this;
    const { board, rule } = scene;
    const near = grow(rect, WALL_REACH * rule.range);
    const area = (board.kind === 'plane' ? board.strip : board)?.wrap ? null : areaOf(board, 2 ** 60);
    const isClear = !area || sameRect(intersect(near, area), near);
    const walls = isClear ? undefined : { ...area, x: area.x - rect.x, y: area.y - rect.y };
    const wallCells: Cell[] = [];
    for (let y = near.y; stateAt && y < near.y + near.height; y++) {
      for (let x = near.x; x < near.x + near.width; x++)
        if (stateAt(x, y) === WALL) wallCells.push({ x: x - rect.x, y: y - rect.y, state: WALL });
    }
    return walled && wallCells.length > 0
      ? { ...environmentOf(walled), walls, wallCells }
      : { ...environmentOf(scene), walls };
  }
}
