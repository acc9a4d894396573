// Shorthand for writing the boards of lessons and puzzles.
import type { Goal } from '../../../analysis/goals/goal.ts';
import { stripsOf } from '../../../editor/patterns/catalogue.ts';
import { rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { aged, cellsIn, gunOf, type Cells } from '../../library/index.ts';

export const box = (x: number, y: number, width: number, height = width): Rect => ({ x, y, width, height });

/** The cells of a built-in pattern, such as "Glider". */
export const shapeOf = (name: string): Cells => cellsIn(stripsOf(name));

/**
 * Finds the cells that hold any of the characters in `signs`. White space separates the rows, and the first cell is (1,
 * 1).
 */
const signsIn = (rows: string, signs: string): Point[] =>
  rows
    .trim()
    .split(/\s+/)
    .flatMap((row, y) => Array.from(row).flatMap((sign, x) => (signs.includes(sign) ? { x: x + 1, y: y + 1 } : [])));

/**
 * Reads a board from rows of text, all of which is in view. "." is an empty cell and "o" a live one. "+" is an empty
 * cell that the answer fills, and "x" a live one that the answer removes.
 */
export function picture(rows: string) {
  const [last] = signsIn(rows, '.ox+').slice(-1);
  return { cells: signsIn(rows, 'ox'), answer: signsIn(rows, '+x'), view: box(1, 1, last.x, last.y) };
}

/** The Gosper gun after `age` generations, with the corner of its body at (1, 1). Its gliders fly along x − y = 14. */
export const gunAt = (age: number): Cells =>
  gunOf(shapeOf('Gosper glider gun'), 30, { x: 22, y: 8, age: 3 })('SE', 23, 9, age);

/** Moves cells so that the top left corner of their bounding box is at (x, y). */
export function at(x: number, y: number, cells: Cells): Cells {
  const corner = rectAround(cells);
  return cells.map((cell) => ({ x: cell.x - corner.x + x, y: cell.y - corner.y + y }));
}

/** Reads cells from rows of text, in which "o" is a live cell. */
export const shape = (rows: string): Cells => signsIn(rows, 'o');

/**
 * A drawing puzzle from a picture. All but the outermost squares may be changed, and the budget is the size of the
 * answer.
 */
export function drawingPuzzle(rows: string) {
  const board = picture(rows);
  const { width, height } = board.view;
  return { kind: 'draw', ...board, area: box(2, 2, width - 2, height - 2), budget: board.answer.length } as const;
}

/** A puzzle whose goal is to become, after some generations, what the picture's answer becomes. */
export function parentPuzzle(rows: string, generations = 1) {
  const board = drawingPuzzle(rows);
  const goal: Goal = { kind: 'becomes', at: generations, cells: aged([...board.cells, ...board.answer], generations) };
  return { ...board, goals: [goal] };
}
