// What lessons and puzzles draw on the board. It is all ordinary annotations.
import { explainFate } from '../../../analysis/fate.ts';
import { statesAround } from '../../../analysis/goals/cell-fate.ts';
import type { Goal } from '../../../analysis/goals/goal.ts';
import type { Mark } from '../../../life/annotations.ts';
import { grow, oneCell, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import type { Scene } from '../../../life/scene.ts';
import { describeBox, describeCells } from './descriptions.ts';

/** The texts call them by these names. */
export const BLUE = '#5cc8ff';
export const YELLOW = '#ffc857';
export const RED = '#ff5d6c';

/** So that a count grows with its cell. */
const LABEL_ZOOM = 38;
/** Clockwise from the top left. */
const AROUND = [0, 1, 2, 5, 8, 7, 6, 3].map((place) => [(place % 3) - 1, Math.floor(place / 3) - 1]);

export const frame = (place: Point | Rect, colour?: string): Mark => ({
  kind: 'box',
  ...('width' in place ? place : oneCell(place)),
  colour,
});

export const label = (x: number, y: number, text: string, colour?: string): Mark => ({
  kind: 'label',
  x,
  y,
  text,
  colour,
});

/** A cell's neighbourhood with the live ones counted off, and over it the Why lens's sentence if it is to be `told`. */
export function whyMarks(scene: Scene, cell: Point, isTold: boolean): Mark[] {
  const stateAt = statesAround(scene, cell);
  const counted = AROUND.filter(([dx, dy]) => stateAt(dx, dy));
  const labels = counted.map(([dx, dy], place) => label(cell.x + dx, cell.y + dy, String(place + 1)));
  if (isTold) labels.push(label(cell.x, cell.y - 2, explainFate(scene.rule, stateAt, 0n), BLUE));
  return [frame(grow(oneCell(cell), 1), BLUE), ...labels.map((mark) => ({ ...mark, zoom: LABEL_ZOOM }))];
}

function placeOf(goal: Goal): Rect | undefined {
  if (goal.kind === 'neighbours') return oneCell(goal.cell);
  return goal.kind === 'guards' ? goal.box : goal.kind === 'count' ? goal.within : undefined;
}

export const squaresOf = (goal: Goal): readonly Point[] => (goal.kind === 'becomes' && !goal.name ? goal.cells : []);

/** It lies inside its cell, so that a ring of them does not seem to mark its middle too. */
export const square = ({ x, y }: Point): Mark => frame({ x: x + 0.15, y: y + 0.15, width: 0.7, height: 0.7 }, YELLOW);

export const goalMarks = (goals: readonly Goal[]): Mark[] =>
  goals.flatMap((goal) => {
    const place = placeOf(goal);
    return place ? frame(place, YELLOW) : squaresOf(goal).map(square);
  });

/** The same, for those who do not see the canvas. */
export function describeGoalPlaces(goals: readonly Goal[]): string[] {
  const told = goals.flatMap((goal) => {
    const place = placeOf(goal);
    const squares = squaresOf(goal);
    return place
      ? describeBox('The yellow box', place)
      : squares.length > 0
        ? describeCells('Yellow squares', squares)
        : [];
  });
  return [...new Set(told)];
}
