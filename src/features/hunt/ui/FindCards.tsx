import { Infinity as Endless } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Identity } from '../../../analysis/census/describe.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { Preview } from '../../library/ui/index.ts';
import { labelOf } from '../../objects/index.ts';
import { previewOf, describeFrequency, describeKind, type FindCard } from '../model/cards.ts';
import { openSoup } from '../model/open-soup.ts';

const CARDS_AT_A_TIME = 40;

/** An object's animated picture, or an infinity sign if it has none. */
export function FindPicture({ object, rule, isOutline }: { object: Identity; rule: Rule; isOutline?: boolean }) {
  // A find becomes a new object whenever its count changes. The first one is kept, so that the animation does not
  // restart.
  const [first] = useState(object);
  const preview = useMemo(() => previewOf(first), [first]);
  if (preview)
    return (
      <Preview
        stamp={preview.stamp}
        rule={rule}
        animation={isOutline ? undefined : preview.animation}
        isOutline={isOutline}
      />
    );
  return <Endless className="lc-preview lc-endless" aria-hidden />;
}

/**
 * A grid of finds. Their order is frozen while the pointer or the focus is among them, so that no card moves from under
 * a press.
 */
export function FindCards({ cards, rule }: { cards: readonly FindCard[]; rule: Rule }) {
  const editor = useEditor();
  const [shownCount, setShownCount] = useState(CARDS_AT_A_TIME);
  const [frozen, setFrozen] = useState<readonly FindCard[] | null>(null);
  const latest = new Map(frozen ? cards.map((card) => [card.apgcode, card]) : []);
  const shown = (frozen ?? cards).slice(0, shownCount).map((card) => latest.get(card.apgcode) ?? card);
  const open = (card: FindCard) =>
    editor.perform(() => openSoup(editor, { rule, symmetry: card.symmetry, seed: card.seeds[0] }, card));
  return (
    <>
      <div
        role="presentation"
        onPointerEnter={() => setFrozen(cards)}
        onPointerLeave={() => setFrozen(null)}
        onFocus={() => setFrozen(frozen ?? cards)}
        onBlur={() => setFrozen(null)}
      >
        <ul className="lc-cards">
          {shown.map((card) => (
            <li key={card.apgcode} className="lc-card lc-find">
              <button type="button" title={card.apgcode} onClick={() => open(card)}>
                <FindPicture object={card} rule={rule} />
                <strong>{labelOf(card)}</strong> <span>{describeKind(card, rule)}</span>{' '}
                <small>{describeFrequency(card).join('\n')}</small>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {cards.length > shownCount && (
        <Button onClick={() => setShownCount(shownCount + CARDS_AT_A_TIME)}>
          Show more ({formatCount(cards.length - shownCount)} left)
        </Button>
      )}
    </>
  );
}
