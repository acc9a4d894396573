// Keeps the snaps of the armed stamp up to date, as the stamp, the board, the view and the pointer change.
import { createStore } from 'zustand/vanilla';
import type { KnownReactions } from '../../../analysis/forecast/part-places.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { cellsUnderRule } from '../../../editor/patterns/catalogue.ts';
import { boardUnder, type ArmedStamp } from '../../../editor/state/armed-stamp.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { messageOf } from '../../../life/errors.ts';
import { centredOn, centreOf, intersect, sameRect, type Rect } from '../../../life/geometry/geometry.ts';
import { roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import type { SnapPlan } from '../worker/snap-tasks.ts';
import { queuedOnce } from './queued.ts';
import { SnapSearch } from './snap-search.ts';
import { worthOffering, type Snap } from './snaps.ts';

/** Every place is tried by running the whole board, which takes too long with more cells than this. */
export const MOST_BOARD_CELLS = 20_000n;
const MOST_STAMP_CELLS = 3000;
const LARGEST_VIEW = { width: 1024, height: 1024 };
/** How long a search that is out of date is kept: while the board is paused, and while it runs. */
const RENEW_MS = 200;
const RENEW_RUNNING_MS = 1500;
/** Cancelling a task ends its worker, so a step that is no longer wanted is given this long to finish by itself. */
const CANCEL_AFTER_MS = 150;
/** A plan that takes longer than this is worth telling the person about. */
const SLOW_PLAN_MS = 600;
const MOST_KNOWN_REACTIONS = 32;

export interface FoundSnaps {
  /** The stamp that the snaps are for. */
  readonly stamp: ArmedStamp | null;
  readonly snaps: readonly Snap[];
  readonly plan: SnapPlan | null;
  readonly isSlow: boolean;
  readonly isAtRest: boolean;
}

const NOTHING: FoundSnaps = { stamp: null, snaps: [], plan: null, isSlow: false, isAtRest: true };

export interface SnapFinderDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask' | 'on' | 'changes'>;
  viewport: Pick<Viewport, 'visible' | 'on'>;
  stamping: Pick<Stamping, 'heldAt'>;
  tasks: Pick<Tasks, 'of'>;
}

export const isSameStamp = (a: ArmedStamp | null, b: ArmedStamp | null): boolean =>
  a?.cells === b?.cells && a?.lifted === b?.lifted;

export function createSnapFinder({ board, viewport, stamping, tasks, ui, live, screenHooks }: SnapFinderDependencies) {
  const found = createStore<FoundSnaps>(() => NOTHING);
  const known: KnownReactions = new Map();
  /** `earlier` is what was shown when the search began. It stays on show until the search is complete. */
  let current: { stamp: ArmedStamp; search: SnapSearch; earlier: FoundSnaps; isSlow: boolean } | null = null;
  let running: AbortController | null = null;
  let renewTimer: ReturnType<typeof setTimeout> | undefined;

  const viewNow = (): Rect => intersect(viewport.visible, centredOn(centreOf(viewport.visible), LARGEST_VIEW));

  function stampToSnap(): ArmedStamp | null {
    const { stamp, pasteMode } = ui.getState();
    if (!stamp || stamp.isFree || (pasteMode !== 'or' && !stamp.lifted)) return null;
    const isSmall =
      live.getState().population <= MOST_BOARD_CELLS && roughPopulationOf(stamp.cells) <= MOST_STAMP_CELLS;
    return isSmall ? stamp : null;
  }

  function publish(): void {
    const before = found.getState();
    let next = NOTHING;
    if (current) {
      const { stamp, search, earlier, isSlow } = current;
      const own = worthOffering(search.snaps, search.isComplete);
      const snaps = search.isComplete ? own : [...own, ...earlier.snaps];
      const isUnchanged = snaps.length === before.snaps.length && snaps.every((snap, i) => snap === before.snaps[i]);
      const plan = search.plan ?? earlier.plan;
      next = { stamp, snaps: isUnchanged ? before.snaps : snaps, plan, isSlow: isSlow && !plan, isAtRest: !running };
    }
    if (Object.entries(next).every(([name, value]) => before[name as keyof FoundSnaps] === value)) return;
    found.setState(next, true);
    screenHooks.wake();
  }

  function drop(): void {
    const unwanted = current && running;
    if (unwanted) setTimeout(() => unwanted.abort(), CANCEL_AFTER_MS);
    current = null;
    clearTimeout(renewTimer);
    renewTimer = undefined;
  }

  function begin(stamp: ArmedStamp, earlier: FoundSnaps): void {
    drop();
    if (known.size > MOST_KNOWN_REACTIONS) known.clear();
    const request = {
      cells: cellsUnderRule(stamp, ui.getState().info.rule),
      size: stamp.size,
      mayDropShips: !stamp.lifted,
      view: viewNow(),
      changes: board.changes,
      readBoard: () => board.ask('read', boardUnder(stamp)),
    };
    current = { stamp, search: new SnapSearch(request, known), earlier, isSlow: false };
  }

  function isOutdated({ request, plan }: SnapSearch): boolean {
    // A jump counts as a change before its cells are there, so the generation is compared too.
    const hasRun = plan !== null && plan.generation !== live.getState().generation;
    return request.changes !== board.changes || hasRun || !sameRect(request.view, viewNow());
  }

  function renew(): void {
    renewTimer = undefined;
    if (current && isOutdated(current.search)) begin(current.stamp, found.getState());
    refresh();
  }

  async function runStep(own: NonNullable<typeof current>, step: NonNullable<ReturnType<SnapSearch['nextStep']>>) {
    running = new AbortController();
    const slowTimer = setTimeout(() => {
      own.isSlow = true;
      publish();
    }, SLOW_PLAN_MS);
    try {
      await tasks.of<typeof constructionTasks>('construction').runQuietly('The search', running.signal, step);
    } catch (error) {
      // A search that was cancelled has been dropped already, so nobody is told of its failure.
      own.search.giveUp(messageOf(error));
    }
    clearTimeout(slowTimer);
    running = null;
    refresh();
  }

  function refresh(): void {
    const stamp = stampToSnap();
    if (!stamp) drop();
    else if (!isSameStamp(stamp, current?.stamp ?? null)) begin(stamp, NOTHING);
    if (stamp && current) {
      const { search } = current;
      const step = running ? null : search.nextStep(stamping.heldAt(stamp));
      if (step) void runStep(current, step);
      if (search.isComplete && search.isWorthRenewing && isOutdated(search))
        renewTimer ??= setTimeout(renew, ui.getState().playing ? RENEW_RUNNING_MS : RENEW_MS);
    }
    publish();
  }

  const refreshSoon = queuedOnce(refresh);
  ui.subscribe(refreshSoon);
  live.subscribe(() => {
    if (ui.getState().stamp) refreshSoon();
  });
  viewport.on('moved', refreshSoon);
  board.on('changed', refreshSoon);
  // An edit or a move through time may have taken the stream away. A run or a pause only moves its ships on.
  board.on('changing', () => {
    drop();
    publish();
  });
  refreshSoon();

  return {
    found,

    /** Brings the search up to date, and resolves when it is at rest or the signal is aborted. */
    searchNow(this: void, signal: AbortSignal): Promise<void> {
      renew();
      return new Promise((resolve) => {
        const endIfDone = () => {
          if (!signal.aborted && !found.getState().isAtRest) return;
          unsubscribe();
          resolve();
        };
        const unsubscribe = found.subscribe(endIfDone);
        signal.addEventListener('abort', endIfDone);
        endIfDone();
      });
    },
  };
}
