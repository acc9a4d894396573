// The population chart behind the timeline.
import type uPlot from 'uplot';
import { css, readTheme } from '../../canvas/theme.ts';
import type { Player } from '../../editor/player.ts';
import { formatCount } from '../../editor/text/numbers.ts';
import type { Series } from '../../simulation/protocol.ts';

const REFRESH_MS = 250;
/** More points than the chart has pixels for would only cost time. */
const MOST_POINTS = 1500;
/**
 * Samples further apart than this share of the timeline are joined by a dashed line, since the values between are
 * unknown.
 */
const WIDEST_STEP = 0.03;
/** The chart is drawn again when one of these changes. */
const CHARTED_FIELDS = ['first', 'last', 'generation', 'population', 'charting'] as const;

function createDiv(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}

function optionsFor(track: HTMLElement, span: () => [number, number]): uPlot.Options {
  const { cell } = readTheme(track);
  return {
    width: track.clientWidth,
    height: track.clientHeight,
    padding: [4, 0, 1, 0],
    legend: { show: false },
    cursor: { show: false },
    axes: [{ show: false }, { show: false }],
    scales: { x: { time: false, range: span }, y: { range: (_, _low, high) => [0, high || 1] } },
    series: [
      {},
      { stroke: css(cell, 0.85), fill: css(cell, 0.12), width: 1.25, points: { show: false } },
      { stroke: css(cell, 0.4), dash: [3, 5], spanGaps: true, points: { show: false } },
    ],
  };
}

/**
 * The chart's x values (generations since `first`) and y values (populations), with a null in each stretch that was not
 * sampled.
 */
export function withGaps({ generations, populations }: Series, first: bigint): [number[], (number | null)[]] {
  const xs = generations.map((generation) => Number(generation - first));
  const widest = Math.max(1, (xs.at(-1) ?? 0) * WIDEST_STEP);
  const points = xs.flatMap((x, i) => [
    ...(x - xs[i - 1] > widest ? [{ x: (x + xs[i - 1]) / 2, y: null }] : []),
    { x, y: Number(populations[i]) },
  ]);
  return [points.map(({ x }) => x), points.map(({ y }) => y)];
}

/** Draws the population behind the timeline, with the value under the pointer, until `signal` aborts. */
export function mountChart(
  track: HTMLElement,
  editor: Pick<Player, 'board' | 'live' | 'settings'>,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const holder = createDiv('lc-chart');
  const readout = createDiv('lc-readout');
  holder.setAttribute('aria-hidden', 'true');
  track.prepend(holder, readout);
  let plot: uPlot | null = null;
  let series: Series = { generations: [], populations: [] };
  let timer: ReturnType<typeof setTimeout> | undefined;

  const span = (): [number, number] => {
    const { first, last } = editor.live.getState();
    return [0, Math.max(1, Number(last - first))];
  };
  const refresh = async () => {
    series = await editor.board.ask('series', MOST_POINTS);
    // uPlot reads the window as it loads, so it waits until there is one and a chart is wanted.
    const { default: Plot } = await import('uplot');
    if (signal.aborted) return;
    const { first } = editor.live.getState();
    plot ??= new Plot(optionsFor(track, span), [[], [], []], holder);
    if (plot.width !== track.clientWidth) plot.setSize({ width: track.clientWidth, height: track.clientHeight });
    const [xs, ys] = withGaps(series, first);
    plot.setData([xs, ys, ys]);
  };
  const refreshSoon = (delayMs = REFRESH_MS) => {
    timer ??= setTimeout(() => {
      timer = undefined;
      // The timeline works without its chart, so a failure is not reported.
      refresh().catch(() => {});
    }, delayMs);
  };

  const showValue = ({ clientX }: PointerEvent) => {
    const x = clientX - track.getBoundingClientRect().left;
    if (!plot || series.generations.length === 0) return;
    const wanted = Number(editor.live.getState().first) + plot.posToVal(x, 'x');
    const distances = series.generations.map((generation) => Math.abs(Number(generation) - wanted));
    const index = distances.indexOf(Math.min(...distances));
    readout.textContent = `Generation ${formatCount(series.generations[index])}: population ${formatCount(series.populations[index])}`;
    readout.style.left = `${Math.min(x - readout.offsetWidth / 2, track.clientWidth - readout.offsetWidth)}px`;
  };
  track.addEventListener('pointermove', showValue, { signal });
  track.addEventListener('pointerleave', () => readout.replaceChildren(), { signal });

  const resizeObserver = new ResizeObserver(() => refreshSoon(0));
  resizeObserver.observe(track);
  const subscriptions = [
    editor.live.subscribe((now, before) => {
      if (CHARTED_FIELDS.some((key) => now[key] !== before[key])) refreshSoon();
    }),
    editor.settings.subscribe((now, before) => {
      if (now.accent === before.accent && now.theme === before.theme) return;
      plot?.destroy();
      plot = null;
      refreshSoon(0);
    }),
  ];
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    resizeObserver.disconnect();
    for (const unsubscribe of subscriptions) unsubscribe();
    plot?.destroy();
    holder.remove();
    readout.remove();
  });
}
