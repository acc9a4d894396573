// Draws on the board what the open tab of the Solve panel is about: an answer, or the box and its marks.
import { cellKey, cellsInRect, keysOfPhases } from '../../../analysis/solve/cell-keys.ts';
import { boxOnBoard } from '../../../analysis/solve/question.ts';
import type { Painter } from '../../../canvas/painter.ts';
import { css } from '../../../canvas/theme.ts';
import type { Editor } from '../../../editor/editor.ts';
import { grow, oneCell, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { PLANE, portionsOf } from '../../../life/topology/board.ts';
import { marksInUse, rectOfBox, type SearchBoxState } from '../model/search-box.ts';
import type { Solving } from '../model/solving.ts';
import { isOutOfDate, type SolveSubject } from '../model/subject.ts';

/** How much the board's own cells are dimmed under an answer or under marks. */
const COVER_ALPHA = 0.8;
/** From this many pixels a cell, free cells get a dot, and filled cells a gap between them. */
const LEAST_DETAILED_SCALE = 6;

function fillCells(painter: Painter, cells: readonly Point[], style: string): void {
  for (const cell of cells) painter.fill(oneCell(cell), style);
  if (painter.camera.scale < LEAST_DETAILED_SCALE) return;
  const gap = css(painter.theme.background);
  for (const cell of cells) painter.outline(oneCell(cell), gap);
}

/** Draws a sign in the middle of each cell. A dot is a very small cross. */
function drawSigns(painter: Painter, cells: readonly Point[], style: string, sign: 'cross' | 'dot'): void {
  const { context, camera } = painter;
  const reach = camera.scale * (sign === 'cross' ? 0.26 : 0.05);
  context.beginPath();
  for (const cell of cells) {
    const { x, y, width, height } = painter.place(oneCell(cell));
    const across = x + width / 2;
    const down = y + height / 2;
    context.moveTo(across - reach, down - reach);
    context.lineTo(across + reach, down + reach);
    context.moveTo(across + reach, down - reach);
    context.lineTo(across - reach, down + reach);
  }
  context.lineWidth = Math.max(1, camera.scale / 8);
  context.strokeStyle = style;
  context.stroke();
}

/** Outlines the bounds of a search round its subject, and perhaps dims the board there. */
function drawBounds(painter: Painter, { cells, board }: SolveSubject, margin: number, dims: boolean): void {
  for (const { rect } of portionsOf(boxOnBoard(grow(rectAround(cells), margin), board), board)) {
    if (dims) painter.fill(rect, css(painter.theme.background, COVER_ALPHA));
    painter.outline(rect, css(painter.theme.future, 0.6));
  }
}

function drawGoingBack(painter: Painter, { goingBack }: Solving, editor: Editor): void {
  const { subject, margin, ancestors, shown } = goingBack.state.getState();
  if (!subject || isOutOfDate(subject, editor)) return;
  drawBounds(painter, subject, margin, shown > 0);
  if (shown > 0) fillCells(painter, ancestors[shown - 1].solution.phases[0], css(painter.theme.future, 0.9));
}

function drawStandingStill(painter: Painter, { standingStill }: Solving, editor: Editor): void {
  const { subject, margin, best, obstacles } = standingStill.state.getState();
  if (!subject || isOutOfDate(subject, editor)) return;
  const { theme } = painter;
  drawBounds(painter, subject, margin, false);
  const answer = best?.solution.phases[0] ?? subject.cells;
  const [drawn, kept] = [subject.cells, answer].map((cells) => keysOfPhases([cells]));
  const added = answer.filter((cell) => !drawn.has(cellKey(cell)));
  const removed = subject.cells.filter((cell) => !kept.has(cellKey(cell)));
  fillCells(painter, added, css(theme.future, 0.9));
  fillCells(painter, removed, css(theme.background, COVER_ALPHA));
  const isKept = (cell: Point) => kept.has(cellKey(cell));
  drawSigns(painter, obstacles?.filter(isKept) ?? [], css(theme.background), 'cross');
  drawSigns(painter, obstacles?.filter((cell) => !isKept(cell)) ?? [], css(theme.text), 'cross');
}

function drawMarks(painter: Painter, state: SearchBoxState): void {
  const { theme, camera } = painter;
  const rect = rectOfBox(state);
  const marks = marksInUse(state.form)
    .filter(({ generation }) => generation === state.generation)
    .map(({ x, y, alive }) => ({ x: rect.x + x, y: rect.y + y, alive }));
  const marked = keysOfPhases([marks]);
  const cells = camera.scale < LEAST_DETAILED_SCALE ? [] : cellsInRect(rect, PLANE);
  const free = cells.filter((cell) => !marked.has(cellKey(cell)));
  const alive = marks.filter((mark) => mark.alive);
  const dead = marks.filter((mark) => !mark.alive);
  fillCells(painter, alive, css(theme.future));
  drawSigns(painter, dead, css(theme.text, 0.55), 'cross');
  drawSigns(painter, free, css(theme.future, 0.7), 'dot');
}

/** Draws the box with its marks, over the latest find that suits them. */
function drawBox(painter: Painter, { box, finding }: Solving): void {
  const { theme } = painter;
  const state = box.state.getState();
  const { asked, solutions } = finding.state.getState();
  const rect = rectOfBox(state);
  const latest = asked?.form === state.form ? solutions.at(-1) : undefined;
  const found = latest?.phases[state.generation].map(({ x, y }) => ({ x: rect.x + x, y: rect.y + y })) ?? [];
  painter.fill(rect, css(theme.background, COVER_ALPHA));
  fillCells(painter, found, css(theme.future, 0.45));
  drawMarks(painter, state);
  painter.outline(rect, css(theme.future), 2, 2);
}

export function drawSolving(painter: Painter, solving: Solving, editor: Editor): void {
  if (editor.ui.getState().panel?.kind !== 'solve') return;
  const { tab } = solving.view.getState();
  if (tab === 'before') drawGoingBack(painter, solving, editor);
  if (tab === 'still') drawStandingStill(painter, solving, editor);
  if (tab === 'find') drawBox(painter, solving);
}
