// The fill. It works on the picture on screen where that holds the whole area, and otherwise on a copy of the board.
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { PaintMode } from '../../../editor/host/gesture.ts';
import { holdCamera, stateToPaint } from '../../../editor/tools/brush.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import {
  centredOn,
  cornersOf,
  intersect,
  oneCell,
  rectAround,
  sameRect,
  type Point,
  type Rect,
} from '../../../life/geometry/geometry.ts';
import { renderPattern, sampleOrState } from '../../../life/geometry/raster.ts';
import { roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { areaOf, type Board } from '../../../life/topology/board.ts';
import { flood, type SampledCells } from './flood.ts';
import {
  chosenMode,
  createPreviewCache,
  paintPattern,
  previewOfSpans,
  TOO_MANY_CELLS,
  type DrawingDependencies,
  type PreviewingTool,
  type ToolPreview,
} from './previews.ts';
import { lengthOf, type CellSpan } from './spans.ts';

/** The side of the square around the first cell within which an area counts as enclosed. */
const SEARCHED_SIDE = 4096;

/** While the board runs, hovering has a preview only in a view of at most this many cells, since each tick remakes it. */
const MOST_CELLS_PREVIEWED_LIVE = 250_000;

interface FillPress {
  readonly cell: Point;
  readonly mode: PaintMode;
}

interface FillOutcome extends ToolPreview {
  readonly isEnclosed: boolean;
}

const spansOfRect = ({ x, y, width, height }: Rect): CellSpan[] =>
  Array.from({ length: height }, (_, row) => ({ y: y + row, left: x, right: x + width - 1 }));

/** The cells that the canvas shows. Rows of hexagons are slanted, so each shows another part of `visible`. */
function spansInView({ camera, size, visible }: Viewport): CellSpan[] {
  const rows = spansOfRect(visible);
  if (!camera.hexagonal) return rows;
  return rows.flatMap(({ y, left, right }) => {
    const first = toStage(camera, oneCell({ x: left, y }));
    const span = {
      y,
      left: left + Math.max(0, Math.floor(-(first.x + first.width) / camera.scale) + 1),
      right: Math.min(right, left + Math.ceil((size.width - first.x) / camera.scale) - 1),
    };
    return first.y + first.height > 0 && first.y < size.height && lengthOf(span) > 0 ? span : [];
  });
}

/** The part of the board in which an enclosure is looked for. It has all of a side that is no longer than it. */
function searchedRect(cell: Point, board: Board): Rect {
  const square = centredOn(cell, { width: SEARCHED_SIDE, height: SEARCHED_SIDE });
  const area = areaOf(board);
  if (!area) return square;
  const x = area.width <= SEARCHED_SIDE ? area.x : square.x;
  const y = area.height <= SEARCHED_SIDE ? area.y : square.y;
  return intersect({ ...square, x, y }, area);
}

function sampled(cells: Pattern, { x, y, width, height }: Rect): SampledCells {
  const view = { x, y, columns: width, rows: height, shrink: 0 };
  return { view, samples: renderPattern(cells, view) };
}

export function createFillTool(dependencies: DrawingDependencies): PreviewingTool {
  const { board, viewport, frames, ui, messages, screenHooks } = dependencies;
  const cached = createPreviewCache();
  let pressed: FillPress | null = null;

  /** Null if the area has the state that it would get. */
  function fillWithin(
    { cell, mode }: FillPress,
    cells: SampledCells,
    bounds: readonly CellSpan[],
    onlyIfEnclosed = false,
  ): FillOutcome | null {
    const { view, samples } = cells;
    const present = sampleOrState(samples[(cell.y - view.y) * view.columns + cell.x - view.x]);
    const state = stateToPaint(ui, present, mode);
    if (state === present) return null;
    const { board: edges, rule } = board.info;
    const { spans, isEnclosed } = flood({
      cells,
      bounds,
      start: cell,
      board: edges,
      hexagonal: rule.hexagonal,
      onlyIfEnclosed,
    });
    return { ...previewOfSpans(dependencies, onlyIfEnclosed && !isEnclosed ? [] : spans, state), isEnclosed };
  }

  /** The picture on screen, if it has a sample for each cell in view. */
  function usablePicture(): SampledCells | null {
    const { picture } = frames;
    if (!picture || picture.view.shrink > 0 || picture.epoch !== board.epoch) return null;
    const { view } = picture;
    const { visible } = viewport;
    return sameRect(intersect(visible, { ...view, width: view.columns, height: view.rows }), visible) ? picture : null;
  }

  function paint(outcome: FillOutcome | null): void {
    if (!outcome) {
      messages.announce('There is nothing to change here');
      return;
    }
    const { cells, state, isEnclosed } = outcome;
    if (!cells) {
      messages.toast(`That is too much to fill: ${TOO_MANY_CELLS}`);
      return;
    }
    paintPattern(dependencies, cells, state);
    const done = `${state === 0 ? 'Erased' : 'Filled'} ${countOf(roughPopulationOf(cells), 'cell')}`;
    if (isEnclosed) messages.announce(done);
    else messages.toast(`${done}, as far as the edge of the view`);
  }

  /** The cells in a part of the board. Null if a person has changed the board while they were being read. */
  async function readCells(part: Rect): Promise<Pattern | null> {
    const { rule } = board.info;
    let hasChanged = false;
    const stopListening = board.on('changing', () => {
      hasChanged = true;
    });
    const bytes = await board.ask('read', { part }).finally(stopListening);
    return hasChanged ? null : decodeBoard(bytes, () => rule).scene.cells;
  }

  async function fillFromBoard(press: FillPress): Promise<void> {
    const { visible } = viewport;
    const searched = searchedRect(press.cell, board.info.board);
    const inView = visible.width * visible.height <= SEARCHED_SIDE ** 2 ? spansInView(viewport) : null;
    const cells = await readCells(inView ? rectAround([searched, visible].flatMap(cornersOf)) : searched);
    if (!cells) {
      messages.toast('The board changed, so nothing was filled');
      return;
    }
    const whole = fillWithin(press, sampled(cells, searched), spansOfRect(searched), true);
    if (!whole || whole.isEnclosed) paint(whole);
    else if (inView) paint(fillWithin(press, sampled(cells, visible), inView));
    else
      messages.toast(
        `Zoom in to fill an area that is open, or more than ${formatCount(SEARCHED_SIDE / 2)} cells across`,
      );
  }

  function fill(press: FillPress): void {
    if (!viewport.shows(press.cell)) return;
    const picture = usablePicture();
    const shown = picture && fillWithin(press, picture, spansInView(viewport), true);
    if (picture && (!shown || shown.isEnclosed)) paint(shown);
    else messages.attempt(fillFromBoard(press));
  }

  function previewOf(press: FillPress): ToolPreview | null {
    const picture = usablePicture();
    if (!picture || !viewport.shows(press.cell)) return null;
    const outcome = fillWithin(press, picture, spansInView(viewport));
    if (!outcome || press !== pressed) return outcome;
    const verb = outcome.state === 0 ? 'Erase' : 'Fill';
    // An area that leaves the view may turn out to be larger than what is shown of it.
    const count = outcome.cells && outcome.isEnclosed ? ` ${countOf(roughPopulationOf(outcome.cells), 'cell')}` : '';
    return { ...outcome, label: { text: outcome.cells ? verb + count : 'Too large', cell: press.cell } };
  }

  function setPressed(press: FillPress | null): void {
    pressed = press;
    screenHooks.wake();
  }

  return {
    kind: 'press',
    hint: 'Press inside a shape to fill it.',
    keyboardHint: 'Enter fills',

    // The area is filled on release, so that a finger can find it first.
    begin(first, mode) {
      holdCamera(ui);
      setPressed({ cell: first, mode: chosenMode(dependencies, mode) });
      return {
        move: ({ cell }) => setPressed({ cell, mode: chosenMode(dependencies, mode) }),
        commit() {
          if (pressed) fill(pressed);
          setPressed(null);
        },
        cancel: () => setPressed(null),
      };
    },

    preview(hovered) {
      const press = pressed ?? (hovered && { cell: hovered, mode: chosenMode(dependencies, 'toggles') });
      const { width, height } = viewport.visible;
      const wouldSlowRun = !pressed && ui.getState().playing && width * height > MOST_CELLS_PREVIEWED_LIVE;
      if (!press || wouldSlowRun) return null;
      const inputs = [press.cell.x, press.cell.y, press.mode, pressed !== null, frames.version, viewport.camera];
      return cached([...inputs, ui.getState()], () => previewOf(press));
    },
  };
}
