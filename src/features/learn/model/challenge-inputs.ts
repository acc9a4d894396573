// The two ways to change a puzzle's board. Each keeps to its area and its budget.
import { clamp } from '../../../life/bits.ts';
import { centreOf, contains, grow, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import type { Mark } from '../../../life/annotations.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import type { Gesture } from '../../../editor/host/gesture.ts';
import type { PieceMove } from './prompt.ts';
import { BLUE, frame } from './marks.ts';
import type { DrawStep, PlaceStep } from './lesson-types.ts';
import { describePiece } from './descriptions.ts';

export interface ChallengeInput {
  /** The whole board. */
  cells(): readonly Point[];
  /** What the person has put on it, or changed. */
  own(): readonly Point[];
  set(own: readonly Point[]): void;
  budget(): string;
  marks(): Mark[];
  readonly brush: Brush;
  readonly grab?: (cell: Point) => Gesture;
  readonly move?: (move: PieceMove) => void;
}

interface InputListener {
  changed(): void;
  /** Such as why a change is not allowed. */
  note(text: string): void;
  announce(text: string): void;
}

const keyOf = ({ x, y }: Point) => `${x},${y}`;

export function drawInput({ cells, area, budget, erases = false }: DrawStep, listener: InputListener): ChallengeInput {
  const start = new Set(cells.map(keyOf));
  let flipped: readonly Point[] = [];
  const isFlipped = (cell: Point) => flipped.some((other) => keyOf(other) === keyOf(cell));
  const isAlive = (cell: Point) => start.has(keyOf(cell)) !== isFlipped(cell);
  const set = (next: readonly Point[]) => ((flipped = next), listener.changed());

  function flip(cell: Point, isFirst: boolean): void {
    if (isFlipped(cell)) set(flipped.filter((other) => keyOf(other) !== keyOf(cell)));
    else if (isAlive(cell) !== erases) {
      if (isFirst)
        listener.note(erases ? 'Here you may only take a cell away.' : 'That cell has to stay. Tap an empty square.');
    } else if (flipped.length < budget) set([...flipped, cell]);
    // With only one to change, a press elsewhere can mean only one thing.
    else if (budget === 1 && isFirst) set([cell]);
    else if (isFirst) listener.note(`You have used all ${budget}. Tap one of yours to take it back.`);
  }

  return {
    set,
    own: () => flipped,
    cells: () => [...cells, ...flipped].filter(isAlive),
    budget: () => `${budget - flipped.length} of ${countOf(budget, 'cell')} left`,
    marks: () => flipped.map((cell) => frame(cell, BLUE)),
    brush(first, mode) {
      const before = flipped;
      const lives = mode === 'draws' || (mode === 'toggles' && !isAlive(first));
      const add = (path: readonly Point[]) => {
        for (const cell of path) if (contains(area, cell) && isAlive(cell) !== lives) flip(cell, cell === first);
      };
      if (contains(area, first)) add([first]);
      else listener.note('Only the squares inside the blue box can change.');
      return { state: Number(lives), add, commit() {}, cancel: () => set(before) };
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
  let own = piece;
  const set = (next: readonly Point[]) => ((own = next), listener.changed());
  const centre = () => centreOf(rectAround(own));

  /** Puts a shape as near to a place as the area allows. */
  function carry(to: Point, shape = own): void {
    const around = rectAround(shape);
    const from = centreOf(around);
    const along = (axis: 'x' | 'y', side: 'width' | 'height') =>
      clamp(to[axis] - from[axis], area[axis] - around[axis], area[axis] + area[side] - around[axis] - around[side]);
    const dx = along('x', 'width');
    const dy = along('y', 'height');
    if (dx !== 0 || dy !== 0 || shape !== own) set(shape.map(({ x, y }) => ({ x: x + dx, y: y + dy })));
  }

  function grab(first: Point): Gesture {
    const before = own;
    const from = centre();
    const isHeld = contains(grow(rectAround(own), 1), first);
    const follow = (cell: Point) =>
      carry(isHeld ? { x: from.x + cell.x - first.x, y: from.y + cell.y - first.y } : cell);
    follow(first);
    return { move: ({ cell }) => follow(cell), commit() {}, cancel: () => set(before) };
  }

  return {
    set,
    grab,
    own: () => own,
    cells: () => [...cells, ...own],
    budget: () => `1 ${name} to move`,
    marks: () => [frame(rectAround(own))],
    brush: (first) => ({ ...NO_STROKE, commit: () => carry(first) }),
    move(move) {
      if (move === 'rotate' || move === 'flip') carry(centre(), own.map(MOVES[move]));
      else carry(MOVES[move](centre()));
      listener.announce(describePiece(name, own));
    },
  };
}
