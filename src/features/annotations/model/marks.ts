// Adding, changing and removing marks.
import type { MarkView } from './mark-view.ts';
import type { MarkingStore, Marking } from './marking.ts';
import { MAX_MARKS } from '../../../formats/limits.ts';
import { movedMark, movedPoint, type Mark } from '../../../life/annotations.ts';
import { centredOn, type Point } from '../../../life/geometry/geometry.ts';
import { stepFrom } from '../../../life/geometry/hexagons.ts';
import { driftAt } from '../../../life/geometry/marks.ts';
import { marksShown, planOf } from './plan.ts';
import { describeMark } from './words.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { say, type SayingNeeds } from './saying.ts';

/** The size of an arrow or a box that is made with one press, and the least that a key moves a mark. */
const USUAL_PX = 56;
const NUDGE_PX = 4;

export interface MarkNeeds extends SayingNeeds {
  viewport: Viewport;
  marking: MarkingStore;
  markView: MarkView;
}

const generationOf = ({ live }: MarkNeeds) => Number(live.getState().generation);
const ownOnly = ({ board: { info } }: MarkNeeds) => ({ info, given: {} });
const ownMarks = ({ board }: MarkNeeds) => board.info.annotations?.marks ?? [];

/** The board's marks, where they are just now. */
export const shownMarks = (needs: MarkNeeds): readonly Mark[] => marksShown(ownOnly(needs), generationOf(needs));

export const chosenMark = (needs: MarkNeeds): Mark | undefined =>
  shownMarks(needs)[needs.marking.getState()?.chosen ?? -1];

export function alterMarking({ marking }: MarkNeeds, change: Partial<Marking>): void {
  if (marking.getState()) marking.setState(change);
}

export const startTyping = (needs: MarkNeeds): void =>
  alterMarking(needs, { typings: (needs.marking.getState()?.typings ?? 0) + 1 });

function putMark(needs: MarkNeeds, place: number, shown: Mark | null, joins?: string): void {
  const drift = driftAt(planOf(ownOnly(needs)).track, generationOf(needs));
  const mark = shown?.fixed ? movedMark(shown, { x: -drift.x, y: -drift.y }) : shown;
  const marks = ownMarks(needs).toSpliced(place, 1, ...(mark ? [mark] : []));
  say(needs, { marks: marks.length > 0 ? marks : undefined }, joins && `${joins} ${place}`);
}

/** Puts a mark, as it is shown, in place of the chosen one. */
export function changeMark(needs: MarkNeeds, mark: Mark, joins?: 'typing' | 'nudging'): void {
  const chosen = needs.marking.getState()?.chosen ?? null;
  if (chosen !== null) putMark(needs, chosen, mark, joins);
  if (joins !== 'typing') needs.messages.say(describeMark(mark));
}

/** For a mark that has just been let go of. Taking away a label with no words is part of typing it. */
export function dropIfBlank(needs: MarkNeeds, place: number): boolean {
  const mark = ownMarks(needs).at(place);
  const isBlank = mark?.kind === 'label' && !mark.text.trim();
  if (isBlank) putMark(needs, place, null, 'typing');
  return isBlank;
}

export function addMark(needs: MarkNeeds, mark: Mark): void {
  alterMarking(needs, { chosen: null });
  const { length } = ownMarks(needs);
  if (length >= MAX_MARKS)
    return needs.messages.notify(`A board can have ${formatCount(MAX_MARKS)} annotations at most.`);
  // A label and its first words are one undo step.
  putMark(needs, length, mark, mark.kind === 'label' ? 'typing' : undefined);
  alterMarking(needs, { chosen: length });
  needs.messages.say(describeMark(mark));
  if (mark.kind === 'label') startTyping(needs);
}

export function removeMark(needs: MarkNeeds): void {
  const chosen = needs.marking.getState()?.chosen ?? null;
  const { length } = ownMarks(needs);
  if (chosen === null) return;
  alterMarking(needs, { chosen: null });
  // A blank label has gone with that.
  if (ownMarks(needs).length === length) putMark(needs, chosen, null);
  needs.messages.say('Annotation deleted');
  needs.surface.focusCanvas();
}

/** The mark that one press on a place makes. An arrow points at it. */
export function usualMark(kind: Marking['kind'], at: Point, scale: number): Mark {
  const cells = Math.max(2, Math.round(USUAL_PX / scale));
  if (kind === 'label') return { kind, ...at, text: 'Label' };
  if (kind === 'arrow') return { kind, from: movedPoint(at, { x: -cells, y: -cells }), to: at };
  return { kind, ...centredOn({ x: Math.round(at.x) + 0, y: Math.round(at.y) + 0 }, { width: cells, height: cells }) };
}

export function addAtCentre(needs: MarkNeeds): void {
  const marking = needs.marking.getState();
  const { centre, camera } = needs.viewport;
  if (marking) addMark(needs, usualMark(marking.kind, centre, camera.scale));
}

/** Enter: types in the chosen label, lets go of any other mark, and with none chosen adds one. */
export function addOrEdit(needs: MarkNeeds): void {
  const chosen = chosenMark(needs);
  if (!chosen) addAtCentre(needs);
  else if (chosen.kind === 'label') startTyping(needs);
  else alterMarking(needs, { chosen: null });
}

/** With `onlyItsEnd`, an arrow's tip or a box's far corner moves alone. */
export function nudgeMark(needs: MarkNeeds, dx: number, dy: number, onlyItsEnd: boolean): void {
  const mark = chosenMark(needs);
  const { scale, hexagonal = false } = needs.viewport.camera;
  if (!mark) return;
  const cells = Math.ceil(NUDGE_PX / scale);
  const row = Math.round(mark.kind === 'arrow' ? mark.to.y : mark.kind === 'line' ? mark.points[0].y : mark.y);
  const by = movedPoint(stepFrom({ x: 0, y: row }, dx * cells, dy * cells, hexagonal), { x: 0, y: -row });
  let moved = movedMark(mark, by);
  if (onlyItsEnd && mark.kind === 'arrow') moved = { ...mark, to: movedPoint(mark.to, by) };
  if (onlyItsEnd && mark.kind === 'box')
    moved = { ...mark, width: Math.max(1, mark.width + dx * cells), height: Math.max(1, mark.height + dy * cells) };
  changeMark(needs, moved, 'nudging');
}
