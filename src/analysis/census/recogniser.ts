import { encodeStrips } from '../../formats/text/strips.ts';
import {
  grow,
  intersect,
  rectAround,
  sameRect,
  type Point,
  type Rect,
  type Size,
} from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect } from '../../life/topology/board.ts';
import { behaviourOf, type Effort } from '../behaviour.ts';
import { patchOf } from '../patch.ts';
import type { Claim } from './confirm.ts';
import { identityOf, type Identity } from './describe.ts';
import { separate } from './separate.ts';

/** A dead edge this close can hold an object together, so it is part of the experiment. */
const WALL_REACH = 3;

/** A group of cells, and what it is if that is known. */
export interface Piece {
  readonly cells: readonly Point[];
  readonly known?: Claim & { readonly identity: Identity };
}

const shifted = (cells: readonly Point[], dx: number, dy: number) =>
  cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

/** Whether even one generation of something this large is within the effort. */
export const canRun = ({ width, height }: Size, { work }: Effort): boolean => width * height <= work;

/** Runs groups of cells on their own to see what they are. Each shape is run once. */
export class Recogniser {
  private readonly answers = new Map<string, { work: number; pieces: Piece[] | null }>();

  constructor(private readonly scene: Scene) {}

  /** The separate objects in a group that repeats as a whole; otherwise null. */
  *recognise(cells: readonly Point[], effort: Effort): Job<Piece[] | null> {
    const { work, longestPeriod } = effort;
    const rect = rectAround(cells);
    if (!canRun(rect, effort)) return null;
    const { x, y } = rect;
    const walls = this.wallsNear(rect);
    const key = `${encodeStrips(cells)} ${walls?.x} ${walls?.y} ${longestPeriod}`;
    let answer = this.answers.get(key);
    if (!answer || (!answer.pieces && answer.work < work)) {
      answer = { work, pieces: yield* this.study(shifted(cells, -x, -y), effort, walls) };
      this.answers.set(key, answer);
    }
    return (
      answer.pieces?.map((piece) => ({
        cells: shifted(piece.cells, x, y),
        known: piece.known && { ...piece.known, x, y },
      })) ?? null
    );
  }

  private *study(cells: readonly Point[], effort: Effort, walls?: Rect): Job<Piece[] | null> {
    const { rule } = this.scene;
    const conditions = { rule, walls, ...effort };
    const whole = yield* behaviourOf(patchOf(cells), conditions);
    if (!whole) return null;
    const parts = whole.isGun ? [cells] : separate(whole, rule, walls);
    const pieces: Piece[] = [];
    for (const part of parts) {
      const behaviour = parts.length === 1 ? whole : yield* behaviourOf(patchOf(part), conditions);
      pieces.push(
        behaviour
          ? { cells: part, known: { x: 0, y: 0, behaviour, identity: identityOf(behaviour, rule) } }
          : { cells: part },
      );
    }
    return pieces;
  }

  /** The board's edges, relative to the rectangle's corner. */
  private wallsNear(rect: Rect): Rect | undefined {
    const { board } = this.scene;
    if (board.kind === 'plane' || board.wrap) return undefined;
    const near = grow(rect, WALL_REACH);
    return sameRect(intersect(near, boardRect(board)), near)
      ? undefined
      : { ...boardRect(board), x: -rect.x, y: -rect.y };
  }
}
