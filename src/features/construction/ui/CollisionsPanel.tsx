// The panel of Try every way, with a card for each result of a spaceship's collisions, or of a gun's meetings with a stream.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { CollisionSurvey } from '../../../analysis/forecast/collisions.ts';
import type { GunFit } from '../../../analysis/forecast/gun-aims.ts';
import { modulo } from '../../../life/bits.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { IconButton } from '../../../ui/controls/controls.tsx';
import { Preview } from '../../library/ui/index.ts';
import { galleryOf, type ResultGroup, type GalleryWay } from '../model/gallery.ts';
import { ghostFrom } from '../model/ghosts.ts';
import { placeCollision, previewCollision } from '../model/try-every-way.ts';

function ResultCard({ card, preview }: { card: ResultGroup; preview: (way: GalleryWay) => void }) {
  const editor = useEditor();
  const rule = useUi((state) => state.info.rule);
  const [chosen, setChosen] = useState(0);
  const { title, about, count, ways } = card;
  const way = ways[chosen];
  const { stamp, animation } = useMemo(() => {
    const { cells, size } = ghostFrom(way.picture.cells);
    const { margin, generations, speed } = way.picture;
    const area = grow({ x: 0, y: 0, ...size }, margin);
    return { stamp: { name: '', cells, size }, animation: { area, generations, speed } };
  }, [way]);
  const browse = (by: number) => {
    const next = modulo(chosen + by, ways.length);
    setChosen(next);
    preview(ways[next]);
  };
  return (
    <li className="lc-card lc-collision">
      <button
        type="button"
        onClick={() => placeCollision(editor, way)}
        onPointerMove={() => preview(way)}
        onFocus={() => preview(way)}
      >
        <Preview stamp={stamp} rule={rule} animation={animation} />
        <strong>{title}</strong> <span>{about}</span>{' '}
        <small>
          {count}
          <br />
          {way.note}
        </small>
      </button>
      {ways.length > 1 && (
        <div className="lc-row" role="group" aria-label={`Ways to: ${title}`}>
          <IconButton icon={ChevronLeft} label="Previous way" onClick={() => browse(-1)} />
          <span aria-live="polite">
            {chosen + 1}/{ways.length}
          </span>
          <IconButton icon={ChevronRight} label="Next way" onClick={() => browse(1)} />
        </div>
      )}
    </li>
  );
}

export function CollisionsPanel({ collisions, meetings }: { collisions?: CollisionSurvey; meetings?: GunFit[] }) {
  const editor = useEditor();
  const previewed = useRef<GalleryWay | null>(null);
  // Cards preview on a pointer's move and not on its entering, since the keyboard may scroll one under a resting mouse.
  const preview = (way: GalleryWay) => {
    if (previewed.current === way) return;
    previewed.current = way;
    previewCollision(editor, way);
  };
  const { summary, cards } = useMemo(() => galleryOf(collisions ?? meetings ?? []), [collisions, meetings]);
  return (
    <div className="lc-section lc-finds">
      <p className="lc-note" role="status">
        {summary}
      </p>
      <ul className="lc-cards">
        {cards.map((card) => (
          <ResultCard key={`${card.count} ${JSON.stringify(card.ways[0].cells)}`} card={card} preview={preview} />
        ))}
      </ul>
    </div>
  );
}
