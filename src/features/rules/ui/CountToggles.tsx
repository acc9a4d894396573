import { Shapes } from 'lucide-react';
import { useState } from 'react';
import { countOf } from '../../../editor/text/numbers.ts';
import { codesFor } from '../../../life/rules/hensel.ts';
import { Button, Picker } from '../../../ui/controls/controls.tsx';
import { shapesOf, stateOfCount, toggleCount, toggleShape, type Counts, type ClauseName } from '../model/counts.ts';
import type { RuleEditing } from './use-rule-editing.ts';

/** The title of each clause, and the sentence that explains it. */
const WORDS = {
  birth: ['Born', 'An empty cell comes alive with this many live neighbours.'],
  survival: ['Survives', 'A live cell stays alive with this many.'],
};
/** The counts whose neighbours can be arranged in more than one shape. */
const SHAPED_COUNTS = [1, 2, 3, 4, 5, 6, 7];

interface CountTogglesProps {
  editing: RuleEditing;
  counts: Counts;
  clause: ClauseName;
}

/** Draws the live neighbours in a 9-bit neighbourhood code, around a dot for the cell itself. */
function ShapePicture({ code }: { code: number }) {
  return (
    <svg aria-hidden width={24} height={24} viewBox="0 0 24 24" fill="currentColor">
      {[0, 1, 2, 3, 5, 6, 7, 8].map((bit) => (
        <rect
          key={bit}
          x={(bit % 3) * 8}
          y={Math.floor(bit / 3) * 8}
          width={7}
          height={7}
          rx={1}
          opacity={(code >> bit) & 1 ? 1 : 0.14}
        />
      ))}
      <circle cx={11.5} cy={11.5} r={1.5} />
    </svg>
  );
}

/** One button for each arrangement (Hensel letter) of a chosen count. */
function ShapeToggles({ editing, counts, clause }: CountTogglesProps) {
  const firstCountIn = (state: true | 'mixed') => SHAPED_COUNTS.find((n) => stateOfCount(counts, clause, n) === state);
  const [count, setCount] = useState(firstCountIn('mixed') ?? firstCountIn(true) ?? 2);
  return (
    <>
      <Picker label={`Shapes for ${clause}`} value={count} onChange={(event) => setCount(Number(event.target.value))}>
        {SHAPED_COUNTS.map((option) => (
          <option key={option} value={option}>
            {countOf(option, 'neighbour')}
          </option>
        ))}
      </Picker>
      <div className="lc-counts">
        {shapesOf('M', count).map((shape) => (
          <Button
            key={shape}
            aria-label={`${WORDS[clause][0]} with ${count}${shape}`}
            aria-pressed={counts[clause][count].includes(shape)}
            onClick={() => editing.change(clause, () => toggleShape(counts, clause, count, shape))}
          >
            <ShapePicture code={codesFor(count, shape)[0]} />
            {shape}
          </Button>
        ))}
      </div>
    </>
  );
}

/** One button for each neighbour count that may give birth, or survival. */
export function CountToggles(props: CountTogglesProps) {
  const { editing, counts, clause } = props;
  const [title, meaning] = WORDS[clause];
  const [showsShapes, setShowsShapes] = useState(false);
  const hasShapes = counts.grid === 'M';
  return (
    <>
      <p className="lc-note">
        <strong>{title}.</strong> {meaning}
      </p>
      <div className="lc-counts">
        {counts[clause].map((_, count) => (
          <Button
            key={count}
            aria-label={`${title} with ${count}`}
            aria-pressed={stateOfCount(counts, clause, count)}
            onClick={() => editing.change(clause, () => toggleCount(counts, clause, count))}
          >
            {count}
          </Button>
        ))}
        {hasShapes && (
          <Button
            className="lc-captioned"
            aria-label={`Shapes of ${clause}`}
            aria-expanded={showsShapes}
            onClick={() => setShowsShapes(!showsShapes)}
          >
            <Shapes aria-hidden size={15} /> Shapes
          </Button>
        )}
      </div>
      {hasShapes && showsShapes && <ShapeToggles {...props} />}
    </>
  );
}
