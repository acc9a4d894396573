import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { CollisionSurvey, CollisionResult, Collision } from '../../../analysis/forecast/collisions.ts';
import { placeCollision, previewCollision } from '../model/try-every-way.ts';
import { ghostFrom } from '../model/ghosts.ts';
import { collisionsInWords, galleryInWords, lifespanInWords, resultInWords } from '../model/descriptions.ts';
import { clamp, modulo } from '../../../life/bits.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { IconButton } from '../../../ui/controls/controls.tsx';
import { Preview } from '../../library/ui/index.ts';

const LONGEST_SHOW = 240;
/** A card stays on the result for so many generations. */
const LINGERING = 24;

interface CardProps extends Pick<CollisionSurvey, 'target'> {
  result: CollisionResult;
  preview: (way: Collision) => void;
}

function ResultCard({ result, target, preview }: CardProps) {
  const editor = useEditor();
  const rule = useUi((state) => state.info.rule);
  const [chosen, choose] = useState(0);
  const { collisions } = result;
  const way = collisions[chosen];
  const { title, about } = resultInWords(result);
  const { stamp, animation } = useMemo(() => {
    const { cells, size } = ghostFrom([...target, ...way.cells]);
    const lifespan = way.lifespan ?? LONGEST_SHOW;
    const area = grow({ x: 0, y: 0, ...size }, clamp(Math.round(lifespan / 6), 3, 16));
    const generations = Math.min(LONGEST_SHOW, way.contact + lifespan) + LINGERING;
    return { stamp: { name: '', cells, size }, animation: { area, generations, speed: lifespan > 40 ? 20 : 12 } };
  }, [target, way]);
  const turn = (by: number) => {
    const next = modulo(chosen + by, collisions.length);
    choose(next);
    preview(collisions[next]);
  };
  return (
    <li className="lc-card lc-way">
      <button
        type="button"
        onClick={() => placeCollision(editor, way)}
        onPointerMove={() => preview(way)}
        onFocus={() => preview(way)}
      >
        <Preview stamp={stamp} rule={rule} animation={animation} />
        <strong>{title}</strong> <span>{about}</span>{' '}
        <small>
          {collisionsInWords(result)}
          <br />
          {lifespanInWords(way)}
        </small>
      </button>
      {collisions.length > 1 && (
        <div className="lc-row" role="group" aria-label={`Ways to: ${title}`}>
          <IconButton icon={ChevronLeft} label="Previous way" onClick={() => turn(-1)} />
          <span aria-live="polite">
            {chosen + 1}/{collisions.length}
          </span>
          <IconButton icon={ChevronRight} label="Next way" onClick={() => turn(1)} />
        </div>
      )}
    </li>
  );
}

export function CollisionsPanel({ collisions }: { collisions: CollisionSurvey }) {
  const editor = useEditor();
  const previewed = useRef<Collision | null>(null);
  // On a move and not on entering, since a card that the keyboard scrolls under a resting mouse is not being pointed at.
  const preview = (way: Collision) => previewed.current !== way && previewCollision(editor, (previewed.current = way));
  const { results, target } = collisions;
  return (
    <div className="lc-section lc-finds">
      <p className="lc-note" role="status">
        {galleryInWords(results)}
      </p>
      <ul className="lc-cards">
        {results.map((result) => (
          <ResultCard
            key={result.collisions[0].symmetryClass + JSON.stringify(result.collisions[0].cells)}
            result={result}
            target={target}
            preview={preview}
          />
        ))}
      </ul>
    </div>
  );
}
