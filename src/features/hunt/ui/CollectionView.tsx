import { Download, Trash2, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { storageTrouble } from '../../../editor/persistence/storage-failures.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { cardsOf, longestLived, stillToFind, summaryOf } from '../model/cards.ts';
import { collectionAsCsv } from '../model/csv.ts';
import type { Hunter } from '../model/hunter.ts';
import { ruleIdOf, type StoredBatch } from '../model/stored-batch.ts';
import { allTotals, totalsUnder, rulesIn } from '../model/totals.ts';
import { FindCards, FindPicture } from './FindCards.tsx';
import { LongLivedList } from './LongLivedList.tsx';
import { ResetQuestion } from './ResetQuestion.tsx';

const REFRESH_MS = 2000;

/**
 * Reads the collection, and is null until then. It reads again while a hunt runs, and when the user returns from
 * another tab.
 */
function useCollection({ collection, state }: Hunter) {
  const [reading, setReading] = useState<{ batches: StoredBatch[]; error?: unknown } | null>(null);
  const status = useStore(state, (hunt) => hunt.status);
  const revision = useStore(collection.revision);
  useEffect(() => {
    const lifetime = new AbortController();
    const read = async () => {
      const latest = await collection.read();
      if (!lifetime.signal.aborted) setReading(latest);
    };
    void read();
    window.addEventListener('focus', () => void read(), { signal: lifetime.signal });
    const timer = status === 'running' ? setInterval(() => void read(), REFRESH_MS) : undefined;
    return () => {
      lifetime.abort();
      clearInterval(timer);
    };
  }, [collection, status, revision]);
  return reading;
}

/** Everything that has been found under one rule, with buttons to export or delete it. */
export function CollectionView({ hunter, rule }: { hunter: Hunter; rule: Rule }) {
  const { services, messages } = useEditor();
  const reading = useCollection(hunter);
  const totals = useMemo(() => totalsUnder(reading?.batches ?? [], ruleIdOf(rule)), [reading, rule]);
  const cards = useMemo(() => cardsOf(totals), [totals]);
  const [isConfirmingReset, setConfirmingReset] = useState(false);
  const summary = useRef<HTMLParagraphElement>(null);
  if (!reading) return null;
  const { batches, error } = reading;
  const missing = error ? [] : stillToFind(cards, rule);

  async function exportCsv(): Promise<void> {
    const name = 'lifecanvas-finds.csv';
    const latest = await hunter.collection.read();
    services.download(name, new Blob([collectionAsCsv(allTotals(latest.batches))], { type: 'text/csv' }));
    messages.toast(`Saved: ${name}`);
  }

  function reset(which: Rule | 'all'): void {
    setConfirmingReset(false);
    // The focus moves to the summary, since the button that has it is about to be removed.
    summary.current?.focus();
    messages.attempt(hunter.reset(which));
  }

  const ResetIcon = isConfirmingReset ? X : Trash2;
  return (
    <>
      <div className="lc-row lc-collection">
        <p ref={summary} className="lc-note" tabIndex={-1} data-stat="collection">
          {error && totals.length === 0 ? '' : summaryOf(totals, cards)}
        </p>
        <Button
          disabled={batches.length === 0}
          aria-label="Export as CSV"
          onClick={() => messages.attempt(exportCsv())}
        >
          <Download aria-hidden size={15} /> CSV
        </Button>
        <Button disabled={batches.length === 0} onClick={() => setConfirmingReset(!isConfirmingReset)}>
          <ResetIcon aria-hidden size={15} /> {isConfirmingReset ? 'Keep' : 'Reset'}
        </Button>
      </div>
      {isConfirmingReset && batches.length > 0 && (
        <ResetQuestion rule={totals.length > 0 ? rule : null} ruleCount={rulesIn(batches).length} onReset={reset} />
      )}
      <InlineError text={error ? `${storageTrouble(error)} Finds that are stored there are not shown.` : ''} />
      {totals.some(({ isExact }) => !isExact) && (
        <p className="lc-note">Some hunts may have soups in common. None is counted twice, so counts may be low.</p>
      )}
      {/* FindCards freezes its list under a pointer, so it must unmount when a reset leaves no cards. */}
      {cards.length > 0 && <FindCards key={rule.text} cards={cards} rule={rule} />}
      {cards.length > 0 && <h3>Longest-lived</h3>}
      <LongLivedList soups={longestLived(totals)} rule={rule} />
      {missing.length > 0 && <h3>Still to find</h3>}
      <ul className="lc-cards lc-missing">
        {missing.map((object) => (
          <li key={object.apgcode} className="lc-card">
            <div>
              <FindPicture object={object} rule={rule} isOutline />
              <span>{object.name}</span>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
