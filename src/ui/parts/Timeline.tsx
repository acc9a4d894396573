import { useEffect, useRef } from 'react';
import type { Settled } from '../../analysis/settling.ts';
import type { Playback } from '../../editor/playback/playback.ts';
import type { LiveState } from '../../editor/state/live-state.ts';
import { formatCount } from '../../editor/text/numbers.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import { useLive, usePlayer } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { LiveText } from '../controls/controls.tsx';

/** A range input holds doubles, so a longer run is divided into this many stops. */
const MOST_STOPS = 10n ** 12n;

/**
 * The generations that the slider covers. With a chart, these are only those that have been run. Without one, they
 * reach to where the run will loop or stop.
 */
function spanOf({ first, last, end }: LiveState, chart: boolean) {
  const length = (chart ? last : maxBigInt(last, end)) - first;
  return { first, length, stops: maxBigInt(1n, minBigInt(length, MOST_STOPS)) };
}

function settledText(settled: Settled | null): string {
  if (!settled) return '';
  const generation = formatCount(settled.generation);
  if (settled.extinct) return `Died out at generation ${generation}`;
  return `${settled.period === 1n ? 'Still (period 1)' : `Period ${formatCount(settled.period)}`} since generation ${generation}`;
}

/**
 * The slider that scrubs through the generations. With `chart`, it also shows the population, and when the board has
 * settled.
 */
export function Timeline({ chart = false }) {
  const editor = usePlayer();
  const scrub = useRef<ReturnType<Playback['beginScrub']> | null>(null);
  const track = useRef<HTMLDivElement>(null);
  const slider = useLive<HTMLInputElement>((element, live) => {
    const { generation } = live;
    const { first, length, stops } = spanOf(live, chart);
    element.max = String(stops);
    element.setAttribute('aria-valuetext', `Generation ${formatCount(generation)} of ${formatCount(first + length)}`);
    if (!scrub.current) element.value = String(((generation - first) * stops) / maxBigInt(1n, length));
  });
  useEffect(() => {
    const element = track.current;
    // A test environment has no layout, and no canvas for the chart either.
    if (!chart || !element?.clientWidth) return undefined;
    const lifetime = new AbortController();
    // The timeline works without its chart, so a failure to load it is not reported.
    import('./chart.ts').then(({ mountChart }) => mountChart(element, editor, lifetime.signal)).catch(() => {});
    return () => lifetime.abort();
  }, [editor, chart]);

  useEffect(() => {
    const element = slider.current;
    if (!element) return undefined;
    const lifetime = new AbortController();
    const move = () => {
      const { first, length, stops } = spanOf(editor.live.getState(), chart);
      scrub.current ??= editor.playback.beginScrub();
      scrub.current.to(first + (BigInt(element.valueAsNumber) * length) / stops);
    };
    const end = () => {
      scrub.current?.end();
      scrub.current = null;
    };
    // These are native listeners, because React's `onChange` cannot tell a drag's moves from its end.
    element.addEventListener('input', move, { signal: lifetime.signal });
    for (const type of ['change', 'pointerup', 'pointercancel'])
      element.addEventListener(type, end, { signal: lifetime.signal });
    return () => {
      end();
      lifetime.abort();
    };
  }, [editor, slider, chart]);

  return (
    <div className="lc-timeline">
      <CommandButton command="rewind" iconOnly className="lc-quiet" />
      <CommandButton command="stepBack" iconOnly className="lc-quiet lc-back" />
      <div ref={track} className="lc-track" data-chart={chart}>
        <input ref={slider} type="range" min={0} defaultValue={0} aria-label="Timeline" />
        {chart && <LiveText className="lc-settled" role="status" text={({ settled }) => settledText(settled)} />}
      </div>
    </div>
  );
}
