// Keeps a picture of the whole board at hand. The browser's Print cannot wait for the simulation to draw one.
import { clamp } from '../../life/bits.ts';
import { sameSize } from '../../life/geometry/geometry.ts';
import type { Overview } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Frames } from './frames.ts';
import type { Viewport } from './viewport.ts';

/** How long after a change the next overview is asked for. */
const DELAY_MS = { paused: 120, playing: 2000 };
/** The delay grows to this many times as long as the last answer took, within a limit while the board is paused. */
const COST_FACTOR = 20;
const LONGEST_PAUSED_DELAY_MS = 1000;
/** A larger pattern gets no overview while it runs, since finding its bounds would hold it up. */
const MOST_CELLS_WHILE_RUNNING = 200_000n;

interface OverviewDependencies extends Pick<SharedState, 'ui' | 'live'> {
  board: Pick<OpenBoard, 'on' | 'ask' | 'info' | 'epoch'>;
  viewport: Pick<Viewport, 'visible' | 'on'>;
  frames: Pick<Frames, 'picture'>;
}

export interface LatestOverview extends Overview {
  /** False if only the part in view could be had. */
  readonly isWhole: boolean;
}

/** Starts keeping an overview until `signal` aborts. Returns the function that gives the latest one. */
export function keepOverview(
  { board, viewport, frames, ui, live }: OverviewDependencies,
  signal: AbortSignal,
): () => LatestOverview | null {
  let kept: Overview | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastCostMs = 0;

  const showsEveryCell = () =>
    board.info.board.kind === 'bounded' &&
    sameSize(viewport.visible, board.info.board) &&
    frames.picture?.view.shrink === 0;

  async function refresh(): Promise<void> {
    timer = undefined;
    const { playing, task } = ui.getState();
    if (showsEveryCell() || ((playing || task) && live.getState().population > MOST_CELLS_WHILE_RUNNING)) {
      kept = null;
      return;
    }
    const { epoch } = board;
    const askedAt = performance.now();
    const overview = await board.ask('overview');
    lastCostMs = performance.now() - askedAt;
    if (board.epoch === epoch) kept = overview;
  }

  function refreshSoon(): void {
    const forCostMs = lastCostMs * COST_FACTOR;
    const delayMs = ui.getState().playing
      ? Math.max(DELAY_MS.playing, forCostMs)
      : clamp(forCostMs, DELAY_MS.paused, LONGEST_PAUSED_DELAY_MS);
    // Printing falls back on the part in view, so a failure is not reported.
    timer ??= setTimeout(() => refresh().catch(() => {}), delayMs);
  }

  const subscriptions = [
    board.on('changed', refreshSoon),
    board.on('replaced', () => {
      kept = null;
      refreshSoon();
    }),
    viewport.on('moved', () => kept ?? refreshSoon()),
    live.subscribe((now, before) => now.generation !== before.generation && refreshSoon()),
    ui.subscribe((now, before) => {
      if (now.playing === before.playing && now.task === before.task) return;
      clearTimeout(timer);
      timer = undefined;
      refreshSoon();
    }),
  ];
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
  });
  refreshSoon();

  return () => {
    const isWhole = showsEveryCell();
    if (kept && !isWhole) return { ...kept, isWhole: true };
    return frames.picture && { ...frames.picture, area: viewport.visible, isWhole };
  };
}
