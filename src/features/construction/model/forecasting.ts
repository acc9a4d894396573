// Keeps the forecast up to date: what the cells that a person is placing would do if the board were run.
import { type StoreApi, createStore } from 'zustand/vanilla';
import type { Forecast } from '../../../analysis/forecast/forecast.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { boardUnder, type ArmedStamp } from '../../../editor/state/armed-stamp.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { messageOf } from '../../../life/errors.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import type { Proposal, tasks as constructionTasks } from '../tasks.ts';
import { forecastInWords } from './descriptions.ts';
import { queuedOnce } from './queued.ts';
import type { Snapping } from './snapping.ts';

/**
 * A quick forecast keeps up with the pointer. If it runs out of time, a long one follows once the pointer has been idle
 * for `IDLE_MS`.
 */
const QUICK_BUDGET_MS = 30;
const LONG_BUDGET_MS = 1500;
const IDLE_MS = 250;

/** Null while nothing is being placed. A string says why there can be no forecast. */
export type ShownForecast = Forecast | string | null;
export type ForecastStore = StoreApi<ShownForecast>;

export const createForecastStore = (): ForecastStore => createStore<ShownForecast>(() => null);

export function toggleForecast({ settings, messages }: SharedState): void {
  settings.setState(({ forecast }) => ({ forecast: !forecast }));
  messages.toast(`Forecast ${settings.getState().forecast ? 'on' : 'off'}`);
}

interface ForecastingDependencies extends SharedState {
  forecast: ForecastStore;
  board: Pick<OpenBoard, 'ask' | 'on' | 'changes'>;
  tasks: Pick<Tasks, 'of'>;
  /** A snap that has just been found moves the stamp, with no change to any other store. */
  snapping?: Pick<Snapping, 'found'>;
}

/** What to forecast. */
export interface ForecastRequest {
  /** The values that the forecast depends on, apart from the board. Two requests with identical inputs are the same. */
  readonly inputs: readonly unknown[];
  /** Gives the cells that would be placed, or a string that says why there can be no forecast. */
  readonly proposal: () => Promise<Proposal | string>;
}

function isSameRequest(a: ForecastRequest | null, b: ForecastRequest | null): boolean {
  if (!a || !b) return a === b;
  return a === b || a.inputs.every((input, i) => input === b.inputs[i]);
}

/**
 * Keeps the `forecast` store up to date with `currentRequest`, until the returned function is called. One forecast is
 * computed at a time, and the next is for wherever the pointer has got to by then.
 */
export function startForecasting(
  dependencies: ForecastingDependencies,
  currentRequest: () => ForecastRequest | null,
): () => void {
  const { board, tasks, ui, live, settings, screenHooks, messages } = dependencies;
  /** The request that was started last, and the board's count of changes at that time. */
  let latest: { request: ForecastRequest | null; changes: number } = { request: null, changes: -1 };
  /** The board as bytes for the task. It is read again only when the board, or what is lifted off it, has changed. */
  let boardCopy: { changes: number; lifted: ArmedStamp['lifted']; bytes: Bytes } | null = null;
  let running: { controller: AbortController; isLong: boolean } | null = null;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  /** Set by each tick and cleared by the idle timer, so that a running board is copied at most every `IDLE_MS`. */
  let hasTicked = false;
  const hadLongForecast = new WeakSet<ForecastRequest>();
  let isStopped = false;
  let lastAnnounced = '';

  function show(forecast: ShownForecast): void {
    dependencies.forecast.setState(forecast, true);
    screenHooks.wake();
  }

  function startIdleTimer(): void {
    idleTimer ??= setTimeout(onIdle, IDLE_MS);
  }

  async function compute(request: ForecastRequest, budgetMs: number): Promise<void> {
    const run = { controller: new AbortController(), isLong: budgetMs === LONG_BUDGET_MS };
    running = run;
    try {
      const proposal = await request.proposal();
      const { changes } = board;
      if (typeof proposal === 'string') return show(proposal);
      const { stamp } = ui.getState();
      if (!boardCopy || boardCopy.lifted !== stamp?.lifted || (boardCopy.changes !== changes && !hasTicked))
        boardCopy = { changes, lifted: stamp?.lifted, bytes: await board.ask('read', boardUnder(stamp)) };
      const input = { board: boardCopy.bytes, proposal, budgetMs, isQuick: !run.isLong };
      const forecast = await tasks
        .of<typeof constructionTasks>('construction')
        .runQuietly('The forecast', run.controller.signal, (call) => call('forecast', input));
      show(forecast);
    } catch (error) {
      if (!(error instanceof Interrupted)) show(messageOf(error));
    } finally {
      if (running === run) running = null;
      if (!run.controller.signal.aborted) {
        startIdleTimer();
        refresh();
      }
    }
  }

  /** Catches up with a running board. Otherwise it extends a forecast that was cut short, or announces a final one. */
  function onIdle(): void {
    idleTimer = undefined;
    if (hasTicked) {
      hasTicked = false;
      refresh();
      return;
    }
    const { request } = latest;
    const forecast = dependencies.forecast.getState();
    if (running || !request || !forecast || typeof forecast === 'string') return;
    if (forecast.isCutShort && !hadLongForecast.has(request)) {
      hadLongForecast.add(request);
      void compute(request, LONG_BUDGET_MS);
      return;
    }
    const { line } = forecastInWords(forecast);
    if (line === lastAnnounced) return;
    lastAnnounced = line;
    messages.announce(line);
  }

  /** Starts a quick forecast if the request or the board has changed. */
  function refresh(): void {
    const request = isStopped ? null : currentRequest();
    if (isSameRequest(request, latest.request) && (latest.changes === board.changes || hasTicked)) return;
    // Cancelling a task ends its worker, so a quick forecast is left to finish. It refreshes when it does.
    if (running && !running.isLong && request) return;
    running?.controller.abort();
    latest = { request, changes: board.changes };
    if (!hasTicked) {
      clearTimeout(idleTimer);
      idleTimer = undefined;
    }
    if (request) void compute(request, QUICK_BUDGET_MS);
    else show(null);
  }

  const refreshSoon = queuedOnce(refresh);
  const subscriptions = [
    ui.subscribe(refreshSoon),
    settings.subscribe(refreshSoon),
    dependencies.snapping?.found.subscribe(refreshSoon),
    live.subscribe((now, before) => {
      const hasMoved = now.generation !== before.generation;
      // A step or a jump counts as a change before its cells are there, so a copy made in between is out of date.
      if (hasMoved && !ui.getState().playing) {
        boardCopy = null;
        latest = { ...latest, changes: -1 };
      }
      if (hasMoved || now.focus !== before.focus) refreshSoon();
    }),
    board.on('changed', () => {
      hasTicked = false;
      refreshSoon();
    }),
    board.on('ticked', () => {
      hasTicked = true;
      startIdleTimer();
    }),
  ];
  refresh();

  return () => {
    for (const unsubscribe of subscriptions) unsubscribe?.();
    isStopped = true;
    refresh();
    clearTimeout(idleTimer);
  };
}
