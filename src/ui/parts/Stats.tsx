import type { CSSProperties } from 'react';
import { formatCount, formatRoughly } from '../../editor/text/numbers.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import { useLive, useUi } from '../context.ts';
import { LiveText } from '../controls/controls.tsx';

/** A number with more characters than this takes two lines. */
const MOST_DIGITS_A_LINE = 14;

const breakableAtCommas = (text: string) =>
  text.split(/(?<=,)/).flatMap((group) => [group, document.createElement('wbr')]);

function Counter({ field, label }: { field: 'generation' | 'population'; label: string }) {
  const ref = useLive<HTMLElement>((element, live) => {
    const text = formatCount(live[field]);
    if (text === element.textContent) return;
    const isLong = text.length > MOST_DIGITS_A_LINE;
    element.replaceChildren(...(isLong ? breakableAtCommas(text) : [text]));
    // The style sheet shrinks a long number to fit. The tooltip is for one that is still too long.
    element.style.setProperty('--digits', String(text.length));
    element.dataset.long = String(isLong);
    element.title = text;
  });
  return (
    <div className="lc-stat">
      <dt data-short={label.slice(0, 3)}>
        <span>{label}</span>
      </dt>
      <dd ref={ref} data-stat={field} />
    </div>
  );
}

export function Stats() {
  const board = useUi((state) => state.info.board);
  function sideOf(axis: 'x' | 'y', side: 'width' | 'height'): string {
    if (board.kind === 'bounded') return formatCount(board[side]);
    return board.strip?.axis === axis ? formatCount(board.strip.size) : '∞';
  }
  const dimensions = `${sideOf('x', 'width')} × ${sideOf('y', 'height')}`;
  return (
    <dl className="lc-stats">
      <Counter field="generation" label="Generation" />
      <Counter field="population" label="Population" />
      <div className="lc-stat">
        <dt>
          <span>Size</span>
        </dt>
        <dd
          data-stat="dimensions"
          data-endless={board.kind === 'plane'}
          title={nameOfEdges(board)}
          style={{ '--digits': dimensions.length } as CSSProperties}
        >
          {dimensions}
        </dd>
      </div>
      <div className="lc-stat lc-rate">
        <dt>Gen/s</dt>
        <dd>
          <LiveText data-stat="rate" text={({ rate }) => formatRoughly(rate)} />
        </dd>
      </div>
    </dl>
  );
}
