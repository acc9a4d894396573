// Adding, changing and removing marks.
import type { MarkView } from './mark-view.ts';
import type { AnnotateToolStore, AnnotateToolState } from './tool-state.ts';
import { MAX_MARKS } from '../../../formats/limits.ts';
import { movedMark, movedPoint, type Mark } from '../../../life/annotations.ts';
import { centredOn, type Point } from '../../../life/geometry/geometry.ts';
import { stepFrom } from '../../../life/geometry/hexagons.ts';
import { driftAt } from '../../../life/geometry/marks.ts';
import { marksShown, effectiveAnnotations } from './effective-annotations.ts';
import { describeMark } from './descriptions.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { updateAnnotations, type AnnotationEditDependencies } from './update-annotations.ts';

/** The size of an arrow or a box that is made with one press, and the least that a key moves a mark. */
const DEFAULT_SIZE_PX = 56;
const NUDGE_PX = 4;

export interface MarkDependencies extends AnnotationEditDependencies {
  viewport: Viewport;
  toolState: AnnotateToolStore;
  markView: MarkView;
}

const generationOf = ({ live }: MarkDependencies) => Number(live.getState().generation);
const ownOnly = ({ board: { info } }: MarkDependencies) => ({ info, hostOverrides: {} });
const ownMarks = ({ board }: MarkDependencies) => board.info.annotations?.marks ?? [];

/** The board's marks, where they are just now. */
export const shownMarks = (dependencies: MarkDependencies): readonly Mark[] =>
  marksShown(ownOnly(dependencies), generationOf(dependencies));

export const chosenMark = (dependencies: MarkDependencies): Mark | undefined =>
  shownMarks(dependencies)[dependencies.toolState.getState()?.chosen ?? -1];

export function updateToolState({ toolState }: MarkDependencies, change: Partial<AnnotateToolState>): void {
  if (toolState.getState()) toolState.setState(change);
}

export const startTyping = (dependencies: MarkDependencies): void =>
  updateToolState(dependencies, { textEditRequests: (dependencies.toolState.getState()?.textEditRequests ?? 0) + 1 });

function putMark(dependencies: MarkDependencies, place: number, shown: Mark | null, joins?: string): void {
  const drift = driftAt(effectiveAnnotations(ownOnly(dependencies)).track, generationOf(dependencies));
  const mark = shown?.fixed ? movedMark(shown, { x: -drift.x, y: -drift.y }) : shown;
  const marks = ownMarks(dependencies).toSpliced(place, 1, ...(mark ? [mark] : []));
  updateAnnotations(dependencies, { marks: marks.length > 0 ? marks : undefined }, joins && `${joins} ${place}`);
}

/** Puts a mark, as it is shown, in place of the chosen one. */
export function changeMark(dependencies: MarkDependencies, mark: Mark, joins?: 'typing' | 'nudging'): void {
  const chosen = dependencies.toolState.getState()?.chosen ?? null;
  if (chosen !== null) putMark(dependencies, chosen, mark, joins);
  if (joins !== 'typing') dependencies.messages.announce(describeMark(mark));
}

/** For a mark that has just been let go of. Taking away a label with no words is part of typing it. */
export function dropIfBlank(dependencies: MarkDependencies, place: number): boolean {
  const mark = ownMarks(dependencies).at(place);
  const isBlank = mark?.kind === 'label' && !mark.text.trim();
  if (isBlank) putMark(dependencies, place, null, 'typing');
  return isBlank;
}

export function addMark(dependencies: MarkDependencies, mark: Mark): void {
  updateToolState(dependencies, { chosen: null });
  const { length } = ownMarks(dependencies);
  if (length >= MAX_MARKS)
    return dependencies.messages.notify(`A board can have ${formatCount(MAX_MARKS)} annotations at most.`);
  // A label and its first words are one undo step.
  putMark(dependencies, length, mark, mark.kind === 'label' ? 'typing' : undefined);
  updateToolState(dependencies, { chosen: length });
  dependencies.messages.announce(describeMark(mark));
  if (mark.kind === 'label') startTyping(dependencies);
}

export function removeMark(dependencies: MarkDependencies): void {
  const chosen = dependencies.toolState.getState()?.chosen ?? null;
  const { length } = ownMarks(dependencies);
  if (chosen === null) return;
  updateToolState(dependencies, { chosen: null });
  // A blank label has gone with that.
  if (ownMarks(dependencies).length === length) putMark(dependencies, chosen, null);
  dependencies.messages.announce('Annotation deleted');
  dependencies.screenHooks.focusCanvas();
}

/** The mark that one press on a place makes. An arrow points at it. */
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

/** Enter: types in the chosen label, lets go of any other mark, and with none chosen adds one. */
export function addOrEdit(dependencies: MarkDependencies): void {
  const chosen = chosenMark(dependencies);
  if (!chosen) addAtCentre(dependencies);
  else if (chosen.kind === 'label') startTyping(dependencies);
  else updateToolState(dependencies, { chosen: null });
}

/** With `onlyItsEnd`, an arrow's tip or a box's far corner moves alone. */
export function nudgeMark(dependencies: MarkDependencies, dx: number, dy: number, onlyItsEnd: boolean): void {
  const mark = chosenMark(dependencies);
  const { scale, hexagonal = false } = dependencies.viewport.camera;
  if (!mark) return;
  const cells = Math.ceil(NUDGE_PX / scale);
  const row = Math.round(mark.kind === 'arrow' ? mark.to.y : mark.kind === 'line' ? mark.points[0].y : mark.y);
  const by = movedPoint(stepFrom({ x: 0, y: row }, dx * cells, dy * cells, hexagonal), { x: 0, y: -row });
  let moved = movedMark(mark, by);
  if (onlyItsEnd && mark.kind === 'arrow') moved = { ...mark, to: movedPoint(mark.to, by) };
  if (onlyItsEnd && mark.kind === 'box')
    moved = { ...mark, width: Math.max(1, mark.width + dx * cells), height: Math.max(1, mark.height + dy * cells) };
  changeMark(dependencies, moved, 'nudging');
}
