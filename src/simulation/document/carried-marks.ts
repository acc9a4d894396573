// Moves the marks of a selection along with its cells.
import { roundCoordinate, type Annotations, type Mark } from '../../life/annotations.ts';
import { contains, cornersOf, grow, oneCell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { cornerAfterTurn, pointAfter, rigidMove, turnSquare, type RigidMove } from '../../life/geometry/rigid-move.ts';
import { crop } from '../../life/pattern/combine.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { turnHexagon } from '../../life/pattern/turn-hexagons.ts';
import type { Scene } from '../../life/scene.ts';
import { placeOnBoard } from '../../life/topology/board.ts';
import { cellsOutsideArea, type SelectedArea } from '../../life/topology/selected-area.ts';
import type { SceneEdit, SelectionMove } from '../protocol.ts';

/** A mark belongs to a picked object up to this many cells from it, since a label usually stands beside its object. */
const MARK_REACH = 4;

const cellAt = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

function pointsOf(mark: Mark): readonly Point[] {
  if (mark.kind === 'arrow') return [mark.from, mark.to];
  if (mark.kind === 'line') return mark.points;
  return mark.kind === 'box' ? cornersOf(mark) : [mark];
}

const liesIn = (mark: Mark, rect: Rect) => pointsOf(mark).every((point) => contains(rect, cellAt(point)));

/** Whether a point is within reach of the `picked` cells, and none of the `others` is nearer. */
function isBeside(point: Point, picked: Pattern, others: Pattern): boolean {
  for (let distance = 0; distance <= MARK_REACH; distance++) {
    const around = grow(oneCell(cellAt(point)), distance);
    if (crop(picked, around).root) return true;
    if (crop(others, around).root) return false;
  }
  return false;
}

/**
 * Makes the test of whether a mark belongs to an area. In a rectangle it must lie wholly inside. Picked objects have
 * the labels and lines beside them, the arrows that point at them, and the boxes that are drawn closely round them.
 */
function belongingTo(area: SelectedArea, { cells, board }: Scene): (mark: Mark) => boolean {
  if (!area.only) return (mark) => liesIn(mark, area);
  const picked = placeOnBoard(area.only, area, board);
  const others = cellsOutsideArea(cells, area, board);
  return (mark) => {
    if (mark.kind !== 'box')
      return (mark.kind === 'arrow' ? [mark.to] : pointsOf(mark)).every((point) => isBeside(point, picked, others));
    const box = { ...cellAt(mark), width: Math.round(mark.width), height: Math.round(mark.height) };
    const populationIn = (pattern: Pattern) => crop(pattern, box).root?.population ?? 0;
    return liesIn(mark, grow(area, MARK_REACH)) && populationIn(picked) > populationIn(others);
  };
}

/** How a move carries the marks. Undefined if it only gives the cells another phase, which leaves marks in place. */
function rigidMoveOf(from: Rect, { to, turn, corner, cells, marks }: SelectionMove): RigidMove | undefined {
  if (cells || to.only) return marks;
  if (!turn) return rigidMove(from, to);
  const { x, y } = corner ?? cornerAfterTurn(from, turn);
  return rigidMove(from, { x: to.x + x, y: to.y + y }, (point) => (corner ? turnHexagon : turnSquare)(point, turn));
}

function markAfter(move: RigidMove, mark: Mark): Mark {
  function moved(point: Point, less: Point = { x: 0, y: 0 }): Point {
    const { x, y } = pointAfter(move, point);
    return { x: roundCoordinate(x - less.x), y: roundCoordinate(y - less.y) };
  }
  if (mark.kind === 'arrow') return { ...mark, from: moved(mark.from), to: moved(mark.to) };
  if (mark.kind === 'line') return { ...mark, points: mark.points.map((point) => moved(point)) };
  if (mark.kind === 'label') return { ...mark, ...moved(mark) };
  // A box follows its middle. Among hexagons it keeps its size, since a box round the turned one would grow each time.
  const isQuarterTurn = move.across.x === 0 && move.down.y === 0;
  const { width, height } = isQuarterTurn ? { width: mark.height, height: mark.width } : mark;
  const middle = { x: mark.x + (mark.width - 1) / 2, y: mark.y + (mark.height - 1) / 2 };
  return { ...mark, ...cellAt(moved(middle, { x: (width - 1) / 2, y: (height - 1) / 2 })), width, height };
}

/** Remembers which marks a selection had when it began to move, so that it takes up none that it passes over. */
export class CarriedMarks {
  /** The marks as the last move left them, and for each whether the selection carries it. */
  private latest: { marks: readonly Mark[]; isCarried: readonly boolean[] } | null = null;

  /**
   * The annotations after an edit of `scene`, or undefined if it moves no mark. `continues` says that the edit goes on
   * with the cells that the one before it moved.
   */
  after(edit: SceneEdit, scene: Scene, annotations?: Annotations, continues?: boolean): Annotations | undefined {
    if (edit.kind !== 'selection' || edit.action.kind !== 'move' || !annotations?.marks) return undefined;
    const { marks, track } = annotations;
    let isCarried = continues && this.latest?.marks === marks ? this.latest.isCarried : null;
    if (!isCarried) {
      const belongs = belongingTo(edit.rect, scene);
      // A mark that travels with a tracking camera is not shown where it is stored, and belongs to no cells.
      isCarried = marks.map((mark) => !(mark.fixed && track) && belongs(mark));
    }
    const move = rigidMoveOf(edit.rect, edit.action);
    const moved = marks.map((mark, index) => (move && isCarried[index] ? markAfter(move, mark) : mark));
    const hasMoved = moved.some((mark, index) => JSON.stringify(mark) !== JSON.stringify(marks[index]));
    this.latest = { marks: hasMoved ? moved : marks, isCarried };
    return hasMoved ? { ...annotations, marks: moved } : undefined;
  }
}
