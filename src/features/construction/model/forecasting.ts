import { type StoreApi, createStore } from 'zustand/vanilla';
import type { Forecast } from '../../../analysis/forecast/forecast.ts';
import { FORECAST_GENERATIONS } from '../../../analysis/forecast/horizon.ts';
import type { Proposal, tasks as constructionTasks } from '../tasks.ts';
import { messageOf } from '../../../life/errors.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { forecastInWords } from './descriptions.ts';

/** The first look is to keep up with the pointer. If that falls short, a longer one follows once the pointer rests. */
const QUICK_MS = 30;
const LONG_MS = 1500;
const REST_MS = 250;

/** Null while there is no question. A string says why there can be no forecast. */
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
}

/** It is the same question as another if all its `reasons` are the same. */
export interface ForecastRequest {
  readonly inputs: readonly unknown[];
  /** A string says why there can be no answer. */
  readonly proposal: () => Promise<Proposal | string>;
}

const isSame = (a: ForecastRequest | null, b: ForecastRequest | null) =>
  a === b || (!!a && !!b && a.inputs.every((reason, i) => reason === b.inputs[i]));

/**
 * Keeps the `forecast` store true to the question of the moment, until the returned function is called. One look is
 * under way at a time, and the next is for wherever the pointer has got to by then.
 */
export function startForecasting(
  dependencies: ForecastingDependencies,
  questionNow: () => ForecastRequest | null,
): () => void {
  const { board, tasks, ui, live, settings, screenHooks, messages } = dependencies;
  let asked: { question: ForecastRequest | null; changes: number } = { question: null, changes: -1 };
  let copy: { changes: number; bytes: Bytes } | null = null;
  let looking: { cancelling: AbortController; isLong: boolean } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** While the board runs, it is copied no more often than the pointer would be thought to rest. */
  let ticked = false;
  const deepened = new WeakSet<ForecastRequest>();
  let isQueued = false;
  let isStopped = false;
  let said = '';

  function show(forecast: ShownForecast): void {
    dependencies.forecast.setState(forecast, true);
    screenHooks.wake();
  }

  async function look(question: ForecastRequest, budgetMs: number): Promise<void> {
    const own = (looking = { cancelling: new AbortController(), isLong: budgetMs === LONG_MS });
    try {
      const proposal = await question.proposal();
      const { changes } = board;
      if (typeof proposal === 'string') return show(proposal);
      if (!copy || (copy.changes !== changes && !ticked)) copy = { changes, bytes: await board.ask('read') };
      const { bytes } = copy;
      show(
        await tasks
          .of<typeof constructionTasks>('construction')
          .runQuietly('The forecast', own.cancelling.signal, (call) =>
            call('forecast', { board: bytes, proposal, budgetMs }),
          ),
      );
    } catch (error) {
      if (!(error instanceof Interrupted)) show(messageOf(error));
    } finally {
      if (looking === own) looking = null;
      if (!own.cancelling.signal.aborted) rest();
    }
  }

  function rest(): void {
    timer ??= setTimeout(onRest, REST_MS);
    refresh();
  }

  function onRest(): void {
    timer = undefined;
    if (ticked) return ((ticked = false), refresh());
    const { question } = asked;
    const forecast = dependencies.forecast.getState();
    if (looking || !question || !forecast || typeof forecast === 'string') return;
    const isShort = forecast.generationsChecked < FORECAST_GENERATIONS && forecast.outcome.kind !== 'vanishes';
    if (isShort && !deepened.has(question)) return (deepened.add(question), void look(question, LONG_MS));
    const { line } = forecastInWords(forecast);
    if (said !== (said = line)) messages.announce(line);
  }

  function refresh(): void {
    const question = isStopped ? null : questionNow();
    if (isSame(question, asked.question) && (asked.changes === board.changes || ticked)) return;
    // Ending a quick look would cost a worker, and it is nearly done.
    if (looking && !looking.isLong && question) return;
    looking?.cancelling.abort();
    asked = { question, changes: board.changes };
    if (!ticked) timer = (clearTimeout(timer), undefined);
    if (question) void look(question, QUICK_MS);
    else show(null);
  }

  /** Once the change that is being announced is complete. */
  function refreshSoon(): void {
    if (!isQueued) void Promise.resolve().then(() => ((isQueued = false), refresh()));
    isQueued = true;
  }

  const listening = [
    ui.subscribe(refreshSoon),
    settings.subscribe(refreshSoon),
    live.subscribe((now, before) => {
      // Steps and jumps arrive after they are announced.
      if (now.generation !== before.generation && !ui.getState().playing)
        [copy, asked] = [null, { ...asked, changes: -1 }];
      if (now.focus !== before.focus || now.generation !== before.generation) refreshSoon();
    }),
    board.on('changed', () => ((ticked = false), refreshSoon())),
    board.on('ticked', () => ((ticked = true), (timer ??= setTimeout(onRest, REST_MS)))),
  ];
  refresh();
  return () => {
    for (const stop of listening) stop();
    isStopped = true;
    refresh();
    clearTimeout(timer);
  };
}
