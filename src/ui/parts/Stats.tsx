import { useState, type CSSProperties } from 'react';
import type { LiveState } from '../../editor/state/live-state.ts';
import { formatCount, formatRoughly } from '../../editor/text/numbers.ts';
import type { Board } from '../../life/topology/board.ts';
import { nameOfEdges } from '../../life/topology/names.ts';
import { useIsServerRendered, useLive, usePlayer, useUi } from '../context.ts';
import { LiveText } from '../controls/controls.tsx';

/** A number with more characters than this takes two lines. */
const MOST_DIGITS_A_LINE = 14;

const breakableAtCommas = (text: string) =>
  text.split(/(?<=,)/).flatMap((group) => [group, document.createElement('wbr')]);

type Facts = Pick<LiveState, 'generation' | 'population' | 'box'> & { board?: Board };

const sideOfBox = (side: bigint) => (side < 100_000n ? formatCount(side) : `≈${formatRoughly(Number(side))}`);

/** The board's sides, or on the plane those of the box round the cells while that is known. */
function sizeOf({ board, box }: Facts): string {
  if (!board) return '';
  if (board.kind === 'bounded') return `${formatCount(board.width)} × ${formatCount(board.height)}`;
  const { strip } = board;
  if (box && !strip) return `${sideOfBox(box.width)} × ${sideOfBox(box.height)}`;
  return ['x', 'y'].map((axis) => (strip?.axis === axis ? formatCount(strip.size) : '∞')).join(' × ');
}

interface StatValueProps {
  name: string;
  textOf: (facts: Facts) => string;
  /** Gives the element's data attributes, by which the style sheet hides or relabels it. */
  dataOf?: (facts: Facts) => Record<string, boolean>;
  about?: (facts: Facts) => string;
}

/**
 * React renders the value only once, which matters on a server. A page that hydrates keeps the server's text until the
 * board is open.
 */
function StatValue({ name, textOf, dataOf, about }: StatValueProps) {
  const { firstPicture } = usePlayer().initialOptions;
  const isServerRendered = useIsServerRendered();
  const board = useUi((state) => state.info.board);
  const [rendered] = useState(() => {
    const text = firstPicture ? textOf(firstPicture) : '';
    const data = Object.entries((firstPicture && dataOf?.(firstPicture)) ?? {});
    return {
      dangerouslySetInnerHTML: { __html: text },
      style: { '--digits': text.length || 1 } as CSSProperties,
      ...Object.fromEntries(data.map(([key, value]) => [`data-${key}`, value])),
    };
  });
  const ref = useLive<HTMLElement>((element, live) => {
    if (isServerRendered) return;
    const facts = { ...live, board };
    const text = textOf(facts);
    const title = about ? `${about(facts)}: ${text}` : text;
    if (title === element.title) return;
    const isLong = text.length > MOST_DIGITS_A_LINE && name !== 'dimensions';
    element.replaceChildren(...(isLong ? breakableAtCommas(text) : [text]));
    // The style sheet shrinks a long number to fit. The tooltip is for one that is still too long.
    element.style.setProperty('--digits', String(text.length));
    Object.assign(element.dataset, { long: isLong, ...dataOf?.(facts) });
    element.title = title;
  });
  return <dd ref={ref} data-stat={name} suppressHydrationWarning {...rendered} />;
}

function Counter({ field, label }: { field: 'generation' | 'population'; label: string }) {
  return (
    <div className="lc-stat">
      <dt data-short={label.slice(0, 3)}>
        <span>{label}</span>
      </dt>
      <StatValue name={field} textOf={(facts) => formatCount(facts[field])} />
    </div>
  );
}

const showsBox = ({ board, box }: Facts) => board?.kind === 'plane' && !board.strip && box !== null;

export function Stats() {
  return (
    <dl className="lc-stats">
      <Counter field="generation" label="Generation" />
      <Counter field="population" label="Population" />
      <div className="lc-stat">
        <dt>
          <span className="lc-board-size">Size</span>
          <span className="lc-pattern-size">Pattern</span>
        </dt>
        <StatValue
          name="dimensions"
          textOf={sizeOf}
          dataOf={(facts) => ({ endless: facts.board?.kind === 'plane', box: showsBox(facts) })}
          about={(facts) => (showsBox(facts) || !facts.board ? 'The box round the cells' : nameOfEdges(facts.board))}
        />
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
