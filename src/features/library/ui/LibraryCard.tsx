import { Play, Stamp } from 'lucide-react';
import { memo, useMemo, useRef } from 'react';
import { useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { DeleteAction } from '../../../ui/controls/DeleteAction.tsx';
import { pictureOf } from '../model/card-pictures.ts';
import type { LibraryItem } from '../model/items.ts';
import { Preview } from './Preview.tsx';

export interface CardHandlers {
  readonly watch: (item: LibraryItem, card: HTMLElement | null) => void;
  readonly stamp: (item: LibraryItem) => void;
  readonly removeStamp: (name: string) => void;
}

interface LibraryCardProps {
  item: LibraryItem;
  /** The name of the item's collection, where the list has cards from several places. */
  origin?: string;
  /** Whether this is the pattern that was watched last. */
  isCurrent: boolean;
  handlers: CardHandlers;
}

export const LibraryCard = memo(function LibraryCard({ item, origin, isCurrent, handlers }: LibraryCardProps) {
  const { name, about, details } = item;
  const card = useRef<HTMLDivElement>(null);
  const boardRule = useUi((state) => state.info.rule);
  const picture = useMemo(() => pictureOf(item, boardRule), [item, boardRule]);
  const { width, height } = picture.stamp.size;
  const watch = () => handlers.watch(item, card.current);
  const stamp = () => handlers.stamp(item);
  const isForWatching = item.from === 'collection' || item.sort === 'Showpieces';
  return (
    <div
      ref={card}
      role="listitem"
      className="lc-card lc-library-card"
      data-from={item.from}
      aria-current={isCurrent || undefined}
    >
      {/* Pressing the picture does what the likelier button does. */}
      <div
        role="presentation"
        title={item.from === 'collection' ? `${about}\n${item.card.paths[0]}`.trim() : undefined}
        onClick={isForWatching ? watch : stamp}
      >
        <Preview {...picture} />
        <strong>{name}</strong>{' '}
        <span>
          <span>{about}</span>
        </span>{' '}
        <small>{details || `${width} × ${height} cells`}</small>{' '}
        {origin && <small className="lc-origin">In {origin}</small>}
      </div>
      <div className="lc-row lc-spread">
        <Button aria-label={`Watch ${name}`} onClick={watch}>
          <Play aria-hidden size={15} /> Watch
        </Button>
        <Button aria-label={`Stamp ${name}`} onClick={stamp}>
          <Stamp aria-hidden size={15} /> Stamp
        </Button>
      </div>
      {item.from === 'stamps' && <DeleteAction key={name} name={name} onDelete={() => handlers.removeStamp(name)} />}
    </div>
  );
});
