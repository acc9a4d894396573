import { Infinity as Endless } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Identity } from '../../../analysis/census/describe.ts';
import { previewOf, describeFrequency, describeKind, type FindCard } from '../model/cards.ts';
import { openSoup } from '../model/open-soup.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { labelOf } from '../../objects/index.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { Preview } from '../../library/ui/index.ts';

const CARDS_AT_A_TIME = 40;

export function Picture({ object, rule, isOutline }: { object: Identity; rule: Rule; isOutline?: boolean }) {
  // A find is a new object each time that it is counted again, and its picture must not start over.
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

/** The cards keep their places while a pointer or the focus is among them, so that none slips from under a press. */
export function FindCards({ cards, rule }: { cards: readonly FindCard[]; rule: Rule }) {
  const editor = useEditor();
  const [most, setMost] = useState(CARDS_AT_A_TIME);
  const [held, hold] = useState<readonly FindCard[] | null>(null);
  const latest = new Map(held ? cards.map((card) => [card.apgcode, card]) : []);
  const shown = (held ?? cards).slice(0, most).map((card) => latest.get(card.apgcode) ?? card);
  const open = (card: FindCard) =>
    editor.perform(() => openSoup(editor, { rule, symmetry: card.symmetry, seed: card.seeds[0] }, card));
  return (
    <>
      <div
        role="presentation"
        onPointerEnter={() => hold(cards)}
        onPointerLeave={() => hold(null)}
        onFocus={() => hold(held ?? cards)}
        onBlur={() => hold(null)}
      >
        <ul className="lc-cards">
          {shown.map((card) => (
            <li key={card.apgcode} className="lc-card lc-find">
              <button type="button" title={card.apgcode} onClick={() => open(card)}>
                <Picture object={card} rule={rule} />
                <strong>{labelOf(card)}</strong> <span>{describeKind(card, rule)}</span>{' '}
                <small>{describeFrequency(card).join('\n')}</small>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {cards.length > most && (
        <Button onClick={() => setMost(most + CARDS_AT_A_TIME)}>
          Show more ({formatCount(cards.length - most)} left)
        </Button>
      )}
    </>
  );
}
