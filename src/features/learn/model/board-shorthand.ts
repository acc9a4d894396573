// Shorthand for writing boards down.
import { rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { cellsIn, gunOf, type Cells } from '../../library/index.ts';
import { stripsOf } from '../../../editor/patterns/catalogue.ts';

export const box = (x: number, y: number, width: number, height = width): Rect => ({ x, y, width, height });

export const shapeOf = (name: string): Cells => cellsIn(stripsOf(name));

/** The places of some signs in rows of text, whose first is at (1, 1). */
const signsIn = (rows: string, signs: string): Point[] =>
  rows
    .trim()
    .split(/\s+/)
    .flatMap((row, y) => Array.from(row).flatMap((sign, x) => (signs.includes(sign) ? { x: x + 1, y: y + 1 } : [])));

/** A board that is viewed whole. "o" is a live cell. The answer adds each "+", and takes away each "x". */
export function picture(rows: string) {
  const [last] = signsIn(rows, '.ox+').slice(-1);
  return { cells: signsIn(rows, 'ox'), answer: signsIn(rows, '+x'), view: box(1, 1, last.x, last.y) };
}

/** The Gosper gun at an age, with the corner of its body at (1, 1). Its gliders fly along x − y = 14. */
export const gunAt = (age: number): Cells =>
  gunOf(shapeOf('Gosper glider gun'), 30, { x: 22, y: 8, age: 3 })('SE', 23, 9, age);

/** Some cells, with the corner of their box on a cell. */
export function at(x: number, y: number, cells: Cells): Cells {
  const corner = rectAround(cells);
  return cells.map((cell) => ({ x: cell.x - corner.x + x, y: cell.y - corner.y + y }));
}

export const shape = (rows: string): Cells => signsIn(rows, 'o');
