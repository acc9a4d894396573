// The panel of Try every way, with a card for each result that the stamp's collisions with the target can have.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { CollisionSurvey, CollisionResult, Collision } from '../../../analysis/forecast/collisions.ts';
import { clamp, modulo } from '../../../life/bits.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { IconButton } from '../../../ui/controls/controls.tsx';
import { Preview } from '../../library/ui/index.ts';
import { collisionsInWords, surveyInWords, lifespanInWords, resultInWords } from '../model/descriptions.ts';
import { ghostFrom } from '../model/ghosts.ts';
import { placeCollision, previewCollision } from '../model/try-every-way.ts';

const MOST_PREVIEW_GENERATIONS = 240;
/** A card's preview shows the result for this many generations before it starts again. */
const GENERATIONS_ON_RESULT = 24;

interface ResultCardProps extends Pick<CollisionSurvey, 'target'> {
  result: CollisionResult;
  preview: (collision: Collision) => void;
}

function ResultCard({ result, target, preview }: ResultCardProps) {
  const editor = useEditor();
  const rule = useUi((state) => state.info.rule);
  const [chosen, setChosen] = useState(0);
  const { collisions } = result;
  const collision = collisions[chosen];
  const { title, about } = resultInWords(result);
  const { stamp, animation } = useMemo(() => {
    const { cells, size } = ghostFrom([...target, ...collision.cells]);
    const lifespan = collision.lifespan ?? MOST_PREVIEW_GENERATIONS;
    const area = grow({ x: 0, y: 0, ...size }, clamp(Math.round(lifespan / 6), 3, 16));
    const generations = Math.min(MOST_PREVIEW_GENERATIONS, collision.contact + lifespan) + GENERATIONS_ON_RESULT;
    return { stamp: { name: '', cells, size }, animation: { area, generations, speed: lifespan > 40 ? 20 : 12 } };
  }, [target, collision]);
  const browse = (by: number) => {
    const next = modulo(chosen + by, collisions.length);
    setChosen(next);
    preview(collisions[next]);
  };
  return (
    <li className="lc-card lc-collision">
      <button
        type="button"
        onClick={() => placeCollision(editor, collision)}
        onPointerMove={() => preview(collision)}
        onFocus={() => preview(collision)}
      >
        <Preview stamp={stamp} rule={rule} animation={animation} />
        <strong>{title}</strong> <span>{about}</span>{' '}
        <small>
          {collisionsInWords(result)}
          <br />
          {lifespanInWords(collision)}
        </small>
      </button>
      {collisions.length > 1 && (
        <div className="lc-row" role="group" aria-label={`Ways to: ${title}`}>
          <IconButton icon={ChevronLeft} label="Previous way" onClick={() => browse(-1)} />
          <span aria-live="polite">
            {chosen + 1}/{collisions.length}
          </span>
          <IconButton icon={ChevronRight} label="Next way" onClick={() => browse(1)} />
        </div>
      )}
    </li>
  );
}

export function CollisionsPanel({ collisions }: { collisions: CollisionSurvey }) {
  const editor = useEditor();
  const previewed = useRef<Collision | null>(null);
  // Cards preview on a pointer's move and not on its entering, since the keyboard may scroll one under a resting mouse.
  const preview = (collision: Collision) => {
    if (previewed.current === collision) return;
    previewed.current = collision;
    previewCollision(editor, collision);
  };
  const { results, target } = collisions;
  return (
    <div className="lc-section lc-finds">
      <p className="lc-note" role="status">
        {surveyInWords(results)}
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
