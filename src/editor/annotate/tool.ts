// The Annotate tool, and what a press does with it.
import { movedMark, type Mark } from '../../life/annotations.ts';
import { cellAt, toWorld } from '../../life/geometry/camera.ts';
import { rectAround, type Point } from '../../life/geometry/geometry.ts';
import { unproject } from '../../life/geometry/hexagons.ts';
import { pathOf } from '../../life/geometry/marks.ts';
import { describeMark } from '../guide/words.ts';
import type { Playback } from '../playback/playback.ts';
import { uncoverBoard } from '../state.ts';
import { NOTHING, type Gesture } from '../tools/gesture.ts';
import {
  addMark,
  alterMarking,
  changeMark,
  dropIfBlank,
  shownMarks,
  startTyping,
  usualMark,
  type MarkNeeds,
} from './marks.ts';
import { handleAt, markAt } from './reach.ts';
import { adoptScript } from './saying.ts';

const REACH_PX = { finger: 20, mouse: 8 };
/** A press that strays no further than this moves nothing. */
const STILL_PX = 5;
/** On cells of this size and more, marks go on their edges as well as their centres. */
const HALVES_FROM_PX = 8;

/** The nearest place that a mark may have. */
function placeAt({ viewport: { camera } }: MarkNeeds, position: Point): Point {
  const { x, y } = unproject(toWorld(camera, position), camera.hexagonal);
  const parts = camera.scale >= HALVES_FROM_PX ? 2 : 1;
  const snapped = (cells: number) => Math.round((cells - 0.5) * parts) / parts + 0;
  return { x: snapped(x), y: snapped(y) };
}

/** A mark with one corner or end taken to a place. */
function stretched(mark: Mark, handle: number, to: Point): Mark {
  if (mark.kind === 'arrow') return { ...mark, [handle === 0 ? 'from' : 'to']: to };
  if (mark.kind === 'line') return { ...mark, points: mark.points.with(handle, to) };
  if (mark.kind === 'label') return mark;
  const opposite = pathOf(mark)[(handle + 2) % 4];
  const span = (axis: keyof Point) => {
    const length = Math.round(to[axis] - opposite[axis]) || 1;
    return [opposite[axis] + 0.5 + Math.min(0, length), Math.abs(length)];
  };
  const [x, width] = span('x');
  const [y, height] = span('y');
  return { ...mark, x, y, width, height };
}

/** The mark is only a draft until the press ends, so a drag is one edit and Escape leaves no trace. */
function dragging(
  { focus }: MarkNeeds,
  start: Point,
  draft: (to: Point) => Mark,
  end: (dragged: Mark | null) => void,
): Gesture {
  return {
    move({ position }) {
      if (focus.draft || Math.hypot(position.x - start.x, position.y - start.y) > STILL_PX)
        focus.draft = draft(position);
    },
    commit() {
      const dragged = focus.draft;
      focus.draft = null;
      end(dragged);
    },
    cancel: () => void (focus.draft = null),
  };
}

function beginPress(needs: MarkNeeds, start: Point, isFinger: boolean): Gesture {
  const { ui, viewport, messages } = needs;
  const { marking } = ui.getState();
  if (!marking) return NOTHING;
  const { kind, chosen } = marking;
  const marks = shownMarks(needs);
  const reachPx = REACH_PX[isFinger ? 'finger' : 'mouse'];
  const from = placeAt(needs, start);
  const held = marks[chosen ?? -1] as Mark | undefined;
  const handle = held ? handleAt(needs, held, start, reachPx) : -1;
  if (held && handle >= 0)
    return dragging(
      needs,
      start,
      (to) => stretched(held, handle, placeAt(needs, to)),
      (dragged) => dragged && changeMark(needs, dragged),
    );

  const place = markAt(needs, marks, start, reachPx);
  alterMarking(needs, { chosen: place < 0 ? null : place });
  if (place >= 0) {
    const mark = marks[place];
    const moved = (position: Point) => {
      const to = placeAt(needs, position);
      // A box stays on whole cells.
      const along = (axis: keyof Point) =>
        mark.kind === 'box' ? Math.round(to[axis] - from[axis]) : to[axis] - from[axis];
      return movedMark(mark, { x: along('x'), y: along('y') });
    };
    messages.say(describeMark(mark));
    return dragging(needs, start, moved, (dragged) => {
      if (dragged) changeMark(needs, dragged);
      else if (place === chosen && mark.kind === 'label') startTyping(needs);
    });
  }

  const drawn = (position: Point): Mark => {
    if (kind === 'box') return { kind, ...rectAround([start, position].map((at) => cellAt(viewport.camera, at))) };
    const to = placeAt(needs, position);
    return kind === 'arrow' ? { kind, from, to } : usualMark(kind, to, viewport.camera.scale);
  };
  // A tap beside a chosen mark only lets go of it, as does a click, unless words may be about to follow.
  const adds = !held || (kind === 'label' && !isFinger);
  return dragging(needs, start, drawn, (dragged) => {
    if (dragged || adds) addMark(needs, dragged ?? usualMark(kind, from, viewport.camera.scale));
  });
}

interface Needs extends MarkNeeds {
  playback: Pick<Playback, 'pauseIfPlaying'>;
  cursor: { leave(): void };
}

export async function toggleMarking(needs: Needs): Promise<void> {
  const { ui, playback, cursor, surface, messages } = needs;
  if (ui.getState().marking) return ui.patch({ tool: 'draw' });
  if (ui.getState().keyboardMode) cursor.leave();
  playback.pauseIfPlaying();
  const begin = (position: Point, isFinger: boolean) => beginPress(needs, position, isFinger);
  ui.patch({
    tool: 'annotate',
    marking: { kind: 'label', chosen: null, typings: 0, begin },
    stamp: null,
    selection: null,
    why: false,
    toast: null,
  });
  uncoverBoard(ui);
  let held: number | null = null;
  const unsubscribe = ui.subscribe(() => {
    const { tool, keyboardMode, selection, marking, info } = ui.getState();
    const isOver = tool !== 'annotate' || keyboardMode || selection !== null;
    // Undo may take the chosen mark away.
    const chosen =
      isOver || (marking?.chosen ?? Infinity) >= (info.annotations?.marks?.length ?? 0)
        ? null
        : (marking?.chosen ?? null);
    const left = held !== chosen ? held : null;
    held = chosen;
    if (isOver) {
      unsubscribe();
      ui.patch({ marking: null, ...(tool === 'annotate' && { tool: 'draw' }) });
    } else if (chosen !== marking?.chosen) alterMarking(needs, { chosen });
    if (left !== null && dropIfBlank(needs, left) && chosen !== null && chosen > left)
      alterMarking(needs, { chosen: (held = chosen - 1) });
  });
  surface.focusCanvas();
  messages.say('Annotating. Enter adds a label, the arrows move it, and Tab goes through those that are there.');
  await adoptScript(needs);
}
