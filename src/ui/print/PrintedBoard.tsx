import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { keepOverview, type LatestOverview } from '../../editor/view/overview.ts';
import { useEditor } from '../context.ts';
import { BoardPage } from './paper.tsx';

/** Takes the place of the studio on paper. It renders nothing until the browser prints. */
export function PrintedBoard() {
  const editor = useEditor();
  const [overview, setOverview] = useState<LatestOverview | null>(null);

  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const latestOverview = keepOverview(editor, signal);
    // The browser lays the pages out as soon as its event has been handled.
    const show = (isPrinting: boolean) => flushSync(() => setOverview(isPrinting ? latestOverview() : null));
    window.addEventListener('beforeprint', () => show(true), { signal });
    window.addEventListener('afterprint', () => show(false), { signal });
    // A print preview may change the medium without those events.
    window.matchMedia?.('print').addEventListener?.('change', ({ matches }) => show(matches), { signal });
    return () => lifetime.abort();
  }, [editor]);

  return <div className="lc-print">{overview && <BoardPage overview={overview} isWhole={overview.isWhole} />}</div>;
}
