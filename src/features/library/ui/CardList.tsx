// A scrolling grid of cards, of which only the rows near the window are in the page.
import { defaultRangeExtractor, observeElementRect, useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState, type ReactNode } from 'react';
import { useClientLayoutEffect } from '../../../ui/context.ts';
import type { WatchedCard } from '../model/browsing.ts';
import type { LibraryItem } from '../model/items.ts';

const ESTIMATED_ROW_PX = 280;
const ROWS_BEYOND_WINDOW = 1;
/** A list of up to so many cards is in the page whole, where the browser's own search and a screen reader reach it. */
const MOST_SHOWN_WHOLE = 60;
/** Where there is no layout, as in a host's component tests, the window is taken to have this size. */
const ASSUMED_WINDOW = { width: 1000, height: 3000 };

interface CardListProps {
  items: readonly LibraryItem[];
  /** Names the search or the folder. The list goes back to its top when this changes. */
  view: string;
  /** What stands above the cards, and scrolls with them. */
  children: ReactNode;
  hasLargeCards: boolean;
  /** Whether a short list is in the page whole. A search's is not, since it changes with every key. */
  mayShowWhole: boolean;
  /** The card to start at. */
  watched: WatchedCard | null;
  renderCard: (item: LibraryItem, column: number) => ReactNode;
}

interface RowsProps extends Pick<CardListProps, 'items' | 'mayShowWhole' | 'watched' | 'renderCard'> {
  scroller: HTMLElement;
  columns: number;
  headingPx: number;
}

/** Scrolls the card that was watched last to where it was, and gives the focus to its Watch button. */
function returnTo(scroller: HTMLElement, topPx: number): void {
  const card = scroller.querySelector('[aria-current]');
  if (!card) return;
  scroller.scrollTop += card.getBoundingClientRect().top - scroller.getBoundingClientRect().top - topPx;
  card.querySelector('button')?.focus({ preventScroll: true });
}

function Rows({ items, mayShowWhole, watched, renderCard, scroller, columns, headingPx }: RowsProps) {
  const [start] = useState(watched);
  const startIndex = start ? items.findIndex(({ id }) => id === start.itemId) : 0;
  const startRow = Math.floor(Math.max(0, startIndex) / columns);
  const isWhole = mayShowWhole && items.length <= MOST_SHOWN_WHOLE;
  // oxlint-disable-next-line react/incompatible-library -- the build has no React Compiler
  const rows = useVirtualizer({
    count: Math.ceil(items.length / columns),
    getScrollElement: () => scroller,
    estimateSize: () => ESTIMATED_ROW_PX,
    measureElement: (row) => (row instanceof HTMLElement && row.offsetHeight) || ESTIMATED_ROW_PX,
    initialOffset: () => startRow * ESTIMATED_ROW_PX,
    observeElementRect: (list, onResize) =>
      observeElementRect(list, (rect) => onResize(rect.height > 0 ? rect : ASSUMED_WINDOW)),
    rangeExtractor: (range) =>
      defaultRangeExtractor({ ...range, overscan: isWhole ? range.count : ROWS_BEYOND_WINDOW }),
    scrollMargin: headingPx,
    useFlushSync: false,
  });
  const shown = rows.getVirtualItems();
  const hasRows = shown.length > 0;

  useClientLayoutEffect(() => {
    if (!start || !hasRows) return undefined;
    // The rows have their measured heights by the next frame.
    const frame = requestAnimationFrame(() => returnTo(scroller, start.topPx));
    return () => cancelAnimationFrame(frame);
  }, [scroller, start, hasRows]);

  return (
    <>
      <div className="lc-rows-left-out" style={{ height: (shown.at(0)?.start ?? headingPx) - headingPx }} />
      {shown.map(({ index }) => (
        <div key={index} ref={rows.measureElement} data-index={index} role="presentation" className="lc-card-row">
          {items.slice(index * columns, (index + 1) * columns).map(renderCard)}
        </div>
      ))}
      <div
        className="lc-rows-left-out"
        style={{ height: rows.getTotalSize() + headingPx - (shown.at(-1)?.end ?? headingPx) }}
      />
    </>
  );
}

export function CardList({ view, children, hasLargeCards, ...rowsProps }: CardListProps) {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [columns, setColumns] = useState(0);
  const [headingPx, setHeadingPx] = useState(0);
  const heading = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  // The style sheet decides the number of columns. The scroller is known only after the dialog has opened.
  useClientLayoutEffect(() => {
    const element = grid.current;
    if (!element || !scroller) return undefined;
    const measure = () => {
      setColumns(getComputedStyle(element).gridTemplateColumns.match(/\dpx/g)?.length ?? 1);
      setHeadingPx(heading.current?.offsetHeight ?? 0);
    };
    measure();
    const resizes = element.clientWidth > 0 ? new ResizeObserver(measure) : null;
    for (const each of [scroller, heading.current]) if (each) resizes?.observe(each);
    return () => resizes?.disconnect();
  }, [scroller, hasLargeCards]);
  const lastView = useRef(view);
  useClientLayoutEffect(() => {
    if (scroller && view !== lastView.current) scroller.scrollTo?.(0, 0);
    lastView.current = view;
  }, [scroller, view]);
  return (
    <div ref={setScroller} className="lc-gallery">
      <div ref={heading} className="lc-list-heading">
        {children}
      </div>
      <div
        ref={grid}
        role={rowsProps.items.length > 0 ? 'list' : undefined}
        className="lc-cards"
        data-large={hasLargeCards || undefined}
      >
        {scroller && columns > 0 && <Rows {...rowsProps} scroller={scroller} columns={columns} headingPx={headingPx} />}
      </div>
    </div>
  );
}
