// Helpers for building Life patterns out of parts, such as gliders and guns. The showpieces and lessons use them.
import { patchOf, pointsOf, stepPatch } from '../../../analysis/patch.ts';
import { stripsOf } from '../../../editor/patterns/catalogue.ts';
import { decodeStrips } from '../../../formats/text/strips.ts';
import { modulo } from '../../../life/bits.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import { LIFE } from '../../../life/rules/rule.ts';

export type Cells = readonly Point[];

/** Gliders, guns and eaters are drawn heading south-east, and mirrored to head any other way. */
export type Heading = 'SE' | 'SW' | 'NE' | 'NW';

/** A glider's heading, a cell on its lane, and how many generations ago it passed that cell. */
export type Flight = readonly [heading: Heading, x: number, y: number, age: number];

/** Decodes the strips of an apgcode. */
export const cellsIn = (strips: string): Cells => cellsOf(decodeStrips(strips));

/** Mirrors cells about (0, 0) to the heading, then moves them. */
export function place(cells: Cells, x: number, y: number, heading: Heading = 'SE'): Cells {
  const across = heading[1] === 'E' ? 1 : -1;
  const down = heading[0] === 'S' ? 1 : -1;
  return cells.map((cell) => ({ x: x + across * cell.x, y: y + down * cell.y }));
}

export const transposed = (cells: Cells): Cells => cells.map(({ x, y }) => ({ x: y, y: x }));

// Each of these returns the cells together with copies that are mirrored or turned about the cell (0, 0).
export const leftAndRight = (cells: Cells): Cells => [...cells, ...place(cells, 0, 0, 'SW')];
export const aboveAndBelow = (cells: Cells): Cells => [...cells, ...place(cells, 0, 0, 'NE')];
export const opposite = (cells: Cells): Cells => [...cells, ...place(cells, 0, 0, 'NW')];
export const fourTurns = (cells: Cells): Cells => opposite([...cells, ...place(transposed(cells), 0, 0, 'SW')]);
export const eightWays = (cells: Cells): Cells => leftAndRight(aboveAndBelow([...cells, ...transposed(cells)]));

/** Returns the cells after some generations of Life. */
export function aged(cells: Cells, generations: number): Cells {
  let patch = patchOf(cells);
  for (let generation = 0; generation < generations; generation++) patch = stepPatch(patch, LIFE);
  return pointsOf(patch);
}

const GLIDER_PHASES = [0, 1, 2, 3].map((phase) => aged(cellsIn(stripsOf('Glider')), phase));

/** A glider heading south-east, `age` generations after it was at (0, 0). */
const gliderAtAge = (age: number): Cells =>
  place(GLIDER_PHASES[modulo(age, 4)], Math.floor(age / 4), Math.floor(age / 4));

/** Gliders on one lane, each given by how long ago it passed (x, y). One with a negative age is still on its way. */
export const gliders = (heading: Heading, x: number, y: number, ...ages: number[]): Cells =>
  place(ages.flatMap(gliderAtAge), x, y, heading);

/** Gliders on several lanes, one for each flight. */
export const flock = (...flights: Flight[]): Cells => flights.flatMap((flight) => gliders(...flight));

/**
 * Returns a function that places a gun by the cell where its gliders leave. The gun is as it is after `age`
 * generations, with all the gliders that it has fired. `shot` is the place and the age of its first glider after one
 * period.
 */
export function gunOf(cells: Cells, period: number, shot: Point & { readonly age: number }) {
  const body = place(cells, -shot.x, -shot.y);
  return (heading: Heading, x: number, y: number, age: number): Cells => {
    const all = [...aged(body, age % period)];
    for (let fired = period; fired <= age; fired += period) all.push(...gliderAtAge(age - fired + shot.age));
    return place(all, x, y, heading);
  };
}
