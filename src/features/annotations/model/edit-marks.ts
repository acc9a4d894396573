// Adding, changing and removing marks.
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { MAX_MARKS } from '../../../formats/limits.ts';
import { movedMark, movedPoint, type Mark } from '../../../life/annotations.ts';
import { centredOn, type Point } from '../../../life/geometry/geometry.ts';
import { stepFrom } from '../../../life/geometry/hexagons.ts';
import { driftAt } from '../../../life/geometry/marks.ts';
import { describeMark } from './descriptions.ts';
import { marksShown, effectiveAnnotations } from './effective-annotations.ts';
import type { MarkView } from './mark-view.ts';
import type { AnnotateToolStore, AnnotateToolState } from './tool-state.ts';
import { updateAnnotations, type AnnotationEditDependencies } from './update-annotations.ts';

/** The size of an arrow or a box that is made with one press. */
const DEFAULT_SIZE_PX = 56;
/** An arrow key moves a mark by at least this much. */
const NUDGE_PX = 4;

export interface MarkDependencies extends AnnotationEditDependencies {
  viewport: Viewport;
  toolState: AnnotateToolStore;
  markView: MarkView;
}

const generationOf = ({ live }: MarkDependencies) => Number(live.getState().generation);
const withoutHostOverrides = ({ board: { info } }: MarkDependencies) => ({ info, hostOverrides: {} });
const storedMarks = ({ board }: MarkDependencies) => board.info.annotations?.marks ?? [];

/** The board's own marks, without the host's, at their positions for the current generation. */
export const shownMarks = (dependencies: MarkDependencies): readonly Mark[] =>
  marksShown(withoutHostOverrides(dependencies), generationOf(dependencies));

export const chosenMark = (dependencies: MarkDependencies): Mark | undefined =>
  shownMarks(dependencies)[dependencies.toolState.getState()?.chosen ?? -1];

export function updateToolState({ toolState }: MarkDependencies, change: Partial<AnnotateToolState>): void {
  if (toolState.getState()) toolState.setState(change);
}

export const startTyping = (dependencies: MarkDependencies): void =>
  updateToolState(dependencies, { textEditRequests: (dependencies.toolState.getState()?.textEditRequests ?? 0) + 1 });

/**
 * Replaces the mark at an index, appends one, or with null removes one. A mark that travels with the view is stored at
 * its position before any tracking.
 */
function storeMark(dependencies: MarkDependencies, index: number, shown: Mark | null, joins?: string): void {
  const drift = driftAt(effectiveAnnotations(withoutHostOverrides(dependencies)).track, generationOf(dependencies));
  const mark = shown?.fixed ? movedMark(shown, { x: -drift.x, y: -drift.y }) : shown;
  const marks = storedMarks(dependencies).toSpliced(index, 1, ...(mark ? [mark] : []));
  updateAnnotations(dependencies, { marks: marks.length > 0 ? marks : undefined }, joins && `${joins} ${index}`);
}

/**
 * Replaces the chosen mark. `mark` has the position at which it is shown. Changes in a row with the same `joins` are
 * one undo step.
 */
export function changeMark(dependencies: MarkDependencies, mark: Mark, joins?: 'typing' | 'nudging'): void {
  const chosen = dependencies.toolState.getState()?.chosen ?? null;
  if (chosen !== null) storeMark(dependencies, chosen, mark, joins);
  if (joins !== 'typing') dependencies.messages.announce(describeMark(mark));
}

/** Removes a label that has been left without text, in the same undo step as the typing. Returns whether it did. */
export function dropIfBlank(dependencies: MarkDependencies, index: number): boolean {
  const mark = storedMarks(dependencies).at(index);
  const isBlank = mark?.kind === 'label' && !mark.text.trim();
  if (isBlank) storeMark(dependencies, index, null, 'typing');
  return isBlank;
}

export function addMark(dependencies: MarkDependencies, mark: Mark): void {
  updateToolState(dependencies, { chosen: null });
  const { length } = storedMarks(dependencies);
  if (length >= MAX_MARKS)
    return dependencies.messages.notify(`A board can have ${formatCount(MAX_MARKS)} annotations at most.`);
  // A label and its first words are one undo step.
  storeMark(dependencies, length, mark, mark.kind === 'label' ? 'typing' : undefined);
  updateToolState(dependencies, { chosen: length });
  dependencies.messages.announce(describeMark(mark));
  if (mark.kind === 'label') startTyping(dependencies);
}

export function removeMark(dependencies: MarkDependencies): void {
  const chosen = dependencies.toolState.getState()?.chosen ?? null;
  const { length } = storedMarks(dependencies);
  if (chosen === null) return;
  updateToolState(dependencies, { chosen: null });
  // If the mark was a blank label, deselecting it has removed it already.
  if (storedMarks(dependencies).length === length) storeMark(dependencies, chosen, null);
  dependencies.messages.announce('Annotation deleted');
  dependencies.screenHooks.focusCanvas();
}

/** The mark that one press on a cell makes. An arrow points at the cell. */
export function defaultMark(kind: AnnotateToolState['kind'], at: Point, scale: number): Mark {
  const cells = Math.max(2, Math.round(DEFAULT_SIZE_PX / scale));
  if (kind === 'label') return { kind, ...at, text: 'Label' };
  if (kind === 'arrow') return { kind, from: movedPoint(at, { x: -cells, y: -cells }), to: at };
  return { kind, ...centredOn({ x: Math.round(at.x) + 0, y: Math.round(at.y) + 0 }, { width: cells, height: cells }) };
}

export function addAtCentre(dependencies: MarkDependencies): void {
  const toolState = dependencies.toolState.getState();
  const { centre, camera } = dependencies.viewport;
  if (toolState) addMark(dependencies, defaultMark(toolState.kind, centre, camera.scale));
}

/** Handles Enter: edits the chosen label, deselects any other chosen mark, or adds a mark if none is chosen. */
export function addOrEdit(dependencies: MarkDependencies): void {
  const chosen = chosenMark(dependencies);
  if (!chosen) addAtCentre(dependencies);
  else if (chosen.kind === 'label') startTyping(dependencies);
  else updateToolState(dependencies, { chosen: null });
}

/** The row from which a mark's move is measured. Among hexagons, a step up or down depends on the row. */
function anchorRowOf(mark: Mark): number {
  if (mark.kind === 'arrow') return Math.round(mark.to.y);
  return Math.round(mark.kind === 'line' ? mark.points[0].y : mark.y);
}

/** Moves the chosen mark for an arrow key. With `onlyItsEnd`, only an arrow's tip or a box's far corner moves. */
export function nudgeMark(dependencies: MarkDependencies, dx: number, dy: number, onlyItsEnd: boolean): void {
  const mark = chosenMark(dependencies);
  const { scale, hexagonal = false } = dependencies.viewport.camera;
  if (!mark) return;
  const cells = Math.ceil(NUDGE_PX / scale);
  const row = anchorRowOf(mark);
  const by = movedPoint(stepFrom({ x: 0, y: row }, dx * cells, dy * cells, hexagonal), { x: 0, y: -row });
  let moved = movedMark(mark, by);
  if (onlyItsEnd && mark.kind === 'arrow') moved = { ...mark, to: movedPoint(mark.to, by) };
  if (onlyItsEnd && mark.kind === 'box')
    moved = { ...mark, width: Math.max(1, mark.width + dx * cells), height: Math.max(1, mark.height + dy * cells) };
  changeMark(dependencies, moved, 'nudging');
}
