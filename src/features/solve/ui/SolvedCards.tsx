import { BookmarkPlus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { moves } from '../../../analysis/census/motion.ts';
import { stampOf } from '../../../editor/patterns/catalogue.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button, IconButton } from '../../../ui/controls/controls.tsx';
import { cardAnimationOf, ownStampsOf } from '../../library/index.ts';
import { Preview } from '../../library/ui/index.ts';
import { speedLabelOf } from '../model/courses.ts';
import { kindInWords } from '../model/sentences.ts';
import type { SolvedObject } from '../model/stored-finds.ts';

const CARDS_AT_A_TIME = 40;

const describeMotion = (find: SolvedObject, { hexagonal }: Rule) =>
  moves(find) ? speedLabelOf(find, hexagonal) : `period ${find.period}`;

function SolvedCard({ find, rule }: { find: SolvedObject; rule: Rule }) {
  const editor = useEditor();
  const { strips, period, apgcode } = find;
  const isShip = moves(find);
  const kind = kindInWords(find, rule);
  const name = capitalised(find.name ?? kind);
  const { stamp, animation } = useMemo(() => {
    const own = stampOf({ name, strips });
    const usual = cardAnimationOf(own, { category: isShip ? 'Spaceships' : 'Oscillators', period });
    // These cards are smaller than the Library's, so an oscillator has a narrower margin.
    return { stamp: own, animation: usual.wraps ? usual : { ...usual, area: grow({ x: 0, y: 0, ...own.size }, 2) } };
  }, [name, strips, period, isShip]);
  const cells = countOf(roughPopulationOf(stamp.cells), 'cell');
  return (
    <li className="lc-card">
      <button type="button" title={`Stamp ${apgcode}`} onClick={() => editor.stamping.arm(stamp)}>
        <Preview stamp={stamp} rule={rule} animation={animation} />
        <strong>{find.name ? name : cells}</strong> <span>{describeMotion(find, rule)}</span>
      </button>
      <div className="lc-card-actions">
        <IconButton
          icon={BookmarkPlus}
          label={`Keep ${name}, ${cells}`}
          onClick={() => ownStampsOf(editor).keepStrips(name, strips)}
        />
      </div>
    </li>
  );
}

/** Finds as moving cards. A press arms one as a stamp, and its button keeps it in the Library. */
export function SolvedCards({ finds, rule }: { finds: readonly SolvedObject[]; rule: Rule }) {
  const [shownCount, setShownCount] = useState(CARDS_AT_A_TIME);
  if (finds.length === 0) return null;
  return (
    <>
      <ul className="lc-cards">
        {finds.slice(0, shownCount).map((find) => (
          <SolvedCard key={find.apgcode} find={find} rule={rule} />
        ))}
      </ul>
      {finds.length > shownCount && (
        <Button onClick={() => setShownCount(shownCount + CARDS_AT_A_TIME)}>
          Show more ({formatCount(finds.length - shownCount)} left)
        </Button>
      )}
    </>
  );
}
