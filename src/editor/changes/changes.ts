import type { LayoutKind } from '../../formats/stored/board-header.ts';
import { centredOn } from '../../life/geometry/geometry.ts';
import { sourceOf, type Rule } from '../../life/rules/rule.ts';
import { boardRect, type Board, type BoundedBoard } from '../../life/topology/board.ts';
import { canRunOnBoard } from '../../life/topology/rule-fit.ts';
import type { UndoViewState, FreshBoard } from '../../simulation/protocol.ts';
import type { BoardGesture, OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { Playback } from '../playback/playback.ts';
import type { SharedState } from '../state/shared-state.ts';
import { USUAL_STEP } from '../state/ui-state.ts';
import type { Viewport } from '../view/viewport.ts';
import type { BoardPreviews } from './board-previews.ts';
import { createRandomizing } from './randomizing.ts';
import type { Sizing } from './sizing.ts';
import { viewStateOf } from './view-state.ts';

interface ChangesDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'untouched' | 'epoch' | 'on' | 'ask' | 'edit' | 'travel'>;
  viewport: Viewport;
  sizing: Pick<Sizing, 'welcome' | 'freshGrid' | 'boardFor' | 'takeResizeBack' | 'hasCostlyResize'>;
  previews: Pick<BoardPreviews, 'current' | 'stepBeforePreview' | 'endPreview' | 'noteUndo' | 'noteRedo'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  features: Pick<FeatureHost, 'loadProvided'>;
  random: () => number;
}

/** Undo and Redo, and the changes to a whole board: Clear, Randomize, its rule, its edges and its kind. */
export function createChanges(dependencies: ChangesDependencies) {
  const { board, viewport, sizing, previews, playback, settings, ui, messages } = dependencies;
  /** The board as it was before Wrap was switched off, so that switching it on again brings back its twist. */
  let unwrapped: BoundedBoard | null = null;
  board.on('replaced', () => {
    unwrapped = null;
  });

  /** The first of several steps that the person asked for with one action. One Undo takes back all from there. */
  let firstOfGroup: number | undefined;
  board.on('opened', () => {
    firstOfGroup = undefined;
  });
  board.on('committed', (edits) => {
    if (edits?.length !== 0) firstOfGroup = undefined;
  });

  async function travel(direction: 'undo' | 'redo', through?: number): Promise<void> {
    playback.pauseIfPlaying();
    // A resize that is still open is the latest change, though it is not an undo step yet.
    if (direction === 'redo' && sizing.hasCostlyResize()) {
      messages.announce('Nothing to redo');
      return;
    }
    if (through === undefined && sizing.takeResizeBack()) {
      messages.announce('Undone');
      return;
    }
    const before = board.info;
    ui.patch({ toast: null });
    const now = viewStateOf(viewport, ui.getState());
    const [stepBefore, viewState] = await Promise.all([board.ask('latestStep'), board.travel(direction, now, through)]);
    if (!viewState) {
      messages.announce(`Nothing to ${direction}`);
      return;
    }
    if (direction === 'undo') await previews.noteUndo();
    else previews.noteRedo(stepBefore);
    messages.announce(direction === 'undo' ? 'Undone' : 'Redone');
    if (viewState.selection !== undefined) ui.patch({ selection: viewState.selection, stamp: null });
    // An automatic step finds its own size, and would take any other for one that was set by hand.
    if (viewState.step) ui.patch(viewState.step.stepChoice === 'auto' ? { stepChoice: 'auto' } : viewState.step);
    if (viewState.viewpoint !== undefined) {
      viewport.show(viewState.viewpoint);
      return;
    }
    // Wrap and Cell size set the defaults for new boards as well, so taking them back does too.
    const { board: after, layout } = board.info;
    if (after.kind === 'bounded' && before.board.kind === 'bounded' && layout.kind === before.layout.kind) {
      if (after.wrap !== before.board.wrap) settings.setState({ wrap: after.wrap });
      if (layout.cellPx !== before.layout.cellPx) settings.setState({ cellSize: layout.cellPx });
    }
  }

  /**
   * Ends any preview, and returns the board that Clear or Randomize should start on. After a preview, that is the kind
   * of board that the person came from.
   */
  function freshBoard(): FreshBoard {
    ui.patch({ speedOverride: null });
    const { from, keepsRule } = previews.endPreview() ?? {};
    const { rule } = keepsRule || !from ? board.info : from;
    // `cut` is the stored name of a Fit board's new grid.
    if (!from || !canRunOnBoard(rule, from.board)) return { cut: sizing.freshGrid() };
    const { kind } = from.layout;
    const layout = { kind, cellPx: settings.getState().cellSize };
    return {
      rule,
      another: {
        layout,
        ...sourceOf(rule),
        board: kind === 'custom' || kind === 'infinite' ? from.board : sizing.boardFor(kind),
      },
    };
  }

  /** Drops the selection before Clear or Randomize, and returns the view and selection that Undo will bring back. */
  function takeViewState(): UndoViewState {
    const { selection, ...rest } = viewStateOf(viewport, ui.getState());
    ui.patch({ selection: null });
    return { ...rest, ...(selection && { selection }) };
  }

  return {
    undo: () => travel('undo', previews.current()?.untouchedSince ?? firstOfGroup),
    /** Makes Undo take back this step and all later ones at once, until the next change. */
    groupSince(step: number): void {
      firstOfGroup = step;
    },
    redo: () => travel('redo'),
    /** Undoes everything since the person's own board was left for a preview. Redo leads to the preview again. */
    leavePreview: () => travel('undo', previews.stepBeforePreview()),
    /** Takes back a step and all that came after it. */
    undoThrough: (step: number) => travel('undo', step),
    freshBoard,

    async clear(): Promise<void> {
      playback.pauseIfPlaying();
      const viewState = takeViewState();
      const text = board.info.annotations ? 'Cleared, with its title and annotations' : 'Cleared';
      const target = freshBoard();
      const cleared = board.edit({ kind: 'clear', ...target }, viewState);
      if (target.another || viewport.camera.scale < 1) viewport.fit(null);
      messages.toast(text);
      await cleared;
    },

    ...createRandomizing({ ...dependencies, freshBoard, takeViewState }),

    /** Changes the rule, keeping what it can of the cells. Changes that go `via` one gesture are one undo step. */
    async setRule(rule: Rule, via: Pick<BoardGesture, 'edit'> = board, viewState?: UndoViewState): Promise<void> {
      await via.edit({ kind: 'rule', rule }, viewState);
    },

    async toggleWrap(): Promise<void> {
      const { board: edges, layout, rule } = board.info;
      const finitePart = edges.kind === 'plane' ? edges.strip : edges;
      if (!finitePart || layout.kind === 'classic') return;
      const wrap = !finitePart.wrap;
      settings.setState({ wrap });
      messages.announce(wrap ? 'Edges wrap' : 'Edges are dead');
      const twist = unwrapped && canRunOnBoard(rule, unwrapped) && wrap ? unwrapped.twist : undefined;
      unwrapped = edges.kind === 'bounded' ? edges : null;
      await board.edit({ kind: 'wrap', wrap, twist });
    },

    /**
     * Moves the cells to another board. `browsing` is for stepping through a list of boards: cells that a small board
     * on the way drops come back on a larger one.
     */
    async moveTo(
      kind: LayoutKind,
      to: Board,
      browsing = false,
      via: Pick<BoardGesture, 'edit'> = board,
    ): Promise<void> {
      const layout = { kind, cellPx: settings.getState().cellSize };
      const viewState = viewStateOf(viewport, ui.getState());
      const centre = kind === 'custom' && board.info.layout.kind !== 'custom';
      const focus = viewport.centre;
      ui.patch({ selection: null });
      // A step that suited a huge pattern would burn a small board out at once.
      if (kind !== board.info.layout.kind && (kind === 'fit' || kind === 'classic')) ui.patch(USUAL_STEP);
      const strip = to.kind === 'plane' && to.strip;
      // Laying the welcome pattern out again starts a new history, so it cannot be part of a larger undo step.
      if (board.untouched && !strip && via === board) await sizing.welcome(kind, to);
      else await via.edit({ kind: 'board', board: to, layout, focus, centre, browsing }, viewState);
      if (to.kind === 'bounded') viewport.frame(boardRect(to), layout.cellPx);
      if (strip)
        viewport.frame(
          { ...centredOn(focus, { width: strip.size, height: strip.size }), [strip.axis]: 0 },
          layout.cellPx,
        );
    },
  };
}

export type Changes = ReturnType<typeof createChanges>;
