// Keeps a picture of the whole board at hand. The browser's Print cannot wait for the simulation to draw one.
import type { Overview } from '../../analysis/overview.ts';
import { clamp } from '../../life/bits.ts';
import { rectAround, sameSize, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { hasMarkerStates } from '../../life/rules/rule.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Frames, Picture } from './frames.ts';
import type { Viewport } from './viewport.ts';

/** How long after a change the next overview is asked for. */
const DELAY_MS = { paused: 120, playing: 1000 };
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

/** The box around a picture's cells, if it has all `population` of them singly. Null if not, or if there are none. */
function boundsIfWhole({ view, samples }: Picture, population: bigint): Rect | null {
  const cells: Point[] = [];
  for (let i = 0; view.shrink === 0 && i < view.columns * view.rows; i++)
    if (samples[i]) cells.push({ x: view.x + (i % view.columns), y: view.y + Math.floor(i / view.columns) });
  return cells.length > 0 && BigInt(cells.length) === population ? rectAround(cells) : null;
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
    const { picture } = frames;
    const { board: edges, rule } = board.info;
    const isWhole = showsEveryCell();
    // The picture on screen is newer than the overview. Markers and wrapped edges would upset its count.
    const isCountable = edges.kind === 'plane' && !edges.strip && !hasMarkerStates(rule);
    const area = picture && isCountable && boundsIfWhole(picture, live.getState().population);
    if (area) return { ...picture, area, isWhole: true };
    if (kept && !isWhole) return { ...kept, isWhole: true };
    return picture && { ...picture, area: viewport.visible, isWhole };
  };
}
