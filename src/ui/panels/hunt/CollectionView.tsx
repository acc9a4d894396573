import { Download } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { collected, longestLived, stillToFind } from '../../../editor/hunt/cards.ts';
import { collectionAsCsv, type Collection, type Page } from '../../../editor/hunt/collection.ts';
import { countOf } from '../../../editor/numbers.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../context.ts';
import { Button } from '../../controls/controls.tsx';
import { FindCards, Picture } from './FindCards.tsx';
import { LongLivedList } from './LongLivedList.tsx';

/** It is read again whenever `version` changes. */
export function CollectionView({
  collection,
  rule,
  version,
}: {
  collection: Collection;
  rule: Rule;
  version: unknown;
}) {
  const { services, messages } = useEditor();
  const [pages, setPages] = useState<readonly Page[] | null>(null);
  useEffect(() => messages.attempt(collection.pages().then(setPages)), [collection, messages, version]);
  const cards = useMemo(() => collected(pages ?? [], rule), [pages, rule]);
  if (!pages) return null;
  const missing = stillToFind(cards, rule);
  const save = async () => {
    const name = 'lifecanvas-finds.csv';
    services.download(name, new Blob([collectionAsCsv(await collection.pages())], { type: 'text/csv' }));
    messages.toast(`Saved: ${name}`);
  };
  return (
    <>
      <div className="lc-row">
        <p className="lc-note">
          {cards.length > 0
            ? `${countOf(cards.length, 'kind')} from ${countOf(cards[0].soups, 'soup')}`
            : 'Nothing yet under this rule.'}
        </p>
        <Button disabled={pages.length === 0} aria-label="Export as CSV" onClick={() => messages.attempt(save())}>
          <Download aria-hidden size={15} /> CSV
        </Button>
      </div>
      <FindCards cards={cards} rule={rule} />
      {cards.length > 0 && <h3>Longest-lived</h3>}
      <LongLivedList soups={longestLived(pages, rule)} rule={rule} />
      {missing.length > 0 && <h3>Still to find</h3>}
      <ul className="lc-cards lc-missing">
        {missing.map((object) => (
          <li key={object.apgcode} className="lc-card">
            <div>
              <Picture object={object} rule={rule} isOutline />
              <span>{object.name}</span>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
