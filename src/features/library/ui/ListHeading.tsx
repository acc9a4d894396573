import { useStore } from 'zustand';
import { storageTrouble } from '../../../editor/persistence/storage-failures.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import { useUi } from '../../../ui/context.ts';
import type { LibraryTab } from '../model/browsing.ts';
import { isIncomplete } from '../model/collections/collections.ts';
import { warningsAbout } from '../model/collections/descriptions.ts';
import { isUnmeasured } from '../model/collections/measuring.ts';
import type { Library } from '../model/library.ts';
import type { SearchOutcome } from '../model/search/search-index.ts';
import { CollectionHeading } from './CollectionHeading.tsx';
import { GetCollections, OfferedNote } from './GetCollections.tsx';

interface ListHeadingProps {
  library: Library;
  /** Null during a search. */
  tab: LibraryTab | null;
  list: SearchOutcome;
}

function SearchSummary({ library, list: { items, isApproximate } }: ListHeadingProps) {
  const isMeasuring = useStore(library.collections.state, ({ all }) =>
    all.some(({ batches }) => batches.some((cards) => cards.some(isUnmeasured))),
  );
  const found = isApproximate
    ? 'Nothing matches that exactly. These come close.'
    : `Found ${countOf(items.length, 'pattern')}.`;
  return (
    <p className="lc-note" role="status">
      {items.length === 0 ? 'Nothing matches that search.' : found}
      {isMeasuring && ' Some periods and speeds are still being measured.'}
    </p>
  );
}

/** All that stands above the cards. */
export function ListHeading(props: ListHeadingProps) {
  const { library, tab, list } = props;
  const { all, error } = useStore(library.collections.state);
  const rule = useUi((state) => state.info.rule);
  const collection = all.find(({ id }) => tab?.kind === 'collection' && id === tab.id);
  const offered = library.offered.find(({ url }) => tab?.kind === 'offered' && url === tab.url);
  const foundNothing = list.items.length === 0 && (!tab || tab.kind === 'answer');
  const hasOtherRule =
    withoutMarkerStates(rule).text !== LIFE.text && list.items.some(({ from }) => from === 'built-in');
  // A collection that was cut off is reported on the first tab too, since a person may not look for it.
  const showsAllWarnings = tab?.kind === 'category' && tab.name === 'Showpieces';
  const warnings = showsAllWarnings ? all.filter(isIncomplete).flatMap(warningsAbout) : [];
  if (error !== undefined && showsAllWarnings)
    warnings.push(`${storageTrouble(error)} Your collections cannot be listed.`);
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} className="lc-note" role="status">
          {warning}
        </p>
      ))}
      {!tab && <SearchSummary {...props} />}
      {tab?.kind === 'answer' && <p role="status">{tab.sentence}</p>}
      {collection && tab?.kind === 'collection' && (
        <CollectionHeading key={collection.id} library={library} collection={collection} folder={tab.folder} />
      )}
      {offered && <OfferedNote library={library} offered={offered} />}
      {(foundNothing || tab?.kind === 'add') && <GetCollections library={library} />}
      {hasOtherRule && (
        <p className="lc-note">
          {list.items.every(({ from }) => from === 'built-in') ? 'These' : 'The built-in'} patterns are for Conway's
          Life. The board runs {rule.text}, so stamped there they may behave differently.
        </p>
      )}
    </>
  );
}
