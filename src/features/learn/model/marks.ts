// The boxes and labels that lessons and puzzles draw on the board. All of them are ordinary annotations.
import { explainFate } from '../../../analysis/fate.ts';
import { statesAround } from '../../../analysis/goals/cell-fate.ts';
import type { Goal } from '../../../analysis/goals/goal.ts';
import type { Mark } from '../../../life/annotations.ts';
import { grow, oneCell, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import type { Scene } from '../../../life/scene.ts';
import { describeBox, describeCells } from './descriptions.ts';

/** The lessons' texts name these colours, as in "the blue box". */
export const BLUE = '#5cc8ff';
export const YELLOW = '#ffc857';
export const RED = '#ff5d6c';

/** The cell size, in pixels, at which a label has its natural size. A label that has one grows with the cells. */
const LABEL_ZOOM = 38;
/** The offsets of a cell's eight neighbours, clockwise from the top left. */
const NEIGHBOUR_OFFSETS = [0, 1, 2, 5, 8, 7, 6, 3].map((place) => [(place % 3) - 1, Math.floor(place / 3) - 1]);

/** A box round a cell or a rectangle. */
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

/**
 * Frames a cell's neighbourhood and numbers its live neighbours. `withSentence` adds Why's sentence on the cell's fate.
 */
export function whyMarks(scene: Scene, cell: Point, withSentence: boolean): Mark[] {
  const stateAt = statesAround(scene, cell);
  const counted = NEIGHBOUR_OFFSETS.filter(([dx, dy]) => stateAt(dx, dy));
  const labels = counted.map(([dx, dy], place) => label(cell.x + dx, cell.y + dy, String(place + 1)));
  if (withSentence) labels.push(label(cell.x, cell.y - 2, explainFate(scene.rule, stateAt, 0n), BLUE));
  return [frame(grow(oneCell(cell), 1), BLUE), ...labels.map((mark) => ({ ...mark, zoom: LABEL_ZOOM }))];
}

/** The yellow box of a goal, if the goal is about one place. */
function yellowBoxOf(goal: Goal): Rect | undefined {
  if (goal.kind === 'neighbours') return oneCell(goal.cell);
  if (goal.kind === 'guards') return goal.box;
  return goal.kind === 'count' ? goal.within : undefined;
}

/** The yellow squares of a goal. A named shape may be anywhere, so it has none. */
export const squaresOf = (goal: Goal): readonly Point[] => (goal.kind === 'becomes' && !goal.name ? goal.cells : []);

/** One yellow square. It lies inside its cell, so that a ring of squares does not seem to mark its middle too. */
export const square = ({ x, y }: Point): Mark => frame({ x: x + 0.15, y: y + 0.15, width: 0.7, height: 0.7 }, YELLOW);

export const goalMarks = (goals: readonly Goal[]): Mark[] =>
  goals.flatMap((goal) => {
    const place = yellowBoxOf(goal);
    return place ? frame(place, YELLOW) : squaresOf(goal).map(square);
  });

/** Says where the yellow boxes and squares of some goals are, for a screen reader. */
export function describeGoalPlaces(goals: readonly Goal[]): string[] {
  const sentences = goals.flatMap((goal) => {
    const place = yellowBoxOf(goal);
    const squares = squaresOf(goal);
    if (place) return describeBox('The yellow box', place);
    return squares.length > 0 ? describeCells('Yellow squares', squares) : [];
  });
  return [...new Set(sentences)];
}
