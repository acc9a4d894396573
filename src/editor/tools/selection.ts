import { clamp } from '../../life/bits.ts';
import {
  centreOf,
  intersect,
  rectAround,
  sameRect,
  type Point,
  type Rect,
  type Turn,
} from '../../life/geometry/geometry.ts';
import { stepFrom } from '../../life/geometry/hexagons.ts';
import type { RigidMove } from '../../life/geometry/rigid-move.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { turnHexagon } from '../../life/pattern/turn-hexagons.ts';
import { turnedFrame } from '../../life/pattern/turn.ts';
import { areaOf, liesOnBoard, sameBoard } from '../../life/topology/board.ts';
import type { SelectedArea } from '../../life/topology/selected-area.ts';
import type { Bytes, Edit, SelectionAction } from '../../simulation/protocol.ts';
import type { BoardGesture, OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { ObjectPicking } from '../host/object-picking.ts';
import type { Playback } from '../playback/playback.ts';
import { newSeed } from '../services/seed.ts';
import { pickedIn, type PickedObjects } from '../state/selected-part.ts';
import type { SharedState } from '../state/shared-state.ts';
import { formatCount } from '../text/numbers.ts';

/** Selections are rectangles of doubles, which are exact only this far out. */
const SELECTABLE_AREA: Rect = { x: -(2 ** 52), y: -(2 ** 52), width: 2 ** 53, height: 2 ** 53 };

/** A parallelogram of hexagons as it has been turned: its corner cells, counted from the cell that it turns about. */
interface Outline {
  readonly pivot: Point;
  readonly corners: readonly Point[];
}

function outlineOf(rect: Rect): Outline {
  const pivot = centreOf(rect);
  const corners = [0, 1, 2, 3].map((q) => ({
    x: rect.x - pivot.x + (q & 1) * (rect.width - 1),
    y: rect.y - pivot.y + (q >> 1) * (rect.height - 1),
  }));
  return { pivot, corners };
}

/** What a move does to the cells on the way: it turns them, or puts others in their place. */
type CellChange = { turn: Turn; corner?: Point } | { cells: Pattern };

const isMove = (edit: Edit) => edit.kind === 'selection' && edit.action.kind === 'move';

interface SelectionDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'on' | 'ask' | 'edit' | 'beginGesture' | 'changes'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  features: Pick<FeatureHost, 'openPanel'>;
  random: () => number;
}

/** The selection, which is a rectangle or picked objects, and the edits that act on its cells. */
export function createSelection({ board, playback, features, ui, messages, random }: SelectionDependencies) {
  const rect = () => ui.getState().selection;
  /**
   * On a hexagonal grid, the outline of the cells that are being turned. Each new selection is drawn round this
   * outline, since one drawn round the last selection would grow with every turn. It is valid until the selection or
   * the board changes in another way.
   */
  let remembered: { outline: Outline; frame: Rect; changes: number } | null = null;
  const rememberedOutline = () =>
    remembered?.frame === rect() && remembered.changes === board.changes ? remembered.outline : null;
  function rememberOutline(outline: Outline | null): void {
    const frame = rect();
    remembered = outline && frame && { outline, frame, changes: board.changes };
  }

  /** The selection, for as long as it holds cells that have been moved and not yet run. */
  let movedSelection: Rect | null = null;

  function set(wanted: Rect | null): void {
    const before = rect();
    const selection = wanted && intersect(wanted, areaOf(board.info.board) ?? SELECTABLE_AREA);
    if (before && !before.only && selection && sameRect(before, selection)) return;
    ui.patch({ selection: selection?.width && selection.height ? selection : null, stamp: null });
  }

  function announce(): void {
    const selection = rect();
    if (selection)
      messages.announce(`Selected ${formatCount(selection.width)} by ${formatCount(selection.height)} cells`);
  }

  /** Applies an action to the selected cells. `refused` is called if the simulation rejects it. */
  function applyAction(action: SelectionAction, on: Pick<BoardGesture, 'edit'> = board, refused?: () => void): void {
    const selection = rect();
    if (!selection) return;
    const edited = on.edit({ kind: 'selection', rect: selection, action }, { selection });
    messages.attempt(edited);
    edited.catch(() => refused?.());
  }

  /**
   * Moves the selected cells to a rectangle, stopping at the board's edges so that none falls off. Under a panel that
   * `selectsArea`, the selection moves and the cells stay.
   */
  function moveCells(wanted: Rect, change?: CellChange, gesture?: BoardGesture): void {
    const area = areaOf(board.info.board);
    const selection = rect();
    const within = (axis: 'x' | 'y', side: 'width' | 'height') => {
      if (!area) return wanted[axis];
      const last = area[axis] + area[side] - wanted[side];
      return clamp(wanted[axis], Math.min(area[axis], last), Math.max(area[axis], last));
    };
    const to = { ...wanted, x: within('x', 'width'), y: within('y', 'height') };
    if (!selection || (!change && sameRect(selection, to))) return;
    const replacesCells = change && 'cells' in change;
    if (features.openPanel()?.selectsArea && !replacesCells) {
      set(to);
      return;
    }
    playback.pauseIfPlaying();
    applyAction({ kind: 'move', to, ...change }, gesture, () => {
      if (rect() === to) ui.patch({ selection });
    });
    movedSelection = to;
    ui.patch({ selection: to });
  }

  function moveTo(corner: Point, gesture?: BoardGesture): void {
    const from = rect();
    const outline = rememberedOutline();
    if (from) moveCells({ ...from, ...corner }, undefined, gesture);
    const to = rect();
    if (!outline || !to || to === from) return;
    const { x, y } = rectAround(outline.corners);
    rememberOutline({ ...outline, pivot: { x: to.x - x, y: to.y - y } });
  }

  function turnHexagons(selection: Rect, turn: Turn): void {
    const { pivot, corners: before } = rememberedOutline() ?? outlineOf(selection);
    const corners = before.map((cell) => turnHexagon(cell, turn));
    const old = turnHexagon(rectAround(before), turn);
    const frame = rectAround(corners);
    const corner = { x: old.x - frame.x, y: old.y - frame.y };
    moveCells({ ...frame, x: pivot.x + frame.x, y: pivot.y + frame.y }, { turn, corner });
    rememberOutline({ pivot, corners });
  }

  board.on('ticked', () => {
    movedSelection = null;
  });
  board.on('committed', (edits) => {
    if (!edits?.every(isMove)) movedSelection = null;
  });

  // Picked objects are particular cells, so a change to the board lets go of them. An edit that knows what has become of
  // them selects them again once it has been sent.
  function letGoOfObjects(): void {
    if (rect()?.only) ui.patch({ selection: null });
  }
  board.on('ticked', letGoOfObjects);
  board.on('changing', (change) => {
    if (change?.kind !== 'annotate') letGoOfObjects();
  });
  let edges = board.info.board;
  board.on('described', (info) => {
    const selection = rect();
    const before = edges;
    edges = info.board;
    if (!selection || sameBoard(before, edges)) return;
    // Setting a rectangle again clips it to the new board.
    if (!selection.only) set(selection);
    else if (!liesOnBoard(selection, before) || !liesOnBoard(selection, edges)) letGoOfObjects();
  });

  /** The feature that picks objects. It is loaded with the Select tool, and is undefined until then. */
  let picking: ObjectPicking | undefined;
  /** The latest click that came before that feature did. */
  let earlyClick: ((picking: ObjectPicking) => void) | undefined;
  const pickingOfObjects = () => (rect()?.only ? picking : undefined);

  return {
    rect,
    /** Reads just the selected cells as a saved board, or all of the board if nothing is selected. */
    read: (): Promise<Bytes> => board.ask('read', { part: rect() ?? undefined }),
    set,
    announce,
    /** What picks objects, unless the open panel wants an area. */
    picking: () => (features.openPanel()?.selectsArea ? undefined : picking),
    /** The same, but only while objects are picked. */
    pickingOfObjects,
    pickWith(loaded: ObjectPicking): void {
      picking = loaded;
      earlyClick?.(loaded);
    },
    /** Keeps a click for when the feature that picks objects has loaded. */
    deferClick(click: (picking: ObjectPicking) => void): void {
      earlyClick = click;
    },
    hasMovedCells: () => movedSelection !== null && movedSelection === rect(),
    nudge(dx: number, dy: number): void {
      const from = rect();
      if (from) moveTo(stepFrom(from, dx, dy, board.info.rule.hexagonal));
    },
    /** Puts other cells, which lie in `to`, in place of the selected ones. As in a move, those under them are unharmed. */
    replaceCells(cells: Pattern, to: Rect): void {
      moveCells(to, { cells: translate(cells, -to.x, -to.y) });
    },
    /**
     * Puts other objects in place of the picked ones, or of all the cells `from`. As in a move, cells under them are
     * unharmed. `marks` says how the marks of the picked objects move.
     */
    replaceObjects(to: PickedObjects, { from, marks }: { from?: SelectedArea; marks?: RigidMove }): void {
      const selection = pickedIn(ui.getState());
      if (!selection) return;
      const action = { kind: 'move', to, marks } as const;
      const edited = board.edit({ kind: 'selection', rect: from ?? selection, action }, { selection });
      movedSelection = to;
      ui.patch({ selection: to });
      edited.catch((error: unknown) => {
        letGoOfObjects();
        messages.report(error);
      });
    },
    erase(this: void): void {
      applyAction({ kind: 'delete' });
      messages.announce('Deleted');
    },
    crop(this: void): void {
      messages.toast('Cropped to the selection');
      const selection = rect();
      applyAction({ kind: 'crop' });
      ui.patch({ selection });
    },
    fill(this: void, density: number): void {
      applyAction({ kind: 'fill', density, seed: newSeed(random) });
      messages.announce('Filled at random');
    },

    /** Selects the whole pattern, or `whenEmpty` if the board has no cells. */
    async selectAll(whenEmpty: Rect): Promise<void> {
      playback.pauseIfPlaying();
      set((await board.ask('bounds')) ?? whenEmpty);
      ui.patch({ tool: 'select' });
      announce();
    },

    turn(how: Turn): void {
      const selection = rect();
      if (!selection) return;
      if (selection.only) picking?.turn(how);
      else if (board.info.rule.hexagonal) turnHexagons(selection, how);
      else moveCells(turnedFrame(selection, how), { turn: how });
    },

    beginDrag() {
      const start = rect();
      const gesture = board.beginGesture();
      return {
        to(dx: number, dy: number): void {
          if (start) moveTo({ x: start.x + dx, y: start.y + dy }, gesture);
        },
        commit() {
          const outline = rememberedOutline();
          gesture.commit();
          rememberOutline(outline);
        },
        cancel() {
          gesture.cancel();
          set(start);
        },
      };
    },
  };
}

export type Selection = ReturnType<typeof createSelection>;
