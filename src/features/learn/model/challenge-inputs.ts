// The two ways in which a user changes a challenge's board: drawing cells, and moving a piece. Both keep the change
// within the challenge's area and budget.
import type { Gesture } from '../../../editor/host/gesture.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import type { Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { centreOf, contains, grow, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { describePiece } from './descriptions.ts';
import type { DrawStep, PlaceStep } from './lesson-types.ts';
import { BLUE, frame } from './marks.ts';
import type { PieceMove } from './prompt.ts';

export interface ChallengeInput {
  /** All the live cells of the board. */
  cells(): readonly Point[];
  /** The cells that the user has changed, or the piece where the user has put it. */
  userCells(): readonly Point[];
  /** Replaces the user's cells. */
  set(userCells: readonly Point[]): void;
  /** What the user may still change, in words. */
  budget(): string;
  marks(): Mark[];
  readonly brush: Brush;
  /** Begins dragging the piece. */
  readonly grab?: (cell: Point) => Gesture;
  readonly move?: (move: PieceMove) => void;
}

interface InputListener {
  changed(): void;
  /** Shows a remark beside the board, such as why a change is not allowed. */
  note(text: string): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
}

const keyOf = ({ x, y }: Point) => `${x},${y}`;

export function drawInput({ cells, area, budget, erases = false }: DrawStep, listener: InputListener): ChallengeInput {
  const start = new Set(cells.map(keyOf));
  /** The cells whose state the user has changed. */
  let flipped: readonly Point[] = [];
  const isFlipped = (cell: Point) => flipped.some((other) => keyOf(other) === keyOf(cell));
  const isAlive = (cell: Point) => start.has(keyOf(cell)) !== isFlipped(cell);

  function set(next: readonly Point[]): void {
    flipped = next;
    listener.changed();
  }

  /** Changes one cell, if the challenge allows that. Only the first cell of a stroke explains a refusal. */
  function flip(cell: Point, isFirst: boolean): void {
    if (isFlipped(cell)) return set(flipped.filter((other) => keyOf(other) !== keyOf(cell)));
    if (isAlive(cell) !== erases) {
      const refusal = erases ? 'Here you may only take a cell away.' : 'That cell has to stay. Tap an empty square.';
      if (isFirst) listener.note(refusal);
      return;
    }
    if (flipped.length < budget) return set([...flipped, cell]);
    if (!isFirst) return;
    // With a budget of one cell, a press elsewhere can only mean that the user wants that cell instead.
    if (budget === 1) set([cell]);
    else listener.note(`You have used all ${budget}. Tap one of yours to take it back.`);
  }

  return {
    set,
    userCells: () => flipped,
    cells: () => [...cells, ...flipped].filter(isAlive),
    budget: () => `${budget - flipped.length} of ${countOf(budget, 'cell')} left`,
    marks: () => flipped.map((cell) => frame(cell, BLUE)),
    brush(first, mode) {
      const before = flipped;
      const makesAlive = mode === 'draws' || (mode === 'toggles' && !isAlive(first));
      const add = (path: readonly Point[]) => {
        for (const cell of path) if (contains(area, cell) && isAlive(cell) !== makesAlive) flip(cell, cell === first);
      };
      if (contains(area, first)) add([first]);
      else listener.note('Only the squares inside the blue box can change.');
      return { state: Number(makesAlive), add, commit() {}, cancel: () => set(before) };
    },
  };
}

const MOVES: Record<PieceMove, (cell: Point) => Point> = {
  left: ({ x, y }) => ({ x: x - 1, y }),
  right: ({ x, y }) => ({ x: x + 1, y }),
  up: ({ x, y }) => ({ x, y: y - 1 }),
  down: ({ x, y }) => ({ x, y: y + 1 }),
  rotate: ({ x, y }) => ({ x: -y, y: x }),
  flip: ({ x, y }) => ({ x: -x, y }),
};

export function pieceInput({ cells, area, piece, name }: PlaceStep, listener: InputListener): ChallengeInput {
  let userCells = piece;
  const centre = () => centreOf(rectAround(userCells));

  function set(next: readonly Point[]): void {
    userCells = next;
    listener.changed();
  }

  /** Centres the piece as near to a cell as the area allows. `shape` is the piece after any turn or flip. */
  function moveTo(to: Point, shape = userCells): void {
    const around = rectAround(shape);
    const from = centreOf(around);
    const shiftAlong = (axis: 'x' | 'y', side: 'width' | 'height') =>
      clamp(to[axis] - from[axis], area[axis] - around[axis], area[axis] + area[side] - around[axis] - around[side]);
    const dx = shiftAlong('x', 'width');
    const dy = shiftAlong('y', 'height');
    if (dx !== 0 || dy !== 0 || shape !== userCells) set(shape.map(({ x, y }) => ({ x: x + dx, y: y + dy })));
  }

  /**
   * A drag that begins on the piece keeps its offset from the pointer. One that begins elsewhere brings the piece
   * there.
   */
  function grab(first: Point): Gesture {
    const before = userCells;
    const from = centre();
    const isHeld = contains(grow(rectAround(userCells), 1), first);
    const follow = (cell: Point) =>
      moveTo(isHeld ? { x: from.x + cell.x - first.x, y: from.y + cell.y - first.y } : cell);
    follow(first);
    return { move: ({ cell }) => follow(cell), commit() {}, cancel: () => set(before) };
  }

  return {
    set,
    grab,
    userCells: () => userCells,
    cells: () => [...cells, ...userCells],
    budget: () => `1 ${name} to move`,
    marks: () => [frame(rectAround(userCells))],
    brush: (first) => ({ ...NO_STROKE, commit: () => moveTo(first) }),
    move(move) {
      if (move === 'rotate' || move === 'flip') moveTo(centre(), userCells.map(MOVES[move]));
      else moveTo(MOVES[move](centre()));
      listener.announce(describePiece(name, userCells));
    },
  };
}
